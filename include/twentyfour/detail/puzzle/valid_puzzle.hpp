// The first stage: validate a puzzle, and restate it in the terms that the searches use.
#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include "../../hand.hpp"
#include "../../options.hpp"
#include "../form/code.hpp"
#include "../number/fraction.hpp"
#include "../support/short_sort.hpp"
#include "validate.hpp"

namespace twentyfour::detail {

template <class Int>
using SharedCards = std::shared_ptr<const BasicHand<Int>>;

template <class Int>
SharedCards<Int> sorted_cards(const BasicHand<Int>& hand) {
  auto cards = std::make_shared<BasicHand<Int>>(hand);
  short_sort(*cards, [](const auto& a, const auto& b) { return a < b; });
  return cards;
}

/// A puzzle in which no search can overflow `Int`.
template <class Int>
struct ValidPuzzle {
  using Value = Fraction<Int>;

  std::size_t size;
  std::array<Value, max_cards> cards{};  // Sorted.
  std::array<char, max_cards> tokens{};
  Value target;
  bool any_cards;
  StepRule rule;
  Operations operations;
  Engine engine;

  template <class Given>
  ValidPuzzle(const BasicHand<Given>& sorted, const BasicRational<Given>& goal, const Options& options)
      : size(sorted.size()),
        target(value_of(goal)),
        any_cards(options.rules.any_cards),
        rule(options.rules.steps),
        operations(options.rules.operations),
        engine(options.engine) {
    for (std::size_t place = 0; place < size; ++place) {
      cards[place] = value_of(sorted[place]);
      tokens[place] = token_at(sorted, place);
    }
  }

  template <class Given>
  static Value value_of(const BasicRational<Given>& number) {
    return {convert<Int>(number.numerator()), convert<Int>(number.denominator())};
  }

  /// With no negative card or target, any solution can have its signs moved until no step is negative, and that form
  /// is the simpler. Unless moved signs count as distinct, a tuned search can therefore skip half of all values.
  void skip_moved_signs() {
    if (engine == Engine::automatic && cards[0].top >= 0 && target.top >= 0) rule.negatives = false;
  }
};

/// Validates a puzzle and calls `use(puzzle, sorted_cards)`, with the narrowest integer type that cannot overflow.
template <class Int, class Use>
auto with_puzzle(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Options& options, Use use) {
  validate(hand, options.rules);
  [[maybe_unused]] const Int bound = overflow_bound(hand, target);
  const SharedCards<Int> cards = sorted_cards(hand);
  if constexpr (is_wider<Int, std::int64_t>) {
    if (!fits<Int128>(bound)) return use(ValidPuzzle<Int>(*cards, target, options), cards);
    if (!fits<std::int64_t>(bound)) return use(ValidPuzzle<Int128>(*cards, target, options), cards);
  }
  return use(ValidPuzzle<std::int64_t>(*cards, target, options), cards);
}

}  // namespace twentyfour::detail
