// Each operation backwards. A search that works back from a goal knows one operand of the last step, and asks what the
// other must be: for y * 4 = 24 it is 6, and for y ^ 2 = 9 it is 3 or -3.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "powers.hpp"

namespace twentyfour::detail {

/// What the unknown operand can be.
template <class Int>
struct Unknown {
  Outcome<Int> value = Failure::no_value;
  Outcome<Int> other_value = Failure::no_value;
  bool is_open = false;  // As in 0 * y = 0 and 1 ^ y = 1: many values do, so each has to be tried.

  static Unknown open_if(bool is_open) { return {Failure::no_value, Failure::no_value, is_open}; }
};

template <class Int>
Unknown<Int> undo_sum(const Reduced<Int>& goal, const Reduced<Int>& known, bool /*known_is_left*/) {
  return {difference(goal, known)};
}

template <class Int>
Unknown<Int> undo_difference(const Reduced<Int>& goal, const Reduced<Int>& known, bool known_is_left) {
  return {known_is_left ? difference(known, goal) : sum(goal, known)};
}

template <class Int>
Unknown<Int> undo_product(const Reduced<Int>& goal, const Reduced<Int>& known, bool /*known_is_left*/) {
  if (known.top == 0) return Unknown<Int>::open_if(goal.top == 0);
  return {quotient(goal, known)};
}

template <class Int>
Unknown<Int> undo_quotient(const Reduced<Int>& goal, const Reduced<Int>& known, bool known_is_left) {
  if (known.top == 0) return Unknown<Int>::open_if(goal.top == 0 && known_is_left);
  return {known_is_left ? quotient(known, goal) : product(goal, known)};
}

using Unknown64 = Unknown<std::int64_t>;

/// The fraction e for which base^e is `power`, where the base is 2 or more: for 8 and 32 it is 5/3. Both are then
/// powers of one number, which Euclid's algorithm finds by dividing where it would subtract.
inline Outcome64 logarithm(std::int64_t base, std::int64_t power) {
  if (power == 1) return {{0, 1}};
  const bool is_less = power < base;
  if (is_less) std::swap(base, power);
  const Outcome64 rest = power % base == 0 ? logarithm(base, power / base) : Failure::no_value;
  if (!rest) return rest;
  const Reduced64 exponent{rest->top + rest->bottom, rest->bottom};
  return is_less ? exponent.reciprocal() : exponent;
}

/// An unknown exponent is a logarithm, and an unknown base is a root. That gives its size, and both signs are tried.
inline Unknown64 undo_power(const Reduced64& goal, const Reduced64& known, bool known_is_base) {
  // A power raises the larger of numerator and denominator to the size of its exponent.
  const auto larger_part = [](const Reduced64& value) { return (std::max)(magnitude(value.top), value.bottom); };
  if (known_is_base && larger_part(known) == 1)  // The base is 0, 1 or -1.
    return Unknown64::open_if(goal == known || (known.top == -1 && goal == -known));
  if (!known_is_base && known.top == 0) return Unknown64::open_if(goal == Reduced64{1, 1});
  if (!known_is_base && larger_part(known) > 62 && larger_part(goal) > 1) return {};  // As for most values of a hand.

  const Outcome64 size = known_is_base ? logarithm(larger_part(known), larger_part(goal))
                                       : power({magnitude(goal.top), goal.bottom}, known.reciprocal());
  if (!size) return {};
  const auto if_it_fits = [&](const Reduced64& unknown) {
    const Outcome64 made = known_is_base ? power(known, unknown) : power(unknown, known);
    return made && *made == goal ? Outcome64(unknown) : Failure::no_value;
  };
  return {if_it_fits(*size), if_it_fits(-*size)};
}

inline Unknown64 undo_square_root(const Reduced64& goal, const Reduced64& /*known*/, bool /*known_is_left*/) {
  if (goal.top < 0) return {};
  return {product(goal, goal)};
}

/// Divides by 2, 3, 4 and so on, or by every other of those, until 1 is left. For the goal 1 it gives 0, since 1!
/// changes nothing and so is no move.
template <int Step>
Unknown64 undo_factorial(const Reduced64& goal, const Reduced64& /*known*/, bool /*known_is_left*/) {
  std::int64_t rest = goal.top;
  std::int64_t factor = 0;
  for (std::int64_t next = Step == 2 && rest % 2 != 0 ? 3 : 2; rest > 1 && rest % next == 0; next += Step)
    rest /= factor = next;
  if (rest != 1 || !goal.is_integer()) return {};
  return {Reduced64{factor, 1}};
}

template <class Int>
Unknown<Int> undo_negation(const Reduced<Int>& goal, const Reduced<Int>& /*known*/, bool /*known_is_left*/) {
  return {-goal};
}

/// As `widened`, for an inverse.
template <class Int, auto Inverse>
Unknown<Int> widened_inverse(const Reduced<Int>& goal, const Reduced<Int>& known, bool known_is_left) {
  if (!fits_64_bits(goal) || !fits_64_bits(known)) return {};
  const Unknown64 found = Inverse(in_64_bits(goal), in_64_bits(known), known_is_left);
  return {from_64_bits<Int>(found.value), from_64_bits<Int>(found.other_value), found.is_open};
}

}  // namespace twentyfour::detail
