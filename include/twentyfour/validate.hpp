// Every function validates what it is given. These do only that, for a program that wants to point out a fault as soon
// as it is typed. Each throws `InvalidPuzzle`, naming the cause, or does nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "detail/core/validate.hpp"
#include "detail/rules/card_choice.hpp"
#include "detail/rules/move_rule.hpp"
#include "detail/rules/numerals.hpp"
#include "hand.hpp"
#include "rules.hpp"

namespace twentyfour {

/// The rules can be played with a hand of that size.
inline void validate_rules(const Rules& rules, std::size_t hand_size) {
  const Operations& allowed = rules.operations;
  if (allowed == Operations{false, false, false, false}) throw InvalidPuzzle("the rules allow no operation", "ops");
  if (rules.max_parens != SIZE_MAX && (rules.bound() || rules.unary_minus))
    throw InvalidPuzzle("a limit on parentheses is not defined with powers, roots, factorials or unary minus",
                        "max-parens");
  if (!detail::limits_cards(rules)) return;
  if (!rules.any_cards)
    throw InvalidPuzzle("every card is used: to require some, or to limit how many, allow any cards too", "any-cards");
  const std::size_t least = (std::max)({rules.min_cards, rules.require.size(), std::size_t{1}});
  if (const std::size_t most = (std::min)(rules.max_cards, hand_size); least > most) {
    throw InvalidPuzzle("a solution would have to use at least " + std::to_string(least) +
                            " of the cards, but can use only " + std::to_string(most),
                        least == rules.require.size() ? "require" : "min-cards");
  }
}

/// The card obeys the step rule and the bound.
template <class Int = std::int64_t>
void validate_card(const NumberArgument<Int>& card, const Rules& rules) {
  const detail::MoveRule rule(rules);
  if (!rule.allows(card))
    throw InvalidPuzzle("the card " + to_string(card) + " breaks the rules: each value must " + rule.demand(card));
}

namespace detail {

/// All but whether the numbers fit `Int`.
template <class Int>
void validate_hand(const BasicHand<Int>& hand, const Rules& rules, std::size_t most_cards = max_cards) {
  validate_size(hand.size(), NumeralRules::of(rules).apply() || rules.in_order ? max_cards : most_cards);
  validate_rules(rules, hand.size());
  if (rules.steps != Steps::any || rules.bound()) {
    for (const auto& card : hand) validate_card<Int>(card, rules);
  }
  if (const auto lacked = lacked_card(hand, rules))
    throw InvalidPuzzle("the rules require a card that the hand lacks: " + to_string(*lacked), "require");
}

/// The core's bound, under any rules.
template <class Int>
Int overflow_bound(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Rules& rules) {
  const NumeralRules numerals = NumeralRules::of(rules);
  // Under a bound each step is checked instead, but the digits of a numeral may be longer than its value.
  if (rules.bound() && !(numerals.points && numerals.joins)) return overflow_bound({}, target);
  if (!numerals.apply()) return overflow_bound(hand, target);
  BasicHand<Int> highest;
  for (const auto& card : hand) highest.push_back(highest_as_numeral(card, numerals.points && !rules.bound()));
  if (!rules.bound()) return overflow_bound(highest, target);
  return (std::max)(overflow_bound(highest, BasicRational<Int>(1)), overflow_bound({}, target));
}

}  // namespace detail

/// The whole puzzle can be searched. If it is only too large for `Int`, what is thrown is an `Overflow`.
template <class Int = std::int64_t>
void validate(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Rules& rules = {}) {
  detail::validate_hand(hand, rules);
  detail::overflow_bound(hand, target, rules);
}

}  // namespace twentyfour
