// A typed expression with no hand to match it to. Its numbers are taken as the hand, and it is judged against that.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "../../expression.hpp"
#include "../core/validate.hpp"
#include "../text/calculations.hpp"
#include "judge.hpp"

namespace twentyfour::detail {

/// The numbers of an expression. In our own notation every sign has spaces around it, but for the bar of a fraction
/// card.
template <class Int>
BasicHand<Int> cards_in(const std::vector<Term<Int>>& terms) {
  const auto is_tight = [&](const Term<Int>& term) {
    return term.type == Syntax::binary && terms[term.right].span.begin - terms[term.left].span.end <= 1;
  };
  const auto is_fraction_card = [&](const Term<Int>& term) {
    if (!is_tight(term) || term.operation != Operation::divide || term.bracket != '(') return false;
    const auto& top = terms[term.left].value;
    const auto& bottom = terms[term.right].value;
    return top && bottom && top->is_integer() && *bottom > 1 && *bottom == (*top / *bottom).denominator();
  };
  const bool is_our_notation = std::all_of(
      terms.begin(), terms.end(), [&](const Term<Int>& term) { return !is_tight(term) || is_fraction_card(term); });
  BasicHand<Int> cards;
  for (const Term<Int>& term : terms) {
    if (term.type == Syntax::number) {
      if (!term.value) refuse_overflow();
      cards.push_back(*term.value);
    } else if (is_our_notation && is_fraction_card(term)) {
      cards.pop_back();
      cards.back() = cards.back() / terms[term.right].value.value();
    }
  }
  return cards;
}

template <class Int>
BasicExpression<Int> lone_expression(const TypedText& text) {
  Rules rules;
  for (const Operation operation : all_operations) {
    if (flag_of(operation) != nullptr) rules.operations.*flag_of(operation) = true;
  }
  const Reading reading(text, {max_code_cards, true, true}, rules.operations);
  const Parsed parsed = only_calculation(reading);
  // All but + - * / bring a bound with them, which other expressions are spared.
  if (std::none_of(reading.tokens.begin(), reading.tokens.end(),
                   [](const Token& token) { return token.operation.has_value(); }))
    rules = {};
  rules.unary_minus = true;
  if (parsed.sides.size() > 1) throw InvalidPuzzle("give one expression, with no equals sign");
  const BasicHand<Int> hand = cards_in<Int>(terms_of<Int>(text, parsed, parsed.sides[0], rules));
  validate_size(hand.size(), max_code_cards);
  const SharedCards<Int> cards = sorted_cards(hand);
  Judge<Int> judge(text, hand, *cards, std::nullopt, rules);
  judge.follow(parsed);
  Finding finding = std::move(judge).finding();
  if (finding.verdict != Verdict::correct) throw InvalidPuzzle("the expression " + finding.message);
  if (finding.code.empty()) throw InvalidPuzzle("the expression is too long to be rearranged");
  return ExpressionAccess::make(cards, finding.code);
}

}  // namespace twentyfour::detail
