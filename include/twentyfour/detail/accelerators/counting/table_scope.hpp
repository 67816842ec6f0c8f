// What the counting tables are to hold. The plan decides it.
#pragma once

#include <cstddef>

#include "../../../hand.hpp"

namespace twentyfour::detail {

/// What is kept for each value of a sub-hand.
enum class Kept {
  steps,       // Its last steps, when every solution is to be built anyway.
  forms,       // How many canonical forms make it, and their fewest parentheses.
  classes,     // The same at the level `algebraic`. See sign_free_counts.hpp.
  parentheses  // Only those, and only for the values that can be part of a solution with `most_parentheses`.
};

struct TableScope {
  /// Sub-hands of up to so many cards list all their values. It must be at least half of `most_cards`, rounded down,
  /// so that the smaller side of every cut is tabulated.
  std::size_t depth;
  Kept kept;
  std::size_t most_cards = max_cards;  // In a solution.
  int most_parentheses = max_cards;

  [[nodiscard]] bool limits_parentheses() const { return kept == Kept::parentheses; }
};

}  // namespace twentyfour::detail
