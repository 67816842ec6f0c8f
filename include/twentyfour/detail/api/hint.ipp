// The definitions of what hint.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "../../format.hpp"
#include "../../position.hpp"
#include "../difficulty/player.hpp"
#include "../queries/simplest_solution.hpp"
#include "position.ipp"

namespace twentyfour {
namespace detail {

/// A solution from a position. A numeral that has a point may have to grow first.
template <class Int>
struct WayOn {
  std::vector<BasicPlayed<Int>> growth;
  BasicPosition<Int> grown;
  Code tokens;  // Of the items of that.
  Code code;
};

/// A solution whose numbers a player can work with: the bound is tried low at first, and then raised. So 4 11 12 12
/// gets 4! * (12 / 12) ^ 11, though 4! + 11! - 12! / 12 is simpler to write. Nothing if all solutions go beyond 10^9.
template <class Int>
std::optional<Code> modest_solution(ValidPuzzle<Int> puzzle, Meter& meter) {
  Int height = (std::max)(magnitude(puzzle.target.top), puzzle.target.bottom);
  for (const Fraction<Int>& card : puzzle.cards) height = (std::max)({height, magnitude(card.top), card.bottom});
  for (const std::int64_t bound : {200, 2'000, 100'000, 1'000'000'000}) {
    if (height >= bound) continue;
    puzzle.rule.bound = bound;
    if (auto code = can_compare_all(puzzle) ? simplest_solution(puzzle, meter) : any_solution(puzzle, meter))
      return code;
  }
  return std::nullopt;
}

/// The simplest or, for a large hand under house rules, any. If it `follows_player`, that which the model finds first.
template <class Int>
std::optional<WayOn<Int>> way_on(const BasicPosition<Int>& position, const BasicRational<Int>& target,
                                 const Options& options, bool follows_player) {
  WayOn<Int> way;
  const auto search = [&](auto& puzzle, const Code& tokens) {
    Meter meter(options.budget);
    const bool is_modelled = follows_player && !options.rules.has_house_rules();
    std::optional<Code> code = any_solution(puzzle, meter);
    if (code && is_modelled) with_default_floats([&] { code = play_through(puzzle, fitted_weights, meter).likeliest; });
    const auto modest = code && follows_player && options.rules.bound() ? modest_solution(puzzle, meter) : std::nullopt;
    if (code && !is_modelled && !modest && can_compare_all(puzzle)) code = simplest_solution(puzzle, meter);
    way.tokens = tokens;
    way.code = modest.value_or(code.value_or(Code()));
    return code.has_value();
  };
  const bool is_found = each_growth<Int>(position, options.rules, way.growth, [&](const BasicPosition<Int>& grown) {
    return with_position(way.grown = grown, target, options, search);
  });
  return is_found ? std::optional(std::move(way)) : std::nullopt;
}

}  // namespace detail

template <Searchable Int>
std::vector<std::string> hints(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options,
                               const Style& style) {
  detail::validate_hand(hand, options.rules);
  return hints<Int>(BasicPosition<Int>::of(hand), target, options, style);
}

template <Searchable Int>
std::vector<std::string> hints(const BasicPosition<Int>& position, const NumberArgument<Int>& target,
                               const Options& options, const Style& style) {
  const auto way = detail::way_on(position, target, options, false);
  if (!way) return {std::string("There is no solution") + within_bound(options.rules) + '.'};
  const BasicExpression<Int> solution =
      detail::ExpressionAccess::make(detail::sorted_cards(way->grown.values()), way->code);
  const std::vector<BasicStep<Int>> working = steps(solution);
  const bool joins = detail::has_step(way->code, Operation::join);
  std::vector<std::string> all{
      "There is a solution.",
      working.empty() ? joins ? "It only joins cards." : "It needs no operation."
                      : std::string("The last step is ") + detail::row_of(working.back().operation).noun + '.',
      working.size() < 2
          ? "It takes no more than one step."
          : (joins ? "Join cards, and start with " : "Start with ") + explain(solution, style.notation)[0] + '.',
      to_string(solution, style) + " = " + to_string(target, style.notation)};
  // With a .2~ or a -3 on the table, that text might mean the item, or one that is made anew from another. So then the
  // hints give one move, and an answer from the cards.
  const auto& items = way->grown.items;
  const auto can_be_mistaken = [&](const auto& item) {
    return !item.written.empty() || (options.rules.unary_minus && item.is_result && item.value < 0);
  };
  if (std::none_of(items.begin(), items.end(), can_be_mistaken)) return all;
  const detail::Line<Int> line = detail::line_of(way->code, way->tokens, way->grown, options.rules);
  if (line.moves.size() > 1) all[2] = "Start with " + to_string(line.moves[0].step, style.notation) + '.';
  std::string numerals;  // Those that are not on the table yet.
  for (const auto& item : items) {
    if (std::find(position.items.begin(), position.items.end(), item) == position.items.end())
      numerals += (numerals.empty() ? "" : " and ") + item.written;
  }
  if (!numerals.empty()) all[2] = "Start by making " + numerals + '.';
  all[3] = to_string(line.expression(way->grown, options.rules), style) + " = " + to_string(target, style.notation);
  return all;
}

template <Searchable Int>
std::optional<std::vector<BasicMove<Int>>> easiest_route(const BasicPosition<Int>& position,
                                                         const NumberArgument<Int>& target, const Options& options) {
  auto way = detail::way_on(position, target, options, true);
  if (!way) return std::nullopt;
  std::vector<BasicMove<Int>> route;
  for (const auto& moves : {way->growth, detail::line_of(way->code, way->tokens, way->grown, options.rules).moves}) {
    for (const BasicPlayed<Int>& move : moves)
      route.push_back({move, detail::as_shown(move.next.values(), options.rules), true});
  }
  return route;
}

}  // namespace twentyfour
