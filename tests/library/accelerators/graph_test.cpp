#include "library/searches.hpp"

TEST_CASE("the graph finds the plain engine's codes, at any depth and in either arithmetic") {
  Random random(4);
  for (int round = 0; round < rounds(600); ++round) {
    const RandomPuzzle puzzle = round % 15 == 0 ? random.puzzle(5, 5) : random.puzzle(1, 4);
    INFO(puzzle.describe());
    const Valid valid = restate(puzzle);
    const Codes expected = plain_codes(valid);
    for (std::size_t depth = 1; depth <= valid.size; ++depth) {
      INFO("depth " << depth);
      REQUIRE(graph_codes(valid, depth) == expected);
      REQUIRE(graph_codes<detail::ReducedSearch<std::int64_t>>(valid, depth) == expected);
    }
  }
}

TEST_CASE("working back from the target finds what tabulating every value does, at six cards") {
  Random random(5);
  for (int round = 0; round < rounds(8); ++round) {
    const RandomPuzzle puzzle = random.puzzle(6, 6);
    INFO(puzzle.describe());
    REQUIRE((graph_codes(restate(puzzle), 3) == graph_codes(restate(puzzle), 6)));
  }
}
