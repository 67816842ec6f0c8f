// The definitions of what same_solution.hpp declares.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "../puzzle/valid_puzzle.hpp"
#include "../ranking/classifier.hpp"

namespace twentyfour {
namespace detail {

/// The cards of an expression by their places, as a classifier takes them.
template <class Int>
std::vector<Fraction<Int>> cards_by_place(const BasicExpression<Int>& expression) {
  std::vector<Fraction<Int>> cards;
  for (const BasicRational<Int>& card : ExpressionAccess::cards(expression))
    cards.push_back(fraction_as<Fraction<Int>>(card));
  return cards;
}

}  // namespace detail

template <Searchable Int>
bool same_solution(const BasicExpression<Int>& a, const BasicExpression<Int>& b, Distinct level) {
  if (a == b) return true;
  const detail::CodeView first = detail::ExpressionAccess::code(a);
  const detail::CodeView second = detail::ExpressionAccess::code(b);
  if (level != Distinct::reordering) {
    const auto is_other_step = [](char token) {
      return !detail::is_card(token) && !detail::is_arithmetic(detail::operation_of(token));
    };
    if (std::any_of(first.begin(), first.end(), is_other_step) ||
        std::any_of(second.begin(), second.end(), is_other_step))
      detail::refuse_under_house_rules(std::string("the level ") + to_string(level));
    if (a.value() != b.value()) return false;
    for (const BasicHand<Int>& used : {a.cards(), b.cards()}) {
      if (level == Distinct::essential) detail::validate_size(used.size(), max_cards);
      detail::overflow_bound<Int>(used, 1);
    }
  }

  detail::Meter meter(Budget{.memory = SIZE_MAX});
  detail::Classifier<Int> classifier(nullptr, level, meter);
  const bool has_negations = detail::has_negation(first) || detail::has_negation(second);
  const auto class_of = [&](const BasicExpression<Int>& expression, detail::CodeView code) {
    const std::vector<detail::Fraction<Int>> cards = detail::cards_by_place(expression);
    classifier.change_cards(cards.data());
    return has_negations ? classifier.class_with_negations(code) : classifier.class_of(code);
  };
  return class_of(a, first) == class_of(b, second);
}

}  // namespace twentyfour
