// Counting and the simplest few, against building every solution.
#include <twentyfour/detail/ranking/rank.hpp>

#include "library/searches.hpp"

namespace {

/// By the streaming search, which shares no tables with `solve`.
std::vector<tf::Expression> streamed(const RandomPuzzle& puzzle, tf::Distinct level) {
  std::vector<tf::Expression> all;
  tf::for_each_solution(puzzle.hand, puzzle.target, {puzzle.rules, level},
                        [&](const tf::Expression& each) { all.push_back(each); });
  return all;
}

/// As `solve` does for seven cards. The plan would give a smaller hand to the shapes, or build all its solutions.
tf::Solutions by_tables(const RandomPuzzle& puzzle, tf::Distinct level, std::size_t limit) {
  Valid valid = restate(puzzle);
  detail::prepare_for(level, valid);
  Valid larger = valid;
  larger.size = 7;
  detail::RankingPlan plan = detail::plan_for_ranking(valid, level, limit);
  plan.scope.kept = detail::kept_for(larger, level, limit);
  detail::Meter meter(tf::Budget{});
  detail::Shortlist simplest(limit, meter);
  using Ranking = detail::TableRanking<detail::Deduplicator<std::int64_t>, std::int64_t>;
  tf::Solutions found{{}, Ranking(valid, plan, level, simplest, meter, nullptr).run().count, std::nullopt};
  simplest.each([&](detail::CodeView code) {
    found.expressions.push_back(*detail::expression_of(puzzle.hand, detail::Code(code)));
  });
  return found;
}

}  // namespace

TEST_CASE("the count and the simplest few are those of the plain engine") {
  Random random(31);
  for (int round = 0; round < rounds(40); ++round) {
    const RandomPuzzle puzzle = random.puzzle(5, 5);
    INFO(puzzle.describe());
    const tf::Options options{.rules = puzzle.rules,
                              .limit = round % 8 == 7 ? SIZE_MAX : static_cast<std::size_t>(round % 8)};
    const tf::Solutions counted = by_tables(puzzle, tf::Distinct::reordering, options.limit);
    const tf::Solutions plain = tf::solve(puzzle.hand, puzzle.target, plainly(options));
    REQUIRE(counted.count == plain.count);
    REQUIRE(counted.expressions == plain.expressions);
  }
}

TEST_CASE("counting is right for equal cards, zeros and step rules", "[slow]") {
  Random random(32);
  for (int round = 0; round < rounds(600); ++round) {
    RandomPuzzle puzzle = round % 40 == 0 ? random.puzzle(7, 7) : random.puzzle(5, 6);
    if (round % 2 == 0) puzzle.hand[1] = puzzle.hand[0];
    if (round % 4 == 0) puzzle.hand[2] = puzzle.hand[3] = puzzle.hand[round % 8];
    if (round % 7 == 0) puzzle.target = 0;
    if (puzzle.rules.any_cards && round % 3 == 0) puzzle.rules.require = tf::Hand{puzzle.hand[0]};
    INFO(puzzle.describe());
    const tf::Distinct level = round % 5 < 3 ? all_levels[round % 5] : tf::Distinct::reordering;
    const std::vector<tf::Expression> all = streamed(puzzle, level);
    const tf::Solutions counted = by_tables(puzzle, level, 9);
    REQUIRE(counted.count == all.size());
    if (all.size() > 2000) continue;
    std::vector<tf::Expression> simplest(std::min<std::size_t>(all.size(), 9),
                                         all.empty() ? tf::parse_expression("1") : all[0]);
    std::partial_sort_copy(all.begin(), all.end(), simplest.begin(), simplest.end());
    REQUIRE(counted.expressions == simplest);
  }
}

TEST_CASE("classes at the level algebraic are counted as they are listed, zeros and all", "[slow]") {
  Random random(33);
  for (int round = 0; round < rounds(300); ++round) {
    RandomPuzzle puzzle{{}, random.between(1, 12), {.any_cards = round % 5 == 0}};
    if (round % 7 == 0) puzzle.rules.operations = tf::parse_operations(round % 2 == 0 ? "+-*" : "+-");
    const int size = round % 25 == 0 ? 7 : random.between(5, 6);
    for (int i = 0; i < size; ++i) puzzle.hand.emplace_back(random.between(round % 3 == 0 ? 0 : 1, 2 + round % 6));
    INFO(puzzle.describe());
    const tf::Solutions all = tf::solve(puzzle.hand, puzzle.target, {puzzle.rules, tf::Distinct::algebraic});
    const tf::Solutions counted = by_tables(puzzle, tf::Distinct::algebraic, 9);
    REQUIRE(counted.count == all.expressions.size());
    REQUIRE(counted.expressions.size() == std::min<std::size_t>(9, all.count));
    REQUIRE(std::equal(counted.expressions.begin(), counted.expressions.end(), all.expressions.begin()));
  }
}

TEST_CASE("the simplest alone is the first of the list", "[slow]") {
  Random random(34);
  for (int round = 0; round < rounds(120); ++round) {
    RandomPuzzle puzzle = round % 30 == 0 ? random.puzzle(8, 8) : random.puzzle(6, 7);
    if (round % 3 == 0) puzzle.target = random.between(50, 3000);
    INFO(puzzle.describe());
    REQUIRE(tf::solve_simplest(puzzle.hand, puzzle.target, {puzzle.rules}) ==
            tf::solve(puzzle.hand, puzzle.target, {.rules = puzzle.rules, .limit = 1}).simplest());
  }
  const tf::Hand nine{1, 2, 3, 4, 5, 6, 7, 8, 9};
  const tf::Expression simplest = tf::solve(nine, 4321, {.limit = 1}).expressions.at(0);
  CHECK(tf::solve_simplest(nine, 4321) == simplest);
  CHECK(tf::hints(nine, 4321).back() == tf::to_string(simplest) + " = 4321");
}

TEST_CASE("where the classes do not fit in memory, the simplest are still right", "[slow]") {
  const tf::Hand nine{1, 1, 2, 2, 3, 3, 4, 4, 5};
  tf::Options options{.distinct = tf::Distinct::essential, .limit = 50};
  const tf::Solutions all = tf::solve(nine, 97, options);
  options.budget.memory = 20 << 20;
  const tf::Solutions some = tf::solve(nine, 97, options);
  CHECK((all.complete() && all.expressions.size() == 50));
  CHECK((some.stopped == tf::Stop::memory && !some.counted && some.count < all.count));
  CHECK(some.expressions == all.expressions);
}

TEST_CASE("the screens lose nothing among values that doubles cannot tell apart") {
  const auto compare = [](const tf::Hand& hand, const tf::Rational& target) {
    const std::vector<tf::Expression> plain = tf::solve(hand, target, plainly()).expressions;
    CHECK(tf::solve(hand, target).expressions == plain);
    CHECK(by_tables({hand, target, {}}, tf::Distinct::reordering, SIZE_MAX).expressions == plain);
  };
  for (const std::int64_t large : {std::int64_t{1} << 21, std::int64_t{1} << 23, std::int64_t{3'000'017}}) {
    compare({large, large + 1, 3, 2, 1}, 1);
    compare({large, large + 1, 3, 2, 1}, {1, 7});
    compare({large, 1, 2, 3, 7}, large + 1);
  }
  compare({tf::Rational(1, 1 << 26), tf::Rational(1, (1 << 26) + 1), 1, 2, 3}, 0);
}

TEST_CASE("nine cards are counted, and a list that cannot fit has the simplest", "[slow]") {
  const tf::Hand nine{1, 2, 3, 4, 5, 6, 7, 8, 9};
  const tf::Solutions found = tf::solve(nine, 100, {.limit = 50, .runner = on_two_threads});
  CHECK((found.complete() && found.count == 16'045'188 && found.expressions.size() == 50));
  CHECK((found.expressions.back().parentheses() == 0 && found.expressions.back().value() == 100));
  const tf::Solutions all = tf::solve(nine, 100, {.budget = {.memory = 200 << 20}});
  CHECK((all.stopped == tf::Stop::memory && all.counted && all.count == found.count));
  REQUIRE(all.expressions.size() >= 1000);
  CHECK(std::equal(found.expressions.begin(), found.expressions.end(), all.expressions.begin()));
  CHECK(tf::count_solutions({0, 0, 0, 0, 0, 0, 0, 0}, 0) == 9418);
}

TEST_CASE("threads make no difference to the solutions of a large hand", "[threads]") {
  const tf::Hand hand{1, 1, 2, 2, 2, 3, 3, 5};
  for (const tf::Distinct level : all_levels) {
    const tf::Solutions alone = tf::solve(hand, 59, {.distinct = level, .limit = 30});
    const tf::Solutions shared = tf::solve(hand, 59, {.distinct = level, .limit = 30, .runner = on_two_threads});
    CHECK((alone.count > 30 && shared.count == alone.count && shared.expressions == alone.expressions));
  }
}

TEST_CASE("whatever the search, a list that does not fit has the exact count and at least the thousand simplest",
          "[slow]") {
  const auto cut_short = [](const tf::Hand& hand, const tf::Rational& target, tf::Options options) {
    const tf::Solutions all = tf::solve(hand, target, options);
    tf::Solutions some = all;
    for (options.budget.memory = 16 << 20; some.complete(); options.budget.memory -= options.budget.memory / 16)
      some = tf::solve(hand, target, options);
    CHECK((some.stopped == tf::Stop::memory && some.counted && some.count == all.count));
    REQUIRE(some.expressions.size() >= 1000);
    CHECK(std::equal(some.expressions.begin(), some.expressions.end(), all.expressions.begin()));
  };
  cut_short({0, 1, 2, 3, 4, 5}, 0, {});
  cut_short({1, 2, 3, 4, 5, 6, 7}, 24, {.distinct = tf::Distinct::algebraic});
  cut_short({1, 2, 3, 4}, 1, {{.operations = tf::parse_operations("+-*/^r!"), .join = true}});
}

TEST_CASE("undoing a card that a value holds already does not overflow") {
  const auto counted = [](const char* hand, const char* target) {
    return tf::count_solutions(tf::parse_hand(hand), tf::parse_number(target));
  };
  CHECK(counted("0.0001 0.0001 0.0001 0.9997 4 5", "10") == 1);
  CHECK(counted("0.0001 0.0001 0.0001 0.9997 1 5", "6") == 80);
  CHECK(counted("0.003 0.003 0.003 0.052 3 1 2 3", "9.061") == 2573);
}

TEST_CASE("classes are counted where equal cards are never asked for 0") {
  const tf::Options options{.rules = {.any_cards = true}, .distinct = tf::Distinct::algebraic, .limit = 1};
  CHECK(tf::solve({1, 1, {1, 4}}, {9, 4}, options).count == 1);
}

TEST_CASE("classes are counted exactly whichever sub-hands are asked for 0") {
  Random random(41);
  for (int round = 0; round < rounds(200); ++round) {
    tf::Hand hand;
    for (int left = random.between(3, 6); left > 0; --left)
      hand.emplace_back(random.between(0, 3), random.between(1, 2));
    const tf::Rational target(random.between(1, 40), random.between(1, 4));
    INFO(hand << " -> " << target);
    tf::Options options{.rules = {.any_cards = round % 2 == 0}, .distinct = tf::Distinct::algebraic};
    const std::size_t listed = tf::solve(hand, target, options).expressions.size();
    REQUIRE(tf::count_solutions(hand, target, options) == listed);
  }
}
