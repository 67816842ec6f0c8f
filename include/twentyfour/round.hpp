// One game, from the deal to its end:
//
//     twentyfour::Round round({3, 3, 8, 8}, 24);
//     for (std::string line; !round.won() && std::getline(std::cin, line);) {
//       if (const auto played = round.play(line); !played) std::cout << played.refusal << '\n';
//     }
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check.hpp"
#include "hint.hpp"

namespace twentyfour {

namespace detail {

/// What it takes to undo one `play`.
template <class Int>
struct Change {
  std::size_t kept;                        // The moves before it that still stand.
  std::vector<BasicPlayed<Int>> replaced;  // Those that came after them.
  bool was_claimed;
};

}  // namespace detail

/// Countdown's points for a value: 10 at the target, 7 within 5 of it, 5 within 10, and otherwise 0.
template <class Int = std::int64_t>
[[nodiscard]] int points_for(const NumberArgument<Int>& value, const NumberArgument<Int>& target) {
  const auto is_within = [&](int most) { return value >= target - most && value <= target + most; };
  return value == target ? 10 : is_within(5) ? 7 : is_within(10) ? 5 : 0;
}

/// A puzzle, its rules and the moves so far. It is a value, and can be copied. It knows no clock: a member that
/// searches takes a `Budget`, and throws `GaveUp` when that is spent.
template <Searchable Int>
class BasicRound {
 public:
  /// Throws as `validate` does.
  explicit BasicRound(const BasicHand<Int>& hand, const BasicRational<Int>& target = 24, const Rules& rules = {});

  /// Plays what a player types, in any notation that `check` reads. If it is refused, nothing changes. It may be:
  ///
  ///   - a move, or several as one expression or as working, on the items as they stand: `8 / 3`, `8 / (3 - 8/3)`;
  ///   - a whole answer from the cards, which takes the place of the moves so far;
  ///   - "no solution", which wins a hand that has none, and is refused otherwise.
  ///
  /// The result has the last step. Where equal items differ, as the two 1s of 1 2 7 1 2 in order do, it takes those
  /// that keep the target in reach. Only that choice and "no solution" take a search.
  BasicPlayed<Int> play(std::string_view typed, const Budget& budget = {});

  /// Plays one move by the numbers of its items, as the function `play` does.
  BasicPlayed<Int> play(std::size_t left, Operation operation, std::size_t right);

  /// Takes back the last `play` that was legal, with all its moves. False if there is none.
  bool undo();

  [[nodiscard]] const BasicHand<Int>& hand() const { return hand_; }
  [[nodiscard]] const BasicRational<Int>& target() const { return target_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const BasicPosition<Int>& position() const { return history_.empty() ? start_ : history_.back().next; }
  /// The moves that lead from the deal to the position.
  [[nodiscard]] const std::vector<BasicPlayed<Int>>& history() const { return history_; }

  /// How an item was made from the cards.
  [[nodiscard]] BasicExpression<Int> expression(std::size_t item) const;
  /// Whether the rules would take an item as the answer, if its value were the target: it has the cards that it must
  /// have, and not too many parentheses.
  [[nodiscard]] bool is_answer(std::size_t item) const;

  /// An answer on the table makes the target, or the player has said rightly that there is none.
  [[nodiscard]] bool won() const;
  /// Whether any move is legal. One may be though the target is out of reach.
  [[nodiscard]] bool has_move() const;
  /// The `points_for` the nearest answer so far, which `undo` does not take away. A win is 10.
  [[nodiscard]] int points() const { return points_; }

  /// Whether the target can still be made, with no move taken back.
  [[nodiscard]] bool solvable(const Budget& budget = {}) const;
  /// As the function `hints` gives them, from the position.
  [[nodiscard]] std::vector<std::string> hints(const Style& style = {}, const Budget& budget = {}) const;
  /// An answer that the moves so far can lead to, and whose value is the nearest to the target. It is written with the
  /// cards. Nothing if they lead to no legal answer at all.
  [[nodiscard]] std::optional<BasicExpression<Int>> closest(const Budget& budget = {}) const;

 private:
  using Moves = std::vector<BasicPlayed<Int>>;

  BasicPlayed<Int> make_moves(std::size_t kept, Moves moves);
  void score(const BasicPosition<Int>& position);

  BasicHand<Int> hand_;
  BasicRational<Int> target_;
  Rules rules_;
  BasicPosition<Int> start_;
  Moves history_;
  std::vector<detail::Change<Int>> changes_;
  bool is_claimed_ = false;  // That there is no solution, and rightly.
  int points_ = 0;
};

using Round = BasicRound<std::int64_t>;

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/round.ipp"
#endif
