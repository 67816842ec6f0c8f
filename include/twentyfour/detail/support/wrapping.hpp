// All the arithmetic that is meant to wrap round, modulo 2^64. The checked mode stops at an overflow anywhere else.
#pragma once

#include <cstdint>

namespace twentyfour::detail {

constexpr std::uint64_t wrapping_sum(std::uint64_t a, std::uint64_t b) { return a + b; }
constexpr std::uint64_t wrapping_product(std::uint64_t a, std::uint64_t b) { return a * b; }

/// Fibonacci hashing: times 2^64 over the golden ratio, which stirs every bit into the highest ones.
constexpr std::uint64_t scrambled(std::uint64_t bits) { return bits * 0x9E3779B97F4A7C15U; }
constexpr std::uint32_t scrambled(std::uint32_t bits) { return bits * 0x9E3779B1U; }

/// A hash of one more number.
constexpr std::uint64_t hash_with(std::uint64_t hash, std::uint64_t number) {
  return scrambled((hash ^ hash >> 32) + number);
}

/// The x for which x * odd is 1, by Newton's method. The first guess has five right bits, and each round doubles them.
constexpr std::uint64_t wrapping_inverse(std::uint64_t odd) {
  const std::uint64_t guess = 3 * odd ^ 2;
  const std::uint64_t error = 1 - odd * guess;
  const std::uint64_t squared = error * error;
  const std::uint64_t fourth = squared * squared;
  return guess * (1 + error) * (1 + squared) * (1 + fourth) * (1 + fourth * fourth);
}
static_assert(wrapping_inverse(0x123456789ABCDEF1) * 0x123456789ABCDEF1U == 1);

}  // namespace twentyfour::detail
