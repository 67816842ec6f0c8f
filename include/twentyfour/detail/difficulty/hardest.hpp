// A score that no puzzle of a deck can pass, so that a request for harder ones is refused without a search. A puzzle
// is at its hardest if it has one route, and each step of that has the largest numbers and every trait that people
// dislike. No puzzle is like that, so the bound is loose: classic hands score up to 7, and it allows them 21.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>

#include "../deck/obstacles.hpp"
#include "../support/float_environment.hpp"
#include "effort.hpp"

namespace twentyfour::detail {

/// It follows `Player` and `step_effort`, term by term. It must be called `with_default_floats`.
inline double hardest_score(const Deck& deck, std::size_t hand_size, Rules rules, const Range& targets) {
  const auto dislike = [](Trait trait) { return (std::max)(fitted_weights[trait], 0.0); };
  const auto most_digits = [&](std::size_t cards) {
    rules.max_cards = cards;
    return digits((std::min)(greatest_value(deck, hand_size, rules).value_or(INT64_MAX), Felt::largest));
  };
  const std::int64_t nearest_to_0 = magnitude(std::clamp<std::int64_t>(0, targets.first, targets.last));
  const double scale = scale_for({Fraction<std::int64_t>{nearest_to_0, 1}, false});
  const double oddities = dislike(division) + (rules.steps == Steps::any ? dislike(fraction) : 0) + dislike(makes_one) +
                          dislike(makes_factor) + dislike(product_to_target) + dislike(cards_to_target);
  // Sorted by size, the steps of an expression have at most 2, 3, 4... cards, and one operand at most half of those.
  double effort = 0;
  for (std::size_t cards = 2; cards <= hand_size; ++cards) {
    const double sizes = dislike(result_digits) * most_digits(cards) + dislike(operand_digits) * most_digits(cards / 2);
    const auto pairings = static_cast<double>(2 * cards - 3);
    effort += (std::max)(dislike(padding), scale * sizes + oddities) + std::log(pairings);
  }
  const double look = dislike(different_cards) + dislike(card_digits) * digits(13) + dislike(ones);
  return (std::max)(fitted_weights[base] + look + fitted_weights[rarity] * effort, 0.0);
}

/// Why no hand of that size has a score as high as `least`, or an empty text.
inline std::string obstacle_to_score(const Deck& deck, std::size_t hand_size, const Rules& rules, const Range& targets,
                                     double least) {
  const double most = with_default_floats([&] { return std::ceil(hardest_score(deck, hand_size, rules, targets)); });
  if (least <= most) return {};
  return "no hand of the deck has a difficulty above " + std::to_string(static_cast<int>(most));
}

}  // namespace twentyfour::detail
