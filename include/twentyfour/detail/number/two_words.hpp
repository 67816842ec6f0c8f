// Not every compiler has a 128-bit integer, so this does the little that is needed with two words of 64 bits.
#pragma once

#include <cstdint>

#include "../support/wrapping.hpp"
#include "integer.hpp"

namespace twentyfour::detail {

/// In two's complement.
struct TwoWords {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend TwoWords operator+(const TwoWords& a, const TwoWords& b) {
    const std::uint64_t sum = wrapping_sum(a.low, b.low);
    return {wrapping_sum(wrapping_sum(a.high, b.high), sum < a.low ? 1 : 0), sum};
  }
  friend TwoWords operator-(const TwoWords& a) { return TwoWords{~a.high, ~a.low} + TwoWords{0, 1}; }
  friend bool operator==(const TwoWords&, const TwoWords&) = default;
  [[nodiscard]] bool is_negative() const { return high >> 63 != 0; }
};

inline TwoWords long_product(std::int64_t any, std::int64_t positive) {
  if constexpr (is_wider<Int128, std::int64_t>) {
    const Int128 product = Int128{any} * positive;
    return {static_cast<std::uint64_t>(product >> 32 >> 32), static_cast<std::uint64_t>(product)};
  }
  // Long multiplication, with digits of 32 bits.
  const auto a = static_cast<std::uint64_t>(magnitude(any));
  const auto b = static_cast<std::uint64_t>(positive);
  const std::uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (a & UINT32_MAX) * (b >> 32);
  const TwoWords product = TwoWords{(a >> 32) * (b >> 32), (a & UINT32_MAX) * (b & UINT32_MAX)} +
                           TwoWords{middle >> 32, (middle & UINT32_MAX) << 32};
  return any < 0 ? -product : product;
}

/// Divides a number of 0 or more in place, and returns the remainder.
inline std::int64_t long_divide(TwoWords& number, std::int64_t positive) {
  const auto divisor = static_cast<std::uint64_t>(positive);
  std::uint64_t remainder = 0;
  for (int bit = 0; bit < 128; ++bit) {
    remainder = 2 * remainder + (number.high >> 63);
    const bool goes_in = remainder >= divisor;
    number = number + number + TwoWords{0, goes_in ? 1U : 0U};
    remainder -= goes_in ? divisor : 0;
  }
  return static_cast<std::int64_t>(remainder);
}

}  // namespace twentyfour::detail
