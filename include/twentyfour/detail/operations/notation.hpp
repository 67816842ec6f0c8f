// How signs and numbers are spelled in each notation.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "../../rational.hpp"
#include "../../style.hpp"
#include "operation_table.hpp"

namespace twentyfour::detail {

/// What a notation has besides the signs of the operations.
struct Marks {
  std::string_view minus, open, close, before_fraction, within_fraction, after_fraction;
};

inline constexpr std::array<Marks, 3> all_marks{{
    {"-", "(", ")", "", "/", ""},
    {"\xE2\x88\x92", "(", ")", "", "/", ""},  // UTF-8 for the minus sign.
    {"-", "\\left(", "\\right)", "\\frac{", "}{", "}"},
}};

constexpr const Marks& marks_of(Notation notation) { return all_marks[static_cast<std::size_t>(notation)]; }

constexpr std::string_view spaced_sign(Operation operation, Notation notation) {
  return column<&OperationRow<std::int64_t>::signs>[static_cast<std::size_t>(operation)]
                                                   [static_cast<std::size_t>(notation)];
}

constexpr std::string_view sign_of(Operation operation, Notation notation = Notation::ascii) {
  const std::string_view sign = spaced_sign(operation, notation);
  return sign.starts_with(' ') ? sign.substr(1, sign.size() - 2) : sign;
}

/// The operation that has this sign in plain text.
constexpr std::optional<Operation> operation_with_sign(std::string_view sign) {
  for (const Operation operation : all_operations) {
    if (sign_of(operation) == sign) return operation;
  }
  return std::nullopt;
}

/// Whether LaTeX puts braces around an operand, which then needs no parentheses.
constexpr bool is_braced(Notation notation, Operation operation, bool is_right) {
  return notation == Notation::latex &&
         (is_function(operation) || (precedence_of(operation) == Precedence::power && is_right));
}

template <class Int>
void append_number(std::string& text, const BasicRational<Int>& value, Notation notation) {
  const Marks& marks = marks_of(notation);
  if (value.numerator() < 0) text += marks.minus;
  if (value.is_integer()) return append_digits(text, magnitude(value.numerator()));
  append_digits(text += marks.before_fraction, magnitude(value.numerator()));
  append_digits(text += marks.within_fraction, value.denominator());
  text += marks.after_fraction;
}

}  // namespace twentyfour::detail
