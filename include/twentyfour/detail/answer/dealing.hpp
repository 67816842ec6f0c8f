// Says which card each number of an answer is, where that is more than its value: 12 may be one card or two, and in
// order it matters which 3 is the card and which the result of a step. Both take backtracking, over at most ten cards.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../form/code.hpp"
#include "../puzzle/house_rules.hpp"
#include "../text/tokens.hpp"

namespace twentyfour::detail {

/// A step in postfix, and what it is said to come to.
template <class Int>
struct TypedStep {
  struct Piece {
    std::optional<BasicRational<Int>> number;
    char token = 0;  // Of an operation.
    bool may_be_result = false;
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

  Dealing(const BasicHand<Int>& hand, const BasicHand<Int>& sorted, bool join, bool in_order,
          const std::vector<TypedStep<Int>>& steps, Accept accept)
      : hand_(hand), sorted_(sorted), join_(join), in_order_(in_order), steps_(steps), accept_(std::move(accept)) {}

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
    if (number ? (last.piece->may_be_result && as_result(*number, last.step)) || as_cards(*number)
               : with(last.piece->token, [&] { return next(); }))
      return true;
    waiting_.push_back(last);
    return false;
  }

  bool with(char token, const std::function<bool()>& then) {
    code_ += token;
    if (then()) return true;
    code_.pop_back();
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

  bool as_cards(const BasicRational<Int>& number) {
    return each_card([&](const BasicRational<Int>& card) { return card == number && next(); }) ||
           (join_ && is_joinable(number) && as_joined(to_string(number), true));
  }

  bool as_joined(std::string_view digits, bool is_first) {
    if (digits.empty()) return next();
    return each_card([&](const BasicRational<Int>& card) {
      const std::string own = to_string(card);
      if (!digits.starts_with(own) || (is_first && own.size() == digits.size())) return false;
      const auto rest = [&] { return as_joined(digits.substr(own.size()), false); };
      return is_first ? rest() : with(token(Operation::join), rest);
    });
  }

  /// Takes each different card that may come next. Of equal ones the first leaves most choice.
  bool each_card(const std::function<bool(const BasicRational<Int>&)>& then) {
    const auto is_free = [&](std::size_t i) { return (in_order_ ? used_ >> i : used_ >> i & 1) == 0; };
    for (std::size_t i = 0; i < hand_.size(); ++i) {
      bool is_first = is_free(i);
      for (std::size_t earlier = 0; earlier < i; ++earlier) is_first &= !is_free(earlier) || hand_[earlier] != hand_[i];
      if (!is_first) continue;
      const auto place =
          static_cast<std::size_t>(std::find(sorted_.begin(), sorted_.end(), hand_[i]) - sorted_.begin());
      used_ |= 1U << i;
      if (with(card_token(place), [&] { return then(hand_[i]); })) return true;
      used_ &= ~(1U << i);
    }
    return false;
  }

  const BasicHand<Int>& hand_;
  const BasicHand<Int>& sorted_;
  bool join_;
  bool in_order_;
  const std::vector<TypedStep<Int>>& steps_;
  Accept accept_;
  std::vector<Waiting> waiting_;  // The next is last.
  std::vector<bool> is_taken_ = std::vector<bool>(steps_.size());
  unsigned used_ = 0;
  std::size_t tries_ = 0;
  Code code_;
};

}  // namespace twentyfour::detail
