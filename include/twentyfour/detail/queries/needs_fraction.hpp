#pragma once

#include <algorithm>

#include "../search/search.hpp"

namespace twentyfour::detail {

/// Whether every solution of a solvable puzzle has a fraction in it.
template <class Int>
bool needs_fraction(const BasicHand<Int>& hand, const BasicRational<Int>& target, Options options) {
  if (options.rules.steps != Steps::any) return false;
  if (!std::all_of(hand.begin(), hand.end(), [](const auto& card) { return card.is_integer(); })) return true;
  options.rules.steps = Steps::integer;
  return with_puzzle(hand, target, options, [&](auto&& puzzle) {
    Meter meter(options.budget);
    return !any_solution(puzzle, meter);
  });
}

}  // namespace twentyfour::detail
