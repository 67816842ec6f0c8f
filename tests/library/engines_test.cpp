// Each tuned search against the plain one.
#include <map>
#include <set>
#include <twentyfour/detail/deck/hand_numbering.hpp>
#include <twentyfour/detail/deck/shuffle.hpp>
#include <twentyfour/detail/difficulty/player.hpp>
#include <twentyfour/detail/ranking/sort_key.hpp>
#include <twentyfour/detail/search/search.hpp>

#include "support.hpp"

namespace {

namespace detail = tf::detail;
using Codes = std::multiset<detail::Code>;
using Valid = detail::ValidPuzzle<std::int64_t>;

Valid restate(const RandomPuzzle& puzzle, tf::Engine engine = tf::Engine::automatic) {
  return {puzzle.hand, puzzle.target, {.rules = puzzle.rules, .engine = engine}};
}

Codes by_engine(const Valid& puzzle) {
  Codes codes;
  detail::Meter meter(tf::Budget{});
  detail::each_solution(puzzle, detail::Keep::all_ways, meter,
                        [&](detail::CodeView code) { return codes.emplace(code) == codes.end(); });
  return codes;
}

Codes by_sub_hands(const Valid& puzzle, std::size_t goals) {
  Codes codes;
  detail::Meter meter(tf::Budget{});
  detail::SubHandSearch<std::int64_t> search(puzzle, detail::Keep::all_ways, meter, goals);
  search.each_solution(puzzle.target, false, [&](detail::CodeView code) { return codes.emplace(code) == codes.end(); });
  return codes;
}

}  // namespace

std::set<tf::Rational> all_values(const tf::Hand& hand, const tf::Rules& rules) {
  std::set<tf::Rational> values;
  detail::Meter meter(tf::Budget{});
  detail::each_tree(restate({hand, 1, rules}), meter, [&](const detail::Tree<std::int64_t>& tree) {
    values.insert(tree.value);
    return false;
  });
  return values;
}

TEST_CASE("each search finds the codes that the plain one does") {
  Random random(4);
  for (int round = 0; round < rounds(600); ++round) {
    const RandomPuzzle puzzle = round % 15 == 0 ? random.puzzle(5, 5) : random.puzzle(1, 4);
    INFO(puzzle.describe());
    const Codes expected = by_engine(restate(puzzle, tf::Engine::pair_reduction));
    REQUIRE(by_engine(restate(puzzle)) == expected);
    REQUIRE(by_sub_hands(restate(puzzle), 1) == expected);
    REQUIRE(by_sub_hands(restate(puzzle), 10000) == expected);
  }
}

#ifdef __x86_64__
TEST_CASE("the screen passes the same shapes whatever the width of its registers") {
  for (std::uint64_t round = 0; round < 200; ++round) {
    detail::Givens givens;
    for (std::size_t i = 0; i < givens.size(); ++i)
      givens[i] = static_cast<std::uint16_t>(detail::random_at(round, i) % 20 - 5);
    detail::Passed<4> chosen;
    detail::Passed<4> narrow;
    detail::screen<4>(givens, chosen);
    detail::narrow_screen<4>(givens, narrow);
    REQUIRE(chosen == narrow);
  }
}
#endif

TEST_CASE("a player who skips idle sub-hands finds the same routes") {
  Random random(21);
  int rated = 0;
  for (int round = 0; round < rounds(3000); ++round) {
    const RandomPuzzle puzzle = random.puzzle(2, 4);
    INFO(puzzle.describe());
    Valid valid = restate(puzzle);
    if (by_engine(valid).empty()) continue;
    valid.skip_moved_signs();
    detail::Meter meter(tf::Budget{});
    const detail::Play full = detail::Player(valid, detail::fitted_weights, meter).play();
    const detail::Play quick = detail::play(valid, detail::fitted_weights, meter);
    REQUIRE(std::abs(quick.difficulty - full.difficulty) < 1e-9);
    REQUIRE((quick.endings == full.endings && quick.likeliest == full.likeliest));
    ++rated;
  }
  CHECK(rated > rounds(3000) / 10);
}

TEST_CASE("the engine makes no difference to any answer") {
  Random random(13);
  for (int round = 0; round < rounds(300); ++round) {
    const auto [hand, target, rules] = round % 20 == 0 ? random.puzzle(5, 5) : random.puzzle(1, 4);
    INFO((RandomPuzzle{hand, target, rules}.describe()));
    const tf::Options options{rules, all_levels[round % 3]};
    const tf::Solutions found = tf::solve(hand, target, plainly(options));
    REQUIRE(found.expressions == tf::solve(hand, target, options).expressions);
    REQUIRE(tf::solve_one(hand, target, plainly(options)).has_value() == (found.count > 0));
    REQUIRE(tf::hints(hand, target, plainly(options)) == tf::hints(hand, target, options));
    REQUIRE(tf::closest(hand, target, plainly(options)).solutions.expressions ==
            tf::closest(hand, target, options).solutions.expressions);
    const auto simplest_of_each = [hand = hand](const tf::Options& chosen) {
      std::vector<tf::Expression> all;
      for (const auto& each : tf::targets(hand, {-3, 12}, chosen).reached) all.push_back(each.simplest);
      return all;
    };
    REQUIRE(simplest_of_each(plainly(options)) == simplest_of_each(options));
  }
}

TEST_CASE("the engines agree at six cards", "[slow]") {
  const tf::Options options{tf::Rules::countdown()};
  const tf::Hand tiles{25, 50, 75, 100, 3, 6};
  CHECK(tf::solve(tiles, 952, plainly(options)).expressions == tf::solve(tiles, 952, options).expressions);
}

TEST_CASE("the plain engine obeys its budget") {
  const tf::Hand ten{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  const std::atomic<bool> cancel = true;
  CHECK(tf::solve(ten, 24, plainly({.budget = {.cancel = &cancel}})).stopped == tf::Stop::cancelled);
  const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
  CHECK(tf::solve(ten, 24, plainly({.budget = {.deadline = soon}})).stopped == tf::Stop::deadline);
  CHECK(tf::solve({1, 2, 3, 4, 5}, 24, plainly({.limit = 0, .budget = {.memory = 1000}})).stopped == tf::Stop::memory);
}

TEST_CASE("a sort key holds any code, and sorts as the rank and the code do") {
  Random random(14);
  const auto draw = [&] {
    detail::Code code(static_cast<std::size_t>(random.between(1, 30)), detail::card_token(tf::max_cards - 1));
    code[static_cast<std::size_t>(random.between(1, static_cast<int>(code.size())) - 1)] =
        static_cast<char>(random.between(0, 20));
    return std::pair(detail::Complexity{tf::max_cards, static_cast<std::size_t>(random.between(0, 1))}, code);
  };
  for (int round = 0; round < rounds(3000); ++round) {
    const auto a = draw();
    const auto b = draw();
    REQUIRE(detail::SortKey(a.first, a.second).code() == a.second);
    REQUIRE((detail::SortKey(a.first, a.second) < detail::SortKey(b.first, b.second)) ==
            (std::pair(a.first.rank(), a.second) < std::pair(b.first.rank(), b.second)));
  }
}

TEST_CASE("working back from the target finds what tabulating every value does, at six cards") {
  Random random(5);
  for (int round = 0; round < rounds(8); ++round) {
    const RandomPuzzle puzzle = random.puzzle(6, 6);
    INFO(puzzle.describe());
    REQUIRE((by_sub_hands(restate(puzzle), 1) == by_sub_hands(restate(puzzle), 10000)));
  }
}

TEST_CASE("canonicalizing is idempotent") {
  Random random(6);
  for (int round = 0; round < rounds(200); ++round) {
    for (const detail::Code& code : by_sub_hands(restate(random.puzzle(2, 5)), 1)) {
      REQUIRE(code == detail::fold(
                          code, [](char card) { return detail::Code(1, card); },
                          [](char token, const detail::Code& a, const detail::Code& b) {
                            return detail::joined(detail::operation_of(token), a, b);
                          }));
    }
  }
}

TEST_CASE("targets and closest agree with a list of all values") {
  Random random(7);
  for (int round = 0; round < rounds(150); ++round) {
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
  for (int round = 0; round < rounds(200); ++round) {
    tf::Rules rules = random.rules();
    if (round % 4 == 0) rules = {.operations = rules.operations};
    const int least = rules.steps == tf::Steps::positive ? 1 : 0;
    tf::Deck deck{{}, static_cast<std::size_t>(random.between(1, 5))};
    while (deck.copies.size() < 3) deck.copies[random.between(least, round % 2 == 0 ? 4 : 60)] = 2;
    const tf::Range range{round % 3 == 0 ? 2000 : 0, round % 3 == 0 ? 2200 : 70};
    RandomPuzzle shown{{}, deck.hand_size, rules};
    for (const auto& pile : deck.copies) shown.hand.emplace_back(pile.first);
    INFO("deck -> hand size: " << shown.describe());
    const tf::Census shared = tf::census(deck, range, {rules});

    std::map<std::int64_t, std::uint64_t> expected;
    detail::Meter meter(tf::Budget{});
    const detail::HandNumbering hands(deck, deck.hand_size, rules, meter);
    for (std::uint64_t number = 0; number < hands.count(); ++number) {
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
