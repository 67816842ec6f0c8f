// A typed expression with no hand to match it to. Its numbers are taken as the hand, and it is judged against that.
#pragma once

#include <algorithm>

#include "../../expression.hpp"
#include "../core/validate.hpp"
#include "evaluation.hpp"

namespace twentyfour::detail {

/// The numbers of an expression. In our own notation every sign has spaces around it, but for the bar of a fraction
/// card, which is in lowest terms and in parentheses.
template <class Int>
BasicHand<Int> cards_in(const WrittenStep<Int>& step) {
  const auto is_tight = [&](const Term<Int>& term) {
    return term.type == Syntax::binary && step.is_tight(step.terms[term.left], step.terms[term.right]);
  };
  const auto is_fraction_card = [&](const Term<Int>& term) {
    return term.is_fraction && is_tight(term) && term.bracket == '(' &&
           step.terms[term.right].value == term.value.value().denominator();
  };
  const bool is_our_notation = std::all_of(step.terms.begin(), step.terms.end(), [&](const Term<Int>& term) {
    return !is_tight(term) || is_fraction_card(term);
  });
  BasicHand<Int> cards;
  for (const Term<Int>& term : step.terms) {
    const bool is_one_card = is_our_notation && is_fraction_card(term);
    if (is_one_card) cards.resize(cards.size() - 2);
    if (term.type != Syntax::number && !is_one_card) continue;
    if (!term.value) refuse_overflow();
    cards.push_back(*term.value);
  }
  return cards;
}

/// Throws `Unreadable`.
template <class Int>
BasicExpression<Int> lone_expression(const TypedText& text) {
  Rules rules;
  for (const Operation operation : all_operations) {
    if (flag_of(operation) != nullptr) rules.operations.*flag_of(operation) = true;
  }
  const Passage passage(text, {max_code_cards, true, true, true});
  require_one_calculation(passage);
  // All but + - * / bring a bound with them, which other expressions are spared.
  if (std::none_of(passage.tokens.begin(), passage.tokens.end(),
                   [](const Token& token) { return token.operation.has_value(); }))
    rules = {};
  rules.unary_minus = true;
  const WrittenStep<Int> step(passage, passage.calculations[0], rules);
  if (step.unreadable) throw Unreadable(*step.unreadable);
  if (step.sides.size() > 1) throw InvalidPuzzle("give one expression, with no equals sign");
  const BasicHand<Int> hand = cards_in(step);
  validate_size(hand.size(), max_code_cards);

  const SharedCards<Int> cards = sorted_cards(hand);
  const BasicRational<Int> value = step.result().value_or(0);
  const JudgedPuzzle<Int> puzzle{hand, *cards, value, rules};
  const Response<Int> response(passage, puzzle, true);
  const Assignment<Int> assigned(response);
  const Finding<Int> found =
      Evaluation<Int>(response, assigned.workings.empty() ? assigned.attempt : assigned.workings[0]).finding();
  if (found.verdict != Verdict::correct) throw InvalidPuzzle("the expression " + found.message);
  const Code code = puzzle.canonical_code(found.code);
  if (code.empty()) throw InvalidPuzzle("the expression is too long to be rearranged");
  return ExpressionAccess::make(cards, code);
}

}  // namespace twentyfour::detail
