#include <twentyfour/core.hpp>

#include "library/support.hpp"

TEST_CASE("the core gives just what solve does, with options and without") {
  Random random(23);
  std::size_t solutions = 0;
  for (int round = 0; round < rounds(400); ++round) {
    tf::Hand hand;
    for (int left = round % 40 == 0 ? 5 : random.between(1, 4); left > 0; --left)
      hand.push_back(random.card(tf::Steps::any));
    const tf::Rational target = random.card(tf::Steps::any);
    INFO(hand << " -> " << target);
    const tf::Solutions expected = tf::core::solve(hand, target);
    for (const tf::Solutions& found :
         {tf::solve(hand, target), tf::solve(hand, target, {}), tf::solve(hand, target, plainly())}) {
      REQUIRE(found.expressions == expected.expressions);
      REQUIRE(
          (found.count == expected.count && found.stopped == expected.stopped && found.counted == expected.counted));
    }
    solutions += expected.count;
  }
  CHECK(solutions > static_cast<std::size_t>(rounds(400)));
}

TEST_CASE("solve with no options is the same for large hands too", "[slow]") {
  const tf::Hand eight{1, 2, 3, 4, 5, 6, 7, 8};
  CHECK(tf::solve(eight, 1000).expressions == tf::solve(eight, 1000, {}).expressions);
}

TEST_CASE("the core refuses what it cannot solve exactly") {
  CHECK(refusal([] { tf::core::solve({}); }) == "the hand has no cards");
  CHECK(has(refusal([] { tf::core::solve(std::vector(11, 1)); }), "the most is 10"));
  CHECK_THROWS_AS(tf::core::solve({4294967296, 4294967296, 5, 7}), tf::Overflow);
}

TEST_CASE("the examples in the comments and the tour hold") {
  std::size_t paths = 0;
  const std::vector<tf::detail::Item<std::int64_t>> start{{101, "a"}, {103, "b"}, {1009, "c"}, {10007, "d"}};
  tf::detail::reduce_pairs(start, tf::detail::four_operations<std::int64_t>, [&](const auto& position) {
    paths += position.size() == 1 ? 1 : 0;
    return false;
  });
  CHECK(paths == 3888);
  paths = 0;
  const std::vector<tf::detail::Item<std::int64_t>> tour{{3, "a"}, {3, "a"}, {8, "b"}, {8, "b"}};
  tf::detail::reduce_pairs(tour, tf::detail::four_operations<std::int64_t>, [&](const auto& position) {
    paths += position.size() == 1 && tf::Rational(position[0].value) == 24 ? 1 : 0;
    return false;
  });
  CHECK(paths == 4);
  CHECK(tf::to_string(tf::parse_expression("9 - (2 * 3 - 4)")) == "4 + 9 - 2 * 3");
  CHECK(tf::core::solve({0, 2, 3}, 0).count == 10);
}
