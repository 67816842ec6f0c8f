#pragma once

#include <array>
#include <cstddef>

namespace twentyfour {

/// The first that applies is given. A claim that there is no solution is `correct` or `solution_exists`.
enum class Verdict {
  unreadable,
  illegal_operation,
  wrong_cards,
  division_by_zero,
  illegal_step,
  wrong_value,
  correct,
  solution_exists
};

constexpr const char* to_string(Verdict verdict) {
  constexpr std::array names{"unreadable",   "illegal_operation", "wrong_cards", "division_by_zero",
                             "illegal_step", "wrong_value",       "correct",     "solution_exists"};
  return names[static_cast<std::size_t>(verdict)];
}

}  // namespace twentyfour
