// How signs and numbers are spelled in each notation.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "../../rational.hpp"
#include "../../style.hpp"
#include "operation_table.hpp"

namespace twentyfour::detail {

/// A sign or a bracket. All take the same room, so that one is copied in a single move, with no loop over its bytes.
struct Mark {
  std::array<char, 15> bytes{};
  std::uint8_t size = 0;

  constexpr Mark(std::string_view text = {}) {
    for (const char each : text) bytes[size++] = each;
  }
  constexpr Mark(const char* text) : Mark(std::string_view(text)) {}
  constexpr operator std::string_view() const { return {bytes.data(), size}; }
};

/// What a notation has besides the signs of the operations.
struct Marks {
  Mark minus, open, close, before_fraction, within_fraction, after_fraction;
};

inline constexpr std::array<Marks, 3> all_marks{{
    {"-", "(", ")", "", "/", ""},
    {"\xE2\x88\x92", "(", ")", "", "/", ""},  // UTF-8 for the minus sign.
    {"-", "\\left(", "\\right)", "\\frac{", "}{", "}"},
}};

constexpr const Marks& marks_of(Notation notation) { return all_marks[static_cast<std::size_t>(notation)]; }

inline constexpr auto all_signs = [] {
  std::array<std::array<Mark, all_marks.size()>, all_operations.size()> signs{};
  for (std::size_t row = 0; row < signs.size(); ++row)
    std::copy_n(row_of(all_operations[row]).signs.begin(), all_marks.size(), signs[row].begin());
  return signs;
}();

constexpr const Mark& spaced_sign(Operation operation, Notation notation) {
  return all_signs[static_cast<std::size_t>(operation)][static_cast<std::size_t>(notation)];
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
