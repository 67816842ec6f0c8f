#pragma once

#include "names.hpp"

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
template <>
inline constexpr auto names<Verdict> =
    std::array{"unreadable",   "illegal_operation", "wrong_cards", "division_by_zero",
               "illegal_step", "wrong_value",       "correct",     "solution_exists"};

}  // namespace twentyfour
