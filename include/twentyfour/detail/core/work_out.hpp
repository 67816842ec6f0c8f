// The value of a code, and of each step on the way.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "../operations/digits.hpp"
#include "code.hpp"

namespace twentyfour::detail {

constexpr bool has_point(CodeView code) { return code.find(token(Operation::point)) != CodeView::npos; }

/// Under house rules, cards may be written as one numeral. The code of 1.23~ is `1 2 point join 3 recur join`.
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

template <class ValueOf>
[[gnu::noinline]] auto value_of_numeral(CodeView numeral, const ValueOf& value_of) {
  if (numeral.size() == 1) return value_of(numeral[0]);
  const auto digits = digits_of(numeral, value_of);
  if (!digits || !digits->value()) refuse_overflow();
  return fraction_as<std::invoke_result_t<ValueOf, char>>(*digits->value());
}

template <class Value>
struct Worked {
  Value value;
  CodeView code;
};

/// Calls `visit(left, right, made)` for each step from the inside out, and returns the value of the whole.
/// `value_of(token)` gives that of a card.
template <std::size_t MaxCards = max_code_cards, class ValueOf, class Visit>
auto work_out(CodeView code, const ValueOf& value_of, Visit visit) {
  using Operand = Worked<std::invoke_result_t<ValueOf, char>>;
  const char* next = code.data();
  const auto card = [&](char each) { return Operand{value_of(each), {next++, 1}}; };
  const auto step = [&](char last, const Operand& left, const Operand& right) {
    const CodeView whole(left.code.data(), static_cast<std::size_t>(++next - left.code.data()));
    if constexpr (has_house_operations<decltype(left.value)>) {
      if (is_numeral(last)) return Operand{value_of_numeral(whole, value_of), whole};
    }
    Operand made{evaluate(operation_of(last), left.value, right.value), whole};
    visit(left, right, made);
    return made;
  };
  return fold<MaxCards>(code, card, step).value;
}

template <class ValueOf>
auto value_of_code(CodeView code, const ValueOf& value_of) {
  return work_out(code, value_of, [](const auto&... /*step*/) {});
}

}  // namespace twentyfour::detail
