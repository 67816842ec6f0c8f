#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "detail/simplest.hpp"
#include "format.hpp"
#include "solve.hpp"
#include "steps.hpp"

namespace twentyfour {

/// Sentences that give away more and more of one solution: that it exists, its last operation, its first step, all of
/// it. A puzzle with no solution has just the one that says so. A spent budget throws `GaveUp`.
template <class Int = std::int64_t>
std::vector<std::string> hints(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target = 24,
                               const Options& options = {}, const Style& style = {}) {
  const auto solution = detail::solution_to_show<Int>(hand, target, options.rules, options.budget);
  if (!solution) return {"There is no solution."};
  const std::vector<BasicStep<Int>> working = steps(*solution);
  constexpr std::array names{"an addition", "a subtraction", "a multiplication", "a division"};
  return {"There is a solution.",
          working.empty()
              ? "It needs no operation."
              : std::string("The last step is ") + names[static_cast<std::size_t>(working.back().operation)] + '.',
          working.size() < 2 ? "It takes no more than one step."
                             : "Start with " + to_string(working[0], style.notation) + '.',
          to_string(*solution, style) + " = " + to_string(target, style.notation)};
}

template <class Int>
struct BasicMove {
  BasicStep<Int> step;
  BasicHand<Int> remaining;  ///< The values after it, sorted.
  bool solvable;             ///< Whether they can still make the target.
};

using Move = BasicMove<std::int64_t>;

/// Every different legal step from a position: a hand, or the values left part-way through. A spent budget throws
/// `GaveUp`.
template <class Int = std::int64_t>
std::vector<BasicMove<Int>> moves(const detail::HandArgument<Int>& values,
                                  const detail::NumberArgument<Int>& target = 24, const Options& options = {}) {
  detail::validate(values, options.rules);
  const BasicHand<Int> sorted = *detail::sorted_cards(values);
  std::vector<BasicMove<Int>> found;
  const auto offer = [&](std::size_t left, Operation operation, std::size_t right) {
    if (!options.rules.operations.contains(operation) || (operation == Operation::divide && sorted[right] == 0)) return;
    const BasicStep<Int> step{sorted[left], operation, sorted[right],
                              detail::apply(operation, sorted[left], sorted[right])};
    if (!detail::StepRule(options.rules.steps).allows(step.result)) return;
    if (std::any_of(found.begin(), found.end(), [&](const BasicMove<Int>& move) { return move.step == step; })) return;
    BasicHand<Int> remaining = sorted;
    remaining[left] = step.result;
    remaining.erase(remaining.begin() + static_cast<std::ptrdiff_t>(right));
    std::sort(remaining.begin(), remaining.end());
    const bool solvable = solve_one<Int>(remaining, target, options).has_value();
    found.push_back({step, std::move(remaining), solvable});
  };
  for (std::size_t low = 0; low < sorted.size(); ++low) {
    for (std::size_t high = low + 1; high < sorted.size(); ++high) {
      offer(low, Operation::add, high);
      offer(high, Operation::subtract, low);
      offer(low, Operation::subtract, high);
      offer(low, Operation::multiply, high);
      offer(high, Operation::divide, low);
      offer(low, Operation::divide, high);
    }
  }
  return found;
}

}  // namespace twentyfour
