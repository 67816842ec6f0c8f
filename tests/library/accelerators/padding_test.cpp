#include <twentyfour/detail/accelerators/shapes/padding.hpp>
#include <twentyfour/detail/ranking/classifier.hpp>

#include "library/searches.hpp"

TEST_CASE("the classifier agrees on which solutions of a few cards have padding, and on how many classes those are") {
  Random random(33);
  std::set<detail::Essences> met;
  for (int round = 0; round < rounds(4000); ++round) {
    RandomPuzzle puzzle{{}, random.between(1, 12), {}};
    for (int cards = std::min(random.between(1, 8), round % 3 == 0 ? 5 : 4); cards > 0; --cards)
      puzzle.hand.emplace_back(random.between(0, 7));
    if (round % 9 == 0) puzzle.target /= random.between(2, 3);
    if (round % 11 == 0) puzzle.hand[0] /= 4;
    if (round % 4 == 0 && puzzle.hand[0].is_integer()) puzzle.rules.steps = tf::Steps::whole;
    if (round % 5 == 0) puzzle.rules.operations.subtract = false;
    INFO(puzzle.describe());
    Valid valid = restate(puzzle);
    valid.skip_moved_signs();
    if (!detail::counts_essences(valid)) continue;

    detail::Meter meter(tf::Budget{});
    detail::Classifier<std::int64_t> exact(valid.cards.data(), tf::Distinct::essential, meter);
    std::set<detail::Signed> padded;
    for (const detail::Code& code : codes_by(detail::ShapeSearch(valid), valid)) {
      const detail::Signed found = exact.class_of(code);
      REQUIRE(detail::PaddingTest::finds_any(code, valid.cards.data()) != exact.has_cards(found, valid.size));
      if (!exact.has_cards(found, valid.size)) padded.insert(found);
    }
    const detail::Essences essences = detail::count_essences(valid);
    met.insert(essences);
    if (essences != detail::Essences::several) REQUIRE(padded.size() <= (essences == detail::Essences::one ? 1U : 0U));
  }
  CHECK(met.size() == (detail::has_lanes ? 3U : 0U));
}
