#include "library/searches.hpp"

TEST_CASE("the shapes give the plain engine's codes") {
  Random random(22);
  for (int round = 0; detail::has_lanes && round < rounds(600); ++round) {
    const RandomPuzzle puzzle = round % 15 == 0 ? random.puzzle(5, 5) : random.puzzle(1, 4);
    INFO(puzzle.describe());
    const Valid valid = restate(puzzle);
    REQUIRE(codes_by(detail::ShapeSearch(valid), valid) == plain_codes(valid));
  }
  CHECK(detail::fits_shapes(restate(random.puzzle(5, 5))) == detail::has_lanes);
}

#if TWENTYFOUR_HAS_LANES
TEST_CASE("the shapes give the graph's codes for five cards, however high they are") {
  Random random(23);
  std::size_t found = 0;
  for (int round = 0; round < rounds(1500); ++round) {
    RandomPuzzle puzzle = random.puzzle(5, 5);
    // Then many a value that is not the target has the same residue.
    if (round % 5 == 0) puzzle.hand[0] = puzzle.hand[1] = 256 * random.between(1, 300);
    if (round % 7 == 0) puzzle.rules = {.any_cards = true, .require = tf::Hand{puzzle.hand[2]}, .max_cards = 4};
    INFO(puzzle.describe());
    const Valid valid = restate(puzzle);
    const Codes codes = codes_by(detail::ShapeSearch(valid), valid);
    REQUIRE(codes == graph_codes(valid, 3));
    found += codes.size();
  }
  CHECK(found > std::size_t{10} * rounds(1500));
}

TEST_CASE("the screen passes the same shapes, unrolled or not, whatever the width of its registers") {
  Random random(24);
  for (int round = 0; round < 200; ++round) {
    std::array<detail::Fraction<std::int64_t>, detail::slot_count> cards;
    for (auto& card : cards) card = {random.between(-5, 14), 1};
    const detail::Givens givens{
        cards.data(), {random.between(-5, 14), random.between(1, 2)}, {0, detail::pairs_from(4)}, true};
    const detail::Arrangements& some = detail::all_arrangements[0];
    detail::Passed narrow{}, widest{}, first{}, second{};
    detail::ShapeScreen{givens, 4, some, narrow}.run<16>();
    detail::run_in_lanes(detail::ShapeScreen{givens, 4, some, widest});
    detail::BatchScreen<2>{givens, first}.run<16>();
    detail::BatchScreen<3>{givens, second}.run<16>();
    std::copy_n(second.begin(), 6, first.begin() + 3);
    REQUIRE((narrow == widest && narrow == first));
  }
}
#endif
