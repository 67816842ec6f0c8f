// The definitions of what position.hpp declares.
#pragma once

#include <cstddef>
#include <vector>

#include "../round/move_list.hpp"
#include "../round/position_search.hpp"

namespace twentyfour {
namespace detail {

/// The legal moves, each with whether it keeps the target in reach.
template <class Int>
std::vector<BasicMove<Int>> searched_moves(const BasicPosition<Int>& position, const BasicRational<Int>& target,
                                           const Options& options, bool drops_repeats) {
  // From a lost position every move loses, so one search does for them all. It also validates the position.
  const bool is_lost = !can_finish(position, target, options);
  std::vector<BasicMove<Int>> found = listed_moves(position, options.rules, drops_repeats);
  for (BasicMove<Int>& move : found) move.solvable = !is_lost && can_finish_after(move, target, options);
  return found;
}

}  // namespace detail

template <Searchable Int>
BasicPlayed<Int> play(const BasicPosition<Int>& position, std::size_t left, Operation operation, std::size_t right,
                      const Rules& rules) {
  return detail::play_choice(position, {left, operation, right}, rules);
}

template <Searchable Int>
bool is_solvable(const BasicPosition<Int>& position, const NumberArgument<Int>& target, const Options& options) {
  return detail::can_finish(position, target, options);
}

template <Searchable Int>
bool is_solvable(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options) {
  detail::validate_hand(hand, options.rules);
  return detail::can_finish(BasicPosition<Int>::of(hand), target, options);
}

template <Searchable Int>
std::vector<BasicMove<Int>> turns(const BasicPosition<Int>& position, const NumberArgument<Int>& target,
                                  const Options& options) {
  return detail::searched_moves(position, target, options, false);
}

template <Searchable Int>
std::vector<BasicMove<Int>> moves(const BasicPosition<Int>& position, const NumberArgument<Int>& target,
                                  const Options& options) {
  return detail::searched_moves(position, target, options, true);
}

template <Searchable Int>
std::vector<BasicMove<Int>> moves(const HandArgument<Int>& values, const NumberArgument<Int>& target,
                                  const Options& options) {
  detail::validate_hand(values, options.rules);
  return detail::searched_moves(BasicPosition<Int>::of(detail::as_shown(values, options.rules)), target, options, true);
}

}  // namespace twentyfour
