// Which cards a solution may use, where it need not use all.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "../../hand.hpp"
#include "../../rules.hpp"

namespace twentyfour::detail {

constexpr bool limits_cards(const Rules& rules) {
  return !rules.require.empty() || rules.min_cards != 1 || rules.max_cards != SIZE_MAX;
}

/// The first required card that `cards` lack.
template <class Int>
std::optional<Rational> lacked_card(const BasicHand<Int>& cards, const Rules& rules) {
  for (const RequiredCards::Card& wanted : rules.require) {
    const auto is_it = [&](const BasicRational<Int>& card) {
      return card.numerator() == wanted.numerator && card.denominator() == wanted.denominator;
    };
    if (std::count_if(cards.begin(), cards.end(), is_it) <
        std::count(rules.require.begin(), rules.require.end(), wanted))
      return Rational(wanted.numerator, wanted.denominator);
  }
  return std::nullopt;
}

/// Whether a solution may use just these cards.
template <class Int>
bool may_use(const BasicHand<Int>& cards, const Rules& rules) {
  return cards.size() >= rules.min_cards && cards.size() <= rules.max_cards && !lacked_card(cards, rules);
}

}  // namespace twentyfour::detail
