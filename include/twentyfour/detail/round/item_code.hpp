// An item of a position, as the expression that made it. The searches need only its value, but a limit on parentheses
// is about the whole answer: after 2 + 3 = 5, the move 5 * 4 has none of its own, and yet makes (2 + 3) * 4.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../../move.hpp"
#include "../../validate.hpp"
#include "../judge/judged_puzzle.hpp"

namespace twentyfour::detail {

template <class Int>
using ItemOf = typename BasicPosition<Int>::Item;

/// The letter of each operation in a recipe, and that of a card.
inline constexpr std::string_view recipe_letters = "+-*/^r!jdn.~";
static_assert(recipe_letters.size() == all_operations.size());
inline constexpr char recipe_card = '#';

/// The marks on each card of an item that is no result. In 1.2~, the 2 has a point before it, and recurs.
template <class Item>
std::vector<CardMarks> marks_on(const Item& numeral) {
  std::vector<CardMarks> marks;
  std::string_view rest = numeral.written;
  for (const auto& card : numeral.cards) {
    CardMarks& own = marks.emplace_back();
    own.point = rest.starts_with('.');
    rest.remove_prefix(own.point ? 1 : 0);
    own.recurs = rest.size() > 1 && rest[1] == '~';
    rest.remove_prefix((std::min)(rest.size(), to_string(card).size() * (own.recurs ? 2 : 1)));
  }
  return marks;
}

/// Appends the recipe of a card, a numeral or a result. False for a result that has none.
template <class Item>
bool append_recipe(std::string& recipe, const Item& item) {
  if (item.is_result) {
    recipe += item.recipe;
  } else if (item.cards.size() == 1 && item.written.empty()) {
    recipe += recipe_card;
  } else {
    Code numeral;
    for (const CardMarks& marks : marks_on(item)) append_to_numeral(numeral, recipe_card, marks);
    for (const char each : numeral) recipe += is_card(each) ? each : recipe_letters[static_cast<std::size_t>(each)];
  }
  return item.is_result ? !item.recipe.empty() : !item.cards.empty();
}

/// Writes the recipe of a step's result. Two minus signs in a row cancel.
template <class Item>
void write_recipe(std::string& recipe, const Item& left, Operation operation, const Item& right) {
  if (!append_recipe(recipe, left) || (!is_unary(operation) && !append_recipe(recipe, right))) return recipe.clear();
  const char letter = recipe_letters[static_cast<std::size_t>(operation)];
  if (operation == Operation::negate && recipe.back() == letter) return recipe.pop_back();
  recipe += letter;
}

/// Its canonical form, written in the best way that the rules allow. Throws `InvalidPuzzle` if its recipe is none.
template <class Int>
BasicExpression<Int> expression_of_item(const ItemOf<Int>& item, const Rules& rules) {
  std::string recipe;
  const BasicHand<Int> cards = append_recipe(recipe, item) ? item.cards : BasicHand<Int>{item.value};
  if (recipe.empty()) recipe += recipe_card;
  validate_size(cards.size(), max_code_cards);
  const SharedCards<Int> sorted = sorted_cards(cards);

  Code code;
  std::size_t taken = 0;
  std::size_t operands = 0;  // That wait for an operation.
  // A caller may hand in any text. One that is far longer than a real recipe is cut short here, and refused below.
  for (const char letter : recipe.substr(0, 16 * max_code_cards)) {
    const auto operation = static_cast<Operation>(recipe_letters.find(letter));
    if (letter == recipe_card && taken < cards.size()) {
      const auto place = std::find(sorted->begin(), sorted->end(), cards[taken++]) - sorted->begin();
      code += card_token(static_cast<std::size_t>(place));
      ++operands;
    } else if (recipe_letters.find(letter) != std::string_view::npos && operands > (is_unary(operation) ? 0U : 1U)) {
      code += token(operation);
      operands -= is_unary(operation) ? 0U : 1U;
    }
  }
  const bool is_whole = code.size() == recipe.size() && taken == cards.size() && operands == 1;
  code = is_whole ? JudgedPuzzle<Int>{cards, *sorted, item.value, rules}.canonical_code(code) : Code();
  if (code.empty()) throw InvalidPuzzle("the recipe of " + to_string(item.value) + " is no legal way to use its cards");
  return ExpressionAccess::make(sorted, code);
}

/// Whether the rules take an item as the whole answer, whatever its value.
template <class Int>
bool is_answer(const BasicPosition<Int>& position, std::size_t index, const Rules& rules) {
  const ItemOf<Int>& item = position.items.at(index);
  return (rules.any_cards ? may_use(item.cards, rules) : position.items.size() == 1) &&
         (rules.max_parens == SIZE_MAX || expression_of_item<Int>(item, rules).parentheses() <= rules.max_parens);
}

/// The item that is an answer and makes the target, if one does.
template <class Int>
std::optional<std::size_t> winning_item(const BasicPosition<Int>& position, const BasicRational<Int>& target,
                                        const Rules& rules) {
  for (std::size_t index = 0; index < position.items.size(); ++index) {
    if (position.items[index].value == target && is_answer(position, index, rules)) return index;
  }
  return std::nullopt;
}

/// Whether the rules never ask what a value is made of.
constexpr bool values_say_all(const Rules& rules) {
  return !NumeralRules::of(rules).apply() && !limits_cards(rules) && rules.max_parens == SIZE_MAX;
}

/// Whether one item can stand in for another, wherever they lie.
template <class Item>
bool are_alike(const Item& a, const Item& b, const Rules& rules) {
  if (values_say_all(rules)) return a.value == b.value;
  return a == b && (rules.max_parens == SIZE_MAX || a.recipe == b.recipe);
}

}  // namespace twentyfour::detail
