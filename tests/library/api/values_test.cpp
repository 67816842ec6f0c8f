#include "library/searches.hpp"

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
