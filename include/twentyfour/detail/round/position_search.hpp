// The searches, from part-way through a game. The rest of a game is a puzzle whose cards are the items: after 8 / 3 on
// 3 3 8 8, it is the hand 3 8/3 8. What those items are made of becomes the rules of that puzzle.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <type_traits>
#include <vector>

#include "../search/search.hpp"
#include "growth.hpp"
#include "last_moves.hpp"
#include "legal_moves.hpp"

namespace twentyfour::detail {

/// Calls `use(puzzle, tokens)` with the rest of a game as a puzzle, and the token of each item. It takes each numeral
/// that has a point as finished.
template <class Int, class Use>
auto with_position(const BasicPosition<Int>& position, const BasicRational<Int>& target, const Options& options,
                   Use use) {
  const auto& items = position.items;
  const Rules& rules = options.rules;
  validate_rules(rules, SIZE_MAX);
  Options as_cards = options;
  as_cards.rules.require = {};
  as_cards.rules.min_cards = 1;
  as_cards.rules.max_cards = SIZE_MAX;
  // Under a bound, only a numeral of more than 18 digits needs wider integers, and a large result is part of none.
  // So joining is hidden from the check for overflow, and put back below.
  if (rules.bound()) {
    std::size_t digits = 0;
    for (const auto& item : items) digits += item.is_result ? 0 : to_string(item.value).size();
    as_cards.rules.join &= digits > 18;
  }
  validate_size(items.size(), max_cards);
  std::vector<std::size_t> item_at(items.size());  // By place.
  std::iota(item_at.begin(), item_at.end(), 0);
  insertion_sort(item_at, [&](std::size_t a, std::size_t b) { return items[a].value < items[b].value; });

  Code tokens(items.size(), 0);
  unsigned joinable = 0;
  for (std::size_t place = 0; place < items.size(); ++place) {
    const auto& item = items[item_at[place]];
    const bool repeats = place > 0 && are_alike(item, items[item_at[place - 1]], rules);
    tokens[item_at[place]] = repeats ? tokens[item_at[place - 1]] : card_token(place);
    const bool is_free = !item.is_result && item.written.empty() && is_joinable(item.value);
    joinable |= (is_free && NumeralRules::of(rules).apply() ? 1U : 0U) << place;
  }
  const auto parentheses_of_whole = [&](CodeView code) {
    const Line<Int> line = line_of(code, tokens, position, rules);
    return line.expression(position, rules).parentheses();
  };
  const FunctionRef<std::size_t(CodeView)> count_parentheses = parentheses_of_whole;
  const bool has_results = std::any_of(items.begin(), items.end(), [](const auto& item) { return item.is_result; });

  return with_puzzle(position.values(), target, as_cards, [&](auto puzzle) {
    puzzle.numeral_rules = NumeralRules::of(rules);
    puzzle.joinable = joinable;
    if (has_results) puzzle.count_parentheses = &count_parentheses;
    if (limits_cards(rules))
      puzzle.usable = usable_sets(puzzle.size, rules, [&](std::size_t place) { return items[item_at[place]].cards; });
    for (std::size_t place = 0; place < puzzle.size; ++place) puzzle.tokens[place] = tokens[item_at[place]];
    return use(puzzle, tokens);
  });
}

template <class Int>
bool can_finish(const BasicPosition<Int>& position, const BasicRational<Int>& target, const Options& options) {
  std::vector<BasicPlayed<Int>> growth;
  return each_growth<Int>(position, options.rules, growth, [&](const BasicPosition<Int>& grown) {
    return with_position(grown, target, options, [&](auto& puzzle, CodeView /*tokens*/) {
      Meter meter(options.budget);
      return any_solution(puzzle, meter).has_value();
    });
  });
}

/// The same after a legal move, from a position that `can_finish` has validated.
template <class Int>
bool can_finish_after(const BasicMove<Int>& move, const BasicRational<Int>& target, const Options& options) {
  if constexpr (std::is_same_v<Int, std::int64_t>) {
    if (move.remaining.size() <= LastMoves::most_values && suits_last_moves(options))
      return LastMoves(target, options.rules).reach_target(move.remaining);
  }
  return can_finish(move.next, target, options);
}

}  // namespace twentyfour::detail
