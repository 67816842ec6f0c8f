// The definitions of what targets.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "../../expression.hpp"
#include "../queries/reachable.hpp"

namespace twentyfour {
namespace detail {

/// The part of a range that the hand has any chance to reach: nothing beyond the overflow bound can be made.
template <class Int>
Range within_reach(const BasicHand<Int>& hand, const Range& range, const Rules& rules) {
  validate_hand(hand, rules);
  const Int bound = overflow_bound(hand, BasicRational<Int>(1), rules);
  const std::int64_t most = rules.bound().value_or(bound < INT64_MAX ? static_cast<std::int64_t>(bound) : INT64_MAX);
  return {(std::max)(range.first, -most), (std::min)(range.last, most)};
}

/// `reach(puzzle, range, meter, reached)` is the search.
template <class Int, class Reach>
BasicTargets<Int> targets_by(const BasicHand<Int>& hand, const Range& asked, const Options& options, Reach reach) {
  BasicTargets<Int> found;
  const Range range = within_reach(hand, asked, options.rules);
  if (range.first > range.last) return found;
  Meter meter(options.budget);
  Reached reached(meter);
  with_range(hand, range, options,
             [&](const auto& puzzle) { found.stopped = until_stopped([&] { reach(puzzle, range, meter, reached); }); });
  const SharedCards<Int> cards = sorted_cards(hand);
  found.reached.reserve(reached.size());
  std::move(reached).each_in_order([&](std::int64_t target, CodeView code) {
    found.reached.push_back({target, ExpressionAccess::make(cards, code)});
  });
  return found;
}

}  // namespace detail

template <Searchable Int>
BasicTargets<Int> targets(const HandArgument<Int>& hand, const Range& range, const Options& options) {
  static_cast<void>(range.size());  // It refuses a range that is empty or too wide.
  return detail::targets_by<Int>(hand, range, options, [](auto&... all) { detail::reach_simply(all...); });
}

template <Searchable Int>
BasicTargets<Int> targets_one(const HandArgument<Int>& hand, const Range& range, const Options& options) {
  if (range.first > range.last) throw InvalidPuzzle("the range must have its smallest number first");
  return detail::targets_by<Int>(hand, range, options, [](auto&... all) { detail::reach_somehow(all...); });
}

}  // namespace twentyfour
