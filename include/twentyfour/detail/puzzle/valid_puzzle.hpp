// A puzzle with its options, validated, and restated in the terms that the searches use.
//
// A card's "place" is where it stands in the sorted hand, and its "position" where it stands for a search. The two
// differ only in a game whose cards stay in order. A set of either is an `unsigned` with a bit for each.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "../../expression.hpp"
#include "../../options.hpp"
#include "../../validate.hpp"
#include "../rules/legal_writing.hpp"
#include "../support/function_ref.hpp"

namespace twentyfour::detail {

template <class Int>
std::optional<BasicExpression<Int>> expression_of(const BasicHand<Int>& hand, const std::optional<Code>& code) {
  if (!code) return std::nullopt;
  return ExpressionAccess::make(sorted_cards(hand), *code);
}

/// For each set of places, whether a solution may use just those. `cards_at(place)` gives the cards that one stands
/// for.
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
  std::size_t size;
  std::array<Fraction<Int>, max_cards> cards;  // By place, in lowest terms.
  std::array<char, max_cards> tokens{};
  std::array<std::uint8_t, max_cards> place_at{};  // By position.
  Fraction<Int> target;
  Operations operations;  // For a search. With unary minus, either of + and - can stand for the other.
  Operations signs;       // As they may be written.
  NumeralRules numeral_rules;
  std::size_t most_parentheses = SIZE_MAX;
  MoveRule rule{Rules()};
  bool any_cards = false;
  bool in_order = false;
  bool has_house_rules = false;
  bool only_joins = false;  // That is its one house rule.
  Engine engine = Engine::automatic;
  unsigned joinable = 0;     // The places of the cards that may be joined, or have a point.
  std::vector<bool> usable;  // From `usable_sets`. Empty if any cards will do.
  /// Part-way through a game the cards are results, with parentheses inside them. This counts a whole solution's.
  const FunctionRef<std::size_t(CodeView)>* count_parentheses = nullptr;

  /// With the default options.
  template <class Given>
  ValidPuzzle(const BasicHand<Given>& hand, const BasicRational<Given>& goal)
      : size(hand.size()), target(converted(goal)) {
    sort_cards(hand);
  }

  template <class Given>
  ValidPuzzle(const BasicHand<Given>& hand, const BasicRational<Given>& goal, const Options& options)
      : size(hand.size()),
        target(converted(goal)),
        operations(options.rules.operations),
        signs(operations),
        numeral_rules(NumeralRules::of(options.rules)),
        most_parentheses(options.rules.max_parens),
        rule(options.rules),
        any_cards(options.rules.any_cards),
        in_order(options.rules.in_order),
        has_house_rules(options.rules.has_house_rules()),
        engine(options.engine) {
    sort_cards(hand);
    if (has_house_rules || limits_cards(options.rules)) apply_rules_for_cards(hand, options.rules);
  }

  [[nodiscard]] bool may_use(unsigned places) const {
    return any_cards ? usable.empty() || usable[places] : places + 1 == 1U << size;
  }

  [[nodiscard]] bool has_whole_cards() const { return is_whole_; }

  [[nodiscard]] unsigned places_at(unsigned positions) const {
    if (!in_order) return positions;
    unsigned places = 0;
    for (std::size_t at = 0; at < size; ++at) places |= (positions >> at & 1) << place_at[at];
    return places;
  }

  /// The cards by position, as the type of fraction that a search works in.
  template <class Value>
  [[nodiscard]] Numerals<Value> numerals() const {
    Numerals<Value> made(numeral_rules);
    for (std::size_t at = 0; at < size; ++at) {
      const std::size_t place = place_at[at];
      made.add_card(fraction_as<Value>(cards[place]), tokens[place], (joinable >> place & 1) != 0);
    }
    return made;
  }

  /// Calls `visit(value, code)` for the numbers that two or more cards make side by side. With a `goal`, which need not
  /// be in lowest terms, only for that one.
  template <class Visit>
  void each_joined(unsigned positions, const Fraction<Int>* goal, const Visit& visit) const {
    if (goal != nullptr && !goal->is_integer()) return;
    const Reduced<Int> whole{goal != nullptr ? goal->top / goal->bottom : 0, 1};
    numerals<Reduced<Int>>().each_of_all(positions, goal != nullptr ? &whole : nullptr,
                                         [&](const Numeral<Reduced<Int>>& numeral) {
                                           visit({numeral.value.top, 1}, numeral.code);
                                           return false;
                                         });
  }

  /// Of a solution, worked out in that type of fraction.
  template <class Value>
  [[nodiscard]] Complexity complexity(CodeView code) const {
    return complexity_of(code, CardsAs<Value>{cards.data()});
  }

  [[nodiscard]] PartOrder part_order() const { return in_order ? PartOrder::as_given : PartOrder::sorted; }

  /// Any code, flattened and then written so that each of its steps is legal.
  [[nodiscard]] Code as_printed(CodeView code) const { return legally_written(flattened(code, part_order())); }

  /// The same for a code that is flat already, but for where its negations stand.
  [[nodiscard]] Code flat_as_printed(CodeView flat) const {
    return has_negation(flat) ? as_printed(flat) : legally_written(flat);
  }

  [[nodiscard]] bool limits_parentheses() const { return most_parentheses != SIZE_MAX; }
  /// Of a solution as it is written.
  [[nodiscard]] bool has_few_parentheses(CodeView code) const {
    if (!limits_parentheses()) return true;
    return (count_parentheses != nullptr ? (*count_parentheses)(code) : parentheses_in(code)) <= most_parentheses;
  }
  /// Of a flat code that is to be part of one.
  [[nodiscard]] bool may_have_few_parentheses(CodeView flat) const {
    return !limits_parentheses() || parentheses_in(flat) <= most_parentheses;
  }

  /// An upper bound on what one value keeps on the heap.
  [[nodiscard]] std::size_t digit_bytes() const {
    if constexpr (is_bounded<Int>) return 0;
    std::string digits;
    for (const Fraction<Int>& card : cards) append_digits(digits, Int(magnitude(card.top) + card.bottom));
    append_digits(digits, Int(magnitude(target.top) + target.bottom));
    return digits.size() + 32;
  }

  /// With + - * / and no negative card or target, any solution can have its signs moved until no step is negative, as
  /// from (1 - 3) * (2 - 4) to (3 - 1) * (4 - 2), and that form is the simpler. Unless moved signs count as distinct,
  /// an accelerator can therefore skip half of all values.
  void skip_moved_signs() {
    if (engine == Engine::automatic && !has_house_rules && cards[0].top >= 0 && target.top >= 0)
      rule.steps.negatives = false;
  }

 private:
  [[nodiscard]] Code legally_written(CodeView flat) const {
    const LegalWriting write(CardsAs<Reduced<Int>>{cards.data()}, rule, signs, in_order);
    Code written = write(flat);
    // Without -, a - 0 has become a + 0, which may sort another way.
    return signs == operations ? written : write(flattened(written, part_order()));
  }

  template <class Given>
  void apply_rules_for_cards(const BasicHand<Given>& hand, const Rules& rules) {
    for (std::size_t place = 0; numeral_rules.apply() && place < size; ++place)
      joinable |= (is_joinable(cards[place]) ? 1U : 0U) << place;
    only_joins = rules.join && !has_house_rules_besides(rules, &Rules::join);
    if (rule.negates) operations.add = operations.subtract = signs.add || signs.subtract;
    if (!limits_cards(rules)) return;
    const SharedCards<Given> given = sorted_cards(hand);
    usable = usable_sets(size, rules, [&](std::size_t place) { return BasicHand<Given>{(*given)[place]}; });
  }

  template <class Given>
  void sort_cards(const BasicHand<Given>& hand) {
    std::array<std::uint8_t, max_cards> order{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};  // By place: where the hand has that card.
    std::span used(order.data(), size);
    insertion_sort(used, [&](std::size_t a, std::size_t b) { return hand[a] < hand[b]; });
    cards.fill({0, 1});
    std::size_t first_equal = 0;
    for (std::size_t place = 0; place < used.size(); ++place) {
      const BasicRational<Given>& card = hand[order[place]];
      if (card != hand[order[first_equal]]) first_equal = place;
      cards[place] = converted(card);
      tokens[place] = card_token(first_equal);
      place_at[in_order ? order[place] : place] = static_cast<std::uint8_t>(place);
      is_whole_ &= card.is_integer();
    }
  }

  template <class Given>
  static Fraction<Int> converted(const BasicRational<Given>& number) {
    return {convert<Int>(number.numerator()), convert<Int>(number.denominator())};
  }

  bool is_whole_ = true;
};

/// To spare the compiler, house rules are searched in only the narrowest type and the widest.
template <class Int>
inline constexpr bool searches_house_rules = std::is_same_v<Int, std::int64_t> || !std::is_same_v<Int, Int128>;

/// Calls `use(puzzle)` with a puzzle made from `givens`, in the narrowest integer type that holds `bound`. Unless it
/// `takes_128_bits`, that is 64 bits or `Int`.
template <class Int, class Use, class... Givens>
auto in_narrowest_type([[maybe_unused]] const Int& bound, [[maybe_unused]] bool takes_128_bits, Use use,
                       const Givens&... givens) {
  if constexpr (is_wider<Int, std::int64_t>) {
    if (!fits<std::int64_t>(bound))
      return takes_128_bits && fits<Int128>(bound) ? use(ValidPuzzle<Int128>(givens...))
                                                   : use(ValidPuzzle<Int>(givens...));
  }
  return use(ValidPuzzle<std::int64_t>(givens...));
}

/// Validates a puzzle and calls `use(puzzle)`, with the narrowest integer type that cannot overflow.
template <class Int, class Use>
auto with_puzzle(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Options& options, Use use) {
  validate_hand(hand, options.rules);
  const Int bound = overflow_bound(hand, target, options.rules);
  return in_narrowest_type(bound, !options.rules.has_house_rules(), use, hand, target, options);
}

/// The same with the default options, which compiles none of the rules.
template <class Int, class Use>
auto with_puzzle(const BasicHand<Int>& hand, const BasicRational<Int>& target, Use use) {
  validate_size(hand.size(), max_cards);
  return in_narrowest_type(overflow_bound(hand, target), true, use, hand, target);
}

}  // namespace twentyfour::detail
