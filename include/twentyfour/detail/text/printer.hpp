// Writes a code as infix. Postfix read from its end gives infix from its end, so the text is written backwards.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "../../hand.hpp"
#include "../form/code.hpp"
#include "notation.hpp"

namespace twentyfour::detail {

/// All that a style decides, worked out by the compiler.
struct Layout {
  /// A sign at the end of eight bytes, which are written in one go.
  struct Piece {
    std::array<char, 8> bytes{};
    std::uint8_t size = 0;

    constexpr Piece(std::string_view sign = "") : size(static_cast<std::uint8_t>(sign.size())) {
      for (std::size_t i = 0; i < size; ++i) bytes[bytes.size() - size + i] = sign[i];
    }
    char* before(char* text) const {
      std::memcpy(text - bytes.size(), bytes.data(), bytes.size());
      return text - size;
    }
  };
  struct Side {
    Piece open;
    Piece close;
    std::uint32_t enclosed = 0;  // A bit for each last operation of the operand, and one for a card.
  };
  struct Step {
    Side left;
    Piece sign;
    Side right;
  };

  std::array<Step, all_operations.size()> steps;

  constexpr explicit Layout(const Style& style) {
    for (const Operation operation : all_operations) {
      steps[static_cast<std::size_t>(operation)] = {
          side(style, operation, false), signs_of(style.notation).operations[operation], side(style, operation, true)};
    }
  }

 private:
  static constexpr Side side(const Style& style, Operation operation, bool is_right) {
    if (is_braced(style.notation, operation, is_right)) return {{"{"}, {"}"}, ~0U};
    Side made{signs_of(style.notation).open, signs_of(style.notation).close};
    for (char last = 0; last <= first_card_token; ++last)
      made.enclosed |= (is_enclosed(style, last, operation, is_right) ? 1U : 0U) << last;
    return made;
  }

  static constexpr bool is_enclosed(const Style& style, char last, Operation operation, bool is_right) {
    if (style.parentheses == Parentheses::full && !is_numeral(last)) return true;
    if (style.notation == Notation::unicode && !is_arithmetic(operation)) {
      // The root sign has no parentheses of its own, so they go where its reach would be unclear.
      if (operation == Operation::root) return !is_numeral(last) && last != token(Operation::root);
      if (last == token(Operation::root)) return !is_right;
    }
    return needs_parentheses(last, token(operation), is_right);
  }
};

inline const Layout& layout_of(const Style& style) {
  static constexpr auto both = [](Notation notation) {
    return std::array{Layout({notation, Parentheses::minimal}), Layout({notation, Parentheses::full})};
  };
  static constexpr std::array all{both(Notation::ascii), both(Notation::unicode), both(Notation::latex)};
  return all[static_cast<std::size_t>(style.notation)][style.parentheses == Parentheses::full ? 1 : 0];
}

template <class Int>
class Printer {
 public:
  Printer(const BasicHand<Int>& cards, const Style& style)
      : cards_(cards.data()), notation_(style.notation), layout_(layout_of(style)) {}

  [[nodiscard]] std::string text(CodeView code) const {
    std::size_t room = code.size() * bytes_per_token;
    if constexpr (is_wider<Int, std::int64_t>) {
      for (const char token : code) room += is_card(token) && !is_plain(card(token)) ? spelled(card(token)).size() : 0;
    }
    std::array<char, 2048> usual;
    std::string large;
    if (room > usual.size()) large.resize(room);
    char* const end = large.empty() ? usual.data() + usual.size() : large.data() + room;
    return {write({code.data() + code.size(), end}).text, end};
  }

 private:
  /// More than any card of 64 bits takes, or any operation with the brackets of its operands.
  static constexpr std::size_t bytes_per_token = 96;

  /// The end of what is left of the code, and the start of the text so far.
  struct Cursor {
    const char* code;
    char* text;
  };

  [[nodiscard]] const BasicRational<Int>& card(char token) const { return cards_[place_of(token)]; }
  static bool is_plain(const BasicRational<Int>& card) {
    return card.is_integer() && card.numerator() >= 0 && fits<std::int64_t>(card.numerator());
  }

  [[nodiscard]] std::string spelled(const BasicRational<Int>& card) const {
    const bool is_bare = card.is_integer() && card.numerator() >= 0;
    std::string text(is_bare ? "" : signs_of(notation_).open);
    append_number(text, card, notation_);
    return text += is_bare ? "" : signs_of(notation_).close;
  }

  [[gnu::noinline]] char* put_spelled(const BasicRational<Int>& card, char* text) const {
    const std::string all = spelled(card);
    return text - all.copy(text - all.size(), all.size());
  }

  [[gnu::always_inline]] char* put(const BasicRational<Int>& card, char* text) const {
    if (!is_plain(card)) [[unlikely]]
      return put_spelled(card, text);
    auto rest = static_cast<std::uint64_t>(static_cast<std::int64_t>(card.numerator()));
    for (; rest > 99; rest /= 10) *--text = static_cast<char>('0' + rest % 10);
    // One digit or two is too random for the processor to guess.
    const unsigned tens = static_cast<unsigned>(rest) / 10;
    text[-1] = static_cast<char>('0' + rest - 10 * std::uint64_t{tens});
    text[-2] = static_cast<char>('0' + tens);
    return text - 1 - (tens != 0 ? 1 : 0);
  }

  Cursor write(Cursor at) const {
    for (;;) {
      const char last = *--at.code;
      if (is_card(last)) return {at.code, put(card(last), at.text)};
      const Layout::Step& step = layout_.steps[static_cast<std::size_t>(operation_of(last))];
      if (last != token(Operation::factorial)) {
        if (is_enclosed(step.right, at)) {
          at = write_enclosed(step.right, at);
        } else if (is_card(at.code[-1])) {
          at.text = put(card(*--at.code), at.text);
        } else {
          at = write(at);
        }
      }
      at.text = step.sign.before(at.text);
      if (last == token(Operation::root)) return at;
      if (is_enclosed(step.left, at)) return write_enclosed(step.left, at);
    }
  }

  static bool is_enclosed(const Layout::Side& side, Cursor at) {
    return (side.enclosed >> (std::min)(at.code[-1], first_card_token) & 1) != 0;
  }

  [[gnu::always_inline]] Cursor write_enclosed(const Layout::Side& side, Cursor at) const {
    at = write({at.code, side.close.before(at.text)});
    return {at.code, side.open.before(at.text)};
  }

  const BasicRational<Int>* cards_;
  Notation notation_;
  const Layout& layout_;
};

}  // namespace twentyfour::detail
