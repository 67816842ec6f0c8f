// The one place that chooses an engine, and how deep its tables go. No choice changes a result, except which solution
// is given where any will do. Each threshold says how it was measured, on one thread.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../accelerators/shapes/shape_search.hpp"
#include "../accelerators/value_screen.hpp"
#include "../deck/deck_limits.hpp"
#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour::detail {

enum class Wanted {
  any_solution,
  each_solution,  // One at a time, in any order.
  ranking,        // The count, and the simplest in order.
  simplest,       // Only the simplest solution, of each of many goals.
  each_value,     // All that the hand can make.
  routes          // Every order of steps, for the model of a player.
};

struct Question {
  Wanted wanted;
  std::size_t goals = 1;  // How many values will be searched for.
  // For a ranking.
  Distinct level = Distinct::reordering;
  std::size_t limit = SIZE_MAX;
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
  bool counts = false;    // The counting tables hold counts, so that only the simplest solutions need be built.
  bool shares_work = false;
  bool finds_any_first = false;  // So that a search which is stopped has something to show.
  bool tries_modest_steps_first = false;
};

namespace threshold {

/// With so many goals, tables one card deeper pay for themselves; and again at each of the others. Measured with
/// `targets` on five to nine cards and 1 to 10,000 goals, at each depth.
inline constexpr std::array<std::size_t, 3> goals_for_deeper_tables{4, 200, 2000};

/// The deepest tables that fit the default budget of 1 GB, by what their values may be. The cards 1 to 6 make 24,000
/// fractions, and nine cards have 84 such sub-hands.
inline constexpr std::size_t deepest_with_integers = 7;
inline constexpr std::size_t deepest_with_fractions = 6;
inline constexpr std::size_t deepest_with_house_rules = 5;
inline constexpr std::size_t most_cards_for_deepest = 8;

/// Seven cards are done in 5 ms, less than it takes to wake threads and match their results. Two threads do eight cards
/// 1.5 times as fast.
inline constexpr std::size_t cards_for_threads = 8;

/// From here the tables take 0.1 s or more, and any solution under a hundredth of that.
inline constexpr std::size_t cards_for_any_first = 8;
/// The same for a range of targets, whose tables are deeper.
inline constexpr std::size_t cards_for_any_first_in_range = 7;
inline constexpr std::size_t cards_for_any_first_in_range_of_integers = 9;

/// The 16 million solutions of nine cards do not fit the default budget, so they are counted even if all are asked for.
/// Up to eight cards, counting first makes a whole list a third slower.
inline constexpr std::size_t cards_for_counting_always = 9;

/// Under house rules with every operation, six cards can take seconds or outgrow the budget, but nearly always have a
/// solution in modest whole numbers that takes a millisecond.
inline constexpr std::size_t cards_for_modest_steps = 6;

/// The most cards whose solutions can all be compared in about a second. A seed's puzzles come with the simplest
/// solution up to here, so these must not shrink.
inline constexpr std::size_t cards_to_compare = 8;
inline constexpr std::size_t cards_to_compare_when_joined = 6;
inline constexpr std::size_t cards_to_compare_with_powers = 5;
inline constexpr std::size_t cards_to_compare_with_unary_steps = 4;

/// Fewer targets are found sooner by working back from each than by trying every last step in a census's tables.
inline constexpr std::size_t targets_for_fraction_census = 10;

}  // namespace threshold

template <class Int>
Method method_for(const ValidPuzzle<Int>& puzzle, const Question& question) {
  const Wanted wanted = question.wanted;
  if (wanted == Wanted::routes) return Method::unreduced_graph;  // The model is defined on it.
  if (puzzle.engine == Engine::pair_reduction) return Method::pair_reduction;
  if (puzzle.has_house_rules) return Method::reduced_graph;
  if (wanted <= Wanted::ranking && question.goals == 1 && fits_shapes(puzzle)) return Method::shapes;
  if (can_screen<Int> && (wanted == Wanted::simplest || (wanted == Wanted::ranking && puzzle.size > slot_count)))
    return Method::counting_tables;
  return Method::unreduced_graph;
}

/// Half the hand, so that one side of every cut is tabulated, and more for many goals.
template <class Int>
std::size_t depth_for(const ValidPuzzle<Int>& puzzle, const Question& question, Method method) {
  std::size_t depth = puzzle.size / 2;
  for (const std::size_t goals : threshold::goals_for_deeper_tables) depth += question.goals > goals ? 1 : 0;
  // Only tabulated sub-hands have a screen, and without one the unreduced graph loses most of its speed.
  if (method == Method::unreduced_graph) depth = (std::max)(depth, (puzzle.size + 1) / 2);

  const bool is_large = puzzle.size > threshold::most_cards_for_deepest;
  const std::size_t deepest = method == Method::reduced_graph
                                  ? (std::min)(threshold::deepest_with_house_rules, puzzle.size - 1)
                              : puzzle.rule.steps.fractions ? threshold::deepest_with_fractions - (is_large ? 1 : 0)
                                                            : threshold::deepest_with_integers;
  return (std::max)((std::min)({depth, deepest, puzzle.size}), std::size_t{1});
}

template <class Int>
Plan plan(const ValidPuzzle<Int>& puzzle, const Question& question) {
  Plan chosen{method_for(puzzle, question)};
  if (chosen.method == Method::shapes) return chosen;
  chosen.depth = depth_for(puzzle, question, chosen.method);
  chosen.tries_modest_steps_first =
      chosen.method == Method::reduced_graph && puzzle.size >= threshold::cards_for_modest_steps;
  if (chosen.method != Method::counting_tables) return chosen;
  if (question.wanted == Wanted::simplest) {
    chosen.counts = true;
    chosen.finds_any_first =
        puzzle.size >= (puzzle.rule.steps.fractions ? threshold::cards_for_any_first_in_range
                                                    : threshold::cards_for_any_first_in_range_of_integers);
  } else {
    chosen.counts = question.level == Distinct::reordering &&
                    (question.limit < SIZE_MAX || puzzle.size >= threshold::cards_for_counting_always);
    chosen.shares_work = puzzle.size >= threshold::cards_for_threads;
    chosen.finds_any_first = puzzle.size >= threshold::cards_for_any_first;
  }
  return chosen;
}

/// Whether a hint or a generated puzzle can wait for the simplest solution, or must make do with any.
template <class Int>
bool can_compare_all(const ValidPuzzle<Int>& puzzle) {
  if (has_unary_operation(puzzle.operations)) return puzzle.size <= threshold::cards_to_compare_with_unary_steps;
  if (puzzle.operations.power) return puzzle.size <= threshold::cards_to_compare_with_powers;
  const bool joins_freely = puzzle.has_house_rules && !puzzle.in_order;
  return puzzle.size <= (joins_freely ? threshold::cards_to_compare_when_joined : threshold::cards_to_compare);
}

enum class CensusMethod { each_hand, whole_tables, fraction_tables };

/// For all the hands of a deck.
inline CensusMethod plan(const DeckLimits& deck, const Range& targets, const Rules& rules) {
  if (rules.has_house_rules() || limits_cards(rules)) return CensusMethod::each_hand;
  if (rules.steps != Steps::any)
    return deck.fits_whole_tables(targets) ? CensusMethod::whole_tables : CensusMethod::each_hand;
  const bool pays = targets.size() >= threshold::targets_for_fraction_census;
  return pays && !rules.any_cards && deck.fits_fraction_tables(targets) ? CensusMethod::fraction_tables
                                                                        : CensusMethod::each_hand;
}

}  // namespace twentyfour::detail
