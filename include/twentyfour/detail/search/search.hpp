// Runs the search that the plan has chosen.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../accelerators/graph/graph_search.hpp"
#include "../support/float_environment.hpp"
#include "plain_search.hpp"
#include "plan.hpp"

namespace twentyfour::detail {

/// What a search will be asked for.
struct Goals {
  std::size_t count;
  std::int64_t least_height = 0;

  /// It must be in lowest terms.
  template <class Int>
  static Goals one(const Fraction<Int>& goal) {
    const Int larger = (std::max)(magnitude(goal.top), goal.bottom);
    return {1, fits<std::int64_t>(larger) ? static_cast<std::int64_t>(larger) : INT64_MAX};
  }
};

/// Calls `use(search)`, with one that answers the calls of visit.hpp.
template <Wanted What, Compile For = Compile::for_any_options, class Int, class Use>
void with_search(const ValidPuzzle<Int>& puzzle, const Goals& goals, Meter& meter, Use use) {
  meter.work();
  const Plan chosen = plan(puzzle, {What, goals.count});
  if constexpr (std::is_same_v<Int, std::int64_t> && What != Wanted::each_value) {
    if (chosen.method == Method::shapes) return use(ShapeSearch(puzzle));
  }
  with_default_floats([&] {
    const GraphScope scope{
        chosen.depth, What == Wanted::each_solution || puzzle.limits_parentheses() ? Keep::all_ways : Keep::one_way,
        goals.least_height};
    if constexpr (For == Compile::for_any_options) {
      if (chosen.method == Method::pair_reduction) return use(PlainSearch<Int>(puzzle, meter));
      if constexpr (searches_house_rules<Int>) {
        if (chosen.method == Method::reduced_graph) return use(ReducedSearch<Int>(puzzle, scope, meter));
      }
    }
    if (chosen.method != Method::unreduced_graph) refuse_overflow();  // House rules, in a type that they are spared.
    use(UnreducedSearch<Int>(puzzle, scope, meter));
  });
}

/// The same puzzle with only steps that are whole numbers and, under house rules, not much larger than its own.
template <class Int>
ValidPuzzle<Int> with_modest_steps(ValidPuzzle<Int> puzzle) {
  puzzle.rule.steps.fractions = false;
  Int largest = magnitude(puzzle.target.top);
  for (const Fraction<Int>& card : puzzle.cards) largest = (std::max)(largest, magnitude(card.top));
  if (puzzle.has_house_rules && largest < INT32_MAX) puzzle.rule.bound = 2 * static_cast<std::int64_t>(largest) + 200;
  return puzzle;
}

/// It may tighten the puzzle by `skip_moved_signs`.
template <Compile For = Compile::for_any_options, class Int>
std::optional<Code> any_solution(ValidPuzzle<Int>& puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  [[maybe_unused]] const Plan chosen = plan(puzzle, {Wanted::any_solution});
  if constexpr (std::is_same_v<Int, std::int64_t>) {
    // Four cards take so little time that the way through `with_search` would add a twentieth.
    if (chosen.method == Method::shapes) {
      meter.work();
      return ShapeSearch(puzzle).any_solution(puzzle.target);
    }
  }
  std::optional<Code> found;
  const auto search_in = [&](const ValidPuzzle<Int>& game) {
    with_search<Wanted::any_solution, For>(game, Goals::one(game.target), meter,
                                           [&](auto&& search) { found = search.any_solution(game.target); });
  };
  if constexpr (For == Compile::for_any_options) {
    if (chosen.tries_modest_steps_first) {
      search_in(with_modest_steps(puzzle));
      if (found) return puzzle.as_printed(*found);
    }
  }
  search_in(puzzle);
  return found;
}

}  // namespace twentyfour::detail
