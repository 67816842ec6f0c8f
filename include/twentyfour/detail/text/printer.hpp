// Writes a code as infix. Postfix read from its end gives infix from its end, so the text is written backwards.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "../../hand.hpp"
#include "../form/code.hpp"
#include "notation.hpp"

namespace twentyfour::detail {

template <class Int>
class Printer {
 public:
  Printer(const BasicHand<Int>& cards, const Style& style) : cards_(cards), style_(style) {}

  std::string text(CodeView code) && {
    unread_ = code.data() + code.size();
    write();
    std::string all(first_, piece_.data() + piece_.size());
    if (!later_.empty()) all += later_;
    return all;
  }

 private:
  /// More than all the signs and 64-bit numbers that are written between two calls of `make_room`.
  static constexpr std::ptrdiff_t margin = 96;

  void make_room() {
    if (first_ - piece_.data() < margin) [[unlikely]]
      spill();
  }
  void spill() {
    later_.insert(later_.begin(), first_, piece_.data() + piece_.size());
    first_ = piece_.data() + piece_.size();
  }

  void put(std::string_view sign) {
    char* const start = first_ -= sign.size();
    for (std::size_t i = 0; i < sign.size(); ++i) start[i] = sign[i];
  }

  void put_digits(const Int& whole) {
    if constexpr (is_wider<Int, std::int64_t>) {
      std::string digits;
      append_digits(digits, whole);
      spill();
      later_.insert(0, digits);
    } else {
      char* start = first_;
      auto rest = static_cast<std::uint64_t>(whole);
      do *--start = static_cast<char>('0' + rest % 10);
      while ((rest /= 10) != 0);
      first_ = start;
    }
  }

  void put_card(const BasicRational<Int>& card) {
    if (card.numerator() >= 0 && card.is_integer()) [[likely]]
      return put_digits(card.numerator());
    std::string text(signs_.open);
    append_number(text, card, style_.notation);
    spill();
    later_.insert(0, text += signs_.close);
  }

  void write() {
    const char last = *--unread_;
    make_room();
    if (is_card(last)) return put_card(cards_[place_of(last)]);
    const Operation operation = operation_of(last);
    if (operation != Operation::factorial) operand(operation, true);
    put(signs_.operations[operation]);
    if (operation != Operation::root) operand(operation, false);
  }

  [[gnu::always_inline]] void operand(Operation operation, bool is_right) {
    const bool braced = is_braced(style_.notation, operation, is_right);
    if (!braced && (is_card(unread_[-1]) && is_arithmetic(operation)))
      return make_room(), put_card(cards_[place_of(*--unread_)]);
    const bool enclosed = braced || is_enclosed(unread_[-1], operation, is_right);
    if (enclosed) put(braced ? "}" : signs_.close);
    write();
    make_room();
    if (enclosed) put(braced ? "{" : signs_.open);
  }

  [[nodiscard]] bool is_enclosed(char last, Operation operation, bool is_right) const {
    if (style_.parentheses == Parentheses::full && !is_numeral(last)) return true;
    if (style_.notation == Notation::unicode && !is_arithmetic(operation)) {
      // The root sign has no parentheses of its own, so they go where its reach would be unclear.
      if (operation == Operation::root) return !is_numeral(last) && last != token(Operation::root);
      if (last == token(Operation::root)) return !is_right;
    }
    return needs_parentheses(last, token(operation), is_right);
  }

  const BasicHand<Int>& cards_;
  Style style_;
  const Signs& signs_ = signs_of(style_.notation);
  const char* unread_ = nullptr;  // The end of what is left of the code.
  std::array<char, 256> piece_;   // The text so far is its end, and then `later_`.
  char* first_ = piece_.data() + piece_.size();
  std::string later_;
};

}  // namespace twentyfour::detail
