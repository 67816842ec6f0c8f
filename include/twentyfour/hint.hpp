#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "format.hpp"
#include "position.hpp"
#include "solve.hpp"
#include "steps.hpp"

namespace twentyfour {

/// Sentences that give away more and more of one solution: that it exists, its last operation, its first step, all of
/// it. A puzzle with no solution has just the one that says so. A spent budget throws `GaveUp`.
template <class Int = std::int64_t>
std::vector<std::string> hints(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24,
                               const Options& options = {}, const Style& style = {});

/// The moves that win from a position, by the route that the model of a player behind `rate` finds most readily. That
/// need not be the simplest to write. House rules have no model, and take the solution of `hints`. Nothing at a dead
/// end; a spent budget throws `GaveUp`. `max_parens` holds for these moves by themselves.
template <class Int>
std::optional<std::vector<BasicTurn<Int>>> easiest_route(const BasicPosition<Int>& position,
                                                         const NumberArgument<Int>& target = 24,
                                                         const Options& options = {});

template <class Int>
struct BasicMove {
  BasicStep<Int> step;
  BasicHand<Int> remaining;      ///< The values after it: sorted, unless the cards are in order.
  bool solvable;                 ///< Whether they can still make the target.
  BasicPosition<Int> next = {};  ///< The same values with their cards, for the next call.
};

using Move = BasicMove<std::int64_t>;

/// Every different legal step from a position: its `turns`, without the repeats that equal cards give. A spent budget
/// throws `GaveUp`.
template <class Int>
std::vector<BasicMove<Int>> moves(const BasicPosition<Int>& position, const NumberArgument<Int>& target = 24,
                                  const Options& options = {});

/// The same from a hand, or from the values left part-way through, each of which then counts as a card.
template <class Int = std::int64_t>
std::vector<BasicMove<Int>> moves(const HandArgument<Int>& values, const NumberArgument<Int>& target = 24,
                                  const Options& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/hint.ipp"
#endif
