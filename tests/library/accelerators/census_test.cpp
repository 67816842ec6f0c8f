#include <atomic>
#include <cmath>
#include <map>
#include <twentyfour/detail/deck/hand_numbering.hpp>

#include "library/searches.hpp"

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

TEST_CASE("published totals for cards to 99, and for tickets", "[slow]") {
  CHECK(tf::census(tf::Deck::of({1, 99}), {24, 24}).solvable == 701536);
  CHECK(tf::census(tf::Deck::of({0, 9}, 6, 6), {100, 100}, {{.join = true, .in_order = true}}).solvable == 906735);
}

TEST_CASE("a census that is stopped says so") {
  const std::atomic<bool> cancel = true;
  const tf::Census found = tf::census(tf::Deck::countdown(), {101, 999}, {tf::Rules::countdown(), {.cancel = &cancel}});
  CHECK((found.stopped == tf::Stop::cancelled && found.hands == 0));
  CHECK(has(refusal([] { tf::census(tf::Deck::classic(), {5, 1}); }), "5..1"));
}

TEST_CASE("where the target is dealt too, a chance is that of real deals") {
  const tf::Deck deck{{{1, 1}, {2, 3}, {3, 2}, {6, 1}}, 2, true};
  const std::vector<int> pack{1, 2, 2, 2, 3, 3, 6};
  std::array<double, 7> won{};
  std::array<double, 7> dealt{};
  double all_won = 0;
  for (std::size_t a = 0; a < 7; ++a) {
    for (std::size_t b = 0; b < 7; ++b) {
      for (std::size_t target = 0; target < 7; ++target) {
        if (a == b || target == a || target == b) continue;
        const int wins = tf::solve_one({pack[a], pack[b]}, pack[target]) ? 1 : 0;
        won[pack[target]] += wins;
        all_won += wins;
        dealt[pack[target]] += 1;
      }
    }
  }
  const tf::Census found = tf::census(deck, {1, 6});
  const tf::Census undealt = tf::census({deck.copies, 2}, {1, 6});
  CHECK((found.games == undealt.games && found.solvable == undealt.solvable));
  for (const int card : {1, 2, 3, 6}) CHECK(std::abs(found.rows[card - 1].chance - won[card] / dealt[card]) < 1e-12);
  CHECK(found.rows[3].chance == undealt.rows[3].chance);
  CHECK(std::abs(found.chance - (4 * all_won / 210 + undealt.rows[3].chance + undealt.rows[4].chance) / 6) < 1e-12);
}

TEST_CASE("no runner is needed") {
  CHECK(tf::census(tf::Deck::classic(), {24, 24}, {.runner = nullptr}).solvable == 1362);
  CHECK(tf::census(tf::Deck::of({1, 4}), {1, 20}, {tf::Rules::krypto(), {}, tf::Options().runner}).complete());
  CHECK(tf::generate(3, {.runner = nullptr}).size() == 3);
}

TEST_CASE("a million cards or targets come out of the budget", "[slow]") {
  const tf::Range million{1, 1'000'000};
  const tf::Budget little{.memory = 8 << 20};
  const std::atomic<bool> cancel = true;
  tf::GenerateOptions large{.deck = tf::Deck::of(million, 3), .budget = little};
  CHECK(tf::generate(1, large, [](const tf::Puzzle&) {}).stopped == tf::Stop::memory);
  CHECK(tf::census(tf::Deck::classic(), million, {.budget = little}).stopped == tf::Stop::memory);
  large.deck.hand_size = 1;
  CHECK(tf::census(large.deck, {1, 1}, {.budget = {.cancel = &cancel}}).rows.empty());
  CHECK(tf::targets({1, 2, 3, 4}, million, {.budget = little}).reached.size() == 31);
  CHECK(tf::targets({1, 2, 3, 4, 5, 6, 7}, million, {.budget = little}).stopped == tf::Stop::memory);
}

TEST_CASE("the census's shared tables agree with searching each hand") {
  Random random(8);
  for (int round = 0; round < rounds(200); ++round) {
    tf::Rules rules = random.rules();
    if (round % 4 == 0) rules = {.operations = rules.operations};
    rules.join = round % 5 == 1;
    rules.in_order = round % 7 < 2;
    const int least = rules.steps == tf::Steps::positive                 ? 1
                      : rules.steps == tf::Steps::whole || round % 9 > 1 ? 0
                                                                         : -3;
    tf::Deck deck{{}, static_cast<std::size_t>(random.between(1, rules.has_house_rules() ? 4 : 5))};
    while (deck.copies.size() < 3) deck.copies[random.between(least, round % 2 == 0 ? 4 : 60)] = 2;
    const tf::Range range{round % 3 == 0 ? 2000 : 5 * least, round % 3 == 0 ? 2200 : 70};
    RandomPuzzle shown{{}, deck.hand_size, rules};
    for (const auto& pile : deck.copies) shown.hand.emplace_back(pile.first);
    INFO("deck -> hand size: " << shown.describe());
    const tf::Census shared = tf::census(deck, range, {rules});

    std::map<std::int64_t, std::uint64_t> expected;
    detail::Meter meter(tf::Budget{});
    const detail::HandNumbering hands(deck, deck.hand_size, rules, meter);
    for (std::uint64_t number = 0; number < hands.count(); ++number) {
      if (hands.deals(hands.draw(number, deck.hand_size)) == 0) continue;
      for (const auto& each :
           tf::targets(hands.hand<std::int64_t>(hands.draw(number, deck.hand_size)), range, {rules}).reached)
        ++expected[each.target];
    }
    for (const tf::Census::Row& row : shared.rows) {
      INFO(row.target);
      REQUIRE(row.solvable == expected[row.target]);
    }
  }
}
