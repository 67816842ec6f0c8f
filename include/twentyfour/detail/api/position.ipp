// The definitions of what position.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "../search/search.hpp"

namespace twentyfour {

template <class Int>
bool is_solvable(const BasicPosition<Int>& position, const detail::NumberArgument<Int>& target,
                 const Options& options) {
  using Item = typename BasicPosition<Int>::Item;
  const Rules& rules = options.rules;
  Options as_cards = options;
  as_cards.rules = {rules.any_cards, rules.steps, rules.operations, rules.join, rules.in_order};
  detail::validate(rules, SIZE_MAX);
  std::vector<Item> sorted = position.items;
  detail::validate_size(sorted.size(), max_cards);
  detail::short_sort(sorted, [](const Item& a, const Item& b) { return a.value < b.value; });
  return detail::with_puzzle(position.values(), target, as_cards, [&](auto puzzle) {
    const bool is_limited = detail::limits_cards(rules);
    if (is_limited)
      puzzle.usable = detail::usable_sets(puzzle.size, rules, [&](std::size_t place) { return sorted[place].cards; });
    for (std::size_t place = 0; place < puzzle.size && (is_limited || rules.join); ++place) {
      // Equal values need no longer be interchangeable.
      const bool repeats = place > 0 && sorted[place] == sorted[place - 1];
      puzzle.tokens[place] = repeats ? puzzle.tokens[place - 1] : detail::card_token(place);
      if (sorted[place].is_result) puzzle.joinable &= ~(1U << place);
    }
    detail::Meter meter(options.budget);
    return detail::any_solution(puzzle, meter).has_value();
  });
}

template <class Int>
std::vector<BasicTurn<Int>> turns(const BasicPosition<Int>& position, const detail::NumberArgument<Int>& target,
                                  const Options& options) {
  const Rules& rules = options.rules;
  const auto& items = position.items;
  detail::validate_size(items.size(), max_cards);
  for (const auto& item : items) detail::validate_card(item.value, rules);
  std::vector<BasicTurn<Int>> found;
  const auto offer = [&](std::size_t left, Operation operation, std::size_t right) {
    const auto &a = items[left], &b = items[right];
    const bool joins = operation == Operation::join;
    if (joins && (a.is_result || b.is_result || !detail::is_joinable(a.value) || !detail::is_joinable(b.value))) return;
    const auto result =
        detail::allows(rules, operation) ? detail::MoveRule(rules).play(operation, a.value, b.value) : std::nullopt;
    if (!result) return;
    BasicTurn<Int> turn{{a.value, operation, b.value, *result}, left, right, position, false};
    auto& next = turn.next.items;
    next[left].value = *result;
    next[left].is_result = !joins;
    if (left != right) {
      for (const auto& card : b.cards) next[left].cards.push_back(card);
      next.erase(next.begin() + static_cast<std::ptrdiff_t>(rules.in_order ? left + 1 : right),
                 next.begin() + static_cast<std::ptrdiff_t>(right + 1));
    }
    turn.solvable = is_solvable<Int>(turn.next, target, options);
    found.push_back(std::move(turn));
  };
  for (std::size_t first = 0; first < items.size(); ++first) {
    for (std::size_t second = first; second < items.size(); ++second) {
      if (rules.in_order && !rules.any_cards && second > first + 1) break;
      for (const Operation operation : detail::all_operations) {
        if (detail::is_unary(operation) != (first == second)) continue;
        if (first != second && !rules.in_order && !detail::commutes(operation)) offer(second, operation, first);
        offer(first, operation, second);
      }
    }
  }
  return found;
}

}  // namespace twentyfour
