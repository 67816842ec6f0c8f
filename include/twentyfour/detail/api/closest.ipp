// The definitions of what closest.hpp declares.
#pragma once

#include <algorithm>
#include <utility>

#include "../../solve.hpp"
#include "../queries/nearest.hpp"

namespace twentyfour {

template <Searchable Int>
BasicClosest<Int> closest(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options) {
  BasicClosest<Int> result{std::nullopt, solve<Int>(hand, target, options)};
  if (result.solutions.count > 0) result.reached = target;
  if (result.reached || result.solutions.stopped) return result;

  auto [codes, stopped] = detail::with_puzzle(hand, target, options, [&](const auto& puzzle) {
    detail::Meter meter(options.budget);
    return detail::find_nearest(puzzle, meter);
  });
  bool counted = !stopped;
  Options with_simplest = options;
  with_simplest.limit = std::max<std::size_t>(options.limit, 1);
  for (const detail::Code& code : codes) {
    const BasicExpression<Int> one_way = detail::ExpressionAccess::make(detail::sorted_cards(hand), code);
    BasicSolutions<Int> found = !counted ? BasicSolutions<Int>{} : solve<Int>(hand, one_way.value(), with_simplest);
    if (found.stopped) stopped = found.stopped;
    counted &= found.counted;
    if (found.count == 0) found = {{one_way}, 1, stopped};
    if (!result.reached || found.expressions[0] < result.solutions.expressions[0])
      result = {one_way.value(), std::move(found)};
  }
  result.solutions.stopped = stopped;
  result.solutions.counted = counted;
  result.out_of_reach = true;
  if (options.limit == 0) result.solutions.expressions.clear();
  return result;
}

}  // namespace twentyfour
