// The first stage: validate a puzzle, and restate it in the terms that the searches use.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "../../expression.hpp"
#include "../../options.hpp"
#include "../form/complexity.hpp"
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

template <class Int>
std::optional<BasicExpression<Int>> expression_of(const BasicHand<Int>& hand, const std::optional<Code>& code) {
  if (!code) return std::nullopt;
  return ExpressionAccess::make(sorted_cards(hand), *code);
}

/// `cards_at(place)` gives the cards that a place stands for.
template <class CardsAt>
std::vector<bool> usable_sets(std::size_t size, const Rules& rules, CardsAt cards_at) {
  std::vector<bool> usable(std::size_t{1} << size);
  for (std::size_t chosen = 0; chosen < usable.size(); ++chosen) {
    decltype(cards_at(0)) cards;
    for (std::size_t place = 0; place < size; ++place) {
      if ((chosen >> place & 1) == 0) continue;
      for (const auto& card : cards_at(place)) cards.push_back(card);
    }
    usable[chosen] = may_use(cards, rules);
  }
  return usable;
}

/// A puzzle in which no search can overflow `Int`.
template <class Int>
struct ValidPuzzle {
  using Value = Fraction<Int>;

  std::size_t size;
  std::array<Value, max_cards> cards;  // Sorted.
  std::array<char, max_cards> tokens{};
  Value target;
  bool any_cards;
  StepRule rule;
  Operations operations;
  Engine engine;
  std::vector<bool> usable;  // For each set of places, whether a solution may use just those. Empty if any will do.

  // House rules.
  bool is_house;
  bool in_order;
  MoveRule moves;
  unsigned joinable = 0;                         // A bit for each place.
  std::array<std::uint8_t, max_cards> places{};  // Of the cards, in the order that they were given.

  template <class Given>
  ValidPuzzle(const BasicHand<Given>& hand, const BasicRational<Given>& goal, const Options& options)
      : size(hand.size()),
        target(value_of(goal)),
        any_cards(options.rules.any_cards),
        rule(options.rules.steps),
        operations(options.rules.operations),
        engine(options.engine),
        is_house(has_house_rules(options.rules)),
        in_order(options.rules.in_order),
        moves(options.rules) {
    // Counting the cards that come before each one sorts them with no branch to guess wrong. A count takes four bits.
    std::uint64_t counts = 0;
    for (std::size_t i = 1; i < size; ++i) {
      for (std::size_t earlier = 0; earlier < i; ++earlier)
        counts += std::uint64_t{1} << 4 * (hand[i] < hand[earlier] ? earlier : i);
    }
    cards.fill({0, 1});
    for (std::size_t i = 0; i < size; ++i, counts >>= 4) {
      cards[counts & 15] = value_of(hand[i]);
      places[i] = static_cast<std::uint8_t>(in_order ? counts & 15 : i);
    }
    for (std::size_t place = 0; options.rules.join && place < size; ++place)
      joinable |= (is_joinable(cards[place]) ? 1U : 0U) << place;
    tokens[0] = card_token(0);
    for (std::size_t place = 1; place < size; ++place) {
      const bool repeats = cards[place].bottom == cards[place - 1].bottom && cards[place].top == cards[place - 1].top;
      tokens[place] = repeats ? tokens[place - 1] : card_token(place);
    }
    if (limits_cards(options.rules)) {
      const SharedCards<Given> given = sorted_cards(hand);
      usable = usable_sets(size, options.rules, [&](std::size_t place) { return BasicHand<Given>{(*given)[place]}; });
    }
  }

  [[nodiscard]] bool may_use(unsigned chosen) const {
    return any_cards ? usable.empty() || usable[chosen] : chosen + 1 == 1U << size;
  }

  template <class Given>
  static Value value_of(const BasicRational<Given>& number) {
    return {convert<Int>(number.numerator()), convert<Int>(number.denominator())};
  }

  /// An upper bound on what one value keeps on the heap.
  [[nodiscard]] std::size_t digit_bytes() const {
    if constexpr (is_bounded<Int>) return 0;
    std::string digits;
    for (const Value& card : cards) append_digits(digits, Int(magnitude(card.top) + card.bottom));
    append_digits(digits, Int(magnitude(target.top) + target.bottom));
    return digits.size() + 32;
  }

  /// With no negative card or target, any solution can have its signs moved until no step is negative, and that form
  /// is the simpler. Unless moved signs count as distinct, a tuned search can therefore skip half of all values.
  void skip_moved_signs() {
    if (engine == Engine::automatic && !is_house && cards[0].top >= 0 && target.top >= 0) rule.negatives = false;
  }
};

/// To spare the compiler, house rules are searched in only the narrowest type and the widest.
template <class Int>
inline constexpr bool searches_house_rules = std::is_same_v<Int, std::int64_t> || !std::is_same_v<Int, Int128>;

template <class Int>
Complexity complexity_of(CodeView code, const ValidPuzzle<Int>& puzzle) {
  using Value = Fraction<Int>;
  if (!puzzle.is_house)
    return complexity_of<max_cards>(
        code, puzzle.cards, [](Operation each, const Value& a, const Value& b) { return detail::apply(each, a, b); });
  return complexity_of<max_cards>(code, puzzle.cards, [&](Operation each, const Value& a, const Value& b) {
    return puzzle.moves.in_lowest_terms(each, a, b).value();
  });
}

/// Validates a puzzle and calls `use(puzzle)`, with the narrowest integer type that cannot overflow.
template <class Int, class Use>
auto with_puzzle(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Options& options, Use use) {
  validate(hand, options.rules);
  [[maybe_unused]] const Int bound = overflow_bound(hand, target, options.rules);
  if constexpr (is_wider<Int, std::int64_t>) {
    if (!fits<Int128>(bound) || (has_house_rules(options.rules) && !fits<std::int64_t>(bound)))
      return use(ValidPuzzle<Int>(hand, target, options));
    if (!fits<std::int64_t>(bound)) return use(ValidPuzzle<Int128>(hand, target, options));
  }
  return use(ValidPuzzle<std::int64_t>(hand, target, options));
}

}  // namespace twentyfour::detail
