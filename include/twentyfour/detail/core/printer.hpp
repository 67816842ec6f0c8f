// The last stage: a code as the infix text that people write. It is an in-order walk of the expression: the left
// operand, the sign, and then the right operand, each in parentheses if it needs them.
//
//     code           left operand    sign    right operand
//     8 3 8 3 / - /  8               /       (3 - 8 / 3)      a sum inside a product needs parentheses
//     3 8 3 / -      3               -       8 / 3            a product inside a sum does not
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "../../hand.hpp"
#include "../operations/notation.hpp"
#include "complexity.hpp"

namespace twentyfour::detail {

template <class Int>
class Printer {
 public:
  /// `cards` is the sorted hand that the tokens of a code stand for.
  Printer(const BasicHand<Int>& cards, const Style& style) : cards_(cards), style_(style) {}

  [[nodiscard]] std::string text(CodeView code) const {
    std::array<char, 2048> usual;  // Ten cards fit on the stack.
    std::vector<char> large(room_for(code) > usual.size() ? room_for(code) : 0);
    char* const begin = large.empty() ? usual.data() : large.data();
    return {begin, write(begin, code)};
  }

 private:
  /// More bytes than the text takes.
  [[nodiscard]] std::size_t room_for(CodeView code) const {
    std::size_t room = 96 * code.size();  // For any card of 64 bits, or any sign with the brackets of its operands.
    if constexpr (is_wider<Int, std::int64_t>) {
      for (const char token : code) room += is_card(token) ? 3 * to_string(cards_[place_of(token)]).size() : 0;
    }
    return room;
  }

  // Each `write` puts text at `out` and returns the end of it, as `std::copy` does. It may spoil a few bytes after
  // that. Only `write_step` recurses. Inlining the rest into it, but for the two rare ones, saves a tenth of the time
  // to solve and print four cards.

  [[gnu::always_inline]] char* write(char* out, CodeView code) const {
    return is_card(code.back()) ? write_card(out, cards_[place_of(code.back())]) : write_step(out, code);
  }

  char* write_step(char* out, CodeView code) const {
    const Operation operation = operation_of(code.back());
    const Fixity fixity = fixity_of(operation);
    const auto [left, right] = operands_of(code);
    if (fixity == Fixity::above) return write_marked(out, left, operation);
    if (fixity != Fixity::prefix) out = write_operand(out, left, operation, false);
    out = copy(out, spaced_sign(operation, style_.notation));
    return fixity != Fixity::postfix ? write_operand(out, right, operation, true) : out;
  }

  [[gnu::always_inline]] char* write_operand(char* out, CodeView code, Operation operation, bool is_right) const {
    if (is_card(code.back()) && is_arithmetic(operation)) return write(out, code);
    if (is_braced(style_.notation, operation, is_right)) return copy(write(copy(out, "{"), code), "}");
    if (!is_enclosed(code.back(), operation, is_right)) return write(out, code);
    const Marks& marks = marks_of(style_.notation);
    return copy(write(copy(out, marks.open), code), marks.close);
  }

  [[gnu::always_inline]] char* write_card(char* out, const BasicRational<Int>& card) const {
    if (!card.is_integer() || card.numerator() < 0 || card.numerator() > 99) return write_any_card(out, card);
    const auto number = static_cast<unsigned>(card.numerator());
    *out = static_cast<char>('0' + number / 10);
    out += number > 9 ? 1 : 0;  // A leading 0 is written over.
    *out = static_cast<char>('0' + number % 10);
    return out + 1;
  }

  /// A negative or fractional card has brackets of its own: (-3), (3/4).
  [[gnu::noinline]] char* write_any_card(char* out, const BasicRational<Int>& card) const {
    std::string number;
    append_number(number, card, style_.notation);
    if (card.is_integer() && card.numerator() >= 0) return out + number.copy(out, number.size());
    const Marks& marks = marks_of(style_.notation);
    out = copy(out, marks.open);
    return copy(out + number.copy(out, number.size()), marks.close);
  }

  /// Digits with a sign above them. LaTeX draws one bar over them all; elsewhere each has its own: 1~2~.
  [[gnu::noinline]] char* write_marked(char* out, CodeView digits, Operation operation) const {
    const Mark& sign = spaced_sign(operation, style_.notation);
    if (style_.notation == Notation::latex) return copy(write(copy(copy(out, sign), "{"), digits), "}");
    for (const char digit : text(digits)) {
      *out = digit;
      out = copy(out + 1, sign);
    }
    return out;
  }

  static char* copy(char* out, const Mark& mark) {
    std::memcpy(out, &mark, sizeof mark);
    return out + mark.size;
  }

  /// Whether the style puts parentheses around the operand whose last token is `last`.
  [[nodiscard]] bool is_enclosed(char last, Operation operation, bool is_right) const {
    if (style_.parentheses == Parentheses::full && !is_numeral(last)) return true;
    if (style_.notation == Notation::unicode && !is_arithmetic(operation)) {
      // The root sign has no parentheses of its own, so they go where its reach would be unclear.
      const bool is_rooted = !is_card(last) && is_function(operation_of(last));
      if (is_function(operation)) return !is_numeral(last) && !is_rooted;
      if (is_rooted) return !is_right;
    }
    return needs_parentheses(last, operation, is_right);
  }

  const BasicHand<Int>& cards_;
  Style style_;
};

}  // namespace twentyfour::detail
