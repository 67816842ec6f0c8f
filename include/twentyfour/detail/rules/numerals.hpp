// The one builder of numerals. A numeral is a number that is written with cards and no operation: a card by itself or,
// where the rules allow it, cards side by side, with a point, or with recurring digits. From 1 2 that may give
//
//     1   2   12   21   .1   1.2   .12   .1~   1.2~   .12~   .1~2~   and so on.
//
// They are built by backtracking, one card at a time. A search that wants a certain value, or the judge who has read
// one, gives it as the goal, and then only cards that go on with its digits are tried.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <optional>

#include "../../hand.hpp"
#include "../../rules.hpp"
#include "../core/code.hpp"
#include "../operations/digits.hpp"

namespace twentyfour::detail {

/// How one card of a numeral is written. In 1.2~, the 2 has a point before it, and recurs.
struct CardMarks {
  bool point = false;
  bool recurs = false;
};

/// Adds a card at the end of a numeral's code.
inline void append_to_numeral(Code& code, char card, const CardMarks& marks) {
  const bool is_first = code.empty();
  code += card;
  if (marks.recurs) code += token(Operation::recur);
  if (marks.point) code += token(Operation::point);
  if (!is_first) code += token(Operation::join);
}

/// The part of the rules that is about numerals.
struct NumeralRules {
  bool in_order = false;  // A numeral's cards go from left to right, though they need not be neighbours.
  bool joins = false;
  bool points = false;
  bool recurs = false;

  static constexpr NumeralRules of(const Rules& rules) {
    return {rules.in_order, rules.join, rules.allows(Operation::point), rules.repeating};
  }
  /// Whether there are any but lone cards.
  [[nodiscard]] constexpr bool apply() const { return joins || points; }

  /// Whether a card with those marks may come after these digits. A numeral is legal if each of its cards may.
  template <class Int>
  [[nodiscard]] bool may_follow(const Digits<Int>& so_far, const CardMarks& next) const {
    const bool has_point = so_far.after_point > 0;
    if ((so_far.length > 0 && !joins) || (next.point && (has_point || !points))) return false;
    if (next.recurs) return recurs && (has_point || next.point);
    const bool is_leading_zero = so_far.length > 0 && so_far.number == 0 && !has_point;  // 0.5, but not 05.
    return so_far.recurring == 0 && (next.point || !is_leading_zero);
  }
};

/// Whether a card can be part of a longer numeral.
template <class Value>
bool is_joinable(const Value& card) {
  return card.denominator() == 1 && card.numerator() >= 0;
}

/// For the overflow bound. A card that is joined shifts the others by its digits, as 99 or 999 might. With a point, it
/// does that to the denominator too.
template <class Int>
BasicRational<Int> highest_as_numeral(const BasicRational<Int>& card, bool points) {
  if (!is_joinable(card)) return card;
  BasicRational<Int> nines = 9;
  while (nines < card) nines = nines * 10 + 9;
  return points ? nines * 2 + 1 : nines;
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
  explicit Numerals(const NumeralRules& rules) : rules_(rules) {}

  /// Puts a card in the next position. Cards with the same token are interchangeable.
  void add_card(const Value& value, char token, bool may_join) {
    joinable_ |= (may_join ? 1U : 0U) << size_;
    cards_[size_++] = {value, token};
  }

  /// Visits the numerals of any of the cards at the `free` positions, lone cards first, until `visit` returns true.
  /// With a `goal`, only those that have that value.
  template <class Visit>
  bool each(unsigned free, const Value* goal, const Visit& visit) const {
    return each_card(free, goal, visit) || each_longer({}, free, {goal, false}, visit);
  }

  /// The same for those that take all these cards.
  template <class Visit>
  bool each_of_all(unsigned cards, const Value* goal, const Visit& visit) const {
    return (std::has_single_bit(cards) && each_card(cards, goal, visit)) || each_longer({}, cards, {goal, true}, visit);
  }

  /// The same for lone cards only.
  template <class Visit>
  bool each_card(unsigned free, const Value* goal, const Visit& visit) const {
    return each_different(free, [&](std::size_t at) {
      const Card& card = cards_[at];
      return (goal == nullptr || card.value == *goal) && visit(Numeral<Value>{card.value, {card.token}, 1U << at});
    });
  }

 private:
  using Int = WideOf<Value>;

  struct Card {
    Value value;
    char token;
  };
  struct Start {
    Digits<Int> digits;
    Code code;
    unsigned positions = 0;
  };
  struct Wish {
    const Value* goal;
    bool takes_all;
  };

  /// The numerals that begin with `start`, and go on with free cards.
  template <class Visit>
  bool each_longer(const Start& start, unsigned free, const Wish& wish, const Visit& visit) const {
    if (!rules_.apply() || (start.positions != 0 && !rules_.joins)) return false;
    if (wish.goal != nullptr && !(rules_.points ? wish.goal->numerator() >= 0 : is_joinable(*wish.goal))) return false;
    const Digits<Int>& so_far = start.digits;
    return each_different(may_come_next(free, wish), [&](std::size_t at) {
      const auto go_on = [&](const CardMarks& marks) {
        if (!rules_.may_follow(so_far, marks)) return false;
        const std::optional<Digits<Int>> digits = so_far.then(cards_[at].value.numerator(), marks.point, marks.recurs);
        if (!digits || !leads_to(*digits, wish.goal)) return false;
        Start longer{*digits, start.code, start.positions | 1U << at};
        append_to_numeral(longer.code, cards_[at].token, marks);
        const unsigned rest = without(free, at);
        const bool is_whole = longer.code.size() > 1 && (!wish.takes_all || rest == 0);
        return (is_whole && offer(longer, wish.goal, visit)) || each_longer(longer, rest, wish, visit);
      };
      return go_on({false, false}) || go_on({true, false}) || go_on({so_far.after_point == 0, true});
    });
  }

  template <class Visit>
  static bool offer(const Start& written, const Value* goal, const Visit& visit) {
    const Outcome<Int> value = written.digits.value();
    if (!value || (goal != nullptr && *value != fraction_as<Reduced<Int>>(*goal))) return false;
    return visit(Numeral<Value>{fraction_as<Value>(*value), written.code, written.positions});
  }

  /// If all cards are to be taken, and in order, that is only the leftmost.
  [[nodiscard]] unsigned may_come_next(unsigned free, const Wish& wish) const {
    return joinable_ & (rules_.in_order && wish.takes_all && free != 0 ? 1U << std::countr_zero(free) : free);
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
    return free & ~(rules_.in_order ? (2U << at) - 1 : 1U << at);
  }

  /// False only if the goal's digits do not begin with these. Where digits recur, 2 may begin as 1.9~ does.
  [[nodiscard]] bool leads_to(const Digits<Int>& start, const Value* goal) const {
    if (goal == nullptr) return true;
    Outcome<Int> shifted = fraction_as<Reduced<Int>>(*goal);
    for (int place = 0; place < start.after_point && shifted; ++place) shifted = product<Int>(*shifted, {10, 1});
    if (!shifted) return true;
    const auto begins = [&](Int digits) {
      while (start.after_point == 0 && digits > start.number) digits /= 10;
      return digits == start.number;
    };
    return begins(shifted->top / shifted->bottom) ||
           (rules_.recurs && shifted->is_integer() && begins(shifted->top - 1));
  }

  NumeralRules rules_;
  std::array<Card, max_cards> cards_{};
  std::size_t size_ = 0;
  unsigned joinable_ = 0;  // A bit for each position.
};

}  // namespace twentyfour::detail
