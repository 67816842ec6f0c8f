// The definitions of what same_solution.hpp declares.
#pragma once

#include <array>

#include "../form/classifier.hpp"
#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour {

template <class Int>
bool same_solution(const BasicExpression<Int>& a, const BasicExpression<Int>& b, Distinct level) {
  if (a == b) return true;
  if (level == Distinct::reordering || a.value() != b.value()) return false;
  detail::Classifier<Int> classifier;
  const auto name = [&](const BasicExpression<Int>& expression) {
    const BasicHand<Int> used = expression.cards();
    if (level == Distinct::essential) detail::validate(used, {});
    detail::overflow_bound<Int>(used, 1);
    const detail::CodeView code = detail::ExpressionAccess::code(expression);
    std::array<detail::Fraction<Int>, detail::max_code_cards> cards{};
    for (const char token : code) {
      if (!detail::is_card(token)) continue;
      cards[detail::place_of(token)] =
          detail::ValidPuzzle<Int>::value_of(detail::ExpressionAccess::card(expression, token));
    }
    return classifier.name(code, cards, level);
  };
  return name(a) == name(b);
}

}  // namespace twentyfour
