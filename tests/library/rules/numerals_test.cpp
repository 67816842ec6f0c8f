#include <map>

#include "library/searches.hpp"

namespace {

std::multiset<std::int64_t> numerals_of(const tf::Hand& hand, bool in_order, std::optional<std::int64_t> goal = {}) {
  const detail::Reduced64 wanted{goal.value_or(0), 1};
  std::multiset<std::int64_t> values;
  restate({hand, 1, {.join = true, .in_order = in_order}})
      .numerals<detail::Reduced64>()
      .each((1U << hand.size()) - 1, goal ? &wanted : nullptr, [&](const auto& numeral) {
        values.insert(numeral.value.top);
        return false;
      });
  return values;
}

}  // namespace

TEST_CASE("numerals have no leading zero or negative card, and equal cards give no repeats") {
  using Values = std::multiset<std::int64_t>;
  CHECK(numerals_of({1, 0, 1}, false) == Values{0, 1, 10, 11, 101, 110});
  CHECK(numerals_of({2, 0, 1}, true) == Values{2, 0, 1, 20, 21, 201});
  CHECK(numerals_of({-1, 2, 3}, false) == Values{-1, 2, 3, 23, 32});
}

TEST_CASE("with a goal, the builder gives just the numerals of that value") {
  for (const bool in_order : {false, true}) {
    const tf::Hand hand{1, 12, 2, 0, 1};
    const auto all = numerals_of(hand, in_order);
    for (std::int64_t goal = 0; goal < 1300; ++goal)
      REQUIRE(numerals_of(hand, in_order, goal).size() == all.count(goal));
  }
}

TEST_CASE("so it does with points and recurring digits") {
  for (const bool in_order : {false, true}) {
    const auto builder = restate({{1, 9, 0, 19}, 1, {.join = true, .in_order = in_order, .repeating = true}})
                             .numerals<detail::Reduced64>();
    std::map<tf::Rational, std::size_t> all;
    builder.each(15, nullptr, [&](const auto& numeral) {
      return ++all[{numeral.value.top, numeral.value.bottom}] == 0;
    });
    CHECK((all[2] > 0 && all[tf::Rational(1, 11)] == (in_order ? 0 : 1) && all[tf::Rational(19, 10)] > 1));
    for (auto [value, count] : all) {
      const detail::Reduced64 goal{value.numerator(), value.denominator()};
      std::size_t found = 0;
      builder.each(15, &goal, [&](const auto& /*numeral*/) { return ++found == 0; });
      REQUIRE(found == count);
    }
  }
}
