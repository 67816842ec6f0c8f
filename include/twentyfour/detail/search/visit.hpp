// How a search hands over what it finds.
#pragma once

#include <functional>

#include "../puzzle/legal_writing.hpp"
#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour::detail {

/// Whether every way to a value is wanted, or just one.
enum class Keep { all_ways, one_way };

/// Returns true to end the search.
using VisitCode = std::function<bool(CodeView)>;

/// A solution as it is printed: in canonical form, or as near to that as house rules allow.
template <class Int>
Code as_printed(CodeView code, const ValidPuzzle<Int>& puzzle) {
  Code flat = canonical(code, puzzle.in_order);
  if constexpr (searches_house_rules<Int>) {
    if (puzzle.is_house) return LegalWriting(puzzle.cards.data(), puzzle.moves, puzzle.in_order)(flat);
  }
  return flat;
}

}  // namespace twentyfour::detail
