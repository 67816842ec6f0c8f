// Canonical codes of + - * /, as the accelerators build them.
#pragma once

#include <array>
#include <cstdint>

#include "../../hand.hpp"
#include "../core/complexity.hpp"
#include "../core/parts.hpp"

namespace twentyfour::detail {

/// A code of + - * / for the hot loops, where even a short string costs calls to copy.
struct ShortCode {
  std::array<char, 2 * max_cards - 1> tokens{};  // Those that are not used stay 0.
  std::uint8_t size = 0;

  static ShortCode of(CodeView code) {
    ShortCode made;
    made.size = static_cast<std::uint8_t>(code.copy(made.tokens.data(), made.tokens.size()));
    return made;
  }
  operator CodeView() const { return {tokens.data(), size}; }

  /// Makes it the left operand of one more step.
  void append(const ShortCode& right, Operation operation) {
    char* end = &tokens[size];
    size = static_cast<std::uint8_t>(size + right.size + 1);
    for (const char each : CodeView(right)) *end++ = each;
    *end = token(operation);
  }
};

/// Whether `left operation right` is canonical as it stands: `right` is one part, and sorts after the last part of
/// `left`. Each canonical code is such a pair in exactly one way, so a search that keeps only these pairs meets every
/// solution once, and needs no set to deduplicate.
constexpr bool is_canonical_pair(Operation operation, CodeView left, CodeView right) {
  return !same_family(right.back(), operation) && !(Part{right, is_inverse(operation)} < last_part(left, operation));
}

/// A canonical code, with all that ranking it takes. The accelerators work that out as they build it.
struct alignas(8) Form {
  /// What some step comes to, and with `is_zero` what the whole does.
  enum Flag : std::uint8_t { fractional_step = 1, negative_step = 2, zero_step = 4, steps = 7, is_zero = 8 };

  ShortCode code;
  std::uint8_t last_operand = 0;  // Its size.
  std::uint8_t parentheses = 0;
  std::uint8_t flags = 0;

  template <class Int>
  static std::uint8_t flags_of(const Fraction<Int>& value) {
    return static_cast<std::uint8_t>((value.is_integer() ? 0 : fractional_step) | (value.top < 0 ? negative_step : 0) |
                                     (value.top == 0 ? zero_step | is_zero : 0));
  }

  [[nodiscard]] char last() const { return code.tokens[code.size - 1U]; }
  /// Its last term or factor, without reading the code.
  [[nodiscard]] Part last_part(Operation family) const {
    if (!same_family(last(), family)) return {code, false};
    return {{&code.tokens[code.size - 1U - last_operand], last_operand}, is_inverse(operation_of(last()))};
  }
  [[nodiscard]] Complexity complexity() const {
    return {(code.size + 1U) / 2, parentheses, (flags & fractional_step) != 0, (flags & negative_step) != 0,
            (flags & zero_step) != 0};
  }
};

}  // namespace twentyfour::detail
