// Pruning by height, and the questions that lean on it, against searches that do not prune.
#include "library/searches.hpp"

namespace {

/// Every value, from a graph that has no floor.
std::vector<tf::Rational> unpruned_values(const tf::Hand& hand, const tf::Rules& rules) {
  std::vector<tf::Rational> values;
  detail::Meter meter(tf::Budget{});
  const Valid puzzle = restate({hand, 1, rules});
  detail::ReducedSearch<std::int64_t>(puzzle, {hand.size(), detail::Keep::one_way}, meter)
      .each_value([&](const auto& value, const auto& /*make_code*/) { values.emplace_back(value.top, value.bottom); });
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

}  // namespace

TEST_CASE("the highest values of a hand have all their solutions") {
  Random random(41);
  const auto height = [](const tf::Rational& value) { return abs(value).numerator() + value.denominator(); };
  for (int round = 0; round < rounds(120); ++round) {
    RandomPuzzle puzzle = round % 10 == 0 ? random.puzzle(5, 5) : random.puzzle(3, 4);
    puzzle.rules.join = round % 4 == 1;
    puzzle.rules.in_order = round % 8 == 1;
    for (std::size_t i = 1; i < puzzle.hand.size(); i += 2) puzzle.hand[i] += random.between(1, 90);
    const std::set<tf::Rational> values = all_values(puzzle.hand, puzzle.rules);
    std::vector<tf::Rational> highest(values.begin(), values.end());
    std::stable_sort(highest.begin(), highest.end(),
                     [&](const auto& a, const auto& b) { return height(a) > height(b); });
    for (const std::size_t place : {std::size_t{0}, highest.size() / 50, highest.size() / 8}) {
      puzzle.target = highest[place];
      INFO(puzzle.describe());
      const tf::Solutions plain = tf::solve(puzzle.hand, puzzle.target, plainly({puzzle.rules}));
      REQUIRE(tf::solve(puzzle.hand, puzzle.target, {puzzle.rules}).expressions == plain.expressions);
      REQUIRE(tf::for_each_solution(puzzle.hand, puzzle.target, {puzzle.rules}, [](const auto&) {}).count ==
              plain.count);
      // The shapes, which take most of these hands, know nothing of heights.
      if (!puzzle.rules.has_house_rules()) REQUIRE(graph_codes(restate(puzzle), 2).size() == plain.count);
      REQUIRE(tf::solve_one(puzzle.hand, puzzle.target, {puzzle.rules}));
      REQUIRE(tf::solve_simplest(puzzle.hand, puzzle.target, {puzzle.rules}) == plain.simplest());
    }
  }
}

TEST_CASE("the closest value, and the values in a range of any width, are those of a walk through all", "[slow]") {
  Random random(43);
  for (int round = 0; round < rounds(40); ++round) {
    RandomPuzzle puzzle = random.puzzle(6, 6);
    if (round % 2 == 0) puzzle = {{1, 2, 3, random.between(1, 9), random.between(4, 9), random.between(5, 30)}, 0, {}};
    puzzle.rules.join = round % 8 == 1;
    puzzle.rules.in_order = round % 8 == 1;
    const std::vector<tf::Rational> values = unpruned_values(puzzle.hand, puzzle.rules);
    for (int asked = 0; asked < 6; ++asked) {
      const tf::Rational& near =
          values[static_cast<std::size_t>(random.between(0, static_cast<int>(values.size()) - 1))];
      puzzle.target = asked == 0   ? values.back() * 3 / 4
                      : asked == 1 ? values.back() / 9
                                   : near + tf::Rational(random.between(-3, 3), random.between(1, 200));
      INFO(puzzle.describe());
      const auto above = std::min(std::lower_bound(values.begin(), values.end(), puzzle.target), values.end() - 1);
      const tf::Rational gap =
          std::min(abs(*above - puzzle.target), abs(above[above == values.begin() ? 0 : -1] - puzzle.target));
      const tf::Closest found = tf::closest(puzzle.hand, puzzle.target, {.rules = puzzle.rules, .limit = 1});
      REQUIRE(abs(found.reached.value() - puzzle.target) == gap);
    }
    const std::int64_t top = values.back().numerator() / values.back().denominator();
    for (const tf::Range range : {tf::Range{INT64_MIN, INT64_MAX}, {-20, 20}, {1, 3000}, {top / 5, top / 5 + 5000}}) {
      INFO(puzzle.describe() << ", from " << range.first);
      std::vector<tf::Rational> expected;
      std::copy_if(values.begin(), values.end(), std::back_inserter(expected), [&](const tf::Rational& value) {
        return value.is_integer() && value.numerator() >= range.first && value.numerator() <= range.last;
      });
      std::vector<tf::Rational> reached;
      for (const auto& each : tf::targets_one(puzzle.hand, range, {puzzle.rules}).reached) {
        REQUIRE(each.simplest.value() == each.target);
        reached.emplace_back(each.target);
      }
      REQUIRE(reached == expected);
    }
  }
}

TEST_CASE("high targets of nine and ten cards", "[slow]") {
  const tf::Hand nine{1, 2, 3, 4, 5, 6, 7, 8, 9};
  const tf::Hand ten{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  CHECK(!tf::solve_one(ten, 987654));
  CHECK(tf::solve_one(ten, 314159).value().value() == 314159);
  CHECK(tf::closest(nine, 100003).reached == 100000);
  CHECK(tf::closest(nine, 500000, {.limit = 1}).solutions.complete());
  CHECK(tf::closest(nine, 1'000'000'000).reached == 544320);
  const std::vector<tf::Move> moves = tf::moves(nine, 98765);
  CHECK((moves.size() == 216 &&
         std::none_of(moves.begin(), moves.end(), [](const auto& move) { return move.solvable; })));
}

TEST_CASE("Project Euler 259: the reachable numbers", "[slow]") {
  const tf::Targets found =
      tf::targets_one({1, 2, 3, 4, 5, 6, 7, 8, 9}, {1, 123456789}, {{.join = true, .in_order = true}});
  std::int64_t sum = 0;
  for (const auto& each : found.reached) sum += each.target;
  CHECK((found.complete() && found.reached.size() == 72585 && sum == 20'101'196'798));
  CHECK(has(refusal([] { tf::targets({1, 2}, {1, 123456789}); }), "1,000,000"));
  CHECK(has(refusal([] { tf::targets_one({1, 2}, {5, 1}); }), "smallest number first"));
}
