// The one place that chooses an engine, and how deep its tables go. No choice changes a result, except which solution
// is given where any will do. Each threshold says how it was measured, on one thread.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../accelerators/counting/table_scope.hpp"
#include "../accelerators/heights.hpp"
#include "../accelerators/shapes/shape_search.hpp"
#include "../accelerators/value_screen.hpp"
#include "../deck/deck_limits.hpp"
#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour::detail {

enum class Wanted {
  any_solution,
  each_solution,  // One at a time, in any order.
  ranking,        // The count, and the simplest in order.
  simplest,       // Only the simplest solution, of each goal.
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
  std::size_t depth = 0;    // Sub-hands of up to so many cards are tabulated.
  Kept kept = Kept::steps;  // In the counting tables. With counts, only the simplest solutions need be built.
  bool shares_work = false;
  bool finds_any_first = false;  // So that a search which is stopped has something to show.
  bool tries_modest_steps_first = false;
};

namespace threshold {

/// Past each of these numbers of goals, tables one card deeper pay for themselves. Each engine was timed on the first 4
/// to 8 cards of 2 3 5 7 8 11 13 17, for 3 to 10,000 goals, at each depth. This choice is mostly the best, or within
/// twice it.
inline constexpr std::array<std::size_t, 2> goals_for_deeper_tables{20, 2000};

/// The deepest tables that fit the default budget of 1 GB. With fractions, depth 6 takes 745 MB for those eight cards,
/// and does not fit for nine. With + - * / ^ ! and joins, one table of five cards takes 149 MB, and one of six does not
/// fit.
inline constexpr std::size_t deepest_with_fractions = 6;
inline constexpr std::size_t most_cards_for_deepest = 8;
inline constexpr std::size_t deepest_with_house_rules = 5;

/// For the 50 simplest ways from the cards 1 to n to 100, two threads slow six cards down, save seven a few
/// milliseconds, and halve the 60 ms of eight.
inline constexpr std::size_t cards_for_threads = 8;

/// From here a search is long enough to be stopped: the tables of eight cards take 60 ms, and any solution 0.06 ms. For
/// 1,000 targets, seven cards take 300 ms, but in integers eight take only 20 ms.
inline constexpr std::size_t cards_for_any_first = 8;
inline constexpr std::size_t cards_for_any_first_in_range = 7;
inline constexpr std::size_t cards_for_any_first_in_range_of_integers = 9;

/// Nine cards may have more solutions than fit in memory, so they are counted even if all are asked for.
/// With seven or eight cards, counting first makes the whole list take half as long again.
inline constexpr std::size_t cards_for_counting_always = 9;

/// With every operation, a large hand nearly always has a solution in modest whole numbers. For 937 from the cards
/// above, trying those first gains nothing with five cards, and is 3 times as fast with six, and 10 times with eight.
inline constexpr std::size_t cards_for_modest_steps = 6;

/// So it is with + - * /. From the cards 1 to 10, that makes 314159 nine times as soon, and 997 four times. Where there
/// is no solution, it adds a tenth.
inline constexpr std::size_t cards_for_whole_steps = 8;

/// Under house rules, and beyond 128 bits. For the cards 1 to n, comparing all solutions takes at most 60 ms up to
/// here, and one more card 15 to 100 times as long. A seed's puzzles have come with the simplest solution up to these
/// sizes, so they must not shrink.
inline constexpr std::size_t cards_to_compare = 8;
inline constexpr std::size_t cards_to_compare_when_joined = 6;
inline constexpr std::size_t cards_to_compare_with_powers = 5;
inline constexpr std::size_t cards_to_compare_with_unary_steps = 4;

/// From here the simplest solution is sought among those with no, one and two pairs of parentheses first. For the cards
/// 1 to n and 100, that gains nothing with six cards, and is 4 times as fast with seven, and 12 with nine.
inline constexpr std::size_t cards_for_few_parentheses = 7;
inline constexpr int few_parentheses = 2;

/// From so many targets, a walk through all values in whole steps takes less than working back from each. Fractions
/// count as one more card. For the first 5, 6, 7 and 8 cards of 2 3 5 7 8 11 13 17, the two break even at about 150,
/// 800, 4,000 and 20,000.
constexpr std::uint64_t targets_for_forwards(std::size_t cards) {
  return std::uint64_t{1} << (2 * (std::max)(cards, std::size_t{4}) - 3);
}

/// For the nearest value. Up to five cards, a walk through all values takes less than a millisecond.
inline constexpr std::size_t cards_for_a_floor = 6;
/// Guesses pay unless the target is a large share of what the cards can make, since values are then far apart, and a
/// floor prunes well. For the cards 1 to 9, they take 0.4 s for 100003 where the walk takes 4; for 500000, 5 s against
/// 0.3.
inline constexpr double weight_over_guessed_size = 20;
/// Each card makes the walk about 16 times as long, so this many guesses take less than it does.
constexpr std::size_t guesses_for_nearest(std::size_t cards) { return std::size_t{1} << 4 * (cards - 5); }

/// The index finds every way to a target, where a search stops at the first. For a deck of 1 to 13 and the target 24,
/// it is 4 times as fast with five cards, and no faster with seven.
inline constexpr std::size_t most_cards_for_deck_tables = 6;
/// But a search is slow to rule a target out. With seven or eight cards, the two break even at about this many.
inline constexpr std::size_t targets_for_two_cards_more = 300;

}  // namespace threshold

template <class Int>
[[gnu::always_inline]] inline Method method_for(const ValidPuzzle<Int>& puzzle, const Question& question) {
  const Wanted wanted = question.wanted;
  if (wanted == Wanted::routes) return Method::unreduced_graph;  // The model is defined on it.
  if (puzzle.engine == Engine::pair_reduction) return Method::pair_reduction;
  if (puzzle.has_house_rules) return Method::reduced_graph;
  if (wanted <= Wanted::simplest && question.goals == 1 && fits_shapes(puzzle)) return Method::shapes;
  if (can_screen<Int> && (wanted == Wanted::simplest || wanted == Wanted::ranking)) return Method::counting_tables;
  return Method::unreduced_graph;
}

/// Half the hand, so that one side of every cut is tabulated, and more for many goals.
template <class Int>
std::size_t depth_for(const ValidPuzzle<Int>& puzzle, const Question& question, Method method, std::size_t cards) {
  // An odd hand rounds up for several goals, and for the unreduced graph, whose screen serves only tabulated sub-hands.
  const bool rounds_up = question.goals > 1 || method == Method::unreduced_graph;
  std::size_t depth = (cards + (rounds_up ? 1 : 0)) / 2;
  for (const std::size_t goals : threshold::goals_for_deeper_tables) depth += question.goals > goals ? 1 : 0;

  std::size_t deepest = cards;
  if (method == Method::reduced_graph) {
    deepest = (std::min)(threshold::deepest_with_house_rules, puzzle.size - 1);
  } else if (puzzle.rule.steps.fractions) {
    deepest = threshold::deepest_with_fractions - (puzzle.size > threshold::most_cards_for_deepest ? 1 : 0);
  }
  return (std::max)((std::min)({depth, deepest, cards}), std::size_t{1});
}

/// For a ranking. `essential` cannot be counted, but the number of its forms tells whether they can all be built.
template <class Int>
Kept kept_for(const ValidPuzzle<Int>& puzzle, const Question& question) {
  const bool is_large = puzzle.size >= threshold::cards_for_counting_always;
  if (question.limit == SIZE_MAX && !is_large) return Kept::steps;
  if (question.level == Distinct::reordering) return Kept::forms;
  const bool can_turn_sums = puzzle.rule.steps.fractions && puzzle.cards[0].top >= 0 && puzzle.target.top > 0;
  if (question.level == Distinct::algebraic && can_turn_sums && puzzle.operations.subtract) return Kept::classes;
  return is_large ? Kept::forms : Kept::steps;
}

/// It is inlined, since four cards are solved in the time of a few calls.
template <class Int>
[[gnu::always_inline]] inline Plan plan(const ValidPuzzle<Int>& puzzle, const Question& question) {
  Plan chosen{method_for(puzzle, question)};
  if (chosen.method == Method::shapes) return chosen;
  chosen.depth = depth_for(puzzle, question, chosen.method, puzzle.size);
  chosen.tries_modest_steps_first =
      puzzle.has_whole_cards() && (chosen.method == Method::reduced_graph
                                       ? puzzle.size >= threshold::cards_for_modest_steps
                                       : chosen.method == Method::unreduced_graph && puzzle.rule.steps.fractions &&
                                             puzzle.size >= threshold::cards_for_whole_steps);
  if (question.wanted == Wanted::simplest) {
    const bool has_fractions = puzzle.rule.steps.fractions;
    chosen.finds_any_first = chosen.method == Method::counting_tables
                                 ? puzzle.size >= (has_fractions ? threshold::cards_for_any_first_in_range
                                                                 : threshold::cards_for_any_first_in_range_of_integers)
                                 : chosen.method != Method::pair_reduction && question.goals > 1;
  } else if (chosen.method == Method::counting_tables) {
    chosen.kept = kept_for(puzzle, question);
    chosen.shares_work = puzzle.size >= threshold::cards_for_threads;
    chosen.finds_any_first = puzzle.size >= threshold::cards_for_any_first;
  }
  return chosen;
}

/// At the level `essential`: whether shapes/padding.hpp can spare most solutions the classifier.
template <class Int>
bool counts_essences(const ValidPuzzle<Int>& puzzle) {
  return method_for(puzzle, {Wanted::each_solution}) == Method::shapes && !puzzle.any_cards &&
         !puzzle.rule.steps.negatives && puzzle.cards[0].top >= 0 && puzzle.target.top > 0;
}

/// For the simplest solutions of so many goals, none of which needs more than `cards`. With `knows_cards`, it is known
/// how many each needs, and the first rounds may be limited to few parentheses.
template <class Int>
TableScope scope_for_simplest(const ValidPuzzle<Int>& puzzle, std::size_t goals, std::size_t cards, int round,
                              bool knows_cards) {
  const std::size_t depth = depth_for(puzzle, {Wanted::simplest, goals}, Method::counting_tables, cards);
  const bool is_limited =
      knows_cards && cards >= threshold::cards_for_few_parentheses && round <= threshold::few_parentheses;
  return is_limited ? TableScope{depth, Kept::parentheses, cards, round} : TableScope{depth, Kept::forms, cards};
}

/// For any solution of each of so many targets, less one: whether to walk through all values instead of working back.
template <class Int>
bool goes_forwards(const ValidPuzzle<Int>& puzzle, std::uint64_t targets) {
  if (puzzle.engine == Engine::pair_reduction || targets >= Range::max_size) return true;
  const bool has_many_values = puzzle.rule.bound != 0 && puzzle.size > threshold::cards_to_compare_with_unary_steps;
  const std::size_t cards = puzzle.size + (puzzle.rule.steps.fractions ? 1 : 0);
  return !has_many_values && targets >= threshold::targets_for_forwards(cards);
}

template <class Int>
bool tries_whole_steps_first(const ValidPuzzle<Int>& puzzle, std::uint64_t targets) {
  const bool is_long =
      puzzle.size >= (targets >= threshold::targets_for_forwards(puzzle.size) ? threshold::cards_for_modest_steps
                                                                              : threshold::cards_for_whole_steps);
  return puzzle.engine == Engine::automatic && !puzzle.has_house_rules && puzzle.rule.steps.fractions &&
         puzzle.has_whole_cards() && targets < Range::max_size && is_long;
}

/// For the value that is nearest to a target. With no ceiling, it takes a walk through all values.
struct NearestPlan {
  double ceiling = 0;
  double weight = 0;
  std::size_t guesses = 0;  // How many fractions near the target to work back from, before that walk.
};

template <class Int>
NearestPlan plan_for_nearest(const ValidPuzzle<Int>& puzzle) {
  if constexpr (can_screen<Int>) {
    if (puzzle.engine == Engine::automatic && puzzle.rule.bound == 0 && puzzle.size >= threshold::cards_for_a_floor) {
      const SubHands hands(puzzle);
      const Ceilings ceilings(puzzle, hands);
      return {ceilings[hands.whole()], ceilings.weight(hands.whole()), threshold::guesses_for_nearest(puzzle.size)};
    }
  }
  return {};
}

/// Whether a hint or a generated puzzle can wait for the simplest solution, or must make do with any.
template <class Int>
bool can_compare_all(const ValidPuzzle<Int>& puzzle) {
  if (has_unary_operation(puzzle.operations)) return puzzle.size <= threshold::cards_to_compare_with_unary_steps;
  if (puzzle.operations.power || puzzle.numeral_rules.points)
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
