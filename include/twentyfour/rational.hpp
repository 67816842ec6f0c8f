#pragma once

#include <boost/rational.hpp>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>

#include "detail/number/checked.hpp"
#include "detail/number/reduced.hpp"

namespace twentyfour {

/// An integer type, built in or not. C++ counts characters as integers too, which would make a hand of "3 3 8 8".
template <class Type>
concept WholeNumber =
    std::numeric_limits<Type>::is_integer && !detail::is_among<Type, bool, char, wchar_t, char8_t, char16_t, char32_t>;

/// An exact fraction in lowest terms. It wraps `boost::rational`, and converts to and from it, to close two traps:
/// a result that does not fit throws `Overflow`, and `value == 24` does not recurse for ever as it does under
/// C++20 before Boost 1.75.
template <class Int>
class BasicRational {
  using Safe = detail::Safe<Int>;

 public:
  BasicRational() = default;

  template <WholeNumber Whole>
  BasicRational(const Whole& whole) : value_(Safe(detail::checked_convert<Int>(whole))) {}

  /// Only so that the compiler's first words say what is wrong.
  template <class Float>
  requires std::is_floating_point_v<Float> BasicRational(const Float& /*rounded*/) {
    static_assert(
        !std::is_floating_point_v<Float>,
        "twentyfour is exact, so a card or target is no double: write 24, Rational(3, 4) or parse_number(text)");
  }

  BasicRational(const Int& numerator, const Int& denominator) : BasicRational(numerator) {
    if (denominator != 1) *this = *this / BasicRational(denominator);
  }

  // Neither part is ever cut or wrapped round on its way to `Int`: one that does not fit throws, and 0.5 is refused.
  template <WholeNumber Top, WholeNumber Bottom>
  BasicRational(const Top& numerator, const Bottom& denominator)
      : BasicRational(detail::checked_convert<Int>(numerator), detail::checked_convert<Int>(denominator)) {}
  template <class Top, class Bottom>
  requires std::is_floating_point_v<Top> || std::is_floating_point_v<Bottom> BasicRational(const Top& numerator,
                                                                                           const Bottom& denominator)
  = delete;

  template <class Other>
  BasicRational(const boost::rational<Other>& value) : BasicRational(value.numerator(), value.denominator()) {}

  template <class Other>
  requires(!std::is_same_v<Other, Int>) explicit(detail::is_wider<Other, Int>)
      BasicRational(const BasicRational<Other>& other)
      : BasicRational(detail::checked_convert<Int>(other.numerator()),
                      detail::checked_convert<Int>(other.denominator())) {}

  operator boost::rational<Int>() const { return {numerator(), denominator()}; }

  /// Within a few roundings.
  explicit operator double() const {
    Int top = numerator();
    Int bottom = denominator();
    if constexpr (!detail::is_bounded<Int>) {
      // Either may be too large for a double though their quotient is not, so digits that cannot matter are dropped.
      constexpr std::int64_t word = std::int64_t{1} << 62;
      for (; detail::magnitude(top) / word > word && bottom / word > word; bottom /= word) top /= word;
    }
    return static_cast<double>(top) / static_cast<double>(bottom);
  }

  [[nodiscard]] const Int& numerator() const { return detail::unchecked<Int>(value_.numerator()); }
  /// Always positive.
  [[nodiscard]] const Int& denominator() const { return detail::unchecked<Int>(value_.denominator()); }
  [[nodiscard]] bool is_integer() const { return denominator() == 1; }

  // Integers are spared Boost's greatest common divisors.
  friend BasicRational operator+(const BasicRational& a, const BasicRational& b) {
    if (a.is_integer() && b.is_integer()) return of(Safe(a.value_.numerator() + b.value_.numerator()));
    try {
      return of(a.value_ + b.value_);
    } catch (const Overflow&) {
      if constexpr (detail::is_wider<Int, std::int64_t>) {
        throw;
      } else {
        const auto sum = detail::sum<std::int64_t>({a.numerator(), a.denominator()}, {b.numerator(), b.denominator()});
        if (!sum) throw;
        return BasicRational(sum->top) / sum->bottom;
      }
    }
  }
  friend BasicRational operator*(const BasicRational& a, const BasicRational& b) {
    if (a.is_integer() && b.is_integer()) return of(Safe(a.value_.numerator() * b.value_.numerator()));
    return of(a.value_ * b.value_);
  }
  friend BasicRational operator/(const BasicRational& a, const BasicRational& b) {
    if (b.numerator() == 0) throw InvalidPuzzle("division by zero");
    if (a.is_integer() && b.is_integer() && b.numerator() > 0) return of({a.value_.numerator(), b.value_.numerator()});
    return of(a.value_ / b.value_);
  }
  friend BasicRational operator-(const BasicRational& a) {
    return a.is_integer() ? of(Safe(-a.value_.numerator())) : of(-a.value_);
  }
  friend BasicRational operator-(const BasicRational& a, const BasicRational& b) { return a + -b; }

  BasicRational& operator+=(const BasicRational& other) { return *this = *this + other; }
  BasicRational& operator-=(const BasicRational& other) { return *this = *this - other; }
  BasicRational& operator*=(const BasicRational& other) { return *this = *this * other; }
  BasicRational& operator/=(const BasicRational& other) { return *this = *this / other; }

  friend bool operator==(const BasicRational& a, const BasicRational& b) {
    return a.numerator() == b.numerator() && a.denominator() == b.denominator();
  }
  friend std::strong_ordering operator<=>(const BasicRational& a, const BasicRational& b) {
    if (a.is_less(b)) return std::strong_ordering::less;
    return a == b ? std::strong_ordering::equal : std::strong_ordering::greater;
  }

 private:
  /// Boost compares by continued fractions, which cannot overflow but are slow. Short numbers can be cross-multiplied.
  [[nodiscard]] bool is_less(const BasicRational& other) const {
    if (denominator() == other.denominator()) return numerator() < other.numerator();
    if (detail::are_short(numerator(), denominator()) && detail::are_short(other.numerator(), other.denominator()))
      return numerator() * other.denominator() < other.numerator() * denominator();
    return value_ < other.value_;
  }

  static BasicRational of(boost::rational<Safe> value) {
    BasicRational made;
    made.value_ = std::move(value);
    return made;
  }

  boost::rational<Safe> value_;
};

using Rational = BasicRational<std::int64_t>;

template <class Int>
[[nodiscard]] BasicRational<Int> abs(const BasicRational<Int>& value) {
  return value.numerator() < 0 ? -value : value;
}

/// `24`, `-3` or `8/3`.
template <class Int>
[[nodiscard]] std::string to_string(const BasicRational<Int>& value) {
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
    using namespace twentyfour::detail;
    return static_cast<std::size_t>(hash_with(scrambled(residue(value.numerator())), residue(value.denominator())) >>
                                    32);
  }
};
