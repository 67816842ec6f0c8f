// An expression inside the library is a "code": postfix, one byte for each card or operation. A card's byte is its
// place in the sorted hand (the first place, among equal cards), so a code holds no numbers and fits a short string.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "operations.hpp"

namespace twentyfour::detail {

using Code = std::string;
using CodeView = std::string_view;

/// A code of up to `MaxCards` cards for the hot loops, where even a short string costs calls to copy.
template <std::size_t MaxCards>
struct ShortCode {
  std::array<char, 2 * MaxCards - 1> tokens{};
  std::uint8_t size = 0;

  operator CodeView() const { return {tokens.data(), size}; }

  /// Copying all of each array is quicker than a loop whose length cannot be guessed. Unused tokens stay 0.
  [[nodiscard]] ShortCode then(const ShortCode& right, Operation operation) const {
    std::array<char, 4 * MaxCards> both{};
    std::memcpy(both.data(), tokens.data(), tokens.size());
    std::memcpy(both.data() + size, right.tokens.data(), tokens.size());
    both[size + right.size] = static_cast<char>(operation);
    ShortCode made{{}, static_cast<std::uint8_t>(size + right.size + 1)};
    std::memcpy(made.tokens.data(), both.data(), tokens.size());
    return made;
  }
};

/// The most cards in a code, and so in an answer that is checked.
inline constexpr std::size_t max_code_cards = 64;

/// The tokens below this are kept for operations.
inline constexpr char first_card_token = 16;
static_assert(all_operations.size() <= first_card_token);

constexpr char token(Operation operation) { return static_cast<char>(operation); }
constexpr char card_token(std::size_t place) { return static_cast<char>(place + first_card_token); }
constexpr bool is_card(char token) { return token >= first_card_token; }
constexpr std::size_t place_of(char token) { return static_cast<std::size_t>(token - first_card_token); }
constexpr Operation operation_of(char token) { return static_cast<Operation>(token); }

/// The token of the card at `place` in a sorted hand.
template <class Cards>
char token_at(const Cards& sorted, std::size_t place) {
  while (place > 0 && sorted[place - 1] == sorted[place]) --place;
  return card_token(place);
}

// Sums and products are each a family of two tokens: an operation, then its inverse.
constexpr bool is_sum(char token) { return token < 2; }
constexpr bool is_product(char token) { return token == 2 || token == 3; }
constexpr bool is_inverse(Operation operation) { return (token(operation) & 1) != 0; }
constexpr bool same_family(char token, Operation operation) { return token >> 1 == static_cast<char>(operation) >> 1; }
constexpr Operation in_family(Operation operation, bool inverse) {
  return static_cast<Operation>((token(operation) & 2) | static_cast<int>(inverse));
}

constexpr bool is_unary(char token) { return is_unary(operation_of(token)); }
/// A card, or cards that are joined.
constexpr bool is_numeral(char token) { return is_card(token) || token == detail::token(Operation::join); }

/// Where + - * / stand alone and in canonical form, only a sum inside a product needs parentheses. A root's are
/// counted.
constexpr bool needs_parentheses(char operand, char operation, bool is_right) {
  if (is_sum(operation) || is_product(operation))
    return (is_sum(operand) && is_product(operation)) || (is_right && same_family(operand, operation_of(operation)));
  if (operation_of(operation) == Operation::root) return true;
  return operand <= token(Operation::power) || (operand == operation && is_unary(operation));
}

constexpr std::size_t card_count(CodeView code) {
  std::size_t cards = 0;
  for (const char token : code) cards += is_card(token) ? 1 : 0;
  return cards;
}

/// The shortest end of a run of tokens that is a whole code.
constexpr CodeView last_operand(CodeView tokens) {
  std::size_t start = tokens.size();
  for (int missing = 1; missing > 0;) missing += is_card(tokens[--start]) ? -1 : is_unary(tokens[start]) ? 0 : 1;
  return {tokens.data() + start, tokens.size() - start};
}

/// The right operand of the last operation, or its only one.
constexpr CodeView right_operand(CodeView code) { return last_operand({code.data(), code.size() - 1}); }

/// Folds a code from the inside out: `card(token)` makes a result, `step(token, left, right)` combines two,
/// or for a unary operation is given one twice.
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
