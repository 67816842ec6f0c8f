// How signs and numbers are spelled in each notation.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "../../rational.hpp"
#include "../../style.hpp"
#include "../form/operations.hpp"

namespace twentyfour::detail {

struct Signs {
  ForEachOperation<std::string_view> operations;
  std::string_view minus, open, close, before_fraction, within_fraction, after_fraction;
};

// The bytes are UTF-8 for the signs minus, multiplication, division and root.
inline constexpr std::array<Signs, 3> all_signs{{
    {{" + ", " - ", " * ", " / ", " ^ ", "sqrt", "!", ""}, "-", "(", ")", "", "/", ""},
    {{" + ", " \xE2\x88\x92 ", " \xC3\x97 ", " \xC3\xB7 ", " ^ ", "\xE2\x88\x9A", "!", ""},
     "\xE2\x88\x92",
     "(",
     ")",
     "",
     "/",
     ""},
    {{" + ", " - ", " \\times ", " \\div ", "^", "\\sqrt", "!", ""}, "-", "\\left(", "\\right)", "\\frac{", "}{", "}"},
}};

constexpr const Signs& signs_of(Notation notation) { return all_signs[static_cast<std::size_t>(notation)]; }

/// Without the spaces around it.
inline std::string sign_of(Operation operation, Notation notation = Notation::ascii) {
  const std::string_view sign = signs_of(notation).operations[operation];
  return std::string(sign.starts_with(' ') ? sign.substr(1, sign.size() - 2) : sign);
}

/// Whether LaTeX puts braces around an operand, which then needs no parentheses.
constexpr bool is_braced(Notation notation, Operation operation, bool is_right) {
  return notation == Notation::latex && (operation == Operation::root || (operation == Operation::power && is_right));
}

/// For a byte or three this beats `+=`, which calls into the standard library.
inline void append(std::string& text, std::string_view piece) {
  for (const char byte : piece) text += byte;
}

template <class Int>
void append_number(std::string& text, const BasicRational<Int>& value, Notation notation) {
  const Signs& signs = signs_of(notation);
  if (value.numerator() < 0) text += signs.minus;
  if (value.is_integer()) return append_digits(text, magnitude(value.numerator()));
  append_digits(text += signs.before_fraction, magnitude(value.numerator()));
  append_digits(text += signs.within_fraction, value.denominator());
  text += signs.after_fraction;
}

}  // namespace twentyfour::detail
