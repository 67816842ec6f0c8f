// Refuses what cannot be solved exactly.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../../hand.hpp"
#include "step_rule.hpp"

namespace twentyfour::detail {

inline void validate_size(std::size_t cards, std::size_t most) {
  if (cards == 0) throw InvalidPuzzle("the hand has no cards");
  if (cards > most) {
    throw InvalidPuzzle("the hand has " + std::to_string(cards) + " cards; the most is " + std::to_string(most));
  }
}

template <class Int>
void validate(const BasicHand<Int>& hand, const Rules& rules, std::size_t most_cards = max_cards) {
  validate_size(hand.size(), most_cards);
  const Operations& allowed = rules.operations;
  if (allowed.subtract && !allowed.add) throw InvalidPuzzle("rules that allow - must allow + too");
  if (allowed.divide && !allowed.multiply) throw InvalidPuzzle("rules that allow / must allow * too");
  if (!allowed.add && !allowed.multiply) throw InvalidPuzzle("the rules allow no operation");
  const StepRule rule(rules.steps);
  for (const auto& card : hand) {
    if (!rule.allows(card)) {
      throw InvalidPuzzle("the card " + to_string(card) + " breaks the rules: each value must be " + rule.demand());
    }
  }
}

/// No numerator, denominator or cross product in a search exceeds this; docs/overflow.md has the argument.
template <class Int>
Int overflow_bound(const BasicHand<Int>& hand, const BasicRational<Int>& target) {
  Safe<Int> bound = (std::max)(magnitude(target.numerator()), target.denominator());
  for (const auto& card : hand) bound *= Safe<Int>(magnitude(card.numerator())) + card.denominator();
  return unchecked<Int>(bound);
}

}  // namespace twentyfour::detail
