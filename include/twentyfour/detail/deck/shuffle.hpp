// Randomness that is the same everywhere: the standard distributions differ between standard libraries.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../support/wrapping.hpp"

namespace twentyfour::detail {

/// SplitMix64: the `index`th number of the stream that `seed` names.
constexpr std::uint64_t random_at(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = wrapping_sum(seed, scrambled(wrapping_sum(index, 1)));
  bits = wrapping_product(bits ^ bits >> 30, 0xBF58476D1CE4E5B9U);
  bits = wrapping_product(bits ^ bits >> 27, 0x94D049BB133111EBU);
  return bits ^ bits >> 31;
}

template <class Items>
void shuffle(Items& items, std::uint64_t seed) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[static_cast<std::size_t>(random_at(seed, left) % left)]);
}

/// The numbers below `size` in a seeded order, without storing them. A Feistel network permutes all numbers of twice
/// `half_` bits, and is applied again until the result is in range, which keeps it a permutation.
class Shuffle {
 public:
  Shuffle(std::uint64_t size, std::uint64_t seed) : size_(size), half_((64 - std::countl_zero(size) + 1) / 2) {
    for (std::size_t round = 0; round < keys_.size(); ++round) keys_[round] = random_at(seed, round);
  }

  [[nodiscard]] std::uint64_t size() const { return size_; }

  [[nodiscard]] std::uint64_t operator[](std::uint64_t index) const {
    const std::uint64_t mask = (std::uint64_t{1} << half_) - 1;
    do {
      for (const std::uint64_t key : keys_) {
        const std::uint64_t low = index & mask;
        index = low << half_ | ((index >> half_ ^ random_at(key, low)) & mask);
      }
    } while (index >= size_);
    return index;
  }

 private:
  std::uint64_t size_;
  int half_;
  std::array<std::uint64_t, 6> keys_{};
};

}  // namespace twentyfour::detail
