// The definitions of what same_solution.hpp declares.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "../puzzle/valid_puzzle.hpp"
#include "../ranking/classifier.hpp"
#include "../ranking/solution_name.hpp"

namespace twentyfour {

template <class Int>
bool same_solution(const BasicExpression<Int>& a, const BasicExpression<Int>& b, Distinct level) {
  if (a == b) return true;
  const auto has_other_steps = [](const BasicExpression<Int>& expression) {
    const detail::CodeView code = detail::ExpressionAccess::code(expression);
    return std::any_of(code.begin(), code.end(), [](char token) {
      return !detail::is_card(token) && !detail::is_arithmetic(detail::operation_of(token));
    });
  };
  if (level == Distinct::reordering) {
    const bool moves_signs = detail::has_negation(detail::ExpressionAccess::code(a)) ||
                             detail::has_negation(detail::ExpressionAccess::code(b));
    const auto name = [&](const BasicExpression<Int>& expression) {
      const auto card = [&](char token) { return detail::ExpressionAccess::card(expression, token); };
      return detail::SolutionName(card, moves_signs)(detail::ExpressionAccess::code(expression));
    };
    return name(a) == name(b);
  }
  if (has_other_steps(a) || has_other_steps(b))
    detail::refuse_under_house_rules(std::string("the level ") + to_string(level));
  if (a.value() != b.value()) return false;
  detail::Meter meter(Budget{.memory = SIZE_MAX});
  const auto name = [&](const BasicExpression<Int>& expression) {
    const BasicHand<Int> used = expression.cards();
    if (level == Distinct::essential) detail::validate_size(used.size(), max_cards);
    detail::overflow_bound<Int>(used, 1);
    const detail::CodeView code = detail::ExpressionAccess::code(expression);
    std::array<detail::Fraction<Int>, detail::max_code_cards> cards{};
    for (const char token : code) {
      if (!detail::is_card(token)) continue;
      cards[detail::place_of(token)] =
          detail::fraction_as<detail::Fraction<Int>>(detail::ExpressionAccess::card(expression, token));
    }
    detail::Classifier<Int> classifier(cards.data(), level, meter);
    return classifier.name(classifier.class_of(code));
  };
  return name(a) == name(b);
}

}  // namespace twentyfour
