#include <twentyfour/detail/difficulty/player.hpp>

#include "library/searches.hpp"

TEST_CASE("a player who skips idle sub-hands finds the same routes") {
  Random random(21);
  int rated = 0;
  for (int round = 0; round < rounds(3000); ++round) {
    const RandomPuzzle puzzle = random.puzzle(2, 4);
    INFO(puzzle.describe());
    Valid valid = restate(puzzle);
    if (graph_codes(valid, 2).empty()) continue;
    valid.skip_moved_signs();
    detail::Meter meter(tf::Budget{});
    const detail::Playthrough full = detail::Player(valid, detail::fitted_weights, meter).play();
    const detail::Playthrough quick = detail::play_through(valid, detail::fitted_weights, meter);
    REQUIRE(std::abs(quick.difficulty - full.difficulty) < 1e-9);
    REQUIRE((quick.endings == full.endings && quick.likeliest == full.likeliest));
    ++rated;
  }
  CHECK(rated > rounds(3000) / 10);
}
