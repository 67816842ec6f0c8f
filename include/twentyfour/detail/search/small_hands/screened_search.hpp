// The search for up to four cards in machine integers. It is pair reduction made fast in three ways: fractions are
// left unreduced, moves that only reorder others are skipped, and a screen rules out most moves before they are played.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "../../form/canonical.hpp"
#include "../../puzzle/valid_puzzle.hpp"
#include "screen.hpp"

namespace twentyfour::detail {

class ScreenedSearch {
 public:
  static constexpr std::size_t most_cards = 4;
  using Value = Fraction<std::int64_t>;
  using Found = std::vector<ShortCode<most_cards>>;

  ScreenedSearch(const ValidPuzzle<std::int64_t>& puzzle, bool first_only)
      : puzzle_(puzzle), target_(puzzle.target), first_only_(first_only) {}

  /// The canonical code of each solution, once.
  Found run() && {
    const unsigned all = (1U << puzzle_.size) - 1;
    for (unsigned chosen = puzzle_.any_cards ? 1 : all; chosen <= all && !done(); ++chosen) {
      if (puzzle_.may_use(chosen)) start<most_cards>(chosen);
    }
    return std::move(found_);
  }

 private:
  struct Item {
    Value value;
    char token;         // The card, or the last operation.
    char last_part;     // The token of that operation's right operand.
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
        item = {puzzle_.cards[place], puzzle_.tokens[place], 0, 0};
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
        unsigned open = [&]<std::size_t... Rest>(std::index_sequence<Rest...>) {
          return screen(target_, items[i].value, items[j].value, next[Rest].value...);
        }
        (std::make_index_sequence<N - 2>());
        if (is_card(items[i].token) && items[i].token == items[j].token) open &= 0b101101;
        for (; open != 0 && !done(); open &= open - 1) {
          const auto [operation, second_first] = six_moves[static_cast<std::size_t>(std::countr_zero(open))];
          const bool swapped = is_inverse(operation) ? second_first : leads(items[j], operation, items[i]);
          const Item& left = items[swapped ? j : i];
          const Item& right = items[swapped ? i : j];
          if (may_be_canonical(left, operation, right))
            play(left, operation, right, next, std::max<std::size_t>(j - 1, 1));
        }
      }
    }
  }

  /// Whether `a` comes before `b` in their canonical sum or product.
  static bool leads(const Item& a, Operation operation, const Item& b) {
    return same_family(a.token, operation) || (!same_family(b.token, operation) && a.token < b.token);
  }

  /// a - b + c, a - (b - c) and c + a - b are all a + c - b. The last tokens are enough to rule out most such repeats.
  static bool may_be_canonical(const Item& left, Operation operation, const Item& right) {
    if (same_family(right.token, operation)) return false;
    if (left.token == token(operation)) return !is_card(left.last_part) || left.last_part <= right.token;
    return left.token != token(in_family(operation, true));
  }

  template <std::size_t N>
  void play(const Item& left, Operation operation, const Item& right, std::array<Item, N>& next, std::size_t first) {
    if (!puzzle_.operations.contains(operation) || divides_by_zero(operation, right.value)) return;
    next.back() = {detail::apply(operation, left.value, right.value), token(operation), right.token, N};
    moves_[N] = {&left, &right};
    if (puzzle_.rule.allows(next.back().value)) reduce(next, first);
  }

  void record(const Item& result) {
    if (done()) return;
    ShortCode<most_cards> code;
    code.size = static_cast<std::uint8_t>(write(result, code.tokens.data()) - code.tokens.data());
    if (found_.empty()) found_.reserve(16);
    if (std::find(found_.begin(), found_.end(), code) == found_.end()) found_.push_back(code);
  }

  /// Writes the canonical code of `item`, and returns its end.
  char* write(const Item& item, char* out) const {
    if (is_card(item.token)) {
      *out = item.token;
      return out + 1;
    }
    const auto [left, right] = moves_[item.move];
    if (is_card(right->token)) {  // `may_be_canonical` has put it in its place.
      char* const end = write(*left, out);
      end[0] = right->token;
      end[1] = item.token;
      return end + 2;
    }
    std::array<char, 2 * most_cards> operands;
    char* const middle = write(*left, operands.data());
    char* const end = write(*right, middle);
    const auto size = [](const char* from, const char* to) { return static_cast<std::size_t>(to - from); };
    join<most_cards>(operation_of(item.token), {operands.data(), size(operands.data(), middle)},
                     {middle, size(middle, end)}, out);
    return out + size(operands.data(), end) + 1;
  }

  const ValidPuzzle<std::int64_t>& puzzle_;
  Value target_;
  bool first_only_;
  std::array<Move, most_cards> moves_{};
  Found found_;
};

}  // namespace twentyfour::detail
