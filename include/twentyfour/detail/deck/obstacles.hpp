// What can be known before any hand is dealt. Countdown has no tile 11, so no puzzle can require one, and there is no
// need to look at its 11.9 million games to learn that. Each function names the obstacle, or gives an empty text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "../../deck.hpp"
#include "../../validate.hpp"

namespace twentyfour::detail {

/// Why no hand of that size has all the required cards.
inline std::string obstacle_to_required_cards(const Deck& deck, std::size_t hand_size, const Rules& rules) {
  std::size_t large = 0;
  for (const RequiredCards::Card& card : rules.require) {
    const std::string name = to_string(Rational(card.numerator, card.denominator));
    const auto pile = card.denominator == 1 ? deck.copies.find(card.numerator) : deck.copies.end();
    if (pile == deck.copies.end() || pile->second == 0) return "the deck has no " + name + ", which must be used";
    const auto wanted = static_cast<std::size_t>(std::count(rules.require.begin(), rules.require.end(), card));
    if (!deck.with_replacement && pile->second < wanted)
      return name + " must be used " + std::to_string(wanted) + " times, and the deck has " +
             std::to_string(pile->second);
    large += Deck::is_large(card.numerator) ? 1U : 0U;
  }
  if (deck.large && (large > *deck.large || rules.require.size() - large > hand_size - *deck.large))
    return "no hand with exactly " + std::to_string(*deck.large) + " above 10 has all the cards that must be used";
  return {};
}

/// Of the cards that `is_wanted`, the sizes of so many that are furthest from 0, the largest first.
template <class Wanted>
std::vector<std::int64_t> largest_cards(const Deck& deck, std::size_t count, Wanted is_wanted) {
  std::vector<std::int64_t> largest;
  for (const auto& [card, copies] : deck.copies) {
    if (!is_wanted(card)) continue;
    largest.insert(largest.end(), deck.with_replacement ? count : (std::min)(copies, count), magnitude(card));
    insertion_sort(largest, std::greater());
    largest.resize((std::min)(largest.size(), count));
  }
  return largest;
}

/// No hand makes a value further from 0. Nothing if there is no such bound within 64 bits, as with powers.
inline std::optional<std::int64_t> greatest_value(const Deck& deck, std::size_t hand_size, const Rules& rules) {
  if (rules.bound() || NumeralRules::of(rules).apply()) return std::nullopt;
  const auto is_other = [&](std::int64_t card) { return !deck.large || !Deck::is_large(card); };
  std::vector<std::int64_t> largest = largest_cards(deck, hand_size - deck.large.value_or(0), is_other);
  for (const std::int64_t card : largest_cards(deck, deck.large.value_or(0), Deck::is_large)) largest.push_back(card);
  insertion_sort(largest, std::greater());
  largest.resize((std::min)(largest.size(), rules.max_cards));
  const bool only_adds = !rules.operations.multiply && !rules.operations.divide;
  const bool has_fractions = rules.operations.divide && rules.steps == Steps::any;
  std::optional<std::int64_t> most = only_adds ? 0 : 1;
  for (const std::int64_t card : largest) {
    // In integers, a + b <= a * b if each counts as at least 2. With fractions, this is the overflow bound.
    const auto factor = has_fractions ? plus<std::int64_t>(card, 1) : std::max<std::int64_t>(card, 2);
    if (!factor || !(most = only_adds ? plus(*most, card) : times(*most, *factor))) return std::nullopt;
  }
  return most;
}

/// With only + and * on positive cards, no hand makes less. Nothing under other rules, or beyond 64 bits.
inline std::optional<std::int64_t> least_value(const Deck& deck, std::size_t hand_size, const Rules& rules) {
  const std::int64_t smallest = deck.copies.begin()->first;
  if (rules.operations.subtract || rules.operations.divide || rules.unary_minus || rules.bound() ||
      NumeralRules::of(rules).apply() || smallest < 1)
    return std::nullopt;
  // From 2 on, a * b >= a + b.
  const bool counts_each = !rules.any_cards && (smallest > 1 || !rules.operations.multiply);
  return times<std::int64_t>(smallest, counts_each ? static_cast<std::int64_t>(hand_size) : 1);
}

/// Whether each target has a prime factor that no card has, as 101 has among the cards 1 to 99. It looks at no more
/// than a million pairs of a card and a target, and says no if that is not enough.
inline bool lacks_factors(const Deck& deck, const Range& targets) {
  if ((targets.first <= 0 && targets.last >= 0) || targets.first == INT64_MIN) return false;
  std::size_t looks = 0;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    std::int64_t rest = magnitude(targets[i]);
    for (const auto& pile : deck.copies) {
      if (++looks > 1'000'000) return false;
      while (pile.first != 0 && std::gcd(rest, pile.first) > 1) rest /= std::gcd(rest, pile.first);
      if (rest == 1) return false;
    }
  }
  return true;
}

/// Why no hand of that size makes any of the targets.
inline std::string obstacle_to_targets(const Deck& deck, std::size_t hand_size, const Rules& rules,
                                       const Range& targets) {
  const StepRule steps(rules.steps);
  const bool has_minus = rules.operations.subtract || rules.unary_minus || deck.copies.begin()->first < 0;
  if (targets.last < 1 && !steps.zero) return "under these rules, no hand makes less than 1";
  if (targets.last < 0 && !(steps.negatives && has_minus)) return "under these rules, no hand makes less than 0";
  const std::optional<std::int64_t> most = greatest_value(deck, hand_size, rules);
  if (most && targets.first > *most) return "no hand of the deck makes more than " + std::to_string(*most);
  if (most && targets.last < -*most) return "no hand of the deck makes less than " + std::to_string(-*most);
  const std::optional<std::int64_t> least = least_value(deck, hand_size, rules);
  if (least && targets.last < *least) return "no hand of the deck makes less than " + std::to_string(*least);
  const bool only_multiplies =
      !rules.operations.add && !rules.operations.subtract && !rules.bound() && !NumeralRules::of(rules).apply();
  if (only_multiplies && lacks_factors(deck, targets))
    return "without + or -, no hand makes a number with a prime factor that no card has";
  return {};
}

}  // namespace twentyfour::detail
