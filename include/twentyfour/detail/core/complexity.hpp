// The ranking: what makes one solution simpler than another. The first of these that differs decides:
//
//   1. fewer cards, in a game where some may be left out;
//   2. fewer parentheses;
//   3. no step that comes to a fraction or, worse, to a negative number. The last step counts too. Unary minus is
//      worse still;
//   4. fewer powers, roots and the like, in a game that has them.
//
// Of the ways to make 24 from 1 2 3 4:
//
//     1 * 2 * 3 * 4         no parentheses
//     (1 + 2 + 3) * 4       one pair
//     (1 + 3) * (2 + 4)     two pairs
//
// Where all that is equal, the codes are compared as strings, so the order never depends on how they were found.
#pragma once

#include <algorithm>
#include <cstddef>

#include "evaluate.hpp"

namespace twentyfour::detail {

/// Whether an operand is printed in parentheses. `last` is its last token, which tells its outermost operation.
constexpr bool needs_parentheses(char last, Operation operation, bool is_right) {
  if (is_function(operation)) return true;  // As in sqrt(4), which then needs no others.
  if (is_numeral(last) || is_function(operation_of(last))) return false;
  const Precedence inner = precedence_of(operation_of(last));
  const Precedence outer = precedence_of(operation);
  if (inner == Precedence::sign) return is_right || !is_arithmetic(operation);  // -1 + 5, but 5 * (-1).
  if (inner != outer) return inner < outer;                                     // (1 + 2) * 3
  // a - b - c is read from the left. But people disagree about a ^ b ^ c, and about a!!.
  return is_right || outer == Precedence::power || outer == Precedence::unary;
}

/// The pairs around the operands of one step, from the last token of the whole and of each operand.
constexpr std::size_t parentheses_of_step(char last, char left, char right) {
  return (needs_parentheses(left, operation_of(last), false) ? 1U : 0U) +
         (!is_unary(last) && needs_parentheses(right, operation_of(last), true) ? 1U : 0U);
}

/// The pairs that a code is printed with.
inline std::size_t parentheses_in(CodeView code) {
  std::size_t pairs = 0;
  fold(
      code, [](CodeView numeral) { return numeral.back(); },
      [&](CodeView step, char left, char right) {
        pairs += parentheses_of_step(step.back(), left, right);
        return step.back();
      });
  return pairs;
}

inline std::size_t cards_in(CodeView code) {
  return static_cast<std::size_t>(std::count_if(code.begin(), code.end(), is_card));
}

/// How many steps are not + - * /.
inline std::size_t other_steps_in(CodeView code) {
  const auto is_other = [](char each) { return !is_card(each) && !is_arithmetic(operation_of(each)); };
  return static_cast<std::size_t>(std::count_if(code.begin(), code.end(), is_other));
}

struct Complexity {
  std::size_t cards = 0;
  std::size_t parentheses = 0;
  bool fractional_step = false;
  bool negative_step = false;
  bool zero_step = false;       // It plays no part in the rank. It is noted for those who look for padding.
  std::size_t other_steps = 0;  // Than + - * /.
  bool negation = false;

  /// All of it as the digits of one number, in that order. Lower is simpler.
  [[nodiscard]] constexpr std::size_t rank() const {
    // A negative step is worse than a fraction, so (3 - 1) / (7 - 4) comes before (1 - 3) / (4 - 7).
    const std::size_t awkwardness = negation ? 3 : negative_step ? 2 : fractional_step ? 1 : 0;
    const auto digit = [](std::size_t count) { return (std::min)(count, std::size_t{63}); };
    return ((cards * 64 + digit(parentheses)) * 4 + awkwardness) * 64 + digit(other_steps);
  }
};

/// Works out each step of a code to see what it is like. `value_of(token)` gives a card's value.
template <class ValueOf>
Complexity complexity_of(CodeView code, ValueOf value_of) {
  Complexity found;
  found.cards = cards_in(code);
  found.other_steps = other_steps_in(code);
  evaluate(code, value_of, [&](const auto& left, const auto& right, const auto& made) {
    found.parentheses += parentheses_of_step(made.code.back(), left.code.back(), right.code.back());
    found.fractional_step = found.fractional_step || !made.value.is_integer();
    found.negative_step |= made.value.numerator() < 0;
    found.negation |= is_negation(made.code.back());
    found.zero_step |= made.value.numerator() == 0;
  });
  return found;
}

}  // namespace twentyfour::detail
