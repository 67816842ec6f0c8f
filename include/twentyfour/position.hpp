// Questions about any position. A game that is played from the deal is easier to keep in a `Round`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "move.hpp"
#include "options.hpp"

namespace twentyfour {

/// Makes one move with the items numbered `left` and `right`, from 0. For a unary operation, give the same twice.
/// `point` makes .4 of 4, and `recur` makes .4~ of either; a join of .1 and .6~ is .16~.
/// It does not search, so it is instant.
template <Searchable Int>
[[nodiscard]] BasicPlayed<Int> play(const BasicPosition<Int>& position, std::size_t left, Operation operation,
                                    std::size_t right, const Rules& rules = {});

/// Whether the target is in reach. A spent budget throws `GaveUp`, as in all that follow.
template <Searchable Int>
[[nodiscard]] bool is_solvable(const BasicPosition<Int>& position, const NumberArgument<Int>& target = 24,
                               const Options& options = {});

/// The same for a hand.
template <Searchable Int = std::int64_t>
[[nodiscard]] bool is_solvable(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24,
                               const Options& options = {});

/// Each legal step on each choice of items. Where the order is free, b + a is not listed beside a + b, nor b * a beside
/// a * b, so judge a player's move with `play`.
template <Searchable Int>
[[nodiscard]] std::vector<BasicMove<Int>> turns(const BasicPosition<Int>& position,
                                                const NumberArgument<Int>& target = 24, const Options& options = {});

/// Every different legal step from a position: its `turns`, without the repeats that equal cards give.
template <Searchable Int>
[[nodiscard]] std::vector<BasicMove<Int>> moves(const BasicPosition<Int>& position,
                                                const NumberArgument<Int>& target = 24, const Options& options = {});

/// The same from a hand, or from the values left part-way through, each of which then counts as a card.
template <Searchable Int = std::int64_t>
[[nodiscard]] std::vector<BasicMove<Int>> moves(const HandArgument<Int>& values, const NumberArgument<Int>& target = 24,
                                                const Options& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/position.ipp"
#endif
