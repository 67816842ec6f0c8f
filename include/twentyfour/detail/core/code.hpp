// How an expression is stored. A tree of pointers is slow to copy and to compare, so we use a "code": the expression in
// postfix (reverse Polish) notation, as a string with one byte, or "token", for each card and operation.
//
// A card's token stands for its place in the sorted hand, written #0, #1 and so on below. Equal cards all take the
// first of their places, which makes them interchangeable. With the hand 3 3 8 8, each 3 has place 0 and each 8 has
// place 2:
//
//     infix      8 / (3 - 8 / 3)
//     postfix    8   3   8   3   /  -  /
//     code       #2  #0  #2  #0  /  -  /
//
// So a code holds no numbers, however large the cards are, and two codes are compared as any strings are.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

#include "../operations/operation_table.hpp"

namespace twentyfour::detail {

using Code = std::string;
using CodeView = std::string_view;

/// The most cards in a code, and so in an answer that is checked.
inline constexpr std::size_t max_code_cards = 64;

/// The token of an operation is its number. Those of cards start here.
inline constexpr char first_card_token = 16;
static_assert(all_operations.size() < first_card_token);

constexpr char token(Operation operation) { return static_cast<char>(operation); }
constexpr char card_token(std::size_t place) { return static_cast<char>(place + first_card_token); }
constexpr bool is_card(char token) { return token >= first_card_token; }
constexpr std::size_t place_of(char token) { return static_cast<std::size_t>(token - first_card_token); }
constexpr Operation operation_of(char token) { return static_cast<Operation>(token); }
constexpr bool is_unary(char token) { return !is_card(token) && is_unary(operation_of(token)); }
constexpr bool is_negation(char last) { return last == token(Operation::negate); }
/// Whether the code that ends in this token is a card, or cards that are written as one number.
constexpr bool is_numeral(char token) { return is_card(token) || is_numeral(operation_of(token)); }

/// Whether a code has a step of that operation.
constexpr bool has_step(CodeView code, Operation operation) { return code.find(token(operation)) != CodeView::npos; }

/// The token of the card at `place` in a sorted hand.
template <class Cards>
char token_at(const Cards& sorted, std::size_t place) {
  while (place > 0 && sorted[place - 1] == sorted[place]) --place;
  return card_token(place);
}

/// The operands of a code's last operation: of `8 3 8 3 / - /` they are `8` and `3 8 3 / -`. A unary operation, such as
/// a square root, has its one operand on both sides.
struct Operands {
  CodeView left;
  CodeView right;
};

constexpr Operands operands_of(CodeView code) {
  // Read backwards until the right one is whole. A card gives one value that was missing; + - * / give one too, but
  // need two more.
  const std::size_t end = code.size() - 1;
  std::size_t start = end;
  for (int missing = 1; missing > 0;) {
    const char each = code[--start];
    if (is_card(each)) {
      --missing;
    } else if (!is_unary(each)) {
      ++missing;
    }
  }
  const CodeView right(code.data() + start, end - start);
  return {start == 0 ? right : CodeView(code.data(), start), right};
}

/// Works through a code from the inside out, and from left to right. `leaf(code)` makes the result of a card, or of
/// any code whose last token satisfies `IsLeaf`. `step(code, left, right)` makes that of a longer code from those of
/// its operands. The results may be values, other codes, or anything else.
template <bool (*IsLeaf)(char) = is_numeral, class Leaf, class Step>
std::invoke_result_t<Leaf, CodeView> fold(CodeView code, const Leaf& leaf, const Step& step) {
  if (IsLeaf(code.back())) return leaf(code);
  const Operands operands = operands_of(code);
  const auto left = fold<IsLeaf>(operands.left, leaf, step);
  return is_unary(code.back()) ? step(code, left, left) : step(code, left, fold<IsLeaf>(operands.right, leaf, step));
}

}  // namespace twentyfour::detail
