// What the optional rules mean for one step, and for the choice of cards.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "../../hand.hpp"
#include "../form/operations.hpp"
#include "step_rule.hpp"

namespace twentyfour::detail {

constexpr bool has_bound(const Operations& allowed) { return allowed.power || allowed.root || allowed.factorial; }

/// Whether the rules go beyond + - * / on cards in any order, which is all that the other searches know.
constexpr bool has_house_rules(const Rules& rules) {
  return has_bound(rules.operations) || rules.join || rules.in_order;
}

constexpr bool limits_cards(const Rules& rules) {
  return !rules.require.empty() || rules.min_cards != 1 || rules.max_cards != SIZE_MAX;
}

constexpr bool allows(const Rules& rules, Operation operation) {
  return operation == Operation::join ? rules.join : rules.operations.contains(operation);
}

[[noreturn]] inline void refuse_under_house_rules(const std::string& what) {
  throw InvalidPuzzle(what + " is not defined with powers, roots, factorials, joined cards or cards in order");
}

template <class Value>
bool is_joinable(const Value& card) {
  return card.denominator() == 1 && card.numerator() >= 0;
}

/// Which steps are moves, on values in lowest terms.
struct MoveRule {
  StepRule steps;
  std::int64_t bound;  // Every numerator and denominator is below it. 0 for none.

  explicit constexpr MoveRule(const Rules& rules) : steps(rules.steps), bound(rules.bound().value_or(0)) {}

  template <class Value>
  [[nodiscard]] bool allows(const Value& value) const {
    return (bound == 0 || (magnitude(value.numerator()) < bound && value.denominator() < bound)) && steps.allows(value);
  }

  /// What a value that is not allowed fails to do, to end a sentence.
  template <class Value>
  [[nodiscard]] std::string demand(const Value& value) const {
    return steps.allows(value) ? "stay below 10^18" : std::string("be ") + steps.demand();
  }

  /// A root or factorial that changes nothing is no move, so every run of them ends. Only numerals may be joined.
  template <class Value>
  [[nodiscard]] std::optional<Value> play(Operation operation, const Value& left, const Value& right) const {
    if (operation == Operation::join && left.numerator() == 0) return std::nullopt;
    const std::optional<Value> made = in_lowest_terms(operation, left, right);
    if (!made || !allows(*made)) return std::nullopt;
    const bool is_same = made->numerator() == left.numerator() && made->denominator() == left.denominator();
    return is_same && is_unary(operation) ? std::nullopt : made;
  }

  /// The result, whether or not it is allowed.
  template <class Value>
  [[nodiscard]] std::optional<Value> in_lowest_terms(Operation operation, const Value& left, const Value& right) const {
    return result_of(operation, left, right, bound != 0);
  }
  template <class Int>
  [[nodiscard]] std::optional<Fraction<Int>> in_lowest_terms(Operation operation, const Fraction<Int>& left,
                                                             const Fraction<Int>& right) const {
    const auto made = outcome_of(operation, left, right);
    return made ? std::optional(Fraction<Int>{made->top, made->bottom}) : std::nullopt;
  }
};

/// Of a step that has no result, to end a sentence.
template <class Value>
const char* why_no_result(Operation operation, const Value& left, const Value& right) {
  const auto made = outcome_of(operation, left, right);
  return !made && made.failure() == Failure::no_value ? "has no exact value"
                                                      : "is too large: each step must stay below 10^18";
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

/// Whether a solution may use just these cards, where any may be left out.
template <class Int>
bool may_use(const BasicHand<Int>& cards, const Rules& rules) {
  return cards.size() >= rules.min_cards && cards.size() <= rules.max_cards && !lacked_card(cards, rules);
}

}  // namespace twentyfour::detail
