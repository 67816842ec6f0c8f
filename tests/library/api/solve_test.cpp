#include <atomic>
#include <chrono>
#include <future>
#include <unordered_set>

#include "library/support.hpp"

TEST_CASE("known hands") {
  CHECK(texts(tf::solve({3, 3, 8, 8})) == Strings{"8 / (3 - 8 / 3)"});
  CHECK(texts(tf::solve({5, 5, 5, 1})) == Strings{"(5 - 1 / 5) * 5"});
  CHECK(texts(tf::solve({4, 7, 8, 8})) == Strings{"7 * 8 - 4 * 8", "(4 + 7 - 8) * 8", "(7 - 8 / 8) * 4"});
  CHECK(tf::solve(std::vector<int>{1, 2, 3, 4}).count == 4);
  CHECK(tf::solve({1, 2, 3, 4}, 10).count == 18);
  CHECK(texts(tf::solve({24})) == Strings{"24"});
  for (const tf::Hand& hand : {tf::Hand{1, 1, 1, 1}, tf::Hand{7, 7, 7, 7}, tf::Hand{1, 5, 11, 13}}) {
    const tf::Solutions found = tf::solve(hand);
    CHECK((found.count == 0 && found.complete() && !found.simplest() && !tf::solve_one(hand)));
  }
}

TEST_CASE("the reference tables, at each level", "[slow]") {
  const auto totals_of = [](const std::string& file) {
    std::array<std::size_t, 4> totals{};
    const Strings lines = data_lines("data/" + file);
    for (std::size_t row = 1; row < lines.size(); ++row) {
      INFO(lines[row]);
      const Strings cell = split(lines[row], ',');
      const tf::Rules rules{cell[4] == "1", tf::parse_name<tf::Steps>(cell[2]), tf::parse_operations(cell[3])};
      for (std::size_t level = 0; level < 3; ++level) {
        const auto found = tf::solve(tf::parse_hand(cell[0]), tf::parse_number(cell[1]), {rules, all_levels[level]});
        REQUIRE(found.count == std::stoul(cell[5 + level]));
        totals[level] += found.count;
        if (found.count == 0) continue;
        REQUIRE(found.expressions[0].cards().size() == std::stoul(cell[8]));
        REQUIRE(found.expressions[0].parentheses() == std::stoul(cell[9]));
      }
      totals[3] += cell[5] == "0" ? 0 : 1;
    }
    return totals;
  };
  CHECK(totals_of("classic.csv") == std::array<std::size_t, 4>{4469, 4078, 3017, 1362});
  CHECK(totals_of("mixed.csv")[3] > 100);
}

TEST_CASE("every solution makes the target from the hand, in order, whatever the order of the cards") {
  Random random(1);
  for (int round = 0; round < rounds(400); ++round) {
    auto [hand, target, rules] = random.puzzle(1, 5);
    INFO((RandomPuzzle{hand, target, rules}.describe()));
    const tf::Options options{rules, all_levels[round % 3]};
    const tf::Solutions found = tf::solve(hand, target, options);
    REQUIRE(std::is_sorted(found.expressions.begin(), found.expressions.end()));
    REQUIRE(std::unordered_set<tf::Expression>(found.expressions.begin(), found.expressions.end()).size() ==
            found.count);
    REQUIRE(tf::solve_one(hand, target, options).has_value() == (found.count > 0));
    std::sort(hand.rbegin(), hand.rend());
    REQUIRE(tf::solve(hand, target, options).expressions == found.expressions);
    std::sort(hand.begin(), hand.end());
    for (const tf::Expression& solution : found.expressions) {
      tf::Hand used = solution.cards();
      std::sort(used.begin(), used.end());
      REQUIRE(solution.value() == target);
      REQUIRE((rules.any_cards ? std::includes(hand.begin(), hand.end(), used.begin(), used.end()) : used == hand));
    }
  }
}

TEST_CASE("each level keeps the simplest solution of each class that same_solution sees") {
  Random random(2);
  for (int round = 0; round < rounds(300); ++round) {
    const RandomPuzzle puzzle = random.puzzle(2, 4);
    INFO(puzzle.describe());
    const tf::Distinct level = all_levels[1 + round % 2];
    std::vector<tf::Expression> first_of_class;
    for (const tf::Expression& each : tf::solve(puzzle.hand, puzzle.target, {puzzle.rules}).expressions) {
      const auto same = [&](const tf::Expression& other) { return tf::same_solution(each, other, level); };
      if (std::none_of(first_of_class.begin(), first_of_class.end(), same)) first_of_class.push_back(each);
    }
    REQUIRE(tf::solve(puzzle.hand, puzzle.target, {puzzle.rules, level}).expressions == first_of_class);
  }
}

TEST_CASE("a limit keeps the simplest and the count") {
  const tf::Hand hand{1, 2, 3, 4, 5, 6};
  for (const tf::Distinct level : all_levels) {
    const tf::Solutions all = tf::solve(hand, 24, {.distinct = level});
    const tf::Solutions few = tf::solve(hand, 24, {.distinct = level, .limit = 5});
    CHECK(few.count == all.count);
    CHECK(few.expressions == std::vector(all.expressions.begin(), all.expressions.begin() + 5));
  }
}

TEST_CASE("counting and visiting give what listing does") {
  Random random(11);
  for (int round = 0; round < rounds(150); ++round) {
    const RandomPuzzle puzzle = random.puzzle(1, 5);
    INFO(puzzle.describe());
    const tf::Options options{puzzle.rules, all_levels[round % 3]};
    std::vector<tf::Expression> seen;
    const tf::Visited visited = tf::for_each_solution(puzzle.hand, puzzle.target, options,
                                                      [&](const tf::Expression& each) { seen.push_back(each); });
    std::sort(seen.begin(), seen.end());
    REQUIRE(seen == tf::solve(puzzle.hand, puzzle.target, options).expressions);
    REQUIRE((visited.complete() && visited.count == seen.size()));
    REQUIRE(tf::count_solutions(puzzle.hand, puzzle.target, options) == seen.size());
  }
}

TEST_CASE("visiting stops when it is told to, long before the search would end") {
  const tf::Hand ten{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  const tf::Budget little{.memory = 64 << 20};
  int wanted = 3;
  const tf::Visited visited =
      tf::for_each_solution(ten, 100, {.budget = little}, [&](const tf::Expression&) { return --wanted > 0; });
  CHECK((visited.count == 3 && visited.cut_short && !visited.stopped && !visited.complete()));
  for (const tf::Distinct level : all_levels)
    CHECK(tf::for_each_solution({1, 2, 3, 4}, 10, {.distinct = level, .limit = 2}, [](const auto&) {}).count == 2);
  CHECK_THROWS_AS(tf::count_solutions(ten, 100, {.budget = {.memory = 1000}}), tf::GaveUp);
}

TEST_CASE("one solution of nine or ten cards") {
  Random random(3);
  for (int round = 0; round < rounds(4); ++round) {
    tf::Hand hand;
    while (hand.size() < 9U + round % 2) hand.emplace_back(random.between(1, 30));
    const int target = random.between(1, 1000);
    const tf::Expression found = tf::solve_one(hand, target).value();
    CHECK(tf::check(tf::to_string(found), hand, target).verdict == tf::Verdict::correct);
  }
}

TEST_CASE("invalid puzzles are refused by name") {
  CHECK(has(refusal([] { tf::solve({}); }), "no cards"));
  CHECK(has(refusal([] { tf::solve(std::vector<int>(11, 1)); }), "11 cards"));
  CHECK(has(refusal([] { tf::solve({0, 1}, 1, {tf::Rules::countdown()}); }), "card 0"));
  CHECK(has(refusal([] { tf::solve({1, 2}, 1, {{.operations = {false, false, false, false}}}); }), "no operation"));
  CHECK(has(refusal([] { tf::solve({4294967296, 4294967296, 4, 6}); }), "BigInt"));
}

TEST_CASE("a spent budget is never taken for no solution") {
  const tf::Hand primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29};
  const std::atomic<bool> cancel = true;
  CHECK(tf::solve(primes, 24, {.budget = {.cancel = &cancel}}).stopped == tf::Stop::cancelled);
  CHECK(tf::solve(primes, 24, {.budget = {.deadline = std::chrono::steady_clock::now()}}).stopped ==
        tf::Stop::deadline);
  CHECK_THROWS_AS(tf::solve_one(primes, 24, {.budget = {.memory = 1000}}), tf::GaveUp);
  CHECK_THROWS_AS(tf::check("no solution", primes, 24, {.budget = {.cancel = &cancel}}), tf::GaveUp);

  const tf::Solutions partial = tf::solve({0, 1, 2, 3, 4, 5, 6, 7}, 0, {.budget = {.memory = 4 << 20}});
  CHECK(partial.stopped == tf::Stop::memory);
  REQUIRE(partial.count > 0);
  CHECK(partial.expressions.back().value() == 0);
}

TEST_CASE("a watcher is told of progress, and may cancel", "[slow]") {
  std::atomic<bool> cancel = false;
  std::vector<double> seen;
  const std::function<void(double)> watch = [&](double done) {
    seen.push_back(done);
    cancel = done > 0.53;
  };
  const tf::Solutions found = tf::solve({1, 2, 3, 4, 5, 6, 7, 8}, 24, {.budget = {.cancel = &cancel, .watch = &watch}});
  CHECK((found.stopped == tf::Stop::cancelled && std::is_sorted(seen.begin(), seen.end())));
  // Sorting all that it had found would take long too.
  CHECK((found.count > 100'000 && found.expressions.size() < 10'000));
  CHECK(std::is_sorted(found.expressions.begin(), found.expressions.end()));
}

TEST_CASE("threads share nothing", "[threads]") {
  const auto solve = [] { return texts(tf::solve({2, 3, 5, 7, 11}, 24, {.distinct = tf::Distinct::essential})); };
  auto other = std::async(std::launch::async, solve);
  CHECK(solve() == other.get());
}
