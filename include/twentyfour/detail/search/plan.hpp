// The one place that chooses a search, and how deep its tables go. No choice changes a result, except which solution is
// given where any will do. thresholds.hpp has the numbers, and search.hpp runs what is chosen.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../accelerators/counting/table_scope.hpp"
#include "../accelerators/heights.hpp"
#include "../accelerators/shapes/shape_search.hpp"
#include "../accelerators/thresholds.hpp"
#include "../accelerators/value_screen.hpp"
#include "../deck/deck_limits.hpp"
#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour::detail {

enum class Wanted {
  any_solution,
  each_solution,  // One at a time, in any order.
  ranking,        // The count, and the simplest in order.
  simplest,       // Only the simplest solution, of each goal.
  nearest,        // The values within a window.
  each_value      // All that the hand can make.
};

struct Question {
  Wanted wanted;
  std::size_t goals = 1;  // How many values will be searched for.
};

enum class Method {
  pair_reduction,
  shapes,
  unreduced_graph,  // The graph for + - * / on cards in any order,
  reduced_graph,    // and for any rules.
  counting_tables
};

struct Plan {
  Method method;
  std::size_t depth = 0;  // Sub-hands of up to so many cards are tabulated.
};

/// The ordinary game is + - * / on cards in any order, with no house rule, for the fastest search to solve.
template <class Int>
bool is_ordinary(const ValidPuzzle<Int>& puzzle) {
  return puzzle.engine == Engine::automatic && !puzzle.has_house_rules;
}

template <class Int>
constexpr bool suits_tables(Wanted wanted) {
  return can_screen<Int> && (wanted == Wanted::simplest || wanted == Wanted::ranking);
}

/// With joined cards the tables cannot count, but they can find the simplest solution.
template <class Int>
bool suits_tables_with_joins(const ValidPuzzle<Int>& puzzle) {
  return can_screen<Int> && puzzle.only_joins && puzzle.engine == Engine::automatic &&
         puzzle.size >= threshold::cards_for_few_parentheses;
}

template <class Int>
Method method_for(const ValidPuzzle<Int>& puzzle, const Question& question) {
  const Wanted wanted = question.wanted;
  if (wanted == Wanted::simplest && puzzle.has_house_rules && suits_tables_with_joins(puzzle))
    return Method::counting_tables;
  if (!is_ordinary(puzzle))
    return puzzle.engine == Engine::pair_reduction ? Method::pair_reduction : Method::reduced_graph;
  const bool suits_shapes =
      wanted == Wanted::nearest
          ? fits_window_screen(puzzle)
          : wanted != Wanted::each_value && question.goals <= threshold::most_goals_for_shapes(puzzle.size);
  if (fits_shapes(puzzle) && suits_shapes) return Method::shapes;
  return suits_tables<Int>(wanted) ? Method::counting_tables : Method::unreduced_graph;
}

/// Half the hand, so that one side of every cut is tabulated, and more for many goals.
template <class Int>
std::size_t depth_for(const ValidPuzzle<Int>& puzzle, std::size_t goals, Method method, std::size_t cards) {
  // An odd hand rounds up for several goals, and for the unreduced graph, whose screen serves only tabulated sub-hands.
  const bool rounds_up = goals > 1 || method == Method::unreduced_graph;
  std::size_t depth = (cards + (rounds_up ? 1 : 0)) / 2;
  for (const std::size_t many : threshold::goals_for_deeper_tables) depth += goals > many ? 1 : 0;

  std::size_t deepest = cards;
  if (method == Method::reduced_graph) {
    deepest = (std::min)(threshold::deepest_with_house_rules, puzzle.size - 1);
  } else if (puzzle.rule.steps.fractions) {
    deepest = threshold::deepest_with_fractions - (puzzle.size > threshold::most_cards_for_deepest ? 1 : 0);
  }
  return (std::max)((std::min)({depth, deepest, cards}), std::size_t{1});
}

template <class Int>
Plan plan(const ValidPuzzle<Int>& puzzle, const Question& question) {
  const Method method = method_for(puzzle, question);
  return {method, method == Method::shapes ? 0 : depth_for(puzzle, question.goals, method, puzzle.size)};
}

// The rest of this file settles the details, for one question after another.

/// For any solution: whether to search first with only modest whole numbers.
template <class Int>
bool tries_modest_steps_first(const ValidPuzzle<Int>& puzzle) {
  const bool is_long = puzzle.has_house_rules
                           ? puzzle.size >= threshold::cards_for_modest_steps
                           : puzzle.size >= threshold::cards_for_whole_steps && puzzle.rule.steps.fractions;
  return is_long && puzzle.engine == Engine::automatic && puzzle.has_whole_cards();
}

/// For a ranking by the counting tables. With counts, only the simplest solutions need be built. `essential` cannot be
/// counted, but the number of its forms tells whether they can all be built.
template <class Int>
Kept kept_for(const ValidPuzzle<Int>& puzzle, Distinct level, std::size_t limit) {
  const bool is_large = puzzle.size >= threshold::cards_for_counting_always;
  const bool has_few = puzzle.size <= threshold::most_cards_to_build_all && puzzle.target.top != 0;
  if ((limit == SIZE_MAX && !is_large) || has_few) return Kept::steps;
  if (level == Distinct::reordering) return Kept::forms;
  const bool can_turn_sums = puzzle.rule.steps.fractions && puzzle.cards[0].top >= 0 && puzzle.target.top > 0;
  if (level == Distinct::algebraic && can_turn_sums && puzzle.operations.subtract) return Kept::classes;
  return is_large ? Kept::forms : Kept::steps;
}

struct RankingPlan {
  TableScope scope;
  bool shares_work;
  bool finds_any_first;  // So that a search which is stopped has something to show.
};

template <class Int>
RankingPlan plan_for_ranking(const ValidPuzzle<Int>& puzzle, Distinct level, std::size_t limit) {
  return {{depth_for(puzzle, 1, Method::counting_tables, puzzle.size), kept_for(puzzle, level, limit)},
          puzzle.size >= threshold::cards_for_threads,
          puzzle.size >= threshold::cards_for_any_first};
}

/// For a ranking: whether the simplest solution is to be had even where the count does not fit in memory.
template <class Int>
bool can_do_without_count(const ValidPuzzle<Int>& puzzle, std::size_t limit) {
  return limit == 1 && puzzle.size >= threshold::cards_for_counting_always && suits_tables_with_joins(puzzle);
}

/// For a ranking: whether ranking/tiny_list.hpp can hold it.
template <class Int>
bool fits_tiny_list(const ValidPuzzle<Int>& puzzle) {
  return puzzle.size <= threshold::most_cards_for_tiny_list && method_for(puzzle, {Wanted::ranking}) == Method::shapes;
}

/// At the level `essential`: whether shapes/padding.hpp can spare most solutions the classifier.
template <class Int>
bool counts_essences(const ValidPuzzle<Int>& puzzle) {
  return method_for(puzzle, {Wanted::each_solution}) == Method::shapes && puzzle.has_whole_cards() &&
         !puzzle.any_cards && !puzzle.rule.steps.negatives && puzzle.cards[0].top >= 0 && puzzle.target.top > 0;
}

/// For the simplest solutions of so many goals: whether to find any solution of each first.
template <class Int>
bool finds_any_before_simplest(const ValidPuzzle<Int>& puzzle, std::size_t goals) {
  const Method method = method_for(puzzle, {Wanted::simplest, goals});
  if (method == Method::reduced_graph || method == Method::unreduced_graph) return goals > 1;
  if (method != Method::counting_tables) return false;
  if (puzzle.has_house_rules) return true;
  return puzzle.size >= (puzzle.rule.steps.fractions ? threshold::cards_for_any_first_in_range
                                                     : threshold::cards_for_any_first_in_range_of_integers);
}

/// For the simplest solutions of so many goals, none of which needs more than `cards`. With `knows_cards`, it is known
/// how many each needs, and the first rounds may be limited to few parentheses. With joined cards, all must be.
template <class Int>
TableScope scope_for_simplest(const ValidPuzzle<Int>& puzzle, std::size_t goals, std::size_t cards, int round,
                              bool knows_cards) {
  const std::size_t depth = depth_for(puzzle, goals, Method::counting_tables, cards);
  const bool is_limited = puzzle.joinable != 0 || (knows_cards && cards >= threshold::cards_for_few_parentheses &&
                                                   round <= threshold::few_parentheses);
  if (is_limited) return {depth, Kept::parentheses, cards, round};
  return {depth, cards <= threshold::most_cards_to_build_all && goals == 1 ? Kept::steps : Kept::forms, cards};
}

/// The plain search gains nothing from knowing its goal, so for a range of targets it makes one walk for them all.
template <class Int>
bool always_goes_forwards(const ValidPuzzle<Int>& puzzle) {
  return puzzle.engine == Engine::pair_reduction;
}

/// For any solution of each of so many targets, less one: whether to walk through all values instead of working back.
template <class Int>
bool goes_forwards(const ValidPuzzle<Int>& puzzle, std::uint64_t targets) {
  if (always_goes_forwards(puzzle) || targets >= Range::max_size) return true;
  const bool has_many_values = puzzle.rule.bound != 0 && puzzle.size > threshold::cards_to_compare_with_unary_steps;
  const std::size_t cards = puzzle.size + (puzzle.rule.steps.fractions ? 1 : 0);
  return !has_many_values && targets >= threshold::targets_for_forwards(cards);
}

/// For the same: whether to search first with only whole numbers.
template <class Int>
bool tries_whole_steps_first(const ValidPuzzle<Int>& puzzle, std::uint64_t targets) {
  const bool is_long =
      puzzle.size >= (targets >= threshold::targets_for_forwards(puzzle.size) ? threshold::cards_for_modest_steps
                                                                              : threshold::cards_for_whole_steps);
  return is_ordinary(puzzle) && puzzle.rule.steps.fractions && puzzle.has_whole_cards() && targets < Range::max_size &&
         is_long;
}

/// For the model of a player, which is defined on the graph, and so has no choice of search.
template <class Int>
std::size_t depth_for_routes(const ValidPuzzle<Int>& puzzle) {
  return depth_for(puzzle, 1, Method::unreduced_graph, puzzle.size);
}

/// For the nearest value: no value of the hand has a larger denominator. 0 if that is not known, or not worth knowing.
template <class Int>
double most_denominator(const ValidPuzzle<Int>& puzzle) {
  if (!puzzle.rule.steps.fractions) return 1;
  if (!can_screen<Int> || puzzle.rule.bound != 0 || fits_shapes(puzzle)) return 0;
  const SubHands hands(puzzle);
  return Ceilings(puzzle, hands)[hands.whole()];
}

/// For a player's moves: whether round/last_moves.hpp can answer for the positions of a game, once they are short
/// enough.
inline bool suits_last_moves(const Options& options) {
  return options.engine == Engine::automatic && !options.rules.has_house_rules() && !limits_cards(options.rules);
}

/// Whether a hint or a generated puzzle can wait for the simplest solution, or must make do with any.
template <class Int>
bool can_compare_all(const ValidPuzzle<Int>& puzzle) {
  if (has_unary_operation(puzzle.operations)) return puzzle.size <= threshold::cards_to_compare_with_unary_steps;
  if (has_other_operation(puzzle.operations) || puzzle.numeral_rules.points)
    return puzzle.size <= threshold::cards_to_compare_with_powers;
  if (can_screen<Int> && !puzzle.has_house_rules) return true;
  const bool joins_freely = puzzle.has_house_rules && !puzzle.in_order;
  return puzzle.size <= (joins_freely ? threshold::cards_to_compare_when_joined : threshold::cards_to_compare);
}

enum class CensusMethod { each_hand, whole_tables, deck_tables };

/// For all the hands of a deck.
inline CensusMethod plan(const DeckLimits& deck, const Range& targets, const Rules& rules) {
  if (has_house_rules_besides(rules, &Rules::join, &Rules::in_order) || limits_cards(rules))
    return CensusMethod::each_hand;
  if (rules.steps != Steps::any && !rules.has_house_rules() && deck.fits_whole_tables(targets))
    return CensusMethod::whole_tables;
  const bool is_wide = targets.size() >= threshold::targets_for_two_cards_more;
  const bool pays = deck.hand_size <= threshold::most_cards_for_deck_tables + (is_wide ? 2 : 0);
  return pays && !rules.any_cards && deck.fits_deck_tables(targets, rules.join) ? CensusMethod::deck_tables
                                                                                : CensusMethod::each_hand;
}

}  // namespace twentyfour::detail
