// The one step of fraction arithmetic that can overflow though its result fits: the numerator of a sum, before it is
// reduced. Not every compiler has a 128-bit integer, so this does the little that is needed with two words.
#pragma once

#include <cstdint>
#include <optional>

#include "fraction.hpp"

namespace twentyfour::detail {

/// In two's complement.
struct TwoWords {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend TwoWords operator+(const TwoWords& a, const TwoWords& b) {
    return {a.high + b.high + (a.low + b.low < a.low ? 1 : 0), a.low + b.low};
  }
  [[nodiscard]] bool is_negative() const { return high >> 63 != 0; }
};

inline TwoWords long_product(std::int64_t any, std::int64_t positive) {
  TwoWords product;
  for (TwoWords term{any < 0 ? UINT64_MAX : 0, static_cast<std::uint64_t>(any)}; positive > 0; positive /= 2) {
    if (positive % 2 == 1) product = product + term;
    term = term + term;
  }
  return product;
}

/// Divides a number of 0 or more in place, and returns the remainder.
inline std::int64_t long_divide(TwoWords& number, std::int64_t positive) {
  const auto divisor = static_cast<std::uint64_t>(positive);
  std::uint64_t remainder = 0;
  for (int bit = 0; bit < 128; ++bit) {
    remainder = 2 * remainder + (number.high >> 63);
    number = number + number + TwoWords{0, remainder / divisor};
    remainder %= divisor;
  }
  return static_cast<std::int64_t>(remainder);
}

/// a/b + c/d in lowest terms, from two fractions in lowest terms. Nothing if that does not fit.
inline std::optional<Fraction<std::int64_t>> long_sum(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t d) {
  const std::int64_t shared = detail::gcd(b, d);
  TwoWords top = long_product(a, d / shared) + long_product(c, b / shared);
  const bool is_negative = top.is_negative();
  if (is_negative) top = long_product(-a, d / shared) + long_product(-c, b / shared);
  TwoWords spare = top;
  const std::int64_t common = detail::gcd(long_divide(spare, shared), shared);
  long_divide(top, common);
  const TwoWords bottom = long_product(b / shared, d / common);
  if (((top.low | bottom.low) >> 63 | top.high | bottom.high) != 0) return std::nullopt;
  return {{static_cast<std::int64_t>(top.low) * (is_negative ? -1 : 1), static_cast<std::int64_t>(bottom.low)}};
}

}  // namespace twentyfour::detail
