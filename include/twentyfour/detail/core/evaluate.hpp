// The evaluator: the value of a code, and of each step on the way. For `8 3 8 3 / - /` the steps are
//
//     8 / 3 = 8/3        3 - 8/3 = 1/3        8 / (1/3) = 24
#pragma once

#include <type_traits>

#include "code.hpp"
#include "numeral_code.hpp"

namespace twentyfour::detail {

/// Turns a card's token into its value, as the `value_of` of `evaluate` must. The accelerators use it; the core does
/// not.
template <class Value>
struct CardsAs {
  const Fraction<IntOf<Value>>* cards;

  Value operator()(char token) const { return fraction_as<Value>(cards[place_of(token)]); }
};

/// An operand or a result.
template <class Value>
struct Worked {
  Value value;
  CodeView code;
};

/// Calls `visit(left, right, made)` for each step from the inside out, and returns the value of the whole.
/// `value_of(token)` gives that of a card.
template <class ValueOf, class Visit>
auto evaluate(CodeView code, const ValueOf& value_of, Visit visit) {
  using Operand = Worked<std::invoke_result_t<ValueOf, char>>;
  const auto numeral = [&](CodeView cards) { return Operand{value_of_numeral(cards, value_of), cards}; };
  const auto step = [&](CodeView whole, const Operand& left, const Operand& right) {
    Operand made{result_of_step(operation_of(whole.back()), left.value, right.value), whole};
    visit(left, right, made);
    return made;
  };
  return fold(code, numeral, step).value;
}

/// The value alone.
template <class ValueOf>
auto evaluate(CodeView code, const ValueOf& value_of) {
  return evaluate(code, value_of, [](const auto&... /*step*/) {});
}

}  // namespace twentyfour::detail
