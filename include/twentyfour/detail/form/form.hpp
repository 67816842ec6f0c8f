// A canonical code of + - * /, with all that ranking it takes. The tuned searches work that out as they build it.
#pragma once

#include <cstdint>

#include "../../hand.hpp"
#include "complexity.hpp"

namespace twentyfour::detail {

struct Form {
  enum Flag : std::uint8_t { fractional_step = 1, negative_step = 2, zero_step = 4, steps = 7, is_zero = 8 };

  ShortCode<max_cards> code;
  std::uint8_t last_operand = 0;  // Its size.
  std::uint8_t parentheses = 0;
  std::uint8_t flags = 0;

  template <class Int>
  static std::uint8_t flags_of(const Fraction<Int>& value) {
    return (value.is_integer() ? 0 : fractional_step) | (value.top < 0 ? negative_step : 0) |
           (value.top == 0 ? zero_step | is_zero : 0);
  }

  [[nodiscard]] char last() const { return code.tokens[code.size - 1]; }
  [[nodiscard]] Complexity complexity() const {
    return {(code.size + 1U) / 2, parentheses, (flags & fractional_step) != 0, (flags & negative_step) != 0,
            (flags & zero_step) != 0};
  }
};

}  // namespace twentyfour::detail
