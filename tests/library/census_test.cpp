#include <atomic>
#include <cmath>

#include "support.hpp"

TEST_CASE("published totals for four cards") {
  const tf::Census classic = tf::census(tf::Deck::classic(), {24, 24});
  CHECK((classic.hands == 1820 && classic.solvable == 1362));
  CHECK(std::lround(classic.chance * 10000) == 8046);
  const tf::Census digits = tf::census(tf::Deck::of({0, 9}), {10, 10});
  CHECK((digits.hands == 715 && digits.solvable == 552));
}

TEST_CASE("published totals for Countdown", "[slow]") {
  const tf::Census found = tf::census(tf::Deck::countdown(), {101, 999}, {tf::Rules::countdown()});
  CHECK(found.hands == 13243);
  CHECK(found.games == 11905457);
  CHECK(found.solvable == 10858746);
  CHECK(found.perfect_hands == 1226);
}

TEST_CASE("a census that is stopped says so") {
  const std::atomic<bool> cancel = true;
  const tf::Census found = tf::census(tf::Deck::countdown(), {101, 999}, {tf::Rules::countdown(), {.cancel = &cancel}});
  CHECK((found.stopped == tf::Stop::cancelled && found.hands == 0));
  CHECK(has(refusal([] { tf::census(tf::Deck::classic(), {5, 1}); }), "5..1"));
}
