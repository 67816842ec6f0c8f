// The definitions of what hint.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "../../format.hpp"
#include "../../position.hpp"
#include "../../solve.hpp"
#include "../../steps.hpp"
#include "../queries/simplest_solution.hpp"

namespace twentyfour {

template <class Int>
std::vector<std::string> hints(const detail::HandArgument<Int>& hand, const detail::NumberArgument<Int>& target,
                               const Options& options, const Style& style) {
  const auto solution = detail::expression_to_show<Int>(hand, target, options);
  if (!solution) return {std::string("There is no solution") + within_bound(options.rules) + '.'};
  const std::vector<BasicStep<Int>> working = steps(*solution);
  constexpr detail::ForEachOperation<const char*> nouns{"an addition", "a subtraction", "a multiplication",
                                                        "a division",  "a power",       "a square root",
                                                        "a factorial", "a join"};
  const bool joins =
      detail::ExpressionAccess::code(*solution).find(detail::token(Operation::join)) != detail::CodeView::npos;
  return {"There is a solution.",
          working.empty() ? joins ? "It only joins cards." : "It needs no operation."
                          : std::string("The last step is ") + nouns[working.back().operation] + '.',
          working.size() < 2
              ? "It takes no more than one step."
              : (joins ? "Join cards, and start with " : "Start with ") + to_string(working[0], style.notation) + '.',
          to_string(*solution, style) + " = " + to_string(target, style.notation)};
}

template <class Int>
std::vector<BasicMove<Int>> moves(const detail::HandArgument<Int>& values, const detail::NumberArgument<Int>& target,
                                  const Options& options) {
  detail::validate(values, options.rules);
  const bool sorts = !options.rules.in_order;
  std::vector<BasicMove<Int>> found;
  for (const BasicTurn<Int>& turn :
       turns(BasicPosition<Int>::of(sorts ? *detail::sorted_cards(values) : values), target, options)) {
    BasicMove<Int> move{turn.step, sorts ? *detail::sorted_cards(turn.next.values()) : turn.next.values(),
                        turn.solvable};
    const auto same = std::find_if(found.begin(), found.end(), [&](const BasicMove<Int>& other) {
      return other.step == move.step && other.remaining == move.remaining && other.solvable == move.solvable;
    });
    if (same == found.end()) found.push_back(std::move(move));
  }
  return found;
}

}  // namespace twentyfour
