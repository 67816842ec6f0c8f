// How much a person dislikes a step, or a hand. Each trait adds its weight to the effort; docs/difficulty.md says how
// the weights are fitted to the solving times of real players.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../../rules.hpp"
#include "../number/fraction.hpp"
#include "../operations/operation_table.hpp"

namespace twentyfour::detail {

enum Trait : std::size_t {
  // Of a step.
  padding,            // * 1, / 1, + 0 or - 0.
  division,           // This and the rest apply only to a step that neither pads nor cancels, as 7 - 7 and 7 / 7 do.
  fraction,           // Its result is not an integer.
  result_digits,      // The size of its result,
  operand_digits,     // and of its smaller operand.
  makes_one,          // 8 - 7, which gets rid of two cards.
  makes_factor,       // Its result divides the target.
  product_to_target,  // It multiplies up to the target,
  cards_to_target,    // or two cards multiply or divide to it, which leaps to the eye.
  // Of a hand, as the mean over its cards.
  different_cards,
  card_digits,
  ones,
  // From the chance of success to the score.
  base,
  rarity,
  trait_count
};

using Weights = std::array<double, trait_count>;

/// In the order of the traits, as tests/fit/fit_difficulty.cpp prints them.
inline constexpr Weights fitted_weights{1.59, 1.58,  2.80, 1.13,  0.97,  -1.45, -0.85,
                                        0.92, -0.98, 2.11, -1.61, -2.17, -1.20, 0.55};

/// A value as it strikes a person.
struct Felt {
  static constexpr std::int64_t largest = std::int64_t{1} << 40;

  std::int64_t size;
  bool is_fraction;
  bool is_card;

  template <class Value>
  Felt(const Value& value, bool card)
      : size(static_cast<std::int64_t>(
            std::min<WideOf<Value>>(magnitude(value.numerator()) / value.denominator(), largest))),
        is_fraction(!value.is_integer()),
        is_card(card) {}

  [[nodiscard]] bool is(std::int64_t whole) const { return !is_fraction && size == whole; }
};

inline double digits(std::int64_t size) { return std::log10(static_cast<double>(size) + 1); }

/// Someone who aims at 952 expects larger numbers than someone who aims at 24.
inline double scale_for(const Felt& target) { return digits(24) / digits(std::max<std::int64_t>(target.size, 24)); }

inline double step_effort(const Weights& weights, const Felt& left, Operation operation, const Felt& right,
                          const Felt& result, const Felt& target, double scale) {
  const bool multiplies = operation == Operation::multiply;
  const bool divides = operation == Operation::divide;
  const bool cancels = divides ? result.is(1) : operation == Operation::subtract && result.is(0);
  const bool pads = multiplies || divides ? right.is(1) || (multiplies && left.is(1)) : left.is(0) || right.is(0);
  const auto weigh = [&](Trait trait, bool applies) { return applies ? weights[trait] : 0; };
  if (cancels || pads) return weigh(padding, pads);

  const bool to_target = result.is(target.size);
  const bool is_factor =
      !result.is_fraction && result.size > 1 && result.size < target.size && target.size % result.size == 0;
  return scale * (weights[result_digits] * digits(result.size) +
                  weights[operand_digits] * digits((std::min)(left.size, right.size))) +
         weigh(division, divides) + weigh(fraction, result.is_fraction) + weigh(makes_one, result.is(1)) +
         weigh(makes_factor, is_factor) + weigh(product_to_target, to_target && multiplies) +
         weigh(cards_to_target, to_target && (multiplies || divides) && left.is_card && right.is_card);
}

inline double card_effort(const Weights& weights, const Felt& card, bool repeats) {
  // This weight only offsets those of the steps, so it is not carried beyond the cards that it was fitted on.
  const double size = digits(std::min<std::int64_t>(card.size, 13));
  return (repeats ? 0 : weights[different_cards]) + weights[card_digits] * size + (card.is(1) ? weights[ones] : 0);
}

}  // namespace twentyfour::detail
