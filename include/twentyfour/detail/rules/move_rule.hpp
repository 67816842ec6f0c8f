// Which steps a game allows, apart from the choice of operations.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "../../rules.hpp"
#include "../operations/operation_table.hpp"

namespace twentyfour::detail {

/// `Steps`, taken apart so that a search can tighten it.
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
           (fractions || value.denominator() == 1 || value.numerator() % value.denominator() == 0);
  }
};

/// The step rule together with the bound. Its values must be in lowest terms.
struct MoveRule {
  StepRule steps;
  std::int64_t bound;  // Every numerator and denominator is below it. 0 for none.
  bool negates;

  explicit constexpr MoveRule(const Rules& rules)
      : steps(rules.steps), bound(rules.bound().value_or(0)), negates(rules.unary_minus && steps.negatives) {}

  template <class Value>
  [[nodiscard]] bool allows(const Value& value) const {
    return (bound == 0 || (magnitude(value.numerator()) < bound && value.denominator() < bound)) && steps.allows(value);
  }

  /// The exact result of a step, whether or not it is allowed. Where there is no bound, one that is too large for
  /// `Value` throws `Overflow`.
  template <class Value>
  [[nodiscard]] std::optional<Value> exact_result(Operation operation, const Value& left, const Value& right) const {
    if (divides_by_zero(operation, right)) return std::nullopt;
    if (bound == 0) {
      if (is_arithmetic(operation)) return result_of_step(operation, left, right);
    }
    const auto made = outcome_of(operation, left, right);
    if (made) return fraction_as<Value>(*made);
    if (bound == 0 && made.failure() == Failure::too_large) refuse_overflow();
    return std::nullopt;
  }

  /// The result of a step that is a legal move. A unary step that changes nothing, such as 2! or sqrt(1), is none. So
  /// every run of them ends, unless it negates twice.
  template <class Value>
  [[nodiscard]] std::optional<Value> result(Operation operation, const Value& left, const Value& right) const {
    std::optional<Value> made = exact_result(operation, left, right);
    if (made && (!allows(*made) || (is_unary(operation) && *made == left))) made.reset();
    return made;
  }

  /// What a value that is not allowed fails to do. It ends the sentence "each step must ...".
  template <class Value>
  [[nodiscard]] const char* demand(const Value& value) const {
    if (steps.allows(value)) return "stay below 10^18";
    if (steps.negatives) return "be an integer";
    return steps.zero ? "be a whole number, 0 or more" : "be a whole number, 1 or more";
  }
};

/// Of a step that has no exact result, to end a sentence.
template <class Value>
const char* why_no_result(Operation operation, const Value& left, const Value& right) {
  const auto made = outcome_of(operation, left, right);
  return !made && made.failure() == Failure::no_value ? "has no exact value"
                                                      : "is too large: each step must stay below 10^18";
}

/// Whether a game has other house rules than these, which are such as `&Rules::join`.
template <class... Rule>
constexpr bool has_house_rules_besides(Rules rules, Rule... these) {
  ((rules.*these = false), ...);
  return rules.has_house_rules();
}

[[noreturn]] inline void refuse_under_house_rules(const std::string& what) {
  throw InvalidPuzzle(what +
                      " is not defined with powers, roots, factorials, joined cards or cards in order, nor with "
                      "points, unary minus, a limit on parentheses, - without + or / without *");
}

}  // namespace twentyfour::detail
