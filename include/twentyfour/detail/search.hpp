// Chooses the search that suits a hand. Both give the same canonical codes.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "../rational.hpp"
#include "pair_reduction.hpp"
#include "sub_hand_search.hpp"

namespace twentyfour::detail {

inline constexpr std::size_t most_cards_by_pairs = 4;

template <class Work>
auto reduce_pairs(const Puzzle<Work>& puzzle, bool first_only) {
  // Machine integers are fastest unreduced; long numbers gain from being kept short.
  using Value = std::conditional_t<is_bounded<Work>, Fraction<Work>, BasicRational<Work>>;
  return PairReduction<Value, Work, most_cards_by_pairs>(puzzle, first_only).run();
}

/// Visits the canonical code of each solution once, in no useful order, until `visit` returns true.
template <class Work, class Visit>
void each_solution(const Puzzle<Work>& puzzle, Meter& meter, Visit visit) {
  meter.work();
  if (puzzle.size <= most_cards_by_pairs) {
    for (const CodeView code : reduce_pairs(puzzle, false)) {
      if (visit(code)) return;
    }
  } else {
    SubHandSearch<Work> search(puzzle, Keep::all_ways, meter);
    search.each_hand([&](SubHand hand) { return search.each_solution(hand, puzzle.target, visit); });
  }
}

template <class Work>
std::optional<Code> any_solution(Puzzle<Work> puzzle, Meter& meter) {
  meter.work();
  puzzle.ignore_moved_signs();
  if (puzzle.size > most_cards_by_pairs) {
    return SubHandSearch<Work>(puzzle, Keep::one_way, meter).any_solution(puzzle.target);
  }
  const auto found = reduce_pairs(puzzle, true);
  if (found.empty()) return std::nullopt;
  return Code(CodeView(found[0]));
}

}  // namespace twentyfour::detail
