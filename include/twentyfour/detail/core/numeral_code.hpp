// Only house rules need this file. Under them, cards may be written side by side as one number, a "numeral", perhaps
// with a point and recurring digits. In a code that takes steps like any other: 1.23~ is `1 2 point join 3 recur join`.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "../operations/digits.hpp"
#include "code.hpp"

namespace twentyfour::detail {

constexpr bool has_point(CodeView code) { return has_step(code, Operation::point); }

/// `value_of(token)` gives the value of a card. Nothing if there are too many digits.
template <class ValueOf>
auto digits_of(CodeView numeral, const ValueOf& value_of) {
  using Int = WideOf<std::invoke_result_t<ValueOf, char>>;
  std::optional<Digits<Int>> digits = Digits<Int>();
  for (std::size_t at = 0; at < numeral.size() && digits; ++at) {
    if (!is_card(numeral[at])) continue;
    const auto is_marked = [&](Operation mark) { return at + 1 < numeral.size() && numeral[at + 1] == token(mark); };
    digits = digits->then(value_of(numeral[at]).numerator(), is_marked(Operation::point), is_marked(Operation::recur));
  }
  return digits;
}

/// A card by itself is a numeral too. Throws `Overflow` if the value does not fit.
template <class ValueOf>
auto value_of_numeral(CodeView numeral, const ValueOf& value_of) {
  using Value = std::invoke_result_t<ValueOf, char>;
  if constexpr (has_house_operations<Value>) {
    if (numeral.size() > 1) {
      const auto digits = digits_of(numeral, value_of);
      const auto value = digits ? digits->value() : Failure::too_large;
      if (!value) refuse_overflow();
      return fraction_as<Value>(*value);
    }
  }
  return value_of(numeral[0]);
}

}  // namespace twentyfour::detail
