// The legal moves of a position as a list, in which equal cards need not give the same move twice.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "legal_moves.hpp"

namespace twentyfour::detail {

/// Sorted, unless their order is part of the game.
template <class Int>
BasicHand<Int> as_shown(BasicHand<Int> values, const Rules& rules) {
  return rules.in_order ? std::move(values) : sorted_hand(std::move(values));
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

/// Nothing is searched, so no move is marked `solvable` yet.
template <class Int>
std::vector<BasicMove<Int>> listed_moves(const BasicPosition<Int>& position, const Rules& rules, bool drops_repeats) {
  const auto& items = position.items;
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
    return false;
  });
  return found;
}

}  // namespace twentyfour::detail
