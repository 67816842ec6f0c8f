// Difficulty, hints and the generator.
#include <future>
#include <set>
#include <twentyfour/detail/deck/obstacles.hpp>
#include <twentyfour/detail/difficulty/hardest.hpp>
#include <twentyfour/detail/difficulty/player.hpp>

#include "library/support.hpp"

namespace {

Strings summaries(const std::vector<tf::Puzzle>& puzzles) {
  Strings lines;
  for (const tf::Puzzle& puzzle : puzzles) {
    std::ostringstream line;
    for (const tf::Rational& card : puzzle.cards) line << card << ' ';
    line << "-> " << puzzle.target;
    lines.push_back(line.str());
  }
  return lines;
}

}  // namespace

TEST_CASE("ratings") {
  const auto gives = [](const tf::Hand& hand, const std::string& reason) {
    const Strings reasons = tf::rate(hand).value().reasons;
    return std::count(reasons.begin(), reasons.end(), reason) == 1;
  };
  CHECK(tf::rate({1, 1, 4, 6}).value().grade == tf::Grade::easy);
  CHECK(tf::rate({3, 3, 8, 8}).value().grade == tf::Grade::fiendish);
  CHECK(gives({3, 3, 8, 8}, "needs a fraction"));
  CHECK(gives({1, 6, 11, 13}, "passes through 144"));
  CHECK(!gives({3, 8, 13, 13}, "passes through 37"));
  CHECK(!tf::rate({6, 6, 7, 7}));
}

TEST_CASE("a rating does not hang on the last bits of its arithmetic") {
  tf::detail::Weights nudged = tf::detail::fitted_weights;
  for (std::size_t i = 0; i < nudged.size(); ++i) nudged[i] *= i % 2 == 0 ? 1 + 1e-14 : 1 - 1e-14;
  std::uint64_t digest = 0;
  for (const tf::Puzzle& puzzle : tf::generate(1362)) {
    const tf::detail::ValidPuzzle<std::int64_t> valid(puzzle.cards, tf::Rational(24), {});
    tf::detail::Meter meter(tf::Budget{});
    REQUIRE(play_through(valid, nudged, meter).likeliest ==
            play_through(valid, tf::detail::fitted_weights, meter).likeliest);
    const tf::Rating& rating = puzzle.rating.value();
    digest = tf::detail::random_at(digest, static_cast<std::uint64_t>(std::lround(rating.score * 100)));
    for (const std::string& reason : rating.reasons) {
      for (const char letter : reason) digest = tf::detail::random_at(digest, static_cast<std::uint64_t>(letter));
    }
  }
  CHECK(digest == 0x9DA4A19A06E7E851U);  // Every platform must agree.
}

TEST_CASE("a runner's threads share a census and a deal", "[threads]") {
  const tf::Runner on_two_threads = [](std::size_t count, const tf::Task& task) {
    const auto every_other = [&](std::size_t first) {
      for (std::size_t index = first; index < count; index += 2) task(index);
    };
    auto other = std::async(std::launch::async, every_other, 1);
    every_other(0);
    other.get();
  };
  for (const tf::Rules& rules : {tf::Rules::classic(), tf::Rules::krypto()}) {
    CHECK(tf::census(tf::Deck::classic(), {20, 24}, {rules, {}, on_two_threads}).solvable ==
          tf::census(tf::Deck::classic(), {20, 24}, {rules}).solvable);
  }
  CHECK(summaries(tf::generate(100, {.runner = on_two_threads})) == summaries(tf::generate(100)));
}

TEST_CASE("any solvable puzzle has a rating, hints, and a move that keeps it solvable") {
  Random random(10);
  for (int round = 0; round < 200; ++round) {
    const auto [hand, target, rules] = random.puzzle(2, 5);
    INFO((RandomPuzzle{hand, target, rules}.describe()));
    const auto simplest = tf::solve(hand, target, {.rules = rules, .limit = 1}).simplest();
    const auto rating = tf::rate(hand, target, {rules});
    const Strings hints = tf::hints(hand, target, {rules});
    const std::vector<tf::Move> moves = tf::moves(hand, target, {rules});
    const bool has_good_move =
        std::any_of(moves.begin(), moves.end(), [](const tf::Move& move) { return move.solvable; });
    REQUIRE(rating.has_value() == simplest.has_value());
    if (simplest) {
      REQUIRE((rating->score >= 0 && rating->score < 50));
      REQUIRE(hints.at(3) == tf::to_string(*simplest) + " = " + tf::to_string(target));
      REQUIRE((has_good_move || simplest->kind() == tf::Kind::card));
    } else {
      REQUIRE((hints.size() == 1 && !has_good_move));
    }
  }
}

TEST_CASE("hints rise, and moves work from a position with a fraction") {
  CHECK(tf::hints({3, 3, 8, 8}) == Strings{"There is a solution.", "The last step is a division.",
                                           "Start with 8 / 3 = 8/3.", "8 / (3 - 8 / 3) = 24"});
  const std::vector<tf::Move> moves = tf::moves({tf::Rational(8, 3), 3, 8});
  CHECK(moves.size() == 18);
  for (const tf::Move& move : moves) CHECK(move.solvable == (move.remaining == tf::Hand{tf::Rational(1, 3), 8}));
}

TEST_CASE("the easiest route keeps to small numbers where the simplest solution does not") {
  const auto highest = [](const auto& all, const auto& step_of) {
    tf::Rational most = 0;
    for (const auto& each : all) most = std::max(most, step_of(each).result);
    return most;
  };
  tf::Rational easiest = 0;
  tf::Rational simplest = 0;
  for (const tf::Puzzle& puzzle : tf::generate(rounds(1362))) {
    easiest += highest(tf::easiest_route(tf::Position::of(puzzle.cards)).value(), [](auto turn) { return turn.step; });
    simplest += highest(tf::steps(puzzle.simplest.value()), [](auto step) { return step; });
  }
  CHECK(easiest < simplest);
  CHECK(tf::to_string(tf::easiest_route(tf::Position::of({6, 4})).value().at(0).step) == "6 * 4 = 24");
  CHECK(tf::easiest_route(tf::Position::of({24, 3}), 24, {tf::Rules::countdown()}).value().empty());
}

TEST_CASE("what no deal can meet is named at once") {
  const auto obstacle = [](tf::Deck deck, tf::Range targets, tf::Rules rules) {
    const tf::Generated made =
        tf::generate(1, {.deck = std::move(deck), .targets = targets, .rules = rules, .patience = 1},
                     [](const tf::Puzzle& /*puzzle*/) {});
    CHECK((made.complete() && made.solvable == 0));
    return tf::to_string(made.strictest.value()) + (": " + made.obstacle);
  };
  tf::Deck tiles = tf::Deck::countdown();
  CHECK(obstacle(tiles, {101, 999}, {.any_cards = true, .require = {11}}) ==
        "require: the deck has no 11, which must be used");
  CHECK(obstacle(tiles, {101, 999}, {.any_cards = true, .require = {25, 25}}) ==
        "require: 25 must be used 2 times, and the deck has 1");
  CHECK(obstacle(tiles, {300, 999}, {.operations = {true, true, false, false}}) ==
        "targets: no hand of the deck makes more than 270");
  CHECK(obstacle(tiles, {-9, 0}, tf::Rules::countdown()) == "targets: under these rules, no hand makes less than 1");
  CHECK(obstacle(tf::Deck::of({1, 9}), {6562, 9999}, tf::Rules::krypto()) ==
        "targets: no hand of the deck makes more than 6561");
  CHECK(obstacle(tf::Deck::of({10, 999}), {24, 39}, {.operations = {true, false, true, false}}) ==
        "targets: no hand of the deck makes less than 40");
  CHECK(
      has(obstacle(tf::Deck::of({1, 99}, 5), {202, 202}, {.operations = {false, false, true, true}}), "prime factor"));
  tiles.large = 0;
  CHECK(obstacle(tiles, {101, 999}, {.operations = {true, false, false, false}}) ==
        "targets: no hand of the deck makes more than 54");
  CHECK(has(obstacle(tiles, {101, 999}, {.any_cards = true, .require = {75}}), "require: no hand with exactly 0"));
}

TEST_CASE("no obstacle hides a puzzle") {
  Random random(11);
  for (int round = 0; round < rounds(400); ++round) {
    tf::Rules rules = random.rules();
    if (round % 4 == 0) rules.operations = {round % 8 == 0, false, true, round % 16 == 4};
    const int least = random.between(rules.steps == tf::Steps::positive ? 1
                                     : rules.steps == tf::Steps::whole  ? 0
                                                                        : -4,
                                     3);
    const auto size = static_cast<std::size_t>(random.between(1, 4));
    const tf::Deck deck = tf::Deck::of({least, least + 3}, size, static_cast<std::size_t>(random.between(1, 4)));
    for (const tf::Census::Row& row : tf::census(deck, {-300, 1300}, {rules}).rows) {
      if (row.solvable > 0)
        REQUIRE(tf::detail::obstacle_to_targets(deck, size, rules, {row.target, row.target}).empty());
    }
  }
}

TEST_CASE("no puzzle scores more than its deck is said to allow") {
  for (std::size_t size = 1; size <= 5; ++size) {
    for (const tf::Rules& rules :
         {tf::Rules(), tf::Rules::countdown(), tf::Rules{.operations = {true, true, false, false}}}) {
      for (const std::int64_t highest : {3, 99}) {
        const tf::Deck deck = tf::Deck::of({1, highest}, size);
        const auto puzzles = tf::generate(40, {.deck = deck, .targets = {1, 200}, .rules = rules});
        REQUIRE(!puzzles.empty());
        for (const tf::Puzzle& each : puzzles)
          REQUIRE(each.rating->score <=
                  tf::detail::hardest_score(deck, size, rules, {each.target, each.target}) + 0.005);
      }
    }
  }
}

TEST_CASE("progress tells how much of the game is left, and changes no puzzle") {
  std::vector<tf::Generated> told;
  tf::GenerateOptions options{.needs_fraction = true};
  const Strings unwatched = summaries(tf::generate(99, options));
  options.progress = [&](const tf::Generated& so_far) { told.push_back(so_far); };
  CHECK(summaries(tf::generate(99, options)) == unwatched);
  REQUIRE(told.size() > 5);
  for (const tf::Generated& each : told) CHECK(each.tried + each.untried == 1820);
  CHECK((told[0].tried == 0 && !told[0].strictest));
  CHECK((told.back().tried > 900 && told.back().solvable > 0 && told.back().strictest == tf::Filter::needs_fraction));
}

TEST_CASE("more patience goes on with the same puzzles, and too little names the strictest filter") {
  tf::GenerateOptions options{.grade = tf::Grade::fiendish, .unsolvable_share = 0.2, .max_hand_size = 5};
  const Strings all = summaries(tf::generate(30, options));
  std::set<std::size_t> sizes;
  for (options.patience = 1; !sizes.contains(all.size()); options.patience *= 2) {
    std::vector<tf::Puzzle> some;
    const tf::Generated made = tf::generate(30, options, [&](const tf::Puzzle& each) { some.push_back(each); });
    REQUIRE(summaries(some) == Strings(all.begin(), all.begin() + std::ssize(some)));
    REQUIRE(made.out_of_patience == (some.size() < all.size()));
    sizes.insert(some.size());
  }
  CHECK(sizes.size() > 2);

  // Most of these deals have no solution, but it is the grade that none passes.
  const tf::Generated none = tf::generate(
      1, {.deck = tf::Deck::of({1, 99}, 2), .targets = {1, 50}, .grade = tf::Grade::fiendish, .patience = 3000},
      [](const tf::Puzzle& /*puzzle*/) {});
  CHECK((none.out_of_patience && !none.complete() && none.strictest == tf::Filter::grade && none.obstacle.empty()));
  const tf::Generated sums = tf::generate(
      1, {.rules = {.operations = {true, false, false, false}}, .grade = tf::Grade::fiendish, .whole_steps = true},
      [](const tf::Puzzle& /*puzzle*/) {});
  CHECK((sums.complete() && sums.solvable == 0 && sums.strictest == tf::Filter::grade));
}

TEST_CASE("a puzzle that needs its rules has no solution under plainer ones, and is no lone card") {
  const tf::Rules powers{.operations = {.power = true}};
  CHECK(tf::generate(2000, {.rules = powers, .unsolvable_under = tf::Rules()}).size() ==
        tf::census(tf::Deck::classic(), {24, 24}, {powers}).solvable - 1362);
  const auto spare =
      tf::generate(50, {.targets = {1, 13}, .rules = {.any_cards = true}, .unsolvable_under = tf::Rules()});
  CHECK(spare.size() == 50);
  for (const tf::Puzzle& puzzle : spare) {
    CHECK(!tf::solve_one(puzzle.cards, puzzle.target));
    CHECK(puzzle.simplest.value().cards().size() > 1);
  }
}

TEST_CASE("asking for too many gives each solvable hand once") {
  const Strings all = summaries(tf::generate(2000));
  CHECK(all.size() == 1362);
  CHECK(std::set(all.begin(), all.end()).size() == 1362);
  CHECK(has(refusal([] { tf::generate(20'000'000, {tf::Deck::countdown(), {101, 999}}); }), "11905457"));
  CHECK(has(refusal([] { tf::generate(1, {.rules = tf::Rules::krypto(), .needs_fraction = true}); }), "fraction"));
}

TEST_CASE("a seed gives the same puzzles everywhere, in whatever order the work is done") {
  tf::GenerateOptions options{.deck = tf::Deck::of({1, 99}),
                              .targets = {1, 100},
                              .seed = 42,
                              .grade = tf::Grade::hard,
                              .unsolvable_share = 0.25};
  const Strings pinned{"5 31 79 95 -> 52", "55 57 62 74 -> 10", "5 52 59 65 -> 83", "43 63 75 97 -> 84"};
  CHECK(summaries(tf::generate(4, options)) == pinned);
  options.runner = [](std::size_t count, const tf::Task& task) {
    while (count > 0) task(--count);
  };
  CHECK(summaries(tf::generate(4, options)) == pinned);
  options.seed = 43;
  CHECK(summaries(tf::generate(4, options)) != pinned);
}

TEST_CASE("the generator's filters hold") {
  const std::vector<tf::Puzzle> fractional = tf::generate(2000, {.needs_fraction = true});
  CHECK(fractional.size() ==
        1362 - tf::census(tf::Deck::classic(), {24, 24}, {{.steps = tf::Steps::integer}}).solvable);
  for (const tf::Puzzle& puzzle : tf::generate(30, {.grade = tf::Grade::hard, .unique = true, .whole_steps = true})) {
    CHECK(tf::solve(puzzle.cards).count == 1);
    CHECK(tf::rate(puzzle.cards).value().grade == tf::Grade::hard);
    CHECK(tf::check(tf::to_string(puzzle.simplest.value()), puzzle.cards, 24, {tf::Rules::krypto()}).verdict ==
          tf::Verdict::correct);
  }
  int unsolvable = 0;
  for (const tf::Puzzle& puzzle : tf::generate(100, {.unsolvable_share = 0.3})) {
    CHECK(puzzle.simplest == tf::solve(puzzle.cards).simplest());
    unsolvable += puzzle.simplest ? 0 : 1;
  }
  CHECK(unsolvable == 30);
}

TEST_CASE("train and test share no hand, whatever the seeds") {
  const Strings train = summaries(tf::generate(2000, {.seed = 1, .split = tf::Split::train}));
  const Strings test = summaries(tf::generate(2000, {.seed = 2, .split = tf::Split::test}));
  std::set both(train.begin(), train.end());
  both.insert(test.begin(), test.end());
  CHECK((both.size() == 1362 && train.size() + test.size() == 1362));
  CHECK((test.size() > 220 && test.size() < 330));
}

TEST_CASE("Krypto never deals a card that the deck lacks, and keeps the order of the rest") {
  tf::GenerateOptions options{tf::Deck::krypto(), {1, 26}, tf::Rules::krypto()};
  const std::vector<tf::Puzzle> dealt = tf::generate(200, options);
  options.deck.deals_target = false;
  std::vector<tf::Puzzle> possible = tf::generate(250, options);
  CHECK(std::erase_if(possible, [&](const tf::Puzzle& puzzle) {
          return puzzle.target < 26 && std::count(puzzle.cards.begin(), puzzle.cards.end(), puzzle.target) ==
                                           static_cast<std::ptrdiff_t>(options.deck.copies[puzzle.target]);
        }) > 0);
  possible.resize(200);
  CHECK(summaries(dealt) == summaries(possible));
}

TEST_CASE("sizes are mixed evenly until one runs out, and shuffling changes only the order of the cards") {
  tf::GenerateOptions options{.deck = tf::Deck::of({1, 13}, 2), .max_hand_size = 4};
  std::vector<tf::Puzzle> sorted = tf::generate(2000, options);
  const auto of_size = [&](std::size_t size, std::ptrdiff_t among) {
    return std::count_if(sorted.begin(), sorted.begin() + among,
                         [&](const auto& each) { return each.cards.size() == size; });
  };
  CHECK((of_size(2, 15) == 5 && of_size(3, 15) == 5 && of_size(2, 205) == 5 && of_size(3, 205) == 100));
  CHECK(of_size(4, std::ssize(sorted)) == 1362);

  options.shuffle_cards = true;
  std::vector<tf::Puzzle> shuffled = tf::generate(2000, options);
  int lowest_first = 0;
  for (tf::Puzzle& puzzle : shuffled) {
    const tf::Rational first = puzzle.cards[0];
    std::sort(puzzle.cards.begin(), puzzle.cards.end());
    lowest_first += first == puzzle.cards[0] ? 1 : 0;
  }
  CHECK(summaries(shuffled) == summaries(sorted));
  CHECK((lowest_first > 380 && lowest_first < 520));
}

TEST_CASE("a range of difficulties keeps just those puzzles, both ends included") {
  std::vector<tf::Puzzle> wanted = tf::generate(2000);
  std::erase_if(wanted, [](const tf::Puzzle& each) { return each.rating->score < 2.47 || each.rating->score > 3; });
  CHECK(summaries(tf::generate(2000, {.min_difficulty = 2.47, .max_difficulty = 3})) == summaries(wanted));
  for (const double end : {2.47, 3.0})
    CHECK(std::any_of(wanted.begin(), wanted.end(), [&](const tf::Puzzle& each) { return each.rating->score == end; }));
  CHECK(has(refusal([] { tf::generate(1, {.min_difficulty = 3, .max_difficulty = 2}); }), "empty"));
  CHECK(has(refusal([] { tf::generate(1, {.rules = {.join = true}, .min_difficulty = 3}); }), "a difficulty"));
}
