// A search takes a numeral with a point as finished, but a player may still make it longer. From the table 1 8 .3~, the
// last can become 1.3~ or .3~8~, or .13~ by way of .1. So each such table is searched in turn.
#pragma once

#include <cstddef>
#include <vector>

#include "legal_moves.hpp"

namespace twentyfour::detail {

template <class Int>
class Growth {
 public:
  using Position = BasicPosition<Int>;
  using Visit = FunctionRef<bool(const Position&)>;

  Growth(const Rules& rules, std::vector<BasicPlayed<Int>>& line, const Visit& visit)
      : rules_(rules), line_(line), visit_(visit) {}

  bool from(const Position& position) {
    if (visit_(position)) return true;
    for (std::size_t own = 0; own < position.items.size(); ++own) {
      if (position.items[own].written.empty()) continue;
      if (grow_by(position, {own, Operation::recur, own})) return true;
      for (std::size_t other = 0; other < position.items.size(); ++other) {
        if (other == own) continue;
        const auto join_it = [&](const BasicPlayed<Int>& marked) { return join(marked.next, own, other); };
        if (join(position, own, other) || after(position, {other, Operation::point, other}, join_it) ||
            after(position, {other, Operation::recur, other}, join_it))
          return true;
      }
    }
    return false;
  }

 private:
  /// Joins the two, either way round.
  bool join(const Position& position, std::size_t own, std::size_t other) {
    if (grow_by(position, {own, Operation::join, other}) || grow_by(position, {other, Operation::join, own}))
      return true;
    // No card can come between the .1 and the 3~ of .13~ later on, so .123~ needs .12 first.
    const ItemOf<Int>& grows = position.items[own];
    if (!marks_on(grows)[0].recurs || position.items[other].written.empty()) return false;
    // The third item is joined to the other. In order, it must lie before this one too.
    for (std::size_t third = 0; third < (rules_.in_order ? own : position.items.size()); ++third) {
      const auto go_on = [&](const BasicPlayed<Int>& longer) {
        // Items that are gone from before this one move it to the left.
        const std::size_t gone = position.items.size() - longer.next.items.size();
        return join(longer.next, third < own ? own - gone : own, longer.made());
      };
      if (third != own && after(position, {other, Operation::join, third}, go_on)) return true;
    }
    return false;
  }

  bool grow_by(const Position& position, const Choice& choice) {
    return after(position, choice, [&](const BasicPlayed<Int>& played) { return from(played.next); });
  }

  /// Goes on from a move, if it is legal.
  bool after(const Position& position, const Choice& choice, FunctionRef<bool(const BasicPlayed<Int>&)> go_on) {
    BasicPlayed<Int> played;
    if (why_not_taken(position, choice, rules_) != nullptr || !try_move(position, choice, rules_, false, played))
      return false;
    line_.push_back(played);
    if (go_on(played)) return true;
    line_.pop_back();
    return false;
  }

  const Rules& rules_;
  std::vector<BasicPlayed<Int>>& line_;
  const Visit& visit_;
};

/// Visits a position, and then each in which such numerals have grown, until `visit` returns true. `line` then has the
/// moves that lead there.
template <class Int>
bool each_growth(const BasicPosition<Int>& position, const Rules& rules, std::vector<BasicPlayed<Int>>& line,
                 const typename Growth<Int>::Visit& visit) {
  return Growth<Int>(rules, line, visit).from(position);
}

}  // namespace twentyfour::detail
