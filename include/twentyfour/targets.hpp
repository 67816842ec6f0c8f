#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicTargets<Int> targets(const HandArgument<Int>& hand, const Range& range, const Options& options = {});

/// The same with any solution for each, in place of the simplest. It is quicker, and the range may have any width.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicTargets<Int> targets_one(const HandArgument<Int>& hand, const Range& range,
                                            const Options& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/targets.ipp"
#endif
