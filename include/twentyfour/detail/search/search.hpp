// Runs the search that the plan has chosen. Nothing outside the plan and this file looks at its `Method`.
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

/// Stands for a search by the counting tables. The two questions that they answer each build them in their own way.
struct CountingTables {};

template <Wanted What, class Int>
GraphScope graph_scope(const ValidPuzzle<Int>& puzzle, const Plan& chosen, const Goals& goals) {
  const bool wants_one = (What == Wanted::any_solution || What == Wanted::nearest || What == Wanted::each_value) &&
                         !puzzle.limits_parentheses();
  return {chosen.depth, wants_one ? Keep::one_way : Keep::all_ways, goals.least_height};
}

/// Calls `use(search)`, with one that answers the calls of visit.hpp, or with `CountingTables`. The puzzle must be one
/// that `is_ordinary`. Each `if constexpr` leaves out a search that the plan never chooses for that question and type,
/// so that it is not compiled.
template <Wanted What, class Int, class Use>
void with_ordinary_search(const ValidPuzzle<Int>& puzzle, const Goals& goals, Meter& meter, const Use& use) {
  meter.work();
  const Plan chosen = plan(puzzle, {What, goals.count});
  if constexpr (std::is_same_v<Int, std::int64_t> && What != Wanted::each_value) {
    if (chosen.method == Method::shapes) return use(ShapeSearch(puzzle));
  }
  if constexpr (suits_tables<Int>(What)) {
    with_default_floats([&] { use(CountingTables()); });
  } else {
    with_default_floats([&] { use(UnreducedSearch<Int>(puzzle, graph_scope<What>(puzzle, chosen, goals), meter)); });
  }
}

/// The same for any rules, and either engine.
template <Wanted What, class Int, class Use>
void with_search(const ValidPuzzle<Int>& puzzle, const Goals& goals, Meter& meter, const Use& use) {
  if (is_ordinary(puzzle)) return with_ordinary_search<What>(puzzle, goals, meter, use);
  meter.work();
  const Plan chosen = plan(puzzle, {What, goals.count});
  with_default_floats([&] {
    if (chosen.method == Method::pair_reduction) return use(PlainSearch<Int>(puzzle, meter));
    if constexpr (What == Wanted::simplest && suits_tables<Int>(What)) {
      if (chosen.method == Method::counting_tables) return use(CountingTables());
    }
    if constexpr (!searches_house_rules<Int>) {
      refuse_overflow();
    } else {
      use(ReducedSearch<Int>(puzzle, graph_scope<What>(puzzle, chosen, goals), meter));
    }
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
template <class Int>
std::optional<Code> any_solution(ValidPuzzle<Int>& puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  std::optional<Code> found;
  const auto search_in = [&](const ValidPuzzle<Int>& game) {
    with_search<Wanted::any_solution>(game, Goals::one(game.target), meter,
                                      [&](auto&& search) { found = search.any_solution(game.target); });
  };
  if (tries_modest_steps_first(puzzle)) {
    search_in(with_modest_steps(puzzle));
    if (found) return puzzle.as_printed(*found);
  }
  search_in(puzzle);
  return found;
}

}  // namespace twentyfour::detail
