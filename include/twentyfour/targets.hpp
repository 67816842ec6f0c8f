#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "detail/range_search.hpp"
#include "detail/simplest.hpp"
#include "range.hpp"
#include "solve.hpp"

namespace twentyfour {

template <class Int>
struct BasicTargets {
  struct Reached {
    std::int64_t target;
    BasicExpression<Int> simplest;
  };

  std::vector<Reached> reached;  ///< In rising order.
  /// Why the search ended early, if it did. Then targets may be missing, and a solution may not be the simplest.
  std::optional<Stop> stopped;

  [[nodiscard]] bool complete() const { return !stopped; }
};

using Targets = BasicTargets<std::int64_t>;

/// The values in `range` that `hand` can make, each with its simplest solution.
template <class Int = std::int64_t>
BasicTargets<Int> targets(const detail::HandArgument<Int>& hand, const Range& range, const Options& options = {}) {
  return detail::with_range(
      hand, range, options.rules,
      [&]<class Work>(const detail::Puzzle<Work>& puzzle, const detail::SharedCards<Int>& cards) {
        BasicTargets<Int> found;
        detail::Meter meter(options.budget);
        found.stopped = detail::until_stopped([&] {
          // Any solution is far quicker to find than the simplest, so a short budget still shows what is reachable.
          detail::each_reachable(puzzle, range, meter, [&](std::size_t index, detail::Code code) {
            found.reached.push_back({range[index], detail::ExpressionAccess::make(cards, std::move(code))});
          });
          // From eight cards on, one target's expressions outweigh the tables that the targets could share.
          const bool shares = puzzle.size < 8;
          std::optional<detail::SubHandSearch<Work>> search;
          for (auto& [target, simplest] : found.reached) {
            if (!search || !shares)
              search.emplace(puzzle, detail::Keep::all_ways, meter, shares ? found.reached.size() : 1);
            simplest = detail::ExpressionAccess::make(
                cards, detail::simplest_solution<Work>(*search, puzzle, {target, 1}).value());
          }
        });
        return found;
      });
}

}  // namespace twentyfour
