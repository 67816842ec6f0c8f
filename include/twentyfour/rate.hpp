#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solve.hpp"
#include "steps.hpp"

namespace twentyfour {

enum class Grade { easy, medium, hard, fiendish };
template <>
inline constexpr auto names<Grade> = std::array{"easy", "medium", "hard", "fiendish"};

struct Rating {
  double score = 0;  ///< 0 or more, to two decimals. One point more is about twice as long a search.
  Grade grade = Grade::easy;
  std::vector<std::string> reasons;  ///< Such as "needs a fraction" or "passes through 143".
};

/// How hard a person will find a puzzle, or nothing if it has no solution. A spent budget throws `GaveUp`.
template <Searchable Int = std::int64_t>
[[nodiscard]] std::optional<Rating> rate(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24,
                                         const Options& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/rate.ipp"
#endif
