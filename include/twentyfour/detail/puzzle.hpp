// The first stage: refuse what cannot be solved exactly, and restate the rest in the terms that the searches use.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <string>

#include "../hand.hpp"
#include "../rules.hpp"
#include "code.hpp"
#include "fraction.hpp"
#include "short_sort.hpp"

namespace twentyfour::detail {

/// A step rule, taken apart so that a search can tighten it.
struct StepRule {
  bool fractions;
  bool negatives;
  bool zero;

  explicit constexpr StepRule(Steps steps)
      : fractions(steps == Steps::any),
        negatives(fractions || steps == Steps::integer),
        zero(steps != Steps::positive) {}

  template <class Value>
  [[nodiscard]] bool allows(const Value& value) const {
    return (negatives || value.numerator() >= 0) && (zero || value.numerator() != 0) &&
           (fractions || value.is_integer());
  }

  /// What the rule asks for, to end a sentence.
  [[nodiscard]] const char* demand() const {
    if (negatives) return "an integer";
    return zero ? "a whole number, 0 or more" : "a whole number, 1 or more";
  }
};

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
  Int bound = std::max(magnitude(target.numerator()), target.denominator());
  for (const auto& card : hand) {
    bound = checked_multiply(bound, checked_add(magnitude(card.numerator()), card.denominator()));
  }
  return bound;
}

template <class Int>
using SharedCards = std::shared_ptr<const BasicHand<Int>>;

template <class Int>
SharedCards<Int> sorted_cards(const BasicHand<Int>& hand) {
  auto cards = std::make_shared<BasicHand<Int>>(hand);
  short_sort(*cards, [](const auto& a, const auto& b) { return a < b; });
  return cards;
}

/// A valid puzzle in the integer type that is searched with, `Work`.
template <class Work>
struct Puzzle {
  using Value = Fraction<Work>;

  std::size_t size;
  std::array<Value, max_cards> cards{};  // Sorted.
  std::array<char, max_cards> tokens{};
  Value target;
  bool any_cards;
  StepRule rule;
  Operations operations;

  template <class Int>
  Puzzle(const BasicHand<Int>& sorted, const BasicRational<Int>& goal, const Rules& rules)
      : size(sorted.size()),
        target(value_of(goal)),
        any_cards(rules.any_cards),
        rule(rules.steps),
        operations(rules.operations) {
    for (std::size_t place = 0; place < size; ++place) {
      cards[place] = value_of(sorted[place]);
      tokens[place] = token_at(sorted, place);
    }
  }

  template <class Int>
  static Value value_of(const BasicRational<Int>& number) {
    return {convert<Work>(number.numerator()), convert<Work>(number.denominator())};
  }

  /// With no negative card or target, any solution can have its minus signs moved until no step is negative, and that
  /// form is the simpler. Unless moved signs count as distinct, the search can therefore skip half of all values.
  void ignore_moved_signs() { rule.negatives = rule.negatives && (cards[0].top < 0 || target.top < 0); }
};

/// Validates a puzzle and calls `use(puzzle, sorted_cards)`, with the narrowest integer type that cannot overflow.
template <class Int, class Use>
auto with_puzzle(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Rules& rules, Use use) {
  validate(hand, rules);
  [[maybe_unused]] const Int bound = overflow_bound(hand, target);
  const SharedCards<Int> cards = sorted_cards(hand);
  if constexpr (is_wider<Int, std::int64_t>) {
    if (!fits<Int128>(bound)) return use(Puzzle<Int>(*cards, target, rules), cards);
    if (!fits<std::int64_t>(bound)) return use(Puzzle<Int128>(*cards, target, rules), cards);
  }
  return use(Puzzle<std::int64_t>(*cards, target, rules), cards);
}

}  // namespace twentyfour::detail
