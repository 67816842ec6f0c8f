#include <twentyfour/detail/ranking/sort_key.hpp>

#include "library/searches.hpp"

TEST_CASE("a sort key holds any code, and sorts as the rank and the code do") {
  Random random(14);
  const auto draw = [&] {
    detail::Code code(static_cast<std::size_t>(random.between(1, 30)), detail::card_token(tf::max_cards - 1));
    code[static_cast<std::size_t>(random.between(1, static_cast<int>(code.size())) - 1)] =
        static_cast<char>(random.between(0, 20));
    return std::pair(detail::Complexity{tf::max_cards, static_cast<std::size_t>(random.between(0, 1))}, code);
  };
  for (int round = 0; round < rounds(3000); ++round) {
    const auto a = draw();
    const auto b = draw();
    REQUIRE(detail::SortKey(a.first, a.second).code() == a.second);
    REQUIRE((detail::SortKey(a.first, a.second) < detail::SortKey(b.first, b.second)) ==
            (std::pair(a.first.rank(), a.second) < std::pair(b.first.rank(), b.second)));
  }
}
