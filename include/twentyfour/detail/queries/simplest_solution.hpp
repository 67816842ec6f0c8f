// The simplest solution alone, which needs no list, no classes, and no more cards than the first that succeed.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "../../expression.hpp"
#include "../ranking/rank.hpp"

namespace twentyfour::detail {

/// The simplest of the codes that it is offered.
struct SimplestSoFar {
  std::optional<SortKey> best;

  /// Returns false, as a visitor that wants more does.
  bool offer(CodeView code, const Complexity& complexity) {
    SortKey solution(complexity, code);
    if (!best || solution < *best) best = std::move(solution);
    return false;
  }

  [[nodiscard]] Code code() const { return best ? best->code() : Code(); }
};

/// The simplest way to a goal that the tables have been asked about, or an empty code.
template <class Int>
Code simplest_form(const ValidPuzzle<Int>& puzzle, ValueTables<Int>& tables, Forms<Int>& forms,
                   const Fraction<Int>& goal) {
  SimplestSoFar simplest;
  const VisitForm offer = [&](const Form& form) { simplest.offer(form.code, form.complexity()); };
  for (std::size_t size = 1; size <= puzzle.size && !simplest.best; ++size) {
    const std::vector<Cut> cuts = tables.cuts_to(goal, size);
    for (int parentheses = 0; !simplest.best && !cuts.empty() && parentheses < static_cast<int>(size); ++parentheses) {
      for (const Cut& cut : cuts) forms.each_form(cut, goal, parentheses, offer);
    }
  }
  return simplest.code();
}

/// The solution to show for a puzzle: the simplest or, for a large hand, any.
template <class Int>
std::optional<Code> solution_to_show(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  if (!can_compare_all(puzzle)) return any_solution(puzzle, meter);
  Shortlist simplest(1, meter);
  if (const std::optional<Stop> stopped =
          rank_solutions(puzzle, Distinct::reordering, simplest, meter, nullptr).stopped)
    throw GaveUp(*stopped);
  std::optional<Code> found;
  simplest.each([&](CodeView code) { found = code; });
  return found;
}

template <class Int>
std::optional<BasicExpression<Int>> expression_to_show(const BasicHand<Int>& hand, const BasicRational<Int>& target,
                                                       const Options& options) {
  return with_puzzle(hand, target, options, [&](const auto& puzzle) {
    Meter meter(options.budget);
    return expression_of(hand, solution_to_show(puzzle, meter));
  });
}

}  // namespace twentyfour::detail
