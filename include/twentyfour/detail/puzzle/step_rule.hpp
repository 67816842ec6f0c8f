#pragma once

#include "../../rules.hpp"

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
           (fractions || value.denominator() == 1 || value.numerator() % value.denominator() == 0);
  }

  /// What the rule asks for, to end a sentence.
  [[nodiscard]] const char* demand() const {
    if (negatives) return "an integer";
    return zero ? "a whole number, 0 or more" : "a whole number, 1 or more";
  }
};

}  // namespace twentyfour::detail
