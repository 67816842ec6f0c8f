// The one builder of numerals. A numeral is a number that is written with cards and no operation: a card by itself or,
// where the rules allow it, cards side by side. From 1 2 3 that gives 1, 2, 3, 12, 13, 21, ..., 321.
//
// They are built by backtracking, one card at a time. A search that wants a certain value, or the judge who has read
// one, gives it as the goal, and then only cards that go on with its digits are tried.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "../../hand.hpp"
#include "../core/code.hpp"

namespace twentyfour::detail {

template <class Value>
bool is_joinable(const Value& card) {
  return card.denominator() == 1 && card.numerator() >= 0;
}

/// Whether two numerals may stand side by side. No numeral but 0 itself begins with a 0.
template <class Value>
bool can_join(const Value& left, const Value& right) {
  return is_joinable(left) && left.numerator() != 0 && is_joinable(right);
}

/// For the overflow bound: a card that is joined shifts the others by its digits, as 99 or 999 might.
template <class Int>
BasicRational<Int> heaviest_as_numeral(const BasicRational<Int>& card) {
  if (!is_joinable(card)) return card;
  BasicRational<Int> nines = 9;
  while (nines < card) nines = nines * 10 + 9;
  return nines;
}

template <class Value>
struct Numeral {
  Value value;
  Code code;
  unsigned positions;  // A bit for each of its cards.
};

template <class Value>
class Numerals {
 public:
  /// `in_order`, a numeral's cards go from left to right, though they need not be neighbours.
  explicit Numerals(bool in_order) : in_order_(in_order) {}

  /// Puts a card in the next position. Cards with the same token are interchangeable.
  void add_card(const Value& value, char token, bool may_join) {
    joinable_ |= (may_join ? 1U : 0U) << size_;
    cards_[size_++] = {value, token};
  }

  /// Visits the numerals of any of the cards at the `free` positions, lone cards first, until `visit` returns true.
  /// With a `goal`, only those that have that value.
  template <class Visit>
  bool each(unsigned free, const Value* goal, const Visit& visit) const {
    return each_card(free, goal, visit) || each_joined(free, {goal, false}, visit);
  }

  /// The same for those that take all these cards.
  template <class Visit>
  bool each_of_all(unsigned cards, const Value* goal, const Visit& visit) const {
    return std::has_single_bit(cards) ? each_card(cards, goal, visit) : each_joined(cards, {goal, true}, visit);
  }

  /// The same for lone cards only.
  template <class Visit>
  bool each_card(unsigned free, const Value* goal, const Visit& visit) const {
    return each_different(
        free, [&](std::size_t at) { return (goal == nullptr || cards_[at].value == *goal) && visit(alone(at)); });
  }

 private:
  struct Card {
    Value value;
    char token;
  };

  [[nodiscard]] Numeral<Value> alone(std::size_t at) const { return {cards_[at].value, {cards_[at].token}, 1U << at}; }

  struct Wish {
    const Value* goal;
    bool takes_all;
  };

  template <class Visit>
  bool each_joined(unsigned free, const Wish& wish, const Visit& visit) const {
    if (wish.goal != nullptr && !is_joinable(*wish.goal)) return false;
    return each_different(may_come_next(free, wish), [&](std::size_t at) {
      const Value& first = cards_[at].value;
      return can_join(first, first) && leads_to(first.numerator(), wish.goal) &&
             each_longer(alone(at), without(free, at), wish, visit);
    });
  }

  /// The numerals that begin with `start`, and go on with free cards.
  template <class Visit>
  bool each_longer(const Numeral<Value>& start, unsigned free, const Wish& wish, const Visit& visit) const {
    return each_different(may_come_next(free, wish), [&](std::size_t at) {
      const auto value = outcome_of(Operation::join, start.value, cards_[at].value);
      if (!value || !leads_to(value->top, wish.goal)) return false;
      const Numeral<Value> longer{fraction_as<Value>(*value), start.code + cards_[at].token + token(Operation::join),
                                  start.positions | 1U << at};
      const unsigned rest = without(free, at);
      const bool is_wanted = (wish.goal == nullptr || longer.value == *wish.goal) && (!wish.takes_all || rest == 0);
      return (is_wanted && visit(longer)) || each_longer(longer, rest, wish, visit);
    });
  }

  /// If all cards are to be taken, and in order, that is only the leftmost.
  [[nodiscard]] unsigned may_come_next(unsigned free, const Wish& wish) const {
    return joinable_ & (in_order_ && wish.takes_all && free != 0 ? 1U << std::countr_zero(free) : free);
  }

  /// Of equal cards, only the first position is visited. It leaves the most choice for what follows.
  template <class Visit>
  bool each_different(unsigned positions, const Visit& visit) const {
    unsigned seen = 0;  // A bit for each token.
    for (std::size_t at = 0; positions >> at != 0; ++at) {
      const unsigned card = 1U << place_of(cards_[at].token);
      if ((positions >> at & 1) == 0 || (seen & card) != 0) continue;
      seen |= card;
      if (visit(at)) return true;
    }
    return false;
  }

  /// What is still free after the card at one position. In order, that is only what lies to its right.
  [[nodiscard]] unsigned without(unsigned free, std::size_t at) const {
    return free & ~(in_order_ ? (2U << at) - 1 : 1U << at);
  }

  /// Whether the digits of the goal, if there is one, begin with those of `start`.
  template <class Int>
  static bool leads_to(const Int& start, const Value* goal) {
    if (goal == nullptr) return true;
    Int digits = goal->numerator();
    while (digits > start) digits /= 10;
    return digits == start;
  }

  bool in_order_;
  std::array<Card, max_cards> cards_{};
  std::size_t size_ = 0;
  unsigned joinable_ = 0;  // A bit for each position.
};

}  // namespace twentyfour::detail
