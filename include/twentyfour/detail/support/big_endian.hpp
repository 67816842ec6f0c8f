#pragma once

#include <bit>
#include <cstdint>

namespace twentyfour::detail {

/// Between eight bytes in memory and the integer that sorts as they do. Compilers make one instruction of this.
constexpr std::uint64_t big_endian(std::uint64_t word) {
  if constexpr (std::endian::native == std::endian::big) return word;
  const auto moved = [word](int byte) { return (word >> 8 * byte & 0xFF) << 8 * (7 - byte); };
  return moved(0) | moved(1) | moved(2) | moved(3) | moved(4) | moved(5) | moved(6) | moved(7);
}

}  // namespace twentyfour::detail
