#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "expression.hpp"
#include "stop.hpp"

namespace twentyfour {

/// It is a range over its `expressions`, so `size()` is the number that are listed, and `count` the number that exist.
template <class Int>
struct BasicSolutions {
  std::vector<BasicExpression<Int>> expressions;  ///< Simplest first.
  std::size_t count = 0;                          ///< Distinct solutions found, listed or not.
  /// Why the search ended early, if it did. Out of time or cancelled, it may list only the simplest few thousand found.
  std::optional<Stop> stopped;
  /// The count is exact, and those listed are the very simplest. That can be so though the whole list did not fit.
  bool counted = !stopped;

  [[nodiscard]] auto begin() const { return expressions.begin(); }
  [[nodiscard]] auto end() const { return expressions.end(); }
  [[nodiscard]] std::size_t size() const { return expressions.size(); }
  [[nodiscard]] bool empty() const { return expressions.empty(); }
  [[nodiscard]] const BasicExpression<Int>& operator[](std::size_t index) const { return expressions[index]; }

  /// Only a complete search with a count of 0 means that there is no solution.
  [[nodiscard]] bool complete() const { return !stopped; }

  /// Fewest cards, then fewest parentheses, then no fractional or negative step. Nothing if none is listed.
  [[nodiscard]] std::optional<BasicExpression<Int>> simplest() const {
    if (expressions.empty()) return std::nullopt;
    return expressions.front();
  }
};

using Solutions = BasicSolutions<std::int64_t>;

}  // namespace twentyfour
