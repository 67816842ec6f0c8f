// The searches that find the simplest solution without listing the others, against a list of them all.
#include <twentyfour/detail/queries/simplest_solution.hpp>

#include "library/searches.hpp"

TEST_CASE("the counting tables find the simplest solution with joined cards") {
  Random random(51);
  int with_a_join = 0;
  for (int round = 0; round < rounds(600); ++round) {
    RandomPuzzle puzzle = random.puzzle(2, round % 10 == 0 ? 6 : 5);
    puzzle.rules.join = true;
    if (round % 3 != 0) puzzle.target = random.between(0, 150);
    INFO(puzzle.describe());
    const std::optional<tf::Expression> expected =
        tf::solve(puzzle.hand, puzzle.target, {.rules = puzzle.rules, .limit = 1}).simplest();
    if (!expected) continue;

    detail::Meter meter(tf::Budget{});
    const Valid valid = restate(puzzle);
    detail::MeteredVector<detail::Goal<std::int64_t>> goals(1, {valid.target, expected->cards().size()}, meter);
    detail::Code found;
    detail::simplest_by<std::int64_t>(detail::CountingTables(), valid, goals, meter,
                                      [&](const auto& /*goal*/, detail::Code code) { found = std::move(code); });
    REQUIRE(found == detail::ExpressionAccess::code(*expected));
    with_a_join += detail::has_step(found, tf::Operation::join) ? 1 : 0;
  }
  CHECK(with_a_join > rounds(600) / 10);
}

TEST_CASE("the graph finds the simplest solution under every rule, though it writes out only a few") {
  Random random(52);
  int solved = 0;
  for (int round = 0; round < rounds(60); ++round) {
    RandomPuzzle puzzle{{random.between(0, 9), random.between(0, 4), random.between(0, 9)}, 0, {}};
    puzzle.rules = {.any_cards = round % 5 == 0,
                    .operations = tf::parse_operations(round % 4 == 0 ? "-*/^r!" : "+-*/^r!d"),
                    .join = round % 2 == 0,
                    .in_order = round % 3 == 0,
                    .repeating = round % 6 == 0,
                    .unary_minus = round % 7 != 0};
    for (const auto& each : tf::targets(puzzle.hand, {-12, 20}, {puzzle.rules}).reached) {
      puzzle.target = each.target;
      INFO(puzzle.describe());
      REQUIRE(each.simplest == tf::solve(puzzle.hand, puzzle.target, {.rules = puzzle.rules, .limit = 1}).simplest());
      ++solved;
    }
  }
  CHECK(solved > 10 * rounds(60));
}

TEST_CASE("a year with two zeros, and nine joined cards, need little memory for their simplest solutions", "[slow]") {
  const tf::Rules year{.operations = tf::parse_operations("+-*/^r!d"),
                       .join = true,
                       .in_order = true,
                       .repeating = true,
                       .unary_minus = true};
  const tf::Targets found = tf::targets({2, 0, 0, 4}, {-20, 100}, {.rules = year, .budget = {.memory = 100'000'000}});
  CHECK((found.complete() && found.reached.size() == 103));

  const tf::Hand nine{1, 2, 3, 4, 5, 6, 7, 8, 9};
  const tf::Solutions joined = tf::solve(nine, 100, {.rules = {.join = true}, .limit = 1});
  CHECK((joined.stopped == tf::Stop::memory && !joined.counted && joined.count > 0));
  CHECK(joined.simplest() == tf::solve_simplest(nine, 100));
}
