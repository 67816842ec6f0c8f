// The definitions of what hint.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "../../format.hpp"
#include "../../position.hpp"
#include "../../solve.hpp"
#include "../../steps.hpp"
#include "../difficulty/player.hpp"
#include "../queries/simplest_solution.hpp"
#include "position.ipp"

namespace twentyfour {

template <class Int>
std::vector<std::string> hints(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options,
                               const Style& style) {
  const auto solution = detail::expression_to_show<Int>(hand, target, options);
  if (!solution) return {std::string("There is no solution") + within_bound(options.rules) + '.'};
  const std::vector<BasicStep<Int>> working = steps(*solution);
  const bool joins = detail::has_step(detail::ExpressionAccess::code(*solution), Operation::join);
  return {"There is a solution.",
          working.empty() ? joins ? "It only joins cards." : "It needs no operation."
                          : std::string("The last step is ") + detail::row_of(working.back().operation).noun + '.',
          working.size() < 2
              ? "It takes no more than one step."
              : (joins ? "Join cards, and start with " : "Start with ") + explain(*solution, style.notation)[0] + '.',
          to_string(*solution, style) + " = " + to_string(target, style.notation)};
}

template <class Int>
std::optional<std::vector<BasicTurn<Int>>> easiest_route(const BasicPosition<Int>& position,
                                                         const NumberArgument<Int>& target, const Options& options) {
  using Route = std::optional<std::vector<BasicTurn<Int>>>;
  Route route = detail::with_position(position, target, options, [&](auto& puzzle, const detail::Code& tokens) {
    detail::Meter meter(options.budget);
    std::optional<detail::Code> code = detail::any_solution(puzzle, meter);
    if (code && !options.rules.has_house_rules()) {
      detail::with_default_floats(
          [&] { code = detail::play_through(puzzle, detail::fitted_weights, meter).likeliest; });
    } else if (code && detail::can_compare_all(puzzle)) {
      code = detail::simplest_solution(puzzle, meter);
    }
    return code ? Route(detail::turns_of(*code, tokens, position, options.rules)) : Route();
  });
  // A numeral that has a point may have to grow first.
  const auto has_point = [](const auto& item) { return !item.written.empty(); };
  if (route || std::none_of(position.items.begin(), position.items.end(), has_point)) return route;
  for (const BasicTurn<Int>& turn : turns(position, target, options)) {
    if (!turn.solvable || !detail::is_numeral(turn.step.operation)) continue;
    if ((route = easiest_route<Int>(turn.next, target, options))) {
      route->insert(route->begin(), turn);
      break;
    }
  }
  return route;
}

template <class Int>
std::vector<BasicMove<Int>> moves(const BasicPosition<Int>& position, const NumberArgument<Int>& target,
                                  const Options& options) {
  const Rules& rules = options.rules;
  const bool values_say_all = !detail::NumeralRules::of(rules).apply() && !detail::limits_cards(rules);
  std::vector<BasicMove<Int>> found;
  for (BasicTurn<Int>& turn : turns(position, target, options)) {
    const BasicHand<Int> values = turn.next.values();
    BasicMove<Int> move{turn.step, rules.in_order ? values : *detail::sorted_cards(values), turn.solvable,
                        std::move(turn.next)};
    // Equal cards give the same move again.
    const auto is_the_same = [&](const BasicMove<Int>& other) {
      if (other.step != move.step || other.remaining != move.remaining || other.solvable != move.solvable) return false;
      const auto& items = move.next.items;
      return values_say_all || other.next == move.next ||
             (!rules.in_order && std::is_permutation(items.begin(), items.end(), other.next.items.begin()));
    };
    if (std::none_of(found.begin(), found.end(), is_the_same)) found.push_back(std::move(move));
  }
  return found;
}

template <class Int>
std::vector<BasicMove<Int>> moves(const HandArgument<Int>& values, const NumberArgument<Int>& target,
                                  const Options& options) {
  detail::validate_hand(values, options.rules);
  return moves(BasicPosition<Int>::of(options.rules.in_order ? values : *detail::sorted_cards(values)), target,
               options);
}

}  // namespace twentyfour
