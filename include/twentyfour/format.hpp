#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>

#include "detail/text/notation.hpp"
#include "expression.hpp"
#include "style.hpp"

namespace twentyfour {

template <class Int>
std::string to_string(const BasicRational<Int>& value, Notation notation) {
  std::string text;
  detail::append_number(text, value, notation);
  return text;
}

/// `+ - * /`, which `parse_operations` reads.
inline std::string to_string(const Operations& allowed, Notation notation = Notation::ascii) {
  std::string text;
  for (const Operation operation : detail::all_operations) {
    if (allowed.contains(operation)) (text += text.empty() ? "" : " ") += detail::sign_of(operation, notation);
  }
  return text;
}

/// `8 / (3 - 8 / 3)`. A negative or fractional card has its own brackets and no spaces: `(-3)`, `(3/4)`.
template <class Int>
std::string to_string(const BasicExpression<Int>& expression, const Style& style = {}) {
  // Infix has the cards in the same order as postfix, so it is enough to note what goes around each.
  struct Slot {
    char card;
    char operation_before;
    std::uint8_t opened;
    std::uint8_t closed;
  };
  struct Span {
    std::uint8_t first;
    std::uint8_t last;
    char token;
  };
  std::array<Slot, detail::max_code_cards> slots;
  std::uint8_t count = 0;
  const auto enclose = [&](const Span& operand, char operation) {
    const bool needed = style.parentheses == Parentheses::full ? !detail::is_card(operand.token)
                                                               : detail::needs_parentheses(operand.token, operation);
    slots[operand.first].opened += needed;
    slots[operand.last].closed += needed;
  };
  detail::fold(
      detail::ExpressionAccess::code(expression),
      [&](char card) {
        slots[count] = {card, 0, 0, 0};
        const std::uint8_t at = count++;
        return Span{at, at, card};
      },
      [&](char operation, const Span& left, const Span& right) {
        enclose(left, operation);
        enclose(right, operation);
        slots[right.first].operation_before = operation;
        return Span{left.first, right.last, operation};
      });

  const detail::Signs& signs = detail::signs_of(style.notation);
  std::string text;
  if (count > 3) text.reserve(std::size_t{7} * count);
  for (std::size_t i = 0; i < count; ++i) {
    const Slot& slot = slots[i];
    const auto& card = detail::ExpressionAccess::card(expression, slot.card);
    const int own = card.numerator() < 0 || !card.is_integer();
    if (i > 0) detail::append(text, signs.operations[detail::operation_of(slot.operation_before)]);
    for (int n = slot.opened + own; n > 0; --n) detail::append(text, signs.open);
    detail::append_number(text, card, style.notation);
    for (int n = slot.closed + own; n > 0; --n) detail::append(text, signs.close);
  }
  return text;
}

template <class Traits, class Int>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const BasicExpression<Int>& expression) {
  return out << to_string(expression);
}

}  // namespace twentyfour
