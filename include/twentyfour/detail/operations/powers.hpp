// Powers, roots and factorials. The rules keep these below 10^18, so 64 bits are all that they need.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "../number/reduced.hpp"

namespace twentyfour::detail {

using Reduced64 = Reduced<std::int64_t>;
using Outcome64 = Outcome<std::int64_t>;

/// Nothing if it is too large.
inline std::optional<std::int64_t> whole_power(std::int64_t base, std::int64_t exponent) {
  if (magnitude(base) <= 1) return exponent == 0 ? 1 : exponent % 2 == 0 ? magnitude(base) : base;
  if (exponent > 62) return std::nullopt;
  std::optional<std::int64_t> result = 1;
  for (; exponent > 0 && result; --exponent) result = times(*result, base);
  return result;
}

/// Nothing if it is not a whole number. It is found by binary search, from its highest bit down.
inline std::optional<std::int64_t> whole_root(std::int64_t number, std::int64_t degree) {
  if (degree == 1 || number == 0 || number == 1) return number;
  if (number < 0 || degree > 62 || number >> degree == 0) return std::nullopt;
  // Each prime is in a power a multiple of `degree` times, and an odd square is 1 modulo 8. Few numbers get past that.
  const int twos = std::countr_zero(static_cast<std::uint64_t>(number));
  if (twos % degree != 0 || (degree % 2 == 0 && (number >> twos) % 8 != 1)) return std::nullopt;
  const int highest_bit = 63 - std::countl_zero(static_cast<std::uint64_t>(number));
  std::int64_t root = 0;
  for (std::int64_t bit = std::int64_t{1} << highest_bit / degree; bit > 0; bit /= 2) {
    const std::int64_t guess = root + bit;
    const std::optional<std::int64_t> raised = degree == 2 ? times(guess, guess) : whole_power(guess, degree);
    if (raised == number) return guess;
    if (raised && *raised < number) root = guess;
  }
  return std::nullopt;
}

/// 8 ^ (2/3) is 4. A negative base has only whole exponents, and 0 only positive ones.
inline Outcome64 power(const Reduced64& base, const Reduced64& exponent) {
  if (base.top == 0) return exponent.top > 0 ? Outcome64(base) : Failure::no_value;
  const std::optional<std::int64_t> top_root = whole_root(base.top, exponent.bottom);
  const std::optional<std::int64_t> bottom_root = top_root ? whole_root(base.bottom, exponent.bottom) : top_root;
  if (!top_root || !bottom_root) return Failure::no_value;
  const std::optional<std::int64_t> top = whole_power(*top_root, magnitude(exponent.top));
  const std::optional<std::int64_t> bottom = top ? whole_power(*bottom_root, magnitude(exponent.top)) : top;
  if (!top || !bottom) return Failure::too_large;
  const Reduced64 raised{*top, *bottom};
  return exponent.top < 0 ? raised.reciprocal() : raised;
}

inline Outcome64 square_root(const Reduced64& a, const Reduced64& /*unused*/) { return power(a, {1, 2}); }

/// n (n - Step) (n - 2 Step) and so on: the factorial with a step of 1, and the double factorial with 2.
template <int Step>
Outcome64 factorial(const Reduced64& a, const Reduced64& /*unused*/) {
  if (!a.is_integer() || a.top < 0) return Failure::no_value;
  std::optional<std::int64_t> result = 1;
  if (a.top > 20 * std::int64_t{Step}) return Failure::too_large;
  for (std::int64_t factor = a.top; factor > 1 && result; factor -= Step) result = times(*result, factor);
  return result ? Outcome64({*result, 1}) : Failure::too_large;
}

template <class Int>
bool fits_64_bits(const Reduced<Int>& value) {
  return !is_wider<Int, std::int64_t> || (fits<std::int64_t>(value.top) && fits<std::int64_t>(value.bottom));
}

template <class Int>
Reduced64 in_64_bits(const Reduced<Int>& value) {
  return {static_cast<std::int64_t>(value.top), static_cast<std::int64_t>(value.bottom)};
}

template <class Int>
Outcome<Int> from_64_bits(const Outcome64& outcome) {
  if (!outcome) return outcome.failure();
  return {{outcome->top, outcome->bottom}};
}

/// One of the operations above, for an integer type that may be wider.
template <class Int, auto Result>
Outcome<Int> widened(const Reduced<Int>& left, const Reduced<Int>& right) {
  if (!fits_64_bits(left) || !fits_64_bits(right)) return Failure::too_large;
  return from_64_bits<Int>(Result(in_64_bits(left), in_64_bits(right)));
}

}  // namespace twentyfour::detail
