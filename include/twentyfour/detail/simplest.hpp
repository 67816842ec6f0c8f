// The simplest solution alone, which needs no list, no classes, and no more cards than the first that succeed.
#pragma once

#include <cstddef>
#include <optional>

#include "../expression.hpp"
#include "ranking.hpp"
#include "search.hpp"

namespace twentyfour::detail {

template <class Work>
std::optional<Code> simplest_solution(SubHandSearch<Work>& search, const Puzzle<Work>& puzzle,
                                      const Fraction<Work>& goal) {
  std::optional<Ranked> best;
  search.each_hand([&](SubHand hand) {
    if (best && search.graph().hands().size(hand) > card_count(best->code())) return true;
    return search.each_solution(hand, goal, [&](CodeView code) {
      const Ranked solution(simplicity<max_cards>(code, puzzle.cards), code);
      if (!best || solution < *best) best = solution;
      return false;
    });
  });
  return best ? std::optional(best->code()) : std::nullopt;
}

/// The solution to show for a puzzle: the simplest, or beyond eight cards, where that takes too long to wait for, any.
template <class Int>
std::optional<BasicExpression<Int>> solution_to_show(const BasicHand<Int>& hand, const BasicRational<Int>& target,
                                                     const Rules& rules, const Budget& budget) {
  return with_puzzle(hand, target, rules, [&](auto puzzle, const SharedCards<Int>& cards) {
    puzzle.ignore_moved_signs();
    Meter meter(budget);
    std::optional<Code> code = any_solution(puzzle, meter);
    if (code && puzzle.size <= most_cards_by_pairs) {
      Ranking ranking(puzzle, Distinct::reordering, 1, meter);
      for (const CodeView each : reduce_pairs(puzzle, false)) ranking.add(each);
      code = ranking.finish()[0].code();
    } else if (code && puzzle.size <= 8) {
      SubHandSearch search(puzzle, Keep::all_ways, meter);
      code = simplest_solution(search, puzzle, puzzle.target);
    }
    return code ? std::optional(ExpressionAccess::make(cards, *code)) : std::nullopt;
  });
}

}  // namespace twentyfour::detail
