// Asks one hand about a whole range of targets, sharing the work between them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../../range.hpp"
#include "simplest_solution.hpp"

namespace twentyfour::detail {

/// `with_puzzle` for the end of the range that is furthest from 0, whose overflow bound covers the rest.
template <class Int, class Use>
auto with_range(const BasicHand<Int>& hand, const Range& range, const Options& options, Use use) {
  const BasicRational<Int> furthest = (std::max)(-BasicRational<Int>(range.first), BasicRational<Int>(range.last));
  return with_puzzle(hand, furthest, options, [&](auto puzzle, const SharedCards<Int>& cards) {
    if (range.first >= 0) puzzle.skip_moved_signs();
    return use(puzzle, cards);
  });
}

/// A solution for each target of a range, or an empty code. What is in it stays true if the meter ends a search.
using Reached = std::vector<Code>;

/// Calls `use(search)` with the tuned search that can be asked about several goals.
template <class Int, class Use>
void with_search(const ValidPuzzle<Int>& puzzle, Keep keep, Meter& meter, std::size_t goals, Use use) {
  if (puzzle.is_house) return with_house_search(puzzle, keep, meter, goals, use);
  SubHandSearch<Int> search(puzzle, keep, meter, goals);
  use(search);
}

template <class Int>
void reach_somehow(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  with_search(puzzle, Keep::one_way, meter, reached.size(), [&](auto& search) {
    for (std::size_t index = 0; index < reached.size(); ++index) {
      meter.begin_part(index, reached.size());
      meter.work();
      reached[index] = search.any_solution({range[index], 1}).value_or(Code());
    }
  });
}

template <class Int>
void reach_plainly(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  std::vector<SimplestSoFar> simplest(reached.size());
  each_tree(puzzle, meter, [&](const Tree<Int>& tree) {
    const Int& whole = tree.value.numerator();
    if (tree.value.denominator() != 1 || whole < range.first || whole > range.last) return false;
    const auto index = static_cast<std::size_t>(static_cast<std::int64_t>(whole) - range.first);
    simplest[index].offer(as_printed(tree.code(), puzzle), puzzle);
    reached[index] = simplest[index].code();
    return false;
  });
}

template <class Int>
void reach_simply(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  if (puzzle.engine == Engine::pair_reduction) return reach_plainly(puzzle, range, meter, reached);
  // Any solution is far quicker to find than the simplest, so a short budget still shows what is reachable.
  reach_somehow(puzzle, range, meter, reached);
  const auto goals = reached.size() - static_cast<std::size_t>(std::count(reached.begin(), reached.end(), Code()));
  // From eight cards on, one target's expressions outweigh the tables that the targets could share.
  const bool shares = puzzle.size < 8;
  for (std::size_t index = 0; index < reached.size();) {
    with_search(puzzle, Keep::all_ways, meter, shares ? goals : 1, [&](auto& search) {
      do {
        meter.begin_part(index, reached.size());
        if (!reached[index].empty()) reached[index] = simplest_solution<Int>(search, puzzle, {range[index], 1});
      } while (++index < reached.size() && (shares || reached[index].empty()));
    });
  }
}

}  // namespace twentyfour::detail
