#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "detail/operations/notation.hpp"
#include "expression.hpp"
#include "hand.hpp"
#include "rules.hpp"
#include "searchable.hpp"

namespace twentyfour {

/// Reads `24`, `-3`, `3/4`, `1 1/2`, `0.75`, `0,75` or `2.4e1`. Throws `InvalidPuzzle`, naming the text, if it is none
/// of these.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicRational<Int> parse_number(std::string_view typed);

/// Reads numbers and the letters A, T, J, Q, K, with any of the usual separators and brackets: `4 7 8 8`, `[A, j,
/// 3/4]`. Throws `InvalidPuzzle`, naming the text, at anything else.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicHand<Int> parse_hand(std::string_view typed, Faces faces = Faces::ranked);

/// The canonical form of one expression, whose numbers are its cards. It reads the notations that `check` does. A
/// fraction is one card only where it is written as `to_string` writes one, `6 / (1 - (3/4))`; elsewhere it is a
/// division. Throws `InvalidPuzzle`, naming the cause, at text that has no such form.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicExpression<Int> parse_expression(std::string_view typed);

/// Reads a choice of operations, such as `+-*` or `+-*/^r!d`. The root is also `sqrt` or its own sign, and `d` is `!!`.
/// Throws `InvalidPuzzle` at any other.
[[nodiscard]] inline Operations parse_operations(std::string_view typed) {
  Operations chosen{false, false, false, false};
  const auto take_one = [&](std::string_view& rest) {
    for (const Operation operation : detail::all_operations) {
      if (detail::flag_of(operation) == nullptr || (operation == Operation::factorial && rest.starts_with("!!")))
        continue;
      std::size_t length = detail::row_of(operation).letters.find(rest[0]) != std::string_view::npos ? 1 : 0;
      for (const Notation notation : {Notation::ascii, Notation::unicode}) {
        if (const std::string_view sign = detail::sign_of(operation, notation); rest.starts_with(sign))
          length = sign.size();
      }
      if (length == 0) continue;
      chosen.*detail::flag_of(operation) = true;
      rest.remove_prefix(length);
      return true;
    }
    return false;
  };
  for (std::string_view rest = typed; !rest.empty();) {
    if (rest[0] == ',' || rest[0] == ' ') {
      rest.remove_prefix(1);
    } else if (rest.starts_with("**") || !take_one(rest)) {
      std::string all;
      for (const Operation operation : detail::all_operations) {
        if (detail::flag_of(operation) != nullptr) (all += ' ') += detail::row_of(operation).letters[0];
      }
      throw InvalidPuzzle('"' + std::string(typed) + "\" is not a choice of" + all);
    }
  }
  return chosen;
}

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/parse.ipp"
#endif
