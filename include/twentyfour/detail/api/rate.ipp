// The definitions of what rate.hpp declares.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "../../solve.hpp"
#include "../../steps.hpp"
#include "../difficulty/player.hpp"
#include "../queries/needs_fraction.hpp"

namespace twentyfour {
namespace detail {

/// The scores at which medium, hard and fiendish begin.
inline constexpr std::array<double, 3> grade_floors{2, 3, 4.25};

/// What stands out in the solution that a person is most likely to find.
template <class Int>
void describe(const BasicExpression<Int>& likeliest, const std::vector<BasicStep<Int>>& working,
              std::vector<std::string>& reasons) {
  if (working.empty()) return reasons.push_back("a card is the target");

  BasicRational<Int> largest = std::max<BasicRational<Int>>(abs(working.back().result), 30);
  for (const auto& card : likeliest.cards()) largest = (std::max)(largest, abs(card));
  const auto peak = std::max_element(working.begin(), working.end(),
                                     [&](const auto& a, const auto& b) { return abs(a.result) < abs(b.result); });
  if (abs(peak->result) > largest) reasons.push_back("passes through " + to_string(peak->result));

  const auto uses = [&](Operation operation) {
    return std::any_of(working.begin(), working.end(), [&](const auto& step) { return step.operation == operation; });
  };
  if (uses(Operation::divide)) {
    reasons.emplace_back("uses division");
  } else if (!uses(Operation::multiply)) {
    reasons.emplace_back("takes only adding and subtracting");
  }
  const BasicStep<Int>& last = working.back();
  if (last.operation == Operation::multiply && last.left > 1 && last.right > 1) {
    reasons.push_back("ends with " + to_string(last.left) + " times " + to_string(last.right));
  }
}

/// Of a puzzle that has a solution. It must be called `with_default_floats`.
template <class Int>
Rating rate_solvable(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Options& options) {
  const Playthrough play = with_puzzle(hand, target, options, [&](const auto& puzzle) {
    Meter meter(options.budget);
    return play_through(puzzle, fitted_weights, meter);
  });

  Rating rating;
  rating.score = std::round((std::max)(play.difficulty, 0.0) * 100) / 100;
  const auto& floors = grade_floors;
  rating.grade = static_cast<Grade>(std::upper_bound(floors.begin(), floors.end(), rating.score) - floors.begin());
  rating.reasons.push_back(play.endings == 1  ? "has only one way to finish"
                           : play.endings < 6 ? "has few ways to finish"
                                              : "has many ways to finish");
  const BasicExpression<Int> likeliest = detail::ExpressionAccess::make(sorted_cards(hand), play.likeliest);
  const std::vector<BasicStep<Int>> working = steps(likeliest);
  const bool has_fraction =
      std::any_of(working.begin(), working.end(), [](const auto& step) { return !step.result.is_integer(); });
  if (has_fraction && detail::needs_fraction<Int>(hand, target, options))
    rating.reasons.emplace_back("needs a fraction");
  detail::describe(likeliest, working, rating.reasons);
  return rating;
}

}  // namespace detail

template <Searchable Int>
std::optional<Rating> rate(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options) {
  if (options.rules.has_house_rules()) detail::refuse_under_house_rules("a grade");
  // Proving that there is no solution is far quicker when only one way to each value is kept.
  if (!solve_one<Int>(hand, target, options)) return std::nullopt;
  return detail::with_default_floats([&] { return detail::rate_solvable<Int>(hand, target, options); });
}

}  // namespace twentyfour
