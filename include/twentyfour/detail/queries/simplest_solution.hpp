// The simplest solution alone, for one goal or for many. That needs no count, no classes, no more cards than the fewest
// that succeed, and no more parentheses.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../../expression.hpp"
#include "../accelerators/counting/forms.hpp"
#include "../ranking/sort_key.hpp"
#include "../search/search.hpp"
#include "../support/function_ref.hpp"

namespace twentyfour::detail {

template <class Int>
struct Goal {
  Fraction<Int> value;
  std::size_t fewest_cards = 0;  // That make it, or 0 if that is not known.
};

template <class Int>
using TakeSimplest = FunctionRef<void(const Fraction<Int>& goal, Code)>;

/// The simplest way, with at most so many parentheses, to a goal that the tables have been asked about.
template <class Int>
Code simplest_form(ValueTables<Int>& tables, Forms<Int>& forms, const Goal<Int>& goal, const TableScope& scope) {
  SimplestSoFar simplest;
  const auto offer = [&](const Form& form) {
    Complexity complexity = form.complexity();
    if (tables.has_joins()) complexity.other_steps = other_steps_in(form.code);
    simplest.offer({complexity, form.code});
  };
  const std::size_t most_cards = goal.fewest_cards > 0 ? goal.fewest_cards : scope.most_cards;
  for (std::size_t size = (std::max)(goal.fewest_cards, std::size_t{1}); size <= most_cards && !simplest.best; ++size) {
    const std::vector<Cut> cuts = tables.cuts_to(goal.value, size);
    const int most = (std::min)(static_cast<int>(size) - 1, scope.most_parentheses);
    for (int parentheses = 0; !simplest.best && !cuts.empty() && parentheses <= most; ++parentheses) {
      for (const Cut& cut : cuts) forms.each_form(cut, goal.value, parentheses, offer);
    }
  }
  return simplest.code();
}

/// Whether, of solutions with as many parentheses, just those in whole steps have no awkward step.
template <class Int>
bool ranks_whole_steps_first(const ValidPuzzle<Int>& puzzle) {
  return puzzle.rule.steps.fractions && !puzzle.rule.steps.negatives && puzzle.has_whole_cards();
}

/// A large hand mostly has a solution with few parentheses, and tables of only such forms are far smaller. So they are
/// built in the order of the ranking (iterative deepening), each time for the goals that are still open: for no pair
/// and whole steps, for no pair and any steps, for one pair and whole steps, and so on.
template <class Int>
void simplest_by(CountingTables /*search*/, ValidPuzzle<Int> puzzle, MeteredVector<Goal<Int>>& open, Meter& meter,
                 const TakeSimplest<Int>& take) {
  const Runner runner;
  // To the tables, a game with joined cards is the ordinary one with more numerals.
  const auto each_joined = [&](unsigned positions, const Fraction<Int>* goal,
                               const typename ValueTables<Int>::VisitNumeral& visit) {
    if constexpr (searches_house_rules<Int>) puzzle.each_joined(positions, goal, visit);
  };
  const typename ValueTables<Int>::Joins joins = each_joined;
  if (std::exchange(puzzle.has_house_rules, false) &&
      std::none_of(open.begin(), open.end(), [](const Goal<Int>& goal) { return goal.value.top < 0; }))
    puzzle.skip_moved_signs();
  for (int round = 0; !open.empty(); ++round) {
    std::size_t cards = 0;
    for (const Goal<Int>& goal : open)
      cards = (std::max)(cards, goal.fewest_cards > 0 ? goal.fewest_cards : puzzle.size);
    const TableScope scope = scope_for_simplest(puzzle, open.size(), cards, round / 2, open[0].fewest_cards > 0);
    const bool is_whole = scope.limits_parentheses() && round % 2 == 0;
    if (is_whole && !ranks_whole_steps_first(puzzle)) continue;
    const ValidPuzzle<Int> game = is_whole ? with_modest_steps(puzzle) : puzzle;
    meter.begin_part(0, 2);
    ValueTables<Int> tables(game, scope, meter, runner, puzzle.joinable != 0 ? &joins : nullptr);
    // A goal that a few cards make needs no search with more.
    MeteredVector<Fraction<Int>> asked(meter);
    for (const Goal<Int>& goal : open) {
      meter.work();
      if (scope.depth < cards && (goal.fewest_cards > scope.depth || !tables.is_tabulated(goal.value)))
        asked.push_back(goal.value);
    }
    tables.ask(asked);
    meter.begin_part(1, 2);
    Forms<Int> forms(game, tables, meter);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < open.size(); ++index) {
      meter.advance(index, open.size());
      meter.work();
      Code code = simplest_form(tables, forms, open[index], scope);
      if (!code.empty()) {
        take(open[index].value, std::move(code));
      } else if (scope.limits_parentheses()) {
        open[kept++] = open[index];
      }
    }
    open.resize(kept);
  }
}

/// Any other search lists solutions to be compared.
template <class Search, class Int>
void simplest_by(Search& search, const ValidPuzzle<Int>& /*puzzle*/, MeteredVector<Goal<Int>>& goals, Meter& meter,
                 const TakeSimplest<Int>& take) {
  for (std::size_t index = 0; index < goals.size(); ++index) {
    meter.begin_part(index, goals.size());
    SimplestSoFar simplest;
    search.each_simple_solution(goals[index].value, [&](const auto& code, const Complexity& complexity) {
      simplest.offer({complexity, code});
      return false;
    });
    if (simplest.best) take(goals[index].value, simplest.code());
  }
}

/// Gives `take` the simplest solution of each goal that has one. It may first give it another, so that a search which
/// is stopped has something to show.
template <class Int>
void simplest_of_each(const ValidPuzzle<Int>& puzzle, MeteredVector<Goal<Int>> goals, Meter& meter,
                      const TakeSimplest<Int>& take) {
  Goals all{goals.size(), INT64_MAX};
  for (const Goal<Int>& goal : goals)
    all.least_height = (std::min)(all.least_height, Goals::one(goal.value).least_height);
  // Ruling a goal out is far quicker when only one way to each value is kept. That way has the fewest cards.
  if (finds_any_before_simplest(puzzle, goals.size())) {
    with_search<Wanted::any_solution>(puzzle, all, meter, [&](auto&& search) {
      for (std::size_t index = 0; index < goals.size(); ++index) {
        meter.begin_part(index, goals.size());
        meter.work();
        const Code code = search.any_solution(goals[index].value).value_or(Code());
        goals[index].fewest_cards = cards_in(code);
        if (!code.empty()) take(goals[index].value, code);
      }
    });
    const auto is_missed = [](const Goal<Int>& goal) { return goal.fewest_cards == 0; };
    goals.resize(static_cast<std::size_t>(std::remove_if(goals.begin(), goals.end(), is_missed) - goals.begin()));
    all.count = goals.size();
  }
  with_search<Wanted::simplest>(puzzle, all, meter,
                                [&](auto&& search) { simplest_by(search, puzzle, goals, meter, take); });
}

template <class Int>
std::optional<Code> simplest_solution(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  std::optional<Code> found;
  simplest_of_each<Int>(puzzle, MeteredVector<Goal<Int>>(1, {puzzle.target}, meter), meter,
                        [&](const Fraction<Int>& /*goal*/, Code code) { found = std::move(code); });
  return found;
}

/// The solution to show for a puzzle: the simplest or, for a large hand under house rules, any.
template <class Int>
std::optional<BasicExpression<Int>> expression_to_show(const BasicHand<Int>& hand, const BasicRational<Int>& target,
                                                       const Options& options) {
  return with_puzzle(hand, target, options, [&](auto&& puzzle) {
    Meter meter(options.budget);
    return expression_of(hand,
                         can_compare_all(puzzle) ? simplest_solution(puzzle, meter) : any_solution(puzzle, meter));
  });
}

}  // namespace twentyfour::detail
