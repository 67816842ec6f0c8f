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
  const detail::FloatEnvironment floats;
  detail::Meter meter(options.budget);
  detail::Reached reached(meter);
  detail::with_range(hand, range, options, [&](const auto& puzzle) {
    found.stopped = detail::until_stopped([&] { detail::reach_simply(puzzle, range, meter, reached); });
  });
  const detail::SharedCards<Int> cards = detail::sorted_cards(hand);
  found.reached.reserve(reached.codes().size());
  for (const auto& [target, code] : reached.codes())
    found.reached.push_back({target, detail::ExpressionAccess::make(cards, code)});
  return found;
}

}  // namespace twentyfour
