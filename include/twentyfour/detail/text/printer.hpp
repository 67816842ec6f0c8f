// Writes a code as infix.
#pragma once

#include <string>

#include "../../hand.hpp"
#include "../form/code.hpp"
#include "notation.hpp"

namespace twentyfour::detail {

template <class Int>
struct Printer {
  const BasicHand<Int>& cards;
  Style style;
  std::string& text;
  const Signs& signs = signs_of(style.notation);

  void write(CodeView code) {
    if (code.size() == 1) return write(cards[place_of(code[0])]);
    const Operation operation = operation_of(code.back());
    const CodeView right = right_operand(code);
    if (operation != Operation::root)
      operand(is_unary(operation) ? right : CodeView(code.data(), code.size() - 1 - right.size()), operation, false);
    append(text, signs.operations[operation]);
    if (operation != Operation::factorial) operand(right, operation, true);
  }

  void write(const BasicRational<Int>& card) {
    if (card.numerator() >= 0 && card.is_integer()) return append_digits(text, card.numerator());
    append_number(text += signs.open, card, style.notation);
    text += signs.close;
  }

  void operand(CodeView code, Operation operation, bool is_right) {
    const bool braced = is_braced(style.notation, operation, is_right);
    const bool enclosed = braced || is_enclosed(code.back(), operation, is_right);
    if (enclosed) append(text, braced ? "{" : signs.open);
    write(code);
    if (enclosed) append(text, braced ? "}" : signs.close);
  }

  [[nodiscard]] bool is_enclosed(char last, Operation operation, bool is_right) const {
    if (style.parentheses == Parentheses::full && !is_numeral(last)) return true;
    if (style.notation == Notation::unicode && !is_arithmetic(operation)) {
      // The root sign has no parentheses of its own, so they go where its reach would be unclear.
      if (operation == Operation::root) return !is_numeral(last) && last != token(Operation::root);
      if (last == token(Operation::root)) return !is_right;
    }
    return needs_parentheses(last, token(operation), is_right);
  }
};

}  // namespace twentyfour::detail
