#pragma once

#include <boost/rational.hpp>
#include <compare>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <limits>
#include <string>
#include <type_traits>

#include "detail/integer.hpp"

namespace twentyfour {

/// An exact fraction in lowest terms. It wraps `boost::rational`, and converts to and from it, to close two traps:
/// arithmetic that would overflow throws `InvalidPuzzle`, and `value == 24` does not recurse for ever as it does under
/// C++20 before Boost 1.75.
template <class Int>
class BasicRational {
 public:
  BasicRational() = default;

  template <class Whole>
  requires detail::is_whole_number<Whole> BasicRational(const Whole& whole)
      : value_(detail::checked_convert<Int>(whole)) {}

  BasicRational(const Int& numerator, const Int& denominator) {
    if (denominator == 0) throw InvalidPuzzle("division by zero");
    const Int top = detail::checked_convert<Int>(numerator);
    const Int bottom = detail::checked_convert<Int>(denominator);
    if (bottom == 1) {
      value_ = boost::rational<Int>(top);  // Assigning the integer itself would take a greatest common divisor.
    } else {
      // Boost rejects a negative denominator of an unbounded type.
      value_.assign(bottom < 0 ? Int(-top) : top, detail::magnitude(bottom));
    }
  }

  BasicRational(const boost::rational<Int>& value) : BasicRational(value.numerator(), value.denominator()) {}

  template <class Other>
  requires(!std::is_same_v<Other, Int>) explicit(detail::is_wider<Other, Int>)
      BasicRational(const BasicRational<Other>& other)
      : BasicRational(detail::checked_convert<Int>(other.numerator()),
                      detail::checked_convert<Int>(other.denominator())) {}

  operator boost::rational<Int>() const { return value_; }

  [[nodiscard]] const Int& numerator() const { return value_.numerator(); }
  [[nodiscard]] const Int& denominator() const { return value_.denominator(); }  ///< Always positive.
  [[nodiscard]] bool is_integer() const { return denominator() == 1; }

  friend BasicRational operator-(const BasicRational& a) { return {Int(-a.numerator()), a.denominator()}; }
  friend BasicRational operator+(const BasicRational& a, const BasicRational& b) {
    if (a.is_integer() && b.is_integer()) return detail::checked_add(a.numerator(), b.numerator());
    return {detail::checked_add(times(a.numerator(), b.denominator()), times(b.numerator(), a.denominator())),
            times(a.denominator(), b.denominator())};
  }
  friend BasicRational operator-(const BasicRational& a, const BasicRational& b) { return a + -b; }
  friend BasicRational operator*(const BasicRational& a, const BasicRational& b) {
    if (a.is_integer() && b.is_integer()) return times(a.numerator(), b.numerator());
    return {times(a.numerator(), b.numerator()), times(a.denominator(), b.denominator())};
  }
  friend BasicRational operator/(const BasicRational& a, const BasicRational& b) {
    return {times(a.numerator(), b.denominator()), times(a.denominator(), b.numerator())};
  }

  friend bool operator==(const BasicRational& a, const BasicRational& b) {
    return a.numerator() == b.numerator() && a.denominator() == b.denominator();
  }
  friend std::strong_ordering operator<=>(const BasicRational& a, const BasicRational& b) {
    if (a == b) return std::strong_ordering::equal;
    const bool less = a.denominator() == b.denominator() ? a.numerator() < b.numerator() : a.value_ < b.value_;
    return less ? std::strong_ordering::less : std::strong_ordering::greater;
  }

 private:
  static Int times(const Int& a, const Int& b) { return detail::checked_multiply(a, b); }

  boost::rational<Int> value_;
};

using Rational = BasicRational<std::int64_t>;

/// `24`, `-3` or `8/3`.
template <class Int>
std::string to_string(const BasicRational<Int>& value) {
  std::string text;
  detail::append_digits(text, value.numerator());
  if (!value.is_integer()) detail::append_digits(text += '/', value.denominator());
  return text;
}

template <class Traits, class Int>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const BasicRational<Int>& value) {
  return out << to_string(value);
}

}  // namespace twentyfour

template <class Int>
struct std::hash<twentyfour::BasicRational<Int>> {
  std::size_t operator()(const twentyfour::BasicRational<Int>& value) const {
    constexpr int prime = 2147483647;
    return static_cast<std::size_t>(static_cast<int>(Int(value.numerator() % prime))) * 1000003U +
           static_cast<std::size_t>(static_cast<int>(Int(value.denominator() % prime)));
  }
};
