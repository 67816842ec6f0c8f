#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "detail/core/printer.hpp"
#include "expression.hpp"
#include "style.hpp"

namespace twentyfour {

template <class Int>
[[nodiscard]] std::string to_string(const BasicRational<Int>& value, Notation notation) {
  std::string text;
  detail::append_number(text, value, notation);
  return text;
}

/// `+ - * /`, which `parse_operations` reads.
[[nodiscard]] inline std::string to_string(const Operations& allowed, Notation notation = Notation::ascii) {
  std::string text;
  for (const Operation operation : detail::all_operations) {
    if (allowed.contains(operation)) (text += text.empty() ? "" : " ") += detail::sign_of(operation, notation);
  }
  return text;
}

/// `8 / (3 - 8 / 3)`. A negative or fractional card has its own brackets and no spaces: `(-3)`, `(3/4)`.
template <class Int>
[[nodiscard]] std::string to_string(const BasicExpression<Int>& expression, const Style& style = {}) {
  return detail::Printer<Int>(detail::ExpressionAccess::cards(expression), style)
      .text(detail::ExpressionAccess::code(expression));
}

template <class Traits, class Int>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const BasicExpression<Int>& expression) {
  return out << to_string(expression);
}

/// As `simplest()` and `solve_one` give it. Nothing is printed as `none`.
template <class Traits, class Int>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const std::optional<BasicExpression<Int>>& expression) {
  return out << (expression ? to_string(*expression) : "none");
}

}  // namespace twentyfour
