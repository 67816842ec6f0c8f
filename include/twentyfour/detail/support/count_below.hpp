#pragma once

#include <cstddef>

namespace twentyfour::detail {

/// How many of the sorted values are below `bound`. Unlike `std::lower_bound` it has no branch to guess wrong.
template <class Sorted, class Bound>
std::size_t count_below(const Sorted& sorted, Bound bound) {
  if (sorted.empty() || bound <= sorted.front()) return 0;
  if (bound > sorted.back()) return sorted.size();
  std::size_t last_below = 0;
  for (std::size_t left = sorted.size(); left > 1; left -= left / 2) {
    last_below += sorted[last_below + left / 2] < bound ? left / 2 : 0;
  }
  return last_below + 1;
}

}  // namespace twentyfour::detail
