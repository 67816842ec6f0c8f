// The definitions of what targets.hpp declares.
#pragma once

#include <cstddef>
#include <utility>

#include "../../expression.hpp"
#include "../queries/reachable.hpp"

namespace twentyfour {

template <class Int>
BasicTargets<Int> targets(const detail::HandArgument<Int>& hand, const Range& range, const Options& options) {
  BasicTargets<Int> found;
  detail::Reached reached;
  detail::with_range(hand, range, options, [&](const auto& puzzle) {
    reached.resize(range.size());
    detail::Meter meter(options.budget);
    found.stopped = detail::until_stopped([&] { detail::reach_simply(puzzle, range, meter, reached); });
  });
  const detail::SharedCards<Int> cards = detail::sorted_cards(hand);
  for (std::size_t index = 0; index < reached.size(); ++index) {
    if (reached[index].empty()) continue;
    found.reached.push_back({range[index], detail::ExpressionAccess::make(cards, reached[index])});
  }
  return found;
}

}  // namespace twentyfour
