// What makes one solution simpler than another, up to the last tie-break, which is the code itself.
#pragma once

#include <algorithm>
#include <cstddef>

#include "code.hpp"

namespace twentyfour::detail {

struct Complexity {
  std::size_t cards = 0;
  std::size_t parentheses = 0;
  bool fractional_step = false;
  bool negative_step = false;
  bool zero_step = false;
  std::size_t house_steps = 0;  // Powers, roots, factorials and joins.

  /// Lower is simpler. A negative step ranks after a fractional one, so that among forms that differ only in moved
  /// signs the one with no negative step always wins.
  [[nodiscard]] constexpr std::size_t rank() const {
    const std::size_t size = cards * max_code_cards + (std::min)(parentheses, max_code_cards - 1);
    const std::size_t steps = negative_step ? 2 : static_cast<std::size_t>(fractional_step);
    return (size * 4 + steps) * 64 + (std::min)(house_steps, std::size_t{63});
  }
};

/// `evaluate(operation, left, right)` does the arithmetic.
template <std::size_t MaxCards, class Cards, class Evaluate>
Complexity complexity_of(CodeView code, const Cards& cards, Evaluate evaluate) {
  struct Operand {
    typename Cards::value_type value;
    char token;
  };
  Complexity result;
  fold<MaxCards>(
      code,
      [&](char card) {
        ++result.cards;
        return Operand{cards[place_of(card)], card};
      },
      [&](char operation, const Operand& left, const Operand& right) {
        Operand made{evaluate(operation_of(operation), left.value, right.value), operation};
        result.parentheses += needs_parentheses(left.token, operation, false) +
                              (!is_unary(operation) && needs_parentheses(right.token, operation, true));
        result.house_steps += is_arithmetic(operation_of(operation)) ? 0 : 1;
        result.fractional_step = result.fractional_step || !made.value.is_integer();
        result.negative_step |= made.value.numerator() < 0;
        result.zero_step |= made.value.numerator() == 0;
        return made;
      });
  return result;
}

}  // namespace twentyfour::detail
