// All that a style decides about printing, as tables that the compiler fills in: for each operation, its sign, and
// which operands it puts in which brackets.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "../operations/notation.hpp"
#include "complexity.hpp"

namespace twentyfour::detail {

/// A sign or a bracket, kept at the end of eight bytes. Copying all eight is one instruction, and quicker than a loop.
class Piece {
 public:
  constexpr Piece(std::string_view sign = "") : size_(static_cast<std::uint8_t>(sign.size())) {
    for (std::size_t i = 0; i < size_; ++i) bytes_[bytes_.size() - size_ + i] = sign[i];
  }

  /// Writes it just before `text`, and returns where the text now starts.
  char* before(char* text) const {
    std::memcpy(text - bytes_.size(), bytes_.data(), bytes_.size());
    return text - size_;
  }

 private:
  std::array<char, 8> bytes_{};
  std::uint8_t size_;
};

/// For the operand on one side of an operation.
struct Brackets {
  Piece open;
  Piece close;
  std::uint32_t enclosed = 0;  // A bit for each last token of an operand that needs them. All cards share one.

  constexpr Brackets() = default;
  constexpr Brackets(const Style& style, Operation operation, bool is_right) {
    const bool braced = is_braced(style.notation, operation, is_right);
    open = braced ? "{" : marks_of(style.notation).open;
    close = braced ? "}" : marks_of(style.notation).close;
    const auto consider = [&](char last) {
      if (braced || is_enclosed(style, last, operation, is_right)) enclosed |= 1U << last;
    };
    for (const Operation inner : all_operations) consider(token(inner));
    consider(first_card_token);
  }

  [[nodiscard]] bool encloses(char last) const {
    return (enclosed >> (is_card(last) ? first_card_token : last) & 1) != 0;
  }

 private:
  static constexpr bool is_enclosed(const Style& style, char last, Operation operation, bool is_right) {
    if (style.parentheses == Parentheses::full && !is_numeral(last)) return true;
    if (style.notation == Notation::unicode && !is_arithmetic(operation)) {
      // The root sign has no parentheses of its own, so they go where its reach would be unclear.
      const bool is_rooted = !is_card(last) && is_function(operation_of(last));
      if (is_function(operation)) return !is_numeral(last) && !is_rooted;
      if (is_rooted) return !is_right;
    }
    return needs_parentheses(last, operation, is_right);
  }
};

struct StepLayout {
  Fixity fixity = Fixity::infix;
  Brackets left;
  Piece sign;
  Brackets right;
};

using Layout = std::array<StepLayout, all_operations.size()>;

inline const Layout& layout_of(const Style& wanted) {
  static constexpr auto all = [] {
    std::array<Layout, 2 * names<Notation>.size()> layouts;
    for (std::size_t i = 0; i < layouts.size(); ++i) {
      const Style style{static_cast<Notation>(i / 2), static_cast<Parentheses>(i % 2)};
      for (const Operation each : all_operations) {
        layouts[i][static_cast<std::size_t>(each)] = {fixity_of(each),
                                                      {style, each, false},
                                                      each == Operation::recur ? "" : spaced_sign(each, style.notation),
                                                      {style, each, true}};
      }
    }
    return layouts;
  }();
  return all[2 * static_cast<std::size_t>(wanted.notation) + static_cast<std::size_t>(wanted.parentheses)];
}

}  // namespace twentyfour::detail
