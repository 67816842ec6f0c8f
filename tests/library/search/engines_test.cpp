#include "library/support.hpp"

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
