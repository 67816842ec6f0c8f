// The searches for the values within a window, against the plain engine.
#include "library/searches.hpp"

namespace {

/// Those that a search visits in a window whose ends are no value of the hand.
template <class Search>
std::set<tf::Rational> values_in(Search&& search, const Valid& puzzle, const detail::Window& window) {
  std::set<tf::Rational> values;
  search.each_value_in(window, [&](const detail::Fraction<std::int64_t>& value, const detail::MakeCode& make_code) {
    const tf::Rational exact(value.top, value.bottom);
    if (!window.holds(static_cast<double>(exact)) || !values.insert(exact).second) return;
    const auto made =
        detail::evaluate(make_code(), detail::CardsAs<detail::Reduced<std::int64_t>>{puzzle.cards.data()});
    REQUIRE(tf::Rational(made.top, made.bottom) == exact);
  });
  return values;
}

}  // namespace

TEST_CASE("the least height in a window is that of its lowest fraction") {
  CHECK(std::round(detail::Window{3.14, 3.15}.least_height()) == 29);
  Random random(42);
  for (int round = 0; round < rounds(2000); ++round) {
    const double low = random.between(-9000, 9000) / 1009.0 + 1e-7;
    const detail::Window window{low, low + random.between(1, 2000) / 1013.0 / (round % 2 == 0 ? 1 : 100)};
    double least = DBL_MAX;
    for (double bottom = 1; bottom < least; ++bottom) {
      const double top = std::clamp(0.0, std::ceil(window.low * bottom), DBL_MAX);
      const double nearest_zero = std::min(top, std::floor(window.high * bottom));
      if (window.holds(nearest_zero / bottom)) least = std::min(least, std::abs(nearest_zero) + bottom);
    }
    INFO(window.low << " to " << window.high);
    REQUIRE((window.least_height() <= least && window.least_height() > least - 0.5));
  }
}

TEST_CASE("a search of a window meets every value in it") {
  Random random(44);
  std::size_t met = 0;
  for (int round = 0; round < rounds(500); ++round) {
    RandomPuzzle puzzle = round % 12 == 0 ? random.puzzle(5, 5) : random.puzzle(1, 4);
    puzzle.rules.join = round % 10 == 1 || round % 10 == 2;
    puzzle.rules.in_order = round % 10 == 2 || round % 10 == 3;
    puzzle.rules.unary_minus = round % 20 == 5;
    puzzle.rules.decimals = round % 20 == 7 && puzzle.hand.size() < 4;
    if (round % 20 == 9) puzzle.rules.max_parens = random.between(0, 1);
    const std::set<tf::Rational> all = all_values(puzzle.hand, puzzle.rules);
    const Valid valid = restate(puzzle);
    for (const double width : {0.003, 0.7, 30.0}) {
      const double middle =
          static_cast<double>(*std::next(all.begin(), random.between(0, static_cast<int>(all.size()) - 1)));
      const detail::Window window{middle - width * 0.3183, middle + width * 0.6931};
      INFO(puzzle.describe() << ", from " << window.low << " to " << window.high);
      std::set<tf::Rational> expected;
      std::copy_if(all.begin(), all.end(), std::inserter(expected, expected.end()),
                   [&](const tf::Rational& value) { return window.holds(static_cast<double>(value)); });
      met += expected.size();

      detail::Meter meter(tf::Budget{});
      // The shallowest tables leave the most to be asked.
      const detail::GraphScope scope{1, valid.limits_parentheses() ? detail::Keep::all_ways : detail::Keep::one_way};
      REQUIRE(values_in(detail::ReducedSearch<std::int64_t>(valid, scope, meter), valid, window) == expected);
      if (valid.has_house_rules) continue;
      REQUIRE(values_in(detail::UnreducedSearch<std::int64_t>(valid, scope, meter), valid, window) == expected);
      if (detail::has_lanes) REQUIRE(values_in(detail::ShapeSearch(valid), valid, window) == expected);
    }
  }
  CHECK(met > std::size_t{10} * rounds(500));
}

TEST_CASE("eight and nine cards come near pi", "[slow]") {
  const auto closest = [](const tf::Hand& hand, const char* target) {
    const tf::Closest found = tf::closest(hand, tf::parse_number(target), {.limit = 1});
    REQUIRE(found.solutions.complete());
    return tf::to_string(found.solutions.expressions.at(0).value());
  };
  CHECK(closest({1, 2, 3, 4, 5, 6, 7, 8, 9}, "3.14159") == "8498/2705");
  CHECK(closest({2, 3, 5, 7, 11, 13, 17, 19}, "3.14159265") == "355/113");
}
