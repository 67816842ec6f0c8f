// The evaluator: the value of a code, and of each step on the way. For `8 3 8 3 / - /` the steps are
//
//     8 / 3 = 8/3        3 - 8/3 = 1/3        8 / (1/3) = 24
#pragma once

#include <type_traits>

#include "code.hpp"
#include "numeral_code.hpp"

namespace twentyfour::detail {

/// A `value_of` for cards that are kept as unreduced fractions, by place.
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
  using Value = std::invoke_result_t<ValueOf, char>;
  const auto step = [&](CodeView whole, const Value& left, const Value& right) -> Value {
    if constexpr (has_house_operations<Value>) {
      if (is_numeral(whole.back())) return value_of_numeral(whole, value_of);
    }
    const Worked<Value> made{result_of_step(operation_of(whole.back()), left, right), whole};
    const Operands operands = operands_of(whole);
    visit(Worked<Value>{left, operands.left}, Worked<Value>{right, operands.right}, made);
    return made.value;
  };
  return fold(code, value_of, step);
}

/// The value alone.
template <class ValueOf>
auto evaluate(CodeView code, const ValueOf& value_of) {
  return evaluate(code, value_of, [](const auto&... /*step*/) {});
}

}  // namespace twentyfour::detail
