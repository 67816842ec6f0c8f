// Each operation, backwards: what the other operand must be for a step to give a goal.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "../../form/code.hpp"
#include "../../puzzle/house_rules.hpp"

namespace twentyfour::detail {

template <class Int>
struct Operands {
  std::array<std::optional<Fraction<Int>>, 2> values = {};  // Those that do, and no others.
  bool are_many = false;  // As in 0 * y = 0 and 1 ^ y = 1: each value has to be tried.
};

/// Of numerator and denominator, the larger. A power raises it to the size of its exponent.
inline std::int64_t height(const Reduced64& value) { return (std::max)(magnitude(value.top), value.bottom); }

/// The fraction e for which base^e is `power`, where the base is 2 or more. Both are then powers of one number, which
/// Euclid's algorithm finds by dividing where it would subtract.
inline Outcome64 logarithm(std::int64_t base, std::int64_t power) {
  if (power == 1) return {{0, 1}};
  const bool is_less = power < base;
  if (is_less) std::swap(base, power);
  const Outcome64 rest = power % base == 0 ? logarithm(base, power / base) : Failure::no_value;
  if (!rest) return rest;
  const Reduced64 exponent{rest->top + rest->bottom, rest->bottom};
  return is_less ? exponent.reciprocal() : exponent;
}

inline Operands<std::int64_t> power_operands(const Reduced64& goal, const Reduced64& known, bool is_base) {
  if (is_base ? height(known) == 1 : known.top == 0) {
    const bool can_be = is_base ? goal.top == known.top || (known.top == -1 && goal.top == 1) : goal.top == 1;
    return {{}, can_be && goal.bottom == 1};
  }
  const Outcome64 size =
      is_base ? logarithm(height(known), height(goal)) : power({magnitude(goal.top), goal.bottom}, known.reciprocal());
  Operands<std::int64_t> found;
  for (std::size_t sign = 0; size && sign < 2; ++sign) {
    const Reduced64 other = sign == 0 ? *size : -*size;
    const Outcome64 made = is_base ? power(known, other) : power(other, known);
    if (made && *made == goal) found.values[sign] = {other.top, other.bottom};
  }
  return found;
}

/// For a binary operation but `join`.
template <class Int>
Operands<Int> other_operands(const MoveRule& rule, Operation operation, const Fraction<Int>& goal,
                             const Fraction<Int>& known, bool known_is_left) {
  if (operation == Operation::power) {
    if constexpr (std::is_same_v<Int, std::int64_t>)
      return power_operands({goal.top, goal.bottom}, {known.top, known.bottom}, known_is_left);
    return {};  // With powers, only a goal beyond the bound needs a wider type.
  }
  const bool is_inverse = operation == Operation::subtract || operation == Operation::divide;
  if (operation >= Operation::multiply && known.top == 0) return {{}, goal.top == 0 && (known_is_left || !is_inverse)};
  if (is_inverse && known_is_left) return {{rule.in_lowest_terms(operation, known, goal)}};
  return {{rule.in_lowest_terms(in_family(operation, !is_inverse), goal, known)}};
}

/// For a root or a factorial. It may be no move.
template <class Int>
std::optional<Fraction<Int>> only_operand(const MoveRule& rule, Operation operation, const Fraction<Int>& goal) {
  if (operation == Operation::root)
    return goal.top < 0 ? std::nullopt : rule.in_lowest_terms(Operation::multiply, goal, goal);
  Int rest = goal.top;
  Int factor = 0;  // 0! is 1, and 1! no move.
  for (Int next = 2; rest > 1 && rest % next == 0; factor = next++) rest /= next;
  return rest == 1 && goal.bottom == 1 ? std::optional(Fraction<Int>{factor, 1}) : std::nullopt;
}

}  // namespace twentyfour::detail
