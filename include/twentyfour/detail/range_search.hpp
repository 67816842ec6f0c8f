// Asks one hand about a whole range of targets, sharing the tables between them.
#pragma once

#include <cstddef>

#include "../range.hpp"
#include "sub_hand_search.hpp"

namespace twentyfour::detail {

/// `with_puzzle` for the end of the range that is furthest from 0, whose overflow bound covers the rest.
template <class Int, class Use>
auto with_range(const BasicHand<Int>& hand, const Range& range, const Rules& rules, Use use) {
  const BasicRational<Int> furthest = std::max(-BasicRational<Int>(range.first), BasicRational<Int>(range.last));
  return with_puzzle(hand, furthest, rules, [&](auto puzzle, const SharedCards<Int>& cards) {
    if (range.first >= 0) puzzle.ignore_moved_signs();
    return use(puzzle, cards);
  });
}

/// Calls `visit(index, code)` with some solution for each target of the range that has one.
template <class Work, class Visit>
void each_reachable(const Puzzle<Work>& puzzle, const Range& range, Meter& meter, Visit visit) {
  const std::size_t count = range.size();
  SubHandSearch<Work> search(puzzle, Keep::one_way, meter, count);
  for (std::size_t index = 0; index < count; ++index) {
    meter.work();
    if (auto code = search.any_solution({range[index], 1})) visit(index, std::move(*code));
  }
}

}  // namespace twentyfour::detail
