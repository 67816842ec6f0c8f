#include "laws.hpp"
#include "library/support.hpp"

TEST_CASE("every question agrees on a puzzle with a planted solution") {
  const int puzzles = rounds(1000);
  planted::Tested tested;
  for (int seed = 0; seed < puzzles; ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    std::vector<std::uint8_t> bytes(1024);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.between(0, 255));
    INFO("seed " << seed);
    REQUIRE_NOTHROW(planted::test_planted(bytes, 100, tested));
  }
  // A search that is given up tests nothing, so each law must have been seen through often enough.
  for (const char* law : {"solve_one", "check",   "printed", "spoiled", "no solution",  "count",       "order",
                          "widths",    "list",    "stream",  "levels",  "simplest",     "targets_one", "hints",
                          "closest",   "targets", "census",  "turns",   "plain engine", "64 bits",     "BigInt"}) {
    INFO(law);
    CHECK(tested[law] > puzzles / 10);
  }
  CHECK(tested["threads"] >= puzzles / 200);
}
