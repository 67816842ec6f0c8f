// Whether two or three values make the target, in the ordinary game. `moves` asks that after each move on four cards,
// up to 36 times, and setting a search up takes longer than trying all the ways. So this is pair reduction once more,
// with no expressions and no allocation, in fractions that are never reduced.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../../hand.hpp"
#include "../rules/move_rule.hpp"

namespace twentyfour::detail {

class LastMoves {
 public:
  static constexpr std::size_t most_values = 3;

  LastMoves(const Rational& target, const Rules& rules)
      : target_(fraction_as<Value>(target)), allowed_(rules.operations), steps_(rules.steps), any_(rules.any_cards) {}

  /// The values must have come by legal moves from a puzzle that was validated. Then nothing here overflows.
  [[nodiscard]] bool reach_target(const Hand& values) const {
    std::array<Value, most_values> all{};
    for (std::size_t at = 0; at < values.size(); ++at) {
      all[at] = fraction_as<Value>(values[at]);
      if ((any_ || values.size() == 1) && all[at] == target_) return true;
    }
    if (values.size() == 1 || !steps_.allows(target_)) return false;
    if (values.size() == 2) return in_one_move(all[0], all[1]);
    return in_two_moves(all[0], all[1], all[2]) || in_two_moves(all[0], all[2], all[1]) ||
           in_two_moves(all[1], all[2], all[0]);
  }

 private:
  using Value = Fraction<std::int64_t>;

  /// Over their common denominator, a is p and b is q, so all six results share their products.
  [[nodiscard]] bool in_one_move(const Value& a, const Value& b) const {
    const std::int64_t p = a.top * b.bottom * target_.bottom;
    const std::int64_t q = b.top * a.bottom * target_.bottom;
    const std::int64_t goal = target_.top * a.bottom * b.bottom;
    return (p + q == goal && allowed_.add) || ((p - q == goal || q - p == goal) && allowed_.subtract) ||
           (a.top * b.top * target_.bottom == goal && allowed_.multiply) ||
           (p == target_.top * b.top * a.bottom && q != 0 && allowed_.divide) ||
           (q == target_.top * a.top * b.bottom && p != 0 && allowed_.divide);
  }

  /// The first move is on `a` and `b`.
  [[nodiscard]] bool in_two_moves(const Value& a, const Value& b, const Value& last) const {
    const auto wins = [&](const Value& made) { return in_one_move(made, last) && steps_.allows(made); };
    return (any_ && in_one_move(a, b)) || (allowed_.add && wins(a + b)) || (allowed_.multiply && wins(a * b)) ||
           (allowed_.subtract && (wins(a - b) || wins(b - a))) ||
           (allowed_.divide && ((b.top != 0 && wins(a / b)) || (a.top != 0 && wins(b / a))));
  }

  Value target_;
  Operations allowed_;
  StepRule steps_;
  bool any_;  // Cards may be left out.
};

}  // namespace twentyfour::detail
