// The simplest solution alone, which needs no list, no classes, and no more cards than the first that succeed.
#pragma once

#include <optional>
#include <utility>

#include "../../expression.hpp"
#include "../ranking/sort_key.hpp"
#include "../search/search.hpp"

namespace twentyfour::detail {

/// The simplest of the codes that it is offered.
struct SimplestSoFar {
  std::optional<SortKey> best;

  /// Returns false, as a visitor that wants more does.
  template <class Int>
  bool offer(CodeView code, const ValidPuzzle<Int>& puzzle) {
    SortKey solution(complexity_of(code, puzzle), code);
    if (!best || solution < *best) best = std::move(solution);
    return false;
  }

  [[nodiscard]] Code code() const { return best.value().code(); }
};

/// The simplest way to `goal`, which must be in reach.
template <class Int>
Code simplest_solution(SubHandSearch<Int>& search, const ValidPuzzle<Int>& puzzle, const Fraction<Int>& goal) {
  SimplestSoFar simplest;
  search.each_hand([&](SubHand hand) {
    if (simplest.best && search.graph().hands().size(hand) > card_count(simplest.code())) return true;
    return search.each_solution(hand, goal, [&](CodeView code) { return simplest.offer(code, puzzle); });
  });
  return simplest.code();
}

template <class Int>
Code simplest_solution(HouseSearch<Int>& search, const ValidPuzzle<Int>& puzzle, const Fraction<Int>& goal) {
  SimplestSoFar simplest;
  search.each_solution(goal, true, [&](CodeView code) { return simplest.offer(code, puzzle); });
  return simplest.code();
}

/// Beyond this many cards, the simplest solution takes too long to wait for.
template <class Int>
std::size_t most_cards_to_compare(const ValidPuzzle<Int>& puzzle) {
  if (puzzle.operations.root || puzzle.operations.factorial) return 4;
  return puzzle.operations.power ? 5 : puzzle.is_house && !puzzle.in_order ? 6 : 8;
}

/// The solution to show for a puzzle: the simplest or, for a large hand, any.
template <class Int>
std::optional<Code> solution_to_show(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  std::optional<Code> any = any_solution(puzzle, meter);
  if (!any || puzzle.size > most_cards_to_compare(puzzle)) return any;
  if (puzzle.engine == Engine::automatic && !puzzle.is_house && puzzle.size > ScreenedSearch::most_cards) {
    SubHandSearch<Int> search(puzzle, Keep::all_ways, meter);
    return simplest_solution(search, puzzle, puzzle.target);
  }
  SimplestSoFar simplest;
  each_solution(puzzle, Keep::all_ways, meter, [&](CodeView code) { return simplest.offer(code, puzzle); });
  return simplest.code();
}

template <class Int>
std::optional<BasicExpression<Int>> expression_to_show(const BasicHand<Int>& hand, const BasicRational<Int>& target,
                                                       const Options& options) {
  return with_puzzle(hand, target, options, [&](const auto& puzzle, const SharedCards<Int>& cards) {
    Meter meter(options.budget);
    return ExpressionAccess::make_if(cards, solution_to_show(puzzle, meter));
  });
}

}  // namespace twentyfour::detail
