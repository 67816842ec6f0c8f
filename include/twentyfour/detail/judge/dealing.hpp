// Says which card each number of an answer is, where that is more than its value: 12 may be one card or two, and in
// order it matters which 3 is the card and which the result of a step. Both take backtracking, over at most ten cards.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "../core/work_out.hpp"
#include "../rules/numerals.hpp"
#include "../text/tokens.hpp"

namespace twentyfour::detail {

/// A step in postfix, and what it is said to come to.
template <class Int>
struct TypedStep {
  struct Piece {
    std::optional<BasicRational<Int>> number;
    char token = 0;  // Of an operation.
    bool may_be_result = false;
    std::optional<Digits<Int>> digits = std::nullopt;  // Of a numeral with a point.
    bool may_be_opposite = false;  // With unary minus, a typed -2 is either the card -2 or a negated 2.
  };
  std::vector<Piece> pieces;
  BasicRational<Int> result = 0;
};

template <class Int>
class Dealing {
 public:
  using Piece = typename TypedStep<Int>::Piece;
  /// Takes a bit for each card of the hand that is used.
  using Accept = std::function<bool(unsigned)>;

  Dealing(const BasicHand<Int>& hand, const BasicHand<Int>& sorted, const NumeralRules& rules,
          const std::vector<TypedStep<Int>>& steps, Accept accept)
      : all_((1U << hand.size()) - 1),
        hand_(sorted),
        in_order_(rules.in_order),
        numerals_(rules),
        steps_(steps),
        accept_(std::move(accept)) {
    for (const BasicRational<Int>& card : hand) {
      const auto place = static_cast<std::size_t>(std::find(sorted.begin(), sorted.end(), card) - sorted.begin());
      numerals_.add_card(card, card_token(place), is_joinable(card));
    }
  }

  /// The code of the last step, with those that it builds on written into it. Empty if there is no way to deal the
  /// cards.
  Code run() && {
    expand(steps_.size() - 1);
    return next() ? code_ : Code();
  }

 private:
  struct Waiting {
    const Piece* piece;
    std::size_t step;
  };

  void expand(std::size_t step) {
    for (std::size_t i = steps_[step].pieces.size(); i-- > 0;) waiting_.push_back({&steps_[step].pieces[i], step});
  }

  /// If it fails, it leaves all as it was. So do the rest.
  bool next() {
    if (++tries_ > 2'000'000)
      throw Unreadable{"has too many equal values to tell which is which: write it as one expression", {}};
    if (waiting_.empty()) return accept_(used_);
    const Waiting last = waiting_.back();
    waiting_.pop_back();
    const std::optional<BasicRational<Int>>& number = last.piece->number;
    if (number ? (last.piece->may_be_result && as_result(*number, last.step)) || as_cards(*last.piece, false) ||
                     (last.piece->may_be_opposite && as_cards(*last.piece, true))
               : go_on_after({&last.piece->token, 1}))
      return true;
    waiting_.push_back(last);
    return false;
  }

  bool go_on_after(CodeView tokens) {
    code_ += tokens;
    if (next()) return true;
    code_.resize(code_.size() - tokens.size());
    return false;
  }

  bool as_result(const BasicRational<Int>& number, std::size_t before) {
    const std::size_t size = waiting_.size();
    for (std::size_t step = before; step-- > 0;) {
      if (is_taken_[step] || steps_[step].result != number) continue;
      is_taken_[step] = true;
      expand(step);
      if (next()) return true;
      waiting_.resize(size);
      is_taken_[step] = false;
    }
    return false;
  }

  bool as_cards(const Piece& piece, bool negates) {
    const BasicRational<Int> number = negates ? -piece.number.value() : piece.number.value();
    // In order, the cards to the left of the last one used are gone too.
    const unsigned free = all_ & ~(in_order_ ? (1U << std::bit_width(used_)) - 1 : used_);
    return numerals_.each(free, &number, [&](const Numeral<BasicRational<Int>>& numeral) {
      if (!is_spelled(numeral, piece.digits)) return false;
      used_ |= numeral.positions;
      if (go_on_after(negates ? numeral.code + token(Operation::negate) : numeral.code)) return true;
      used_ &= ~numeral.positions;
      return false;
    });
  }

  /// .5 and 0.5 are equal, but take different cards.
  [[nodiscard]] bool is_spelled(const Numeral<BasicRational<Int>>& numeral,
                                const std::optional<Digits<Int>>& typed) const {
    if (!has_point(numeral.code)) return !typed;
    const auto own = digits_of(numeral.code, [&](char card) { return hand_[place_of(card)]; });
    return typed && own && own->number == typed->number && own->length == typed->length &&
           own->after_point == typed->after_point && own->recurring == typed->recurring;
  }

  unsigned all_;                // A bit for each card of the hand.
  const BasicHand<Int>& hand_;  // Sorted.
  bool in_order_;
  Numerals<BasicRational<Int>> numerals_;
  const std::vector<TypedStep<Int>>& steps_;
  Accept accept_;
  std::vector<Waiting> waiting_;  // The next is last.
  std::vector<bool> is_taken_ = std::vector<bool>(steps_.size());
  unsigned used_ = 0;
  std::size_t tries_ = 0;
  Code code_;
};

}  // namespace twentyfour::detail
