// What makes one solution simpler than another, up to the last tie-break, which is the code itself.
#pragma once

#include <cstddef>

#include "code.hpp"

namespace twentyfour::detail {

struct Complexity {
  std::size_t cards = 0;
  std::size_t parentheses = 0;
  bool fractional_step = false;
  bool negative_step = false;
  bool zero_step = false;

  /// Lower is simpler. A negative step ranks after a fractional one, so that among forms that differ only in moved
  /// signs the one with no negative step always wins.
  [[nodiscard]] constexpr std::size_t rank() const {
    return (cards * max_code_cards + parentheses) * 4 + (negative_step ? 2 : static_cast<std::size_t>(fractional_step));
  }
};

template <std::size_t MaxCards, class Cards>
Complexity complexity_of(CodeView code, const Cards& cards) {
  struct Operand {
    typename Cards::value_type value;
    char token;
  };
  Complexity result{.cards = card_count(code)};
  fold<MaxCards>(
      code,
      [&](char card) {
        return Operand{cards[place_of(card)], card};
      },
      [&](char operation, const Operand& left, const Operand& right) {
        Operand made{detail::apply(operation_of(operation), left.value, right.value), operation};
        result.parentheses += needs_parentheses(left.token, operation) + needs_parentheses(right.token, operation);
        result.fractional_step = result.fractional_step || !made.value.is_integer();
        result.negative_step |= made.value.numerator() < 0;
        result.zero_step |= made.value.numerator() == 0;
        return made;
      });
  return result;
}

}  // namespace twentyfour::detail
