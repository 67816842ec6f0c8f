#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "budget.hpp"
#include "detail/ranking.hpp"
#include "detail/search.hpp"
#include "expression.hpp"
#include "rules.hpp"

namespace twentyfour {

struct Options {
  Rules rules = {};
  Distinct distinct = Distinct::reordering;
  std::size_t limit = std::numeric_limits<std::size_t>::max();  ///< List only this many; all are still counted.
  Budget budget = {};
};

template <class Int>
struct BasicSolutions {
  std::vector<BasicExpression<Int>> expressions;  ///< Simplest first.
  std::size_t count = 0;                          ///< Distinct solutions found, listed or not.
  std::optional<Stop> stopped;                    ///< Why the search ended early, if it did.

  /// Only a complete search with a count of 0 means that there is no solution.
  [[nodiscard]] bool complete() const { return !stopped; }

  /// Fewest cards, then fewest parentheses, then no fractional or negative step. Nothing if none is listed.
  [[nodiscard]] std::optional<BasicExpression<Int>> simplest() const {
    if (expressions.empty()) return std::nullopt;
    return expressions.front();
  }
};

using Solutions = BasicSolutions<std::int64_t>;

/// Every distinct way to make `target` from `hand`.
template <class Int = std::int64_t>
BasicSolutions<Int> solve(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target = 24,
                          const Options& options = {}) {
  return detail::with_puzzle(hand, target, options.rules, [&](auto puzzle, const detail::SharedCards<Int>& cards) {
    // 0 * (1 - 3) and 0 * (3 - 1) differ by a sign that has nowhere to move to, which only `essential` ignores.
    if (options.distinct > (target == 0 ? Distinct::algebraic : Distinct::reordering)) puzzle.ignore_moved_signs();
    detail::Meter meter(options.budget);
    detail::Ranking ranking(puzzle, options.distinct, options.limit, meter);
    BasicSolutions<Int> found;
    found.stopped = detail::until_stopped([&] {
      detail::each_solution(puzzle, meter, [&](detail::CodeView code) {
        ranking.add(code);
        return false;
      });
    });
    found.count = ranking.count();
    const std::vector<detail::Ranked> kept = ranking.finish();
    found.expressions.reserve(kept.size());
    for (const detail::Ranked& each : kept)
      found.expressions.push_back(detail::ExpressionAccess::make(cards, each.code()));
    return found;
  });
}

/// Any one solution, as fast as possible. Nothing means that there is none; a spent budget throws `GaveUp`.
template <class Int = std::int64_t>
std::optional<BasicExpression<Int>> solve_one(const detail::HandArgument<Int>& hand,
                                              const detail::NumberArgument<Int>& target = 24,
                                              const Options& options = {}) {
  return detail::with_puzzle(hand, target, options.rules,
                             [&](const auto& puzzle, const detail::SharedCards<Int>& cards) {
                               detail::Meter meter(options.budget);
                               std::optional<BasicExpression<Int>> found;
                               if (auto code = detail::any_solution(puzzle, meter))
                                 found = detail::ExpressionAccess::make(cards, std::move(*code));
                               return found;
                             });
}

}  // namespace twentyfour
