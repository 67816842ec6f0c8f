#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "expression.hpp"
#include "hand.hpp"

namespace twentyfour {

/// Reads `24`, `-3`, `3/4`, `1 1/2`, `0.75`, `0,75` or `2.4e1`. Throws `InvalidPuzzle`, naming the text, if it is none
/// of these.
template <class Int = std::int64_t>
BasicRational<Int> parse_number(std::string_view typed);

/// Reads numbers and the letters A, T, J, Q, K, with any of the usual separators and brackets: `4 7 8 8`, `[A, j,
/// 3/4]`. Throws `InvalidPuzzle`, naming the text, at anything else.
template <class Int = std::int64_t>
BasicHand<Int> parse_hand(std::string_view typed);

/// The canonical form of one expression, whose numbers are its cards. It reads the notations that `check` does. A
/// fraction is one card only where it is written as `to_string` writes one, `6 / (1 - (3/4))`; elsewhere it is a
/// division. Throws `InvalidPuzzle`, naming the cause, at text that has no such form.
template <class Int = std::int64_t>
BasicExpression<Int> parse_expression(std::string_view typed);

/// Reads a choice of operations, such as `+-*` or `+-*/^r!`. The root is also `sqrt` or its own sign. Throws
/// `InvalidPuzzle` at any other.
inline Operations parse_operations(std::string_view typed) {
  std::string signs(typed);
  for (const std::string_view root : {"sqrt", "\xE2\x88\x9A", "R"}) {
    if (const std::size_t at = signs.find(root); at != std::string::npos) signs.replace(at, root.size(), 1, 'r');
  }
  if (signs.find_first_not_of("+-*x/:^r!, ") != std::string::npos || signs.find("**") != std::string::npos) {
    throw InvalidPuzzle('"' + std::string(typed) + "\" is not a choice of + - * / ^ r !");
  }
  const auto has = [&](const char* any) { return signs.find_first_of(any) != std::string::npos; };
  return {has("+"), has("-"), has("*x"), has("/:"), has("^"), has("r"), has("!")};
}

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/parse.ipp"
#endif
