#include "library/searches.hpp"

namespace {

/// The cuts of the whole hand, such as "1 2|3 4".
Strings cuts_of(const tf::Hand& hand, const tf::Rules& rules = {}) {
  const Valid puzzle = restate({hand, 24, rules});
  detail::SubHands hands(puzzle);
  const auto cards_of = [&](detail::SubHand side) {
    tf::Hand cards;
    for (std::size_t at = 0; at < puzzle.size; ++at) {
      if ((hands.positions(side) >> at & 1) != 0) cards.emplace_back(puzzle.cards[puzzle.place_at[at]].top);
    }
    return tf::to_string(cards);
  };
  Strings cuts;
  for (const detail::Cut& cut : hands.cuts(hands.whole()))
    cuts.push_back(cards_of(cut.first) + '|' + cards_of(cut.second));
  return cuts;
}

}  // namespace

TEST_CASE("a hand is cut in the order that seeded puzzles depend on") {
  CHECK(cuts_of({8, 3, 8, 3}) == Strings{"3 3|8 8", "3 8|3 8", "3|3 8 8", "8|3 3 8"});
  CHECK(cuts_of({1, 2, 3, 4}) == Strings{"1 2|3 4", "1 3|2 4", "2 3|1 4", "1|2 3 4", "2|1 3 4", "3|1 2 4", "4|1 2 3"});
  CHECK(cuts_of({1, 2, 3, 4}, {.join = true}) ==
        Strings{"1 2|3 4", "1 3|2 4", "1 4|2 3", "1|2 3 4", "1 3 4|2", "1 2 4|3", "1 2 3|4"});
  CHECK(cuts_of({4, 1, 3, 1}, {.in_order = true}) == Strings{"4 1|3 1", "4|1 3 1", "4 1 3|1"});
}

TEST_CASE("equal cards make equal sub-hands") {
  const auto count = [](const tf::Hand& hand, const tf::Rules& rules) {
    return detail::SubHands(restate({hand, 24, rules})).count() - 1;  // Less the empty one.
  };
  CHECK(count({3, 3, 8, 8}, {}) == 8);
  CHECK(count({1, 2, 3, 4, 5, 6, 7, 8, 9}, {}) == 511);
  CHECK(count({1, 2, 3, 4, 5, 6, 7, 8, 9}, {.in_order = true}) == 45);
  CHECK(count({1, 2, 1, 2}, {.in_order = true}) == 7);
  CHECK(count({1, 2, 1, 2}, {.any_cards = true, .in_order = true}) == 11);
}
