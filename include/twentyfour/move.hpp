// The values of a game in progress. position.hpp and round.hpp have the functions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "steps.hpp"

namespace twentyfour {

/// A game part-way through. Values alone are not enough where cards are joined, required or counted, or parentheses
/// are limited.
template <class Int>
struct BasicPosition {
  struct Item {
    BasicRational<Int> value;
    BasicHand<Int> cards;      ///< Those that went into it, from left to right.
    bool is_result = false;    ///< It is no card, nor joined cards, and so cannot be joined.
    std::string written = {};  ///< A numeral with a point, such as `.16~`. Otherwise it is empty.
    /// How a result was made, in postfix, with `#` for each of its cards in turn: 3 - 8 / 3 is `###/-`. The letters
    /// of the operations, in their order, are `+-*/^r!jdn.~`. A result without one is written as a card would be.
    std::string recipe = {};

    /// The recipe plays no part, so two ways to the same table are equal.
    friend bool operator==(const Item& a, const Item& b) {
      return a.value == b.value && a.cards == b.cards && a.is_result == b.is_result && a.written == b.written;
    }
  };

  std::vector<Item> items;  ///< From left to right.

  /// Before the first move.
  [[nodiscard]] static BasicPosition of(const BasicHand<Int>& hand) {
    BasicPosition start;
    start.items.reserve(hand.size());
    for (const BasicRational<Int>& card : hand) start.items.push_back({card, {card}});
    return start;
  }

  [[nodiscard]] BasicHand<Int> values() const {
    BasicHand<Int> all;
    all.reserve(items.size());
    for (const Item& item : items) all.push_back(item.value);
    return all;
  }

  friend bool operator==(const BasicPosition&, const BasicPosition&) = default;
};

using Position = BasicPosition<std::int64_t>;

/// A move that was made, or why it could not be.
template <class Int>
struct BasicPlayed {
  BasicStep<Int> step = {};  ///< If it is legal.
  /// The result is where `left` was. In order, items between the two are gone. After a refusal, nothing has changed.
  BasicPosition<Int> next = {};
  std::string refusal = {};  ///< Such as "3 - 8 comes to -5, but each step must be a whole number, 0 or more".
  std::size_t left = 0;      ///< The numbers of the items that it takes, which for a unary operation are the same.
  std::size_t right = 0;

  /// The number of its result among the items of `next`.
  [[nodiscard]] std::size_t made() const { return right < left ? left - 1 : left; }

  explicit operator bool() const { return refusal.empty(); }
};

using Played = BasicPlayed<std::int64_t>;

/// A legal move, and what a search says of it.
template <class Int>
struct BasicMove : BasicPlayed<Int> {
  BasicHand<Int> remaining = {};  ///< The values after it: sorted, unless the cards are in order.
  bool solvable = false;          ///< Whether they can still make the target.
};

using Move = BasicMove<std::int64_t>;

template <class Int>
using BasicTurn = BasicMove<Int>;
using Turn = Move;

}  // namespace twentyfour
