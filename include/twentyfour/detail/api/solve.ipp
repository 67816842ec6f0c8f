// The definitions of what solve.hpp declares.
#pragma once

#include <algorithm>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../queries/simplest_solution.hpp"
#include "../ranking/rank.hpp"

namespace twentyfour {
namespace detail {

/// A list that does not fit in memory is asked for again with a limit: a part of the budget, and then the least.
inline std::optional<std::size_t> lower_limit(std::size_t too_many, const Budget& budget) {
  for (const std::size_t limit : {budget.memory / 8 / Shortlist::bytes_per_solution, threshold::least_listed}) {
    if (limit >= threshold::least_listed && limit < too_many) return limit;
  }
  return std::nullopt;
}

/// From a `Shortlist` or a `TinyList`. `wanted` is the caller's limit.
template <class Int, class List>
BasicSolutions<Int> solutions_of(const BasicHand<Int>& hand, List& simplest, const Ranked& ranked, std::size_t wanted) {
  BasicSolutions<Int> found{{}, ranked.count, ranked.stopped, !ranked.stopped};
  if (simplest.count() == 0 || wanted == 0) return found;
  const SharedCards<Int> cards = sorted_cards(hand);
  const std::optional<Stop> cut = until_stopped([&] {
    found.expressions.reserve((std::min)(simplest.count(), simplest.limit()));
    simplest.each([&](CodeView code) { found.expressions.push_back(ExpressionAccess::make(cards, code)); });
  });
  if (!found.stopped) found.stopped = cut;
  if (!found.stopped && simplest.limit() < (std::min)(wanted, found.count)) found.stopped = Stop::memory;
  return found;
}

/// Unless it `HasOptions`, they are the defaults.
template <bool HasOptions, class Given, class Int>
BasicSolutions<Given> list_solutions(const BasicHand<Given>& hand, ValidPuzzle<Int>& puzzle, const Options& options) {
  if constexpr (std::is_same_v<Int, std::int64_t>) {
    if (fits_tiny_list(puzzle)) {
      Meter meter(options.budget);
      TinyList simplest(options.limit, meter);
      const std::optional<Stop> stopped = rank_tiny<HasOptions>(puzzle, options.distinct, simplest, meter);
      return solutions_of(hand, simplest, {simplest.count(), stopped}, options.limit);
    }
  }
  for (std::size_t limit = options.limit;;) {
    Meter meter(options.budget);
    Shortlist simplest(limit, meter);
    const Ranked ranked = rank<HasOptions>(puzzle, options.distinct, simplest, meter, options.runner);
    const std::optional<std::size_t> lower =
        ranked.stopped == Stop::memory ? lower_limit((std::min)(simplest.limit(), ranked.to_hold), options.budget)
                                       : std::nullopt;
    if (!lower) return solutions_of(hand, simplest, ranked, options.limit);
    limit = *lower;
  }
}

/// For a puzzle that `can_do_without_count`.
template <class Given, class Int>
BasicSolutions<Given> list_simplest(const BasicHand<Given>& hand, ValidPuzzle<Int>& puzzle, const Options& options) {
  Options brief = options;
  brief.budget.memory /= threshold::parts_of_memory_for_a_count;
  BasicSolutions<Given> found = list_solutions<true>(hand, puzzle, brief);
  if (found.stopped != Stop::memory) return found;
  const std::optional<Stop> stopped = until_stopped([&] {
    Meter meter(options.budget);
    const std::optional<BasicExpression<Given>> simplest = expression_of(hand, simplest_solution(puzzle, meter));
    found = simplest ? BasicSolutions<Given>{{*simplest}, (std::max)(found.count, std::size_t{1}), Stop::memory}
                     : BasicSolutions<Given>{};
  });
  if (stopped) found.stopped = stopped;
  return found;
}

}  // namespace detail

template <Searchable Int>
BasicSolutions<Int> solve(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options) {
  return detail::with_puzzle(hand, target, options, [&](auto&& puzzle) {
    return detail::can_do_without_count(puzzle, options.limit) ? detail::list_simplest(hand, puzzle, options)
                                                               : detail::list_solutions<true>(hand, puzzle, options);
  });
}

template <Searchable Int>
BasicSolutions<Int> solve(const HandArgument<Int>& hand, const NumberArgument<Int>& target) {
  return detail::with_puzzle(hand, target,
                             [&](auto&& puzzle) { return detail::list_solutions<false>(hand, puzzle, {}); });
}

template <Searchable Int>
std::optional<BasicExpression<Int>> solve_one(const HandArgument<Int>& hand, const NumberArgument<Int>& target,
                                              const Options& options) {
  return detail::with_puzzle(hand, target, options, [&](auto&& puzzle) {
    detail::Meter meter(options.budget);
    return detail::expression_of(hand, detail::any_solution(puzzle, meter));
  });
}

template <Searchable Int>
std::optional<BasicExpression<Int>> solve_simplest(const HandArgument<Int>& hand, const NumberArgument<Int>& target,
                                                   const Options& options) {
  return detail::with_puzzle(hand, target, options, [&](const auto& puzzle) {
    detail::Meter meter(options.budget);
    return detail::expression_of(hand, detail::simplest_solution(puzzle, meter));
  });
}

template <Searchable Int>
std::uint64_t count_solutions(const HandArgument<Int>& hand, const NumberArgument<Int>& target,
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
    const std::fenv_t callers = current_floats();
    visited.stopped = each_distinct(puzzle, options.distinct, meter, [&](SortKey&& solution) {
      ++visited.count;
      const auto pass_on = [&] { return wants_more(ExpressionAccess::make(cards, solution.code())); };
      return visited.cut_short = !with_floats(&callers, pass_on) || visited.count == options.limit;
    });
    return visited;
  });
}

}  // namespace twentyfour
