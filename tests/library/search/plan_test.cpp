#include "library/searches.hpp"

TEST_CASE("the plan takes the engine that the tour names") {
  const auto method = [](const tf::Hand& hand, detail::Wanted wanted, const tf::Options& options = {}) {
    return detail::plan(Valid(hand, tf::Rational(24), options), {wanted}).method;
  };
  using detail::Method;
  using detail::Wanted;
  const Method for_a_few = detail::has_lanes ? Method::shapes : Method::counting_tables;
  CHECK(method({3, 3, 8, 8}, Wanted::ranking) == for_a_few);
  CHECK(method({6, 1, {3, 4}}, Wanted::ranking) == for_a_few);
  CHECK(method({1, 2, 3, 4, 5}, Wanted::ranking) == for_a_few);
  CHECK(method({1, 2, 3, 4, 5, 6}, Wanted::ranking) == Method::counting_tables);
  CHECK(method({1, 2, 3, 4, 5, 6}, Wanted::any_solution) == Method::unreduced_graph);
  CHECK(method({1, 2, 3, 4000}, Wanted::nearest) == Method::unreduced_graph);
  CHECK(method({1, 2, 3, 4, 5, 6, 7}, Wanted::simplest, {.rules = {.join = true}}) == Method::counting_tables);
  CHECK(method({1, 2, 3, 4, 5}, Wanted::ranking, {.rules = {.join = true}}) == Method::reduced_graph);
  CHECK(method({1, 2, 3, 4, 5}, Wanted::ranking, plainly()) == Method::pair_reduction);

  CHECK(detail::plan({1, 100, 6}, {101, 999}, tf::Rules::countdown()) == detail::CensusMethod::whole_tables);
  CHECK(detail::plan({1, 13, 4}, {24, 24}, {}) == detail::CensusMethod::deck_tables);
  CHECK(detail::plan({1, 13, 10}, {24, 24}, {}) == detail::CensusMethod::each_hand);
}

TEST_CASE("one side of every cut is tabulated, and more goals never make the tables shallower") {
  for (tf::Hand hand{1}; hand.size() <= tf::max_cards; hand.emplace_back(hand.size())) {
    for (const tf::Rules& rules : {tf::Rules(), tf::Rules::countdown(), tf::Rules{.in_order = true}}) {
      std::size_t before = std::max<std::size_t>(hand.size() / 2, 1);
      for (const std::size_t goals : {2U, 10U, 100U, 1000U, 1000000U}) {
        const auto [method, depth] = detail::plan(restate({hand, 24, rules}), {detail::Wanted::simplest, goals});
        if (method == detail::Method::shapes) continue;
        REQUIRE((before <= depth && depth <= hand.size()));
        before = depth;
      }
    }
  }
}
