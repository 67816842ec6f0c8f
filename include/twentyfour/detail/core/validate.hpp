// The first stage: refuse a puzzle that cannot be solved exactly.
//
// `boost::rational` wraps round in silence when a number outgrows its integer type. Rather than check each of millions
// of steps, we check once, beforehand, a bound that no step can pass.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../../hand.hpp"

namespace twentyfour::detail {

inline void validate_size(std::size_t cards, std::size_t most) {
  if (cards == 0) throw InvalidPuzzle("the hand has no cards");
  if (cards > most)
    throw InvalidPuzzle("the hand has " + std::to_string(cards) + " cards; the most is " + std::to_string(most));
}

/// No numerator, denominator or cross product in a search exceeds this. Throws `Overflow` if it does not fit `Int`.
///
/// Call |p| + q the height of p/q. One of + - * / never gives more than the product of its operands' heights, so no
/// value is higher than the product over its cards: 4 * 4 * 9 * 9 for 3 3 8 8. Comparing a value with the target
/// multiplies it by the target's numerator or denominator. docs/overflow.md has the proof.
template <class Int>
Int overflow_bound(const BasicHand<Int>& hand, const BasicRational<Int>& target) {
  Safe<Int> bound = (std::max)(magnitude(target.numerator()), target.denominator());  // A `Safe` throws on overflow.
  for (const BasicRational<Int>& card : hand) bound *= Safe<Int>(magnitude(card.numerator())) + card.denominator();
  return unchecked<Int>(bound);
}

}  // namespace twentyfour::detail
