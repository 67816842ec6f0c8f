#pragma once

#include <cstdint>
#include <optional>

#include "solve.hpp"

namespace twentyfour {

template <class Int>
struct BasicClosest {
  /// The target itself if the hand makes it. If `solutions` is incomplete, the nearest value met so far, if any.
  std::optional<BasicRational<Int>> reached;
  BasicSolutions<Int> solutions;  ///< The ways to make `reached`.
  bool out_of_reach = false;      ///< It is proven that the target cannot be made, even if the search then gave up.
};

using Closest = BasicClosest<std::int64_t>;

/// The reachable value nearest to `target`, and its solutions. Of two as near, the one with the simpler solution.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicClosest<Int> closest(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24,
                                        const Options& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/closest.ipp"
#endif
