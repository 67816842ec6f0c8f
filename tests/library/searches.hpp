// Runs one search by name, whatever the plan would choose.
#pragma once

#include <set>
#include <twentyfour/detail/search/search.hpp>

#include "support.hpp"

namespace detail = tf::detail;
using Codes = std::multiset<detail::Code>;
using Valid = detail::ValidPuzzle<std::int64_t>;

inline Valid restate(const RandomPuzzle& puzzle) { return {puzzle.hand, puzzle.target, {.rules = puzzle.rules}}; }

template <class Search>
Codes codes_by(Search&& search, const Valid& puzzle) {
  Codes codes;
  search.each_solution(puzzle.target, [&](detail::CodeView code, const detail::Complexity& /*complexity*/) {
    codes.emplace(code);
    return false;
  });
  return codes;
}

inline Codes plain_codes(const Valid& puzzle) {
  detail::Meter meter(tf::Budget{});
  return codes_by(detail::PlainSearch(puzzle, meter), puzzle);
}

template <class Search = detail::UnreducedSearch<std::int64_t>>
Codes graph_codes(const Valid& puzzle, std::size_t depth) {
  detail::Meter meter(tf::Budget{});
  return codes_by(
      Search(puzzle, {depth, detail::Keep::all_ways, detail::Goals::one(puzzle.target).least_height}, meter), puzzle);
}

/// By the plain engine.
inline std::set<tf::Rational> all_values(const tf::Hand& hand, const tf::Rules& rules) {
  std::set<tf::Rational> values;
  detail::Meter meter(tf::Budget{});
  const Valid puzzle = restate({hand, 1, rules});
  detail::PlainSearch(puzzle, meter).each_value([&](const auto& value, const auto& /*make_code*/) {
    values.emplace(value.top, value.bottom);
  });
  return values;
}
