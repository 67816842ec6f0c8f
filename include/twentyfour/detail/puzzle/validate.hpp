// Refuses what cannot be solved exactly.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../../hand.hpp"
#include "house_rules.hpp"

namespace twentyfour::detail {

inline void validate_size(std::size_t cards, std::size_t most) {
  if (cards == 0) throw InvalidPuzzle("the hand has no cards");
  if (cards > most) {
    throw InvalidPuzzle("the hand has " + std::to_string(cards) + " cards; the most is " + std::to_string(most));
  }
}

inline void validate(const Rules& rules, std::size_t hand_size) {
  const Operations& allowed = rules.operations;
  if (allowed.subtract && !allowed.add) throw InvalidPuzzle("subtraction needs addition: the rules must allow + too");
  if (allowed.divide && !allowed.multiply)
    throw InvalidPuzzle("division needs multiplication: the rules must allow * too");
  if (!allowed.add && !allowed.multiply && !has_bound(allowed)) throw InvalidPuzzle("the rules allow no operation");
  if (!limits_cards(rules)) return;
  if (!rules.any_cards)
    throw InvalidPuzzle("every card is used: to require some, or to limit how many, allow any cards too (--any-cards)");
  const std::size_t least = (std::max)({rules.min_cards, rules.require.size(), std::size_t{1}});
  if (const std::size_t most = (std::min)(rules.max_cards, hand_size); least > most) {
    throw InvalidPuzzle("a solution would have to use at least " + std::to_string(least) +
                        " of the cards, but can use only " + std::to_string(most));
  }
}

template <class Int>
void validate_card(const BasicRational<Int>& card, const Rules& rules) {
  const MoveRule rule(rules);
  if (!rule.allows(card))
    throw InvalidPuzzle("the card " + to_string(card) + " breaks the rules: each value must " + rule.demand(card));
}

template <class Int>
void validate(const BasicHand<Int>& hand, const Rules& rules, std::size_t most_cards = max_cards) {
  validate_size(hand.size(), rules.join || rules.in_order ? max_cards : most_cards);
  validate(rules, hand.size());
  if (rules.steps != Steps::any || has_bound(rules.operations)) {
    for (const auto& card : hand) validate_card(card, rules);
  }
  if (const auto lacked = lacked_card(hand, rules))
    throw InvalidPuzzle("the rules require a card that the hand lacks: " + to_string(*lacked));
}

/// No numerator, denominator or cross product in a search exceeds this; docs/overflow.md has the argument.
template <class Int>
Int overflow_bound(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Rules& rules = {}) {
  Safe<Int> bound = (std::max)(magnitude(target.numerator()), target.denominator());
  if (has_bound(rules.operations)) return unchecked<Int>(bound);  // Then each step is checked instead.
  for (const auto& card : hand) {
    if (rules.join && is_joinable(card)) {
      for (Int rest = (std::max)(card.numerator(), Int(1)); rest > 0; rest /= 10) bound *= 10;
    } else {
      bound *= Safe<Int>(magnitude(card.numerator())) + card.denominator();
    }
  }
  return unchecked<Int>(bound);
}

}  // namespace twentyfour::detail
