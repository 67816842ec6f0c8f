// Arithmetic that may have no result. Powers and factorials outgrow any bound, and a root is seldom a fraction, so each
// function here gives the exact result in lowest terms if there is one in 64 bits, and otherwise nothing.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "long_sum.hpp"

namespace twentyfour::detail::partial {

using Value = Fraction<std::int64_t>;  // In lowest terms.
using Result = std::optional<Value>;

inline std::optional<std::int64_t> times(std::int64_t a, std::int64_t b) {
  const bool fits = (magnitude(a) | magnitude(b)) >> 31 == 0 || b == 0 || magnitude(a) <= INT64_MAX / magnitude(b);
  return fits ? std::optional(a * b) : std::nullopt;
}

inline std::int64_t common_factor(std::int64_t any, std::int64_t positive) {
  return positive == 1 ? 1 : detail::gcd(any, positive);
}

inline bool are_short_integers(const Value& a, const Value& b) {
  return (a.bottom | b.bottom) == 1 && (magnitude(a.top) | magnitude(b.top)) >> 31 == 0;
}

inline Result sum(const Value& a, const Value& b) {
  if (are_short_integers(a, b)) return Value{a.top + b.top, 1};
  const std::int64_t shared = a.bottom == 1 ? 1 : common_factor(a.bottom, b.bottom);
  const std::int64_t only_a = a.bottom / shared;
  const std::int64_t only_b = b.bottom / shared;
  const double left = static_cast<double>(a.top) * static_cast<double>(only_b);
  const double right = static_cast<double>(b.top) * static_cast<double>(only_a);
  const double size = std::abs(left) + std::abs(right);
  if (size > 0x1p62) {
    // Reducing divides by `shared` at most, and the margin covers all rounding.
    const bool is_hopeless = std::abs(left + right) - size * 0x1p-40 > 0x1p64 * static_cast<double>(shared);
    return is_hopeless || !times(only_a, only_b) ? std::nullopt : long_sum(a.top, a.bottom, b.top, b.bottom);
  }
  const std::int64_t top = a.top * only_b + b.top * only_a;
  const std::int64_t common = common_factor(top, shared);
  const auto bottom = times(only_a, b.bottom / common);
  return bottom ? Result({top / common, *bottom}) : std::nullopt;
}

inline Result product(const Value& a, const Value& b) {
  if (are_short_integers(a, b)) return Value{a.top * b.top, 1};
  const std::int64_t first = common_factor(a.top, b.bottom);
  const std::int64_t second = common_factor(b.top, a.bottom);
  const auto top = times(a.top / first, b.top / second);
  const auto bottom = times(a.bottom / second, b.bottom / first);
  return top && bottom ? Result({*top, *bottom}) : std::nullopt;
}

inline Value negated(const Value& a) { return {-a.top, a.bottom}; }
/// Of a value that is not 0.
inline Value reciprocal(const Value& a) { return {a.top < 0 ? -a.bottom : a.bottom, magnitude(a.top)}; }

inline std::optional<std::int64_t> whole_power(std::int64_t base, std::int64_t exponent) {
  if (magnitude(base) <= 1) return exponent == 0 ? 1 : exponent % 2 == 0 ? magnitude(base) : base;
  if (exponent > 62) return std::nullopt;
  std::optional<std::int64_t> result = 1;
  for (; exponent > 0 && result; --exponent) result = times(*result, base);
  return result;
}

inline std::optional<std::int64_t> whole_root(std::int64_t number, std::int64_t degree) {
  if (degree == 1 || number == 0 || number == 1) return number;
  if (number < 0 || degree > 62 || number >> degree == 0) return std::nullopt;
  // A root is below 2^32, so a double is off by far less than a half.
  const auto rough = static_cast<double>(number);
  const std::int64_t guess =
      std::llround(degree == 2 ? std::sqrt(rough) : std::pow(rough, 1 / static_cast<double>(degree)));
  return whole_power(guess, degree) == number ? std::optional(guess) : std::nullopt;
}

/// A negative base has only whole exponents, and 0 only positive ones.
inline Result power(const Value& base, const Value& exponent) {
  if (base.top == 0) return exponent.top > 0 ? Result(base) : std::nullopt;
  const auto raised = [&](std::int64_t whole) {
    const auto root = whole_root(whole, exponent.bottom);
    return root ? whole_power(*root, magnitude(exponent.top)) : root;
  };
  const auto top = raised(base.top);
  const auto bottom = top ? raised(base.bottom) : top;
  if (!top || !bottom) return std::nullopt;
  return exponent.top < 0 ? reciprocal({*top, *bottom}) : Value{*top, *bottom};
}

inline Result factorial(const Value& a) {
  if (a.bottom != 1 || a.top < 0 || a.top > 20) return std::nullopt;
  std::int64_t result = 1;
  for (std::int64_t factor = 2; factor <= a.top; ++factor) result *= factor;
  return Value{result, 1};
}

/// The digits of one whole number, then those of another.
inline Result side_by_side(const Value& a, const Value& b) {
  Result shifted = a;
  for (std::int64_t rest = (std::max)(b.top, std::int64_t{1}); rest > 0 && shifted; rest /= 10)
    shifted = product(*shifted, {10, 1});
  return shifted ? sum(*shifted, b) : shifted;
}

}  // namespace twentyfour::detail::partial
