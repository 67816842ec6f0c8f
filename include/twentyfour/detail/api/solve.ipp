// The definitions of what solve.hpp declares.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "../queries/simplest_solution.hpp"

namespace twentyfour {
namespace detail {

template <Compile For, class Int>
BasicSolutions<Int> list_solutions(const BasicHand<Int>& hand, const BasicRational<Int>& target,
                                   const Options& options) {
  return with_puzzle<For>(hand, target, options, [&](auto&& puzzle) {
    // A list that does not fit in memory is asked for again with a limit: a part of the budget, and then the least.
    const std::array shorter{options.budget.memory / 8 / Shortlist::bytes_per_solution, least_listed};
    for (std::size_t limit = options.limit;;) {
      Meter meter(options.budget);
      Shortlist simplest(limit, meter);
      const Ranked ranked = rank_solutions<For>(puzzle, options.distinct, simplest, meter, options.runner);
      const auto next = std::find_if(shorter.begin(), shorter.end(), [&](std::size_t each) {
        return each >= least_listed && each < (std::min)(simplest.limit(), ranked.to_hold);
      });
      if (ranked.stopped == Stop::memory && next != shorter.end()) {
        limit = *next;
        continue;
      }
      BasicSolutions<Int> found{{}, ranked.count, ranked.stopped, !ranked.stopped};
      if (simplest.count() == 0 || limit == 0) return found;
      const SharedCards<Int> cards = sorted_cards(hand);
      const std::optional<Stop> cut = until_stopped([&] {
        found.expressions.reserve((std::min)(simplest.count(), simplest.limit()));
        simplest.each([&](CodeView code) { found.expressions.push_back(ExpressionAccess::make(cards, code)); });
      });
      if (!found.stopped) found.stopped = cut;
      if (!found.stopped && simplest.limit() < (std::min)(options.limit, found.count)) found.stopped = Stop::memory;
      return found;
    }
  });
}

}  // namespace detail

template <class Int>
BasicSolutions<Int> solve(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target,
                          const Options& options) {
  return detail::list_solutions<detail::Compile::for_any_options>(hand, target, options);
}

template <class Int>
BasicSolutions<Int> solve(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target) {
  return detail::list_solutions<detail::Compile::for_default_options>(hand, target, Options{});
}

template <class Int>
std::optional<BasicExpression<Int>> solve_one(const detail::HandArgument<Int>& hand,
                                              const detail::NumberArgument<Int>& target, const Options& options) {
  return detail::with_puzzle(hand, target, options, [&](auto&& puzzle) {
    detail::Meter meter(options.budget);
    return detail::expression_of(hand, detail::any_solution(puzzle, meter));
  });
}

template <class Int>
std::optional<BasicExpression<Int>> solve_simplest(const detail::HandArgument<Int>& hand,
                                                   const detail::NumberArgument<Int>& target, const Options& options) {
  return detail::with_puzzle(hand, target, options, [&](const auto& puzzle) {
    detail::Meter meter(options.budget);
    return detail::expression_of(hand, detail::simplest_solution(puzzle, meter));
  });
}

template <class Int>
std::uint64_t count_solutions(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target,
                              const Options& options) {
  Options counting = options;
  counting.limit = 0;
  const BasicSolutions<Int> found = solve<Int>(hand, target, counting);
  if (found.stopped) throw GaveUp(*found.stopped);
  return found.count;
}

template <class Int>
Visited detail::visit_solutions(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Options& options,
                                const std::function<bool(const BasicExpression<Int>&)>& wants_more) {
  return with_puzzle(hand, target, options, [&](auto&& puzzle) {
    const SharedCards<Int> cards = sorted_cards(hand);
    Visited visited;
    visited.cut_short = options.limit == 0;
    if (visited.cut_short) return visited;
    Meter meter(options.budget);
    const FloatEnvironment floats;
    visited.stopped = each_distinct(puzzle, options.distinct, meter, [&](SortKey&& solution) {
      const FloatEnvironment callers(floats.saved());
      ++visited.count;
      return visited.cut_short =
                 !wants_more(ExpressionAccess::make(cards, solution.code())) || visited.count == options.limit;
    });
    return visited;
  });
}

}  // namespace twentyfour
