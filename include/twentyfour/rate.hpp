#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "detail/player.hpp"
#include "solve.hpp"
#include "steps.hpp"

namespace twentyfour {

enum class Grade { easy, medium, hard, fiendish };

constexpr const char* to_string(Grade grade) {
  return std::array{"easy", "medium", "hard", "fiendish"}[static_cast<std::size_t>(grade)];
}

struct Rating {
  double score = 0;  ///< 0 or more, to two decimals. One point more is about twice as long a search.
  Grade grade = Grade::easy;
  std::vector<std::string> reasons;  ///< Such as "needs a fraction" or "passes through 143".
};

namespace detail {

/// The scores at which medium, hard and fiendish begin.
inline constexpr std::array<double, 3> grade_floors{2, 3, 4.25};

template <class Int>
bool needs_fraction(const BasicHand<Int>& hand, const BasicRational<Int>& target, Options options) {
  if (options.rules.steps != Steps::any) return false;
  if (!std::all_of(hand.begin(), hand.end(), [](const auto& card) { return card.is_integer(); })) return true;
  options.rules.steps = Steps::integer;
  return !solve_one<Int>(hand, target, options);
}

/// What stands out in the solution that a person is most likely to find.
template <class Int>
void describe(const BasicExpression<Int>& likeliest, std::vector<std::string>& reasons) {
  const std::vector<BasicStep<Int>> working = steps(likeliest);
  if (working.empty()) return reasons.push_back("a card is the target");
  const auto size = [](const BasicRational<Int>& value) { return std::max(value, -value); };
  BasicRational<Int> largest = std::max<BasicRational<Int>>(size(working.back().result), 30);
  for (const auto& card : likeliest.cards()) largest = std::max(largest, size(card));
  const auto peak = std::max_element(working.begin(), working.end(),
                                     [&](const auto& a, const auto& b) { return size(a.result) < size(b.result); });
  if (size(peak->result) > largest) reasons.push_back("passes through " + to_string(peak->result));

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

}  // namespace detail

/// How hard a person will find a puzzle, or nothing if it has no solution. A spent budget throws `GaveUp`.
template <class Int = std::int64_t>
std::optional<Rating> rate(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target = 24,
                           const Options& options = {}) {
  // Proving that there is no solution is far quicker when only one way to each value is kept.
  if (!solve_one<Int>(hand, target, options)) return std::nullopt;
  return detail::with_puzzle(hand, target, options.rules, [&](auto puzzle, const detail::SharedCards<Int>& cards) {
    puzzle.ignore_moved_signs();
    detail::Meter meter(options.budget);
    const auto outcome = detail::Player(puzzle, detail::fitted_weights, meter).play();

    Rating rating;
    rating.score = std::round(std::max(outcome.difficulty, 0.0) * 100) / 100;
    const auto& floors = detail::grade_floors;
    rating.grade = static_cast<Grade>(std::upper_bound(floors.begin(), floors.end(), rating.score) - floors.begin());
    rating.reasons.push_back(outcome.endings == 1  ? "has only one way to finish"
                             : outcome.endings < 6 ? "has few ways to finish"
                                                   : "has many ways to finish");
    const bool has_fraction = detail::simplicity<max_cards>(outcome.likeliest, puzzle.cards).fractional_step;
    if (has_fraction && detail::needs_fraction<Int>(hand, target, options))
      rating.reasons.emplace_back("needs a fraction");
    detail::describe(detail::ExpressionAccess::make(cards, outcome.likeliest), rating.reasons);
    return rating;
  });
}

}  // namespace twentyfour
