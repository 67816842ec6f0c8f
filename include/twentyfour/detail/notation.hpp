// How signs and numbers are spelled in each notation.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "../rational.hpp"
#include "../rules.hpp"
#include "../style.hpp"

namespace twentyfour::detail {

struct Signs {
  std::array<std::string_view, 4> operations;
  std::string_view minus, open, close, before_fraction, within_fraction, after_fraction;

  [[nodiscard]] std::string_view of(Operation operation) const {
    return operations[static_cast<std::size_t>(operation)];
  }
};

inline const Signs& signs_of(Notation notation) {
  static constexpr std::array<Signs, 3> all{{
      {{" + ", " - ", " * ", " / "}, "-", "(", ")", "", "/", ""},
      {{" + ", " − ", " × ", " ÷ "}, "−", "(", ")", "", "/", ""},
      {{" + ", " - ", " \\times ", " \\div "}, "-", "\\left(", "\\right)", "\\frac{", "}{", "}"},
  }};
  return all[static_cast<std::size_t>(notation)];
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
