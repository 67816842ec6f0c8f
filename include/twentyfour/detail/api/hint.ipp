// The definitions of what hint.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "../../format.hpp"
#include "../../solve.hpp"
#include "../../steps.hpp"
#include "../queries/simplest_solution.hpp"

namespace twentyfour {

template <class Int>
std::vector<std::string> hints(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target,
                               const Options& options, const Style& style) {
  const auto solution = detail::expression_to_show<Int>(hand, target, options);
  if (!solution) return {"There is no solution."};
  const std::vector<BasicStep<Int>> working = steps(*solution);
  constexpr detail::ForEachOperation<const char*> nouns{"an addition", "a subtraction", "a multiplication",
                                                        "a division"};
  return {"There is a solution.",
          working.empty() ? "It needs no operation."
                          : std::string("The last step is ") + nouns[working.back().operation] + '.',
          working.size() < 2 ? "It takes no more than one step."
                             : "Start with " + to_string(working[0], style.notation) + '.',
          to_string(*solution, style) + " = " + to_string(target, style.notation)};
}

template <class Int>
std::vector<BasicMove<Int>> moves(const detail::HandArgument<Int>& values, const detail::NumberArgument<Int>& target,
                                  const Options& options) {
  detail::validate(values, options.rules);
  const BasicHand<Int> sorted = *detail::sorted_cards(values);
  std::vector<BasicMove<Int>> found;
  const auto offer = [&](std::size_t left, Operation operation, std::size_t right) {
    if (!options.rules.operations.contains(operation) || !detail::is_defined(operation, sorted[left], sorted[right]))
      return;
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
