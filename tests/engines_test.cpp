// Each fast path against a simpler one.
#include <map>
#include <set>

#include "support.hpp"
#include "textbook.hpp"

namespace {

namespace detail = tf::detail;
using Codes = std::multiset<detail::Code>;
using Work = std::int64_t;

detail::Puzzle<Work> restate(const RandomPuzzle& puzzle) {
  return {*detail::sorted_cards(puzzle.hand), puzzle.target, puzzle.rules};
}

template <class Value>
Codes by_pairs(const detail::Puzzle<Work>& puzzle) {
  Codes codes;
  for (const detail::CodeView code : detail::PairReduction<Value, Work, 5>(puzzle, false).run()) codes.emplace(code);
  return codes;
}

Codes by_sub_hands(const detail::Puzzle<Work>& puzzle, std::size_t goals) {
  Codes codes;
  detail::Meter meter({});
  detail::SubHandSearch<Work> search(puzzle, detail::Keep::all_ways, meter, goals);
  search.each_hand([&](detail::SubHand hand) {
    return search.each_solution(hand, puzzle.target,
                                [&](detail::CodeView code) { return codes.emplace(code) == codes.end(); });
  });
  return codes;
}

std::set<tf::Rational> all_values(const tf::Hand& hand, const tf::Rules& rules) {
  std::set<tf::Rational> values;
  textbook::each_result({hand.begin(), hand.end()}, rules, [&](const textbook::Value& value) {
    values.insert(value);
    return false;
  });
  return values;
}

}  // namespace

TEST_CASE("pair reduction on rationals, on screened pairs, and the sub-hand search find the same codes") {
  Random random(4);
  for (int round = 0; round < 600; ++round) {
    const RandomPuzzle puzzle = round % 15 == 0 ? random.puzzle(5, 5) : random.puzzle(1, 4);
    INFO(puzzle.describe());
    const Codes expected = by_pairs<tf::Rational>(restate(puzzle));
    REQUIRE(by_pairs<detail::Fraction<Work>>(restate(puzzle)) == expected);
    REQUIRE(by_sub_hands(restate(puzzle), 1) == expected);
    REQUIRE(by_sub_hands(restate(puzzle), 10000) == expected);
  }
}

TEST_CASE("working back from the target finds what tabulating every value does, at six cards") {
  Random random(5);
  for (int round = 0; round < 8; ++round) {
    const RandomPuzzle puzzle = random.puzzle(6, 6);
    INFO(puzzle.describe());
    REQUIRE((by_sub_hands(restate(puzzle), 1) == by_sub_hands(restate(puzzle), 10000)));
  }
}

TEST_CASE("canonicalizing is idempotent") {
  Random random(6);
  for (int round = 0; round < 200; ++round) {
    for (const detail::Code& code : by_sub_hands(restate(random.puzzle(2, 5)), 1)) {
      REQUIRE(code == detail::fold(
                          code, [](char card) { return detail::Code(1, card); },
                          [](char token, const detail::Code& a, const detail::Code& b) {
                            return detail::joined(detail::operation_of(token), a, b);
                          }));
    }
  }
}

TEST_CASE("unrelated cards have as many algebraic classes as OEIS A140606 says") {
  const tf::Hand unrelated{101, 1009, 10007, 100003};
  const std::array<std::size_t, 4> expected{1, 6, 68, 1170};
  for (std::size_t size = 1; size <= 4; ++size) {
    const tf::Hand hand = std::vector(unrelated.begin(), unrelated.begin() + static_cast<std::ptrdiff_t>(size));
    const std::set<tf::Rational> values = all_values(hand, {});
    CHECK(values.size() == expected[size - 1]);
    for (const tf::Rational& value : values) {
      if (size < 4) CHECK(tf::solve(hand, value, {.distinct = tf::Distinct::algebraic}).count == 1);
    }
  }
}

TEST_CASE("targets and closest agree with the textbook solver") {
  Random random(7);
  for (int round = 0; round < 150; ++round) {
    const auto [hand, target, rules] = random.puzzle(1, 4);
    INFO((RandomPuzzle{hand, target, rules}.describe()));
    const std::set<tf::Rational> values = all_values(hand, rules);
    const tf::Range range{round % 2 == 0 ? -10 : 0, 30};
    const tf::Targets found = tf::targets(hand, range, {rules});
    const auto in_range = [&](const tf::Rational& value) {
      return value.is_integer() && value >= range.first && value <= range.last;
    };
    REQUIRE(std::ssize(found.reached) == std::count_if(values.begin(), values.end(), in_range));
    for (const auto& [value, simplest] : found.reached)
      REQUIRE(simplest == tf::solve(hand, value, {rules}).simplest().value());

    const tf::Rational aim = target;
    const auto distance = [&](const tf::Rational& value) { return std::max(value - aim, aim - value); };
    const tf::Closest nearest = tf::closest(hand, aim, {rules});
    const tf::Rational reached = nearest.reached.value();
    REQUIRE(nearest.solutions.expressions == tf::solve(hand, reached, {rules}).expressions);
    for (const tf::Rational& value : values) {
      REQUIRE(distance(value) >= distance(reached));
      if (distance(value) == distance(reached))
        REQUIRE(tf::solve(hand, value, {rules}).expressions.at(0) >= nearest.solutions.expressions.at(0));
    }
  }
}

TEST_CASE("the census's shared tables agree with searching each hand") {
  Random random(8);
  for (int round = 0; round < 200; ++round) {
    tf::Rules rules = random.rules();
    rules.steps = std::max(rules.steps, tf::Steps::integer);
    const int least = rules.steps == tf::Steps::positive ? 1 : 0;
    tf::Deck deck{{}, static_cast<std::size_t>(random.between(1, 5))};
    while (deck.copies.size() < 3) deck.copies[random.between(least, round % 2 == 0 ? 4 : 60)] = 2;
    const tf::Range range{round % 3 == 0 ? 2000 : 0, round % 3 == 0 ? 2200 : 70};
    RandomPuzzle shown{{}, deck.hand_size, rules};
    for (const auto& pile : deck.copies) shown.hand.emplace_back(pile.first);
    INFO("deck -> hand size: " << shown.describe());
    const tf::Census shared = tf::census(deck, range, {rules});

    std::map<std::int64_t, std::uint64_t> expected;
    const detail::HandNumbering hands(deck, rules);
    for (std::uint64_t number = 0; number < hands.count(); ++number) {
      for (const auto& each : tf::targets(hands.hand<Work>(hands.draw(number, deck.hand_size)), range, {rules}).reached)
        ++expected[each.target];
    }
    for (const tf::Census::Row& row : shared.rows) {
      INFO(row.target);
      REQUIRE(row.solvable == expected[row.target]);
    }
  }
}
