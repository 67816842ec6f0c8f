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

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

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
/// Whether the code that ends in this token is a card, or cards that are written as one number.
constexpr bool is_numeral(char token) { return is_card(token) || is_numeral(operation_of(token)); }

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

/// Where the operand begins that ends just before `end`.
[[gnu::always_inline]] constexpr std::size_t start_of_operand(CodeView code, std::size_t end) {
  // Read backwards until it is whole. A card gives one value that was missing; + - * / give one too, but need two more.
  std::size_t start = end;
  for (int missing = 1; missing > 0;) {
    const char each = code[--start];
    if (is_card(each)) {
      --missing;
    } else if (!is_unary(each)) {
      ++missing;
    }
  }
  return start;
}

[[gnu::always_inline]] constexpr Operands operands_of(CodeView code) {
  const std::size_t end = code.size() - 1;
  const std::size_t start = start_of_operand(code, end);
  const CodeView right(code.data() + start, end - start);
  return {start == 0 ? right : CodeView(code.data(), start), right};
}

/// Works through a code from the inside out, with a stack, as a pocket calculator does: `card(token)` makes a result,
/// and `step(token, left, right)` combines two. The results may be values, texts, other codes, or anything else.
template <std::size_t MaxCards = max_code_cards, class Card, class Step>
auto fold(CodeView code, Card card, Step step) {
  std::array<decltype(card(char{})), MaxCards> stack;
  stack[0] = card(code[0]);
  std::size_t top = 0;
  for (const char token : code.substr(1)) {
    if (is_card(token)) {
      stack[++top] = card(token);
    } else {
      const std::size_t right = is_unary(token) ? top : top--;
      stack[top] = step(token, stack[top], stack[right]);
    }
  }
  return stack[0];
}

}  // namespace twentyfour::detail
