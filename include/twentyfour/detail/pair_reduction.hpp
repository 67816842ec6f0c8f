// The search that a person would write down: pick two values, replace them by their sum, product, difference or
// quotient, and go on until one is left. It needs no memory, which makes it the fastest way up to four cards, and it is
// simple enough to be the yardstick for the sub-hand search. `Value` is a rational, or the unreduced `Fraction`.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "canonical.hpp"
#include "puzzle.hpp"

namespace twentyfour::detail {

template <class Value, class Work, std::size_t MaxCards>
class PairReduction {
 public:
  PairReduction(const Puzzle<Work>& puzzle, bool first_only)
      : puzzle_(puzzle), target_{puzzle.target.top, puzzle.target.bottom}, first_only_(first_only) {}

  /// The canonical code of each solution, once.
  std::vector<Code> run() && {
    const unsigned all = (1U << puzzle_.size) - 1;
    for (unsigned chosen = puzzle_.any_cards ? 1 : all; chosen <= all && !done(); ++chosen) start<MaxCards>(chosen);
    return std::move(found_);
  }

 private:
  struct Item {
    Value value;
    char token;         // The card, or the last operation.
    std::uint8_t move;  // Where in `moves_` that operation is.
  };

  struct Move {
    const Item* left;
    const Item* right;
  };

  [[nodiscard]] bool done() const { return first_only_ && !found_.empty(); }

  template <std::size_t N>
  void start(unsigned chosen) {
    if (std::popcount(chosen) == N) {
      std::array<Item, N> items;
      for (Item& item : items) {
        const auto place = static_cast<std::size_t>(std::countr_zero(chosen));
        item = {{puzzle_.cards[place].top, puzzle_.cards[place].bottom}, puzzle_.tokens[place], 0};
        chosen &= chosen - 1;
      }
      reduce(items, 1);
    } else if constexpr (N > 1) {
      start<N - 1>(chosen);
    }
  }

  void reduce(const std::array<Item, 1>& last, std::size_t /*first*/) {
    if (last[0].value == target_) record(last[0]);
  }

  /// Two moves on separate values can be made in either order. Pairs that end before `first` belong to the other one.
  template <std::size_t N>
  void reduce(const std::array<Item, N>& items, std::size_t first) {
    const auto repeats = [&](std::size_t i) { return is_card(items[i].token) && items[i].token == items[i - 1].token; };
    for (std::size_t j = first; j < N && !done(); ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        if ((i > 0 && repeats(i)) || (j > i + 1 && repeats(j))) continue;
        std::array<Item, N - 1> next;
        for (std::size_t k = 0, kept = 0; k < N; ++k) {
          if (k != i && k != j) next[kept++] = items[k];
        }
        const std::size_t next_first = std::max<std::size_t>(j - 1, 1);
        // a - b + c is also (a + c) - b, so a difference is never added to, and a quotient never multiplied.
        const auto neither = [&](Operation made) { return items[i].token != token(made) && items[j].token != token(made); };
        if (neither(Operation::subtract)) {
          play<Operation::add>(items[i], items[j], next, next_first);
          play<Operation::subtract>(items[j], items[i], next, next_first);
          play<Operation::subtract>(items[i], items[j], next, next_first);
        }
        if (neither(Operation::divide)) {
          play<Operation::multiply>(items[i], items[j], next, next_first);
          play<Operation::divide>(items[j], items[i], next, next_first);
          play<Operation::divide>(items[i], items[j], next, next_first);
        }
      }
    }
  }

  template <Operation Op, std::size_t N>
  void play(const Item& left, const Item& right, std::array<Item, N>& next, std::size_t first) {
    if (Op == Operation::divide && right.value.numerator() == 0) return;
    const Value value = detail::apply(Op, left.value, right.value);
    if constexpr (N == 2) {
      if (!may_reach_target(next[0].value, value)) return;
    }
    if (!puzzle_.operations.contains(Op) || !puzzle_.rule.allows(value)) return;
    next.back() = {value, token(Op), N};
    moves_[N] = {&left, &right};
    reduce(next, first);
  }

  /// Nearly all of the time goes into the last move, so for pairs all six are tried at once, without a branch.
  [[nodiscard]] bool may_reach_target(const Value& x, const Value& y) const {
    if constexpr (std::is_same_v<Value, Fraction<Work>>) {
      const Work left = x.top * y.bottom * target_.bottom;
      const Work right = y.top * x.bottom * target_.bottom;
      const Work goal = x.bottom * y.bottom * target_.top;
      return static_cast<bool>((left + right == goal) | (left - right == goal) | (right - left == goal) |
                               (x.top * y.top * target_.bottom == goal) | (left == y.top * x.bottom * target_.top) |
                               (right == x.top * y.bottom * target_.top));
    } else {
      return true;
    }
  }

  void record(const Item& result) {
    if (done()) return;
    Code code = code_of(result);
    if (std::find(found_.begin(), found_.end(), code) == found_.end()) found_.push_back(std::move(code));
  }

  [[nodiscard]] Code code_of(const Item& item) const {
    if (is_card(item.token)) return Code(1, item.token);
    const Move& move = moves_[item.move];
    return joined(operation_of(item.token), code_of(*move.left), code_of(*move.right));
  }

  const Puzzle<Work>& puzzle_;
  Value target_;
  bool first_only_;
  std::array<Move, MaxCards> moves_{};
  std::vector<Code> found_;
};

}  // namespace twentyfour::detail
