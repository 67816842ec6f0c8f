#pragma once

#include <bit>
#include <cstdint>

namespace twentyfour::detail {

/// Between eight bytes in memory and the integer that sorts as they do. Compilers make one instruction of this.
constexpr std::uint64_t big_endian(std::uint64_t word) {
  if constexpr (std::endian::native == std::endian::big) return word;
  word = (word & 0x00FF00FF00FF00FFU) << 8 | (word >> 8 & 0x00FF00FF00FF00FFU);
  word = (word & 0x0000FFFF0000FFFFU) << 16 | (word >> 16 & 0x0000FFFF0000FFFFU);
  return word << 32 | word >> 32;
}

}  // namespace twentyfour::detail
