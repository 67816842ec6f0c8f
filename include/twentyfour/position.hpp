#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "options.hpp"
#include "steps.hpp"

namespace twentyfour {

/// A game part-way through. Values alone are not enough where cards are joined, required or counted.
template <class Int>
struct BasicPosition {
  struct Item {
    BasicRational<Int> value;
    BasicHand<Int> cards;      ///< Those that went into it.
    bool is_result = false;    ///< It is no card, nor joined cards, and so cannot be joined.
    std::string written = {};  ///< A numeral with a point, such as `.16~`. Otherwise it is empty.
    friend bool operator==(const Item&, const Item&) = default;
  };

  std::vector<Item> items;  ///< From left to right.

  /// Before the first move.
  static BasicPosition of(const BasicHand<Int>& hand) {
    BasicPosition start;
    for (const BasicRational<Int>& card : hand) start.items.push_back({card, {card}});
    return start;
  }

  [[nodiscard]] BasicHand<Int> values() const {
    BasicHand<Int> all;
    for (const Item& item : items) all.push_back(item.value);
    return all;
  }

  friend bool operator==(const BasicPosition&, const BasicPosition&) = default;
};

using Position = BasicPosition<std::int64_t>;

/// A move that was made, or why it could not be.
template <class Int>
struct BasicPlayed {
  BasicStep<Int> step;      ///< If it is legal.
  BasicPosition<Int> next;  ///< The result is where `left` was. If the move is not legal, nothing has changed.
  std::string refusal;      ///< Such as "3 - 8 comes to -5, but each step must be a whole number, 0 or more".

  explicit operator bool() const { return refusal.empty(); }
};

using Played = BasicPlayed<std::int64_t>;

/// Makes one move with the items numbered `left` and `right`, from 0. For a unary operation, give the same twice.
/// `point` makes .4 of 4, and `recur` makes .4~ of either; a join of .1 and .6~ is .16~.
/// It does not search, so it is instant.
template <class Int>
BasicPlayed<Int> play(const BasicPosition<Int>& position, std::size_t left, Operation operation, std::size_t right,
                      const Rules& rules = {});

template <class Int>
struct BasicTurn {
  BasicStep<Int> step;
  std::size_t left;  ///< The items that it takes, which for a unary operation are the same.
  std::size_t right;
  BasicPosition<Int> next;  ///< The result is where `left` was. In order, items between the two are gone.
  bool solvable;
};

using Turn = BasicTurn<std::int64_t>;

/// Whether the target is in reach. A spent budget throws `GaveUp`, as in the next.
template <class Int>
bool is_solvable(const BasicPosition<Int>& position, const NumberArgument<Int>& target = 24,
                 const Options& options = {});

/// Each legal step on each choice of items. Where the order is free, b + a is not listed beside a + b, nor b * a beside
/// a * b, so judge a player's move with `play`.
template <class Int>
std::vector<BasicTurn<Int>> turns(const BasicPosition<Int>& position, const NumberArgument<Int>& target = 24,
                                  const Options& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/position.ipp"
#endif
