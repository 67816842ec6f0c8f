#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "detail/nearest.hpp"
#include "solve.hpp"

namespace twentyfour {

template <class Int>
struct BasicClosest {
  /// The target itself if the hand makes it. If `solutions` is incomplete, the nearest value met so far, if any.
  std::optional<BasicRational<Int>> reached;
  BasicSolutions<Int> solutions;  ///< The ways to make `reached`.
};

using Closest = BasicClosest<std::int64_t>;

/// The reachable value nearest to `target`, and its solutions. Of two as near, the one with the simpler solution.
template <class Int = std::int64_t>
BasicClosest<Int> closest(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target = 24,
                          const Options& options = {}) {
  BasicClosest<Int> result{std::nullopt, solve<Int>(hand, target, options)};
  if (result.solutions.count > 0) result.reached = target;
  if (result.reached || result.solutions.stopped) return result;

  detail::Nearest<Int> nearest;
  std::optional<Stop> stopped =
      detail::with_puzzle(hand, target, options.rules, [&](auto puzzle, const auto& /*cards*/) {
        puzzle.ignore_moved_signs();
        detail::Meter meter(options.budget);
        return detail::until_stopped([&] { nearest.search(puzzle, meter); });
      });

  Options with_simplest = options;
  with_simplest.limit = std::max<std::size_t>(options.limit, 1);
  for (const auto& candidate : nearest.best()) {
    BasicSolutions<Int> found = stopped ? BasicSolutions<Int>{} : solve<Int>(hand, candidate.value, with_simplest);
    if (found.stopped) stopped = found.stopped;
    if (found.count == 0)
      found = {{detail::ExpressionAccess::make(detail::sorted_cards(hand), candidate.code)}, 1, stopped};
    if (!result.reached || found.expressions[0] < result.solutions.expressions[0])
      result = {candidate.value, std::move(found)};
  }
  result.solutions.stopped = stopped;
  if (options.limit == 0) result.solutions.expressions.clear();
  return result;
}

}  // namespace twentyfour
