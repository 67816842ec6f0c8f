// The definitions of what position.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "../round/position_search.hpp"

namespace twentyfour {
namespace detail {

/// Sorted, unless their order is part of the game.
template <class Int>
BasicHand<Int> as_shown(BasicHand<Int> values, const Rules& rules) {
  if (!rules.in_order) insertion_sort(values, [](const auto& a, const auto& b) { return a < b; });
  return values;
}

/// Whether two moves with the same step leave the same game.
template <class Int>
bool leave_the_same(const BasicPlayed<Int>& a, const BasicPlayed<Int>& b, const Rules& rules) {
  const auto& mine = a.next.items;
  const auto& theirs = b.next.items;
  const auto alike = [&](const ItemOf<Int>& x, const ItemOf<Int>& y) { return are_alike(x, y, rules); };
  return rules.in_order ? std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end(), alike)
                        : std::is_permutation(mine.begin(), mine.end(), theirs.begin(), alike);
}

/// The legal moves, each with whether it keeps the target in reach. Equal cards give the same move again, unless it
/// `drops_repeats`.
template <class Int>
std::vector<BasicMove<Int>> searched_moves(const BasicPosition<Int>& position, const BasicRational<Int>& target,
                                           const Options& options, bool drops_repeats) {
  const Rules& rules = options.rules;
  const auto& items = position.items;
  const bool is_near_end = suits_last_moves<Int>(options) && items.size() <= LastMoves::most_values + 1;
  // From a lost position every move loses, so one search does for them all. It also validates the position.
  const bool is_lost = !can_finish(position, target, options);
  const auto is_in_reach = [&](const BasicMove<Int>& move) {
    if constexpr (std::is_same_v<Int, std::int64_t>) {
      if (is_near_end) return LastMoves(target, rules).reach_target(move.remaining);
    }
    return can_finish(move.next, target, options);
  };

  bool may_repeat = false;  // Only equal values give the same step twice.
  for (std::size_t one = 0; drops_repeats && one < items.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) may_repeat |= items[one].value == items[other].value;
  }
  const bool step_says_all = values_say_all(rules) && !rules.in_order;
  std::vector<BasicMove<Int>> found;
  found.reserve(3 * items.size() * (items.size() - 1));
  each_choice(position, rules, [&](const Choice& choice) {
    const auto has_same_step = [&](const BasicMove<Int>& other) {
      return other.step.operation == choice.operation && other.step.left == items[choice.left].value &&
             other.step.right == items[choice.right].value;
    };
    if (may_repeat && step_says_all && std::any_of(found.begin(), found.end(), has_same_step)) return false;
    BasicMove<Int>& move = found.emplace_back();
    const auto is_the_same = [&](const auto& other) {
      return has_same_step(other) && leave_the_same(other, move, rules);
    };
    if (!try_move(position, choice, rules, false, move) ||
        (may_repeat && !step_says_all && std::any_of(found.begin(), found.end() - 1, is_the_same))) {
      found.pop_back();
      return false;
    }
    move.remaining = as_shown(move.next.values(), rules);
    move.solvable = !is_lost && is_in_reach(move);
    return false;
  });
  return found;
}

}  // namespace detail

template <Searchable Int>
BasicPlayed<Int> play(const BasicPosition<Int>& position, std::size_t left, Operation operation, std::size_t right,
                      const Rules& rules) {
  return detail::play_choice(position, {left, operation, right}, rules);
}

template <Searchable Int>
bool is_solvable(const BasicPosition<Int>& position, const NumberArgument<Int>& target, const Options& options) {
  return detail::can_finish(position, target, options);
}

template <Searchable Int>
bool is_solvable(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options) {
  detail::validate_hand(hand, options.rules);
  return detail::can_finish(BasicPosition<Int>::of(hand), target, options);
}

template <Searchable Int>
std::vector<BasicMove<Int>> turns(const BasicPosition<Int>& position, const NumberArgument<Int>& target,
                                  const Options& options) {
  return detail::searched_moves(position, target, options, false);
}

template <Searchable Int>
std::vector<BasicMove<Int>> moves(const BasicPosition<Int>& position, const NumberArgument<Int>& target,
                                  const Options& options) {
  return detail::searched_moves(position, target, options, true);
}

template <Searchable Int>
std::vector<BasicMove<Int>> moves(const HandArgument<Int>& values, const NumberArgument<Int>& target,
                                  const Options& options) {
  detail::validate_hand(values, options.rules);
  return detail::searched_moves(BasicPosition<Int>::of(detail::as_shown(values, options.rules)), target, options, true);
}

}  // namespace twentyfour
