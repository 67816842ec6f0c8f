// Each benchmark goes through the public API, on one thread unless it says otherwise, and checks its answer.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <twentyfour/detail/deck/shuffle.hpp>
#include <twentyfour/twentyfour.hpp>
#include <vector>

#include "service/threads.hpp"

namespace {

namespace tf = twentyfour;
using Puzzles = std::vector<tf::Puzzle>;

const tf::Options plain{.engine = tf::Engine::pair_reduction};
const tf::Options algebraic{.distinct = tf::Distinct::algebraic};
const tf::Options essential{.distinct = tf::Distinct::essential};
const tf::Options countdown{tf::Rules::countdown(), tf::Distinct::essential};

Puzzles one(const tf::Hand& hand, std::int64_t target) { return {{hand, target, {}, {}}}; }

tf::Hand cards_to(int last) {
  tf::Hand hand;
  for (int card = 1; card <= last; ++card) hand.emplace_back(card);
  return hand;
}

Puzzles one_to(int last, std::int64_t target = 100) { return one(cards_to(last), target); }

Puzzles classic_hands() { return tf::generate(1820, {.unsolvable_share = 458.0 / 1820}); }

/// All 6,188 hands of five of the cards 1 to 13.
Puzzles five_card_hands(std::int64_t target) {
  Puzzles puzzles = tf::generate(
      6188, {.deck = tf::Deck::of({1, 13}, 5, 5), .targets = {1'000'000, 1'000'000}, .unsolvable_share = 1});
  for (tf::Puzzle& puzzle : puzzles) puzzle.target = target;
  return puzzles;
}

Puzzles random_hands(std::size_t count, std::size_t size, std::int64_t largest = 13, std::int64_t last_target = 100) {
  Puzzles puzzles(count);
  std::uint64_t drawn = 0;
  const auto up_to = [&](std::uint64_t most) {
    return static_cast<std::int64_t>(tf::detail::random_at(size, drawn++) % most + 1);
  };
  for (tf::Puzzle& puzzle : puzzles) {
    while (puzzle.cards.size() < size) puzzle.cards.emplace_back(up_to(largest));
    puzzle.target = up_to(last_target);
  }
  return puzzles;
}

template <class Count>
void measure(benchmark::State& state, const Puzzles& puzzles, std::size_t expected, Count count) {
  while (state.KeepRunning()) {
    std::size_t total = 0;
    for (const tf::Puzzle& puzzle : puzzles) total += count(puzzle);
    state.counters["found"] = static_cast<double>(total);
    if (total != expected) state.SkipWithError(("found " + std::to_string(total)).c_str());
  }
}

void all(benchmark::State& state, const Puzzles& puzzles, const tf::Options& options, std::size_t expected) {
  measure(state, puzzles, expected, [&](const tf::Puzzle& puzzle) {
    const tf::Solutions found = tf::solve(puzzle.cards, puzzle.target, options);
    for (const tf::Expression& solution : found.expressions) benchmark::DoNotOptimize(tf::to_string(solution).size());
    return found.count;
  });
}

void first(benchmark::State& state, const Puzzles& puzzles, const tf::Options& options, std::size_t expected) {
  measure(state, puzzles, expected, [&](const tf::Puzzle& puzzle) {
    const auto found = tf::solve_one(puzzle.cards, puzzle.target, options);
    return found && !tf::to_string(*found).empty() ? 1 : 0;
  });
}

/// It expects the cards of the simplest solutions.
void simplest(benchmark::State& state, const Puzzles& puzzles, const tf::Options& options, std::size_t expected) {
  measure(state, puzzles, expected, [&](const tf::Puzzle& puzzle) {
    const auto found = tf::solve_simplest(puzzle.cards, puzzle.target, options);
    return found && found->value() == puzzle.target ? found->cards().size() : 0;
  });
}

/// It expects the length of the list, which must be right as far as it goes.
void listed(benchmark::State& state, const Puzzles& puzzles, const tf::Options& options, std::size_t expected) {
  measure(state, puzzles, expected, [&](const tf::Puzzle& puzzle) {
    const std::vector<tf::Expression> list = tf::solve(puzzle.cards, puzzle.target, options).expressions;
    return !list.empty() && list[0] == tf::solve_simplest(puzzle.cards, puzzle.target, options.rules) ? list.size() : 0;
  });
}

/// It expects the numerator of the value that is reached.
void closest(benchmark::State& state, const tf::Hand& hand, const tf::Rational& target, std::size_t expected) {
  measure(state, Puzzles(1), expected, [&](const tf::Puzzle&) {
    const tf::Closest found = tf::closest(hand, target, {.limit = 50});
    return found.solutions.complete() && found.reached ? found.reached->numerator() : 0;
  });
}

void dead_ends(benchmark::State& state, const Puzzles& puzzles, std::size_t expected) {
  measure(state, puzzles, expected, [&](const tf::Puzzle& puzzle) {
    const std::vector<tf::Move> all = tf::moves(puzzle.cards, puzzle.target);
    return std::count_if(all.begin(), all.end(), [](const tf::Move& move) { return !move.solvable; });
  });
}

/// It expects the sum of the values that are reached.
void targets_one(benchmark::State& state, const tf::Hand& hand, const tf::Range& range, const tf::Rules& rules,
                 std::size_t expected) {
  measure(state, Puzzles(1), expected, [&](const tf::Puzzle&) {
    std::int64_t sum = 0;
    for (const auto& each : tf::targets_one(hand, range, {rules}).reached) sum += each.target;
    return sum;
  });
}

void census(benchmark::State& state, const tf::Deck& deck, const tf::Range& range, const tf::Rules& rules,
            std::size_t expected) {
  measure(state, Puzzles(1), expected, [&](const tf::Puzzle&) { return tf::census(deck, range, {rules}).solvable; });
}

void targets(benchmark::State& state, const tf::Hand& hand, const tf::Range& range, const tf::Options& options,
             std::size_t expected) {
  measure(state, Puzzles(1), expected,
          [&](const tf::Puzzle&) { return tf::targets(hand, range, options).reached.size(); });
}

void generate(benchmark::State& state, const tf::GenerateOptions& options) {
  measure(state, Puzzles(1), 100, [&](const tf::Puzzle&) { return tf::generate(100, options).size(); });
}

/// The judge's time must be linear in the length of a response.
void long_run(benchmark::State& state, char sign) {
  const std::string response = std::string(60'000, sign) + "(1)\n4 * 6";
  measure(state, Puzzles(1), 1, [&](const tf::Puzzle&) {
    return tf::check(response, {4, 6}).verdict == tf::Verdict::correct ? 1 : 0;
  });
}

/// The command line from start to finish, on 100,000 puzzles.
void end_to_end(benchmark::State& state, const std::string& format, bool checks) {
  const auto file = std::filesystem::temp_directory_path() / "twentyfour-benchmark";
  const std::string program = "'" TWENTYFOUR_PROGRAMS "/twentyfour' --threads 1 ";
  const std::string generate =
      program + "generate --count 100000 --cards 1..99 --targets 1..100 --format " + format + " > " + file.string();
  const std::string check =
      program + "check --input " + file.string() + " 2>&1 >/dev/null | grep -q '^100000 rows: 100000 correct'";
  if (checks && std::system(generate.c_str()) != 0) state.SkipWithError("no file to check");
  measure(state, Puzzles(1), 1,
          [&](const tf::Puzzle&) { return std::system((checks ? check : generate).c_str()) == 0 ? 1 : 0; });
  state.SetItemsProcessed(state.iterations() * 100000);
  std::filesystem::remove(file);
}

}  // namespace

int main(int count, char** arguments) {
  const auto add = [](const std::string& name, auto run, auto... inputs) {
    benchmark::RegisterBenchmark(name.c_str(), run, inputs...)->Unit(benchmark::kMillisecond)->UseRealTime();
  };
  add("classic/all", all, classic_hands(), tf::Options(), 4469);
  add("classic/all/plain", all, classic_hands(), plain, 4469);
  add("classic/first", first, classic_hands(), tf::Options(), 1362);
  add("classic/first/plain", first, classic_hands(), plain, 1362);
  add("classic/essential", all, classic_hands(), essential, 3017);
  add("five/all", all, five_card_hands(24), tf::Options(), 191619);
  add("five/essential", all, five_card_hands(24), essential, 88503);
  add("five/first", first, five_card_hands(24), tf::Options(), 6104);
  add("five/first/997", first, five_card_hands(997), tf::Options(), 348);
  add("six", all, one({2, 3, 5, 7, 11, 13}, 24), algebraic, 342);
  add("seven", all, one_to(7), algebraic, 5430);
  add("eight", all, one_to(8), algebraic, 208951);
  add("eight/default", all, one_to(8), tf::Options(), 407622);
  add("eight/essential", all, one_to(8), essential, 91305);
  for (const std::size_t threads : {1, 2}) {
    const std::string name = "/threads:" + std::to_string(threads);
    tf::Options options{
        .limit = 50, .budget = {.memory = std::size_t{2000} << 20}, .runner = service::runner_on(threads)};
    add("count/eight" + name, all, one_to(8), options, 407622);
    add("count/nine" + name, all, one_to(9), options, 16045188);
    add("count/ten" + name, all, one_to(10), options, 821560427);
    options.distinct = tf::Distinct::algebraic;
    add("count/eight/algebraic" + name, all, one_to(8), options, 208951);
  }
  add("random/30_of_six", all, random_hands(30, 6), algebraic, 7058);
  add("random/5_of_seven", all, random_hands(5, 7), algebraic, 11841);
  add("random/first/20_of_nine", first, random_hands(20, 9, 30, 1000), tf::Options(), 20);
  add("random/first/20_of_ten", first, random_hands(20, 10, 30, 1000), tf::Options(), 20);
  add("countdown/game", all, one({25, 50, 75, 100, 3, 6}, 952), countdown, 2);
  add("countdown/30_games", all, tf::generate(30, {tf::Deck::countdown(), {101, 999}, tf::Rules::countdown()}),
      countdown, 449);
  add("countdown/census", census, tf::Deck::countdown(), tf::Range{101, 999}, countdown.rules, 10858746);
  add("countdown/targets", targets, tf::Hand{1, 2, 4, 8, 16, 32, 64, 128}, tf::Range{1, 10000}, countdown, 9999);
  add("countdown/generate_easy", generate,
      tf::GenerateOptions{tf::Deck::countdown(), {101, 999}, countdown.rules, 0, tf::Grade::easy});
  add("fractions/census", census, tf::Deck::of({1, 25}, 5, 5), tf::Range{1, 100}, tf::Rules(), 10874055);
  for (const tf::Engine engine : {tf::Engine::automatic, tf::Engine::pair_reduction}) {
    const std::string name = engine == tf::Engine::automatic ? "" : "/plain";
    const tf::Options everything{.rules = {.operations = tf::parse_operations("+-*/^r!"), .join = true},
                                 .engine = engine};
    const tf::Options in_order{.rules = {.join = true, .in_order = true}, .engine = engine};
    add("house/1234" + name, all, one({1, 2, 3, 4}, 24), everything, 5403);
    add("house/four_fours" + name, targets, tf::Hand{4, 4, 4, 4}, tf::Range{0, 100}, everything, 80);
    add("house/first_in_order" + name, first, one_to(9), in_order, 1);
    tf::Options all_in_order = everything;
    all_in_order.rules.in_order = true;
    add("house/first_in_order/all_operations" + name, first, one_to(9), all_in_order, 1);
  }
  add("house/census", census, tf::Deck::classic(), tf::Range{24, 24},
      tf::Rules{.operations = tf::parse_operations("+-*/^!")}, 1771);
  const tf::Operations every_sign = tf::parse_operations("+-*/^r!");
  const tf::Rules points{.operations = every_sign, .join = true, .decimals = true};
  const tf::Rules bars{.operations = every_sign, .join = true, .repeating = true};
  const tf::Rules year{.operations = tf::parse_operations("+-*/^r!d"),
                       .join = true,
                       .in_order = true,
                       .repeating = true,
                       .unary_minus = true};
  add("puzzlers/decimals", targets, tf::Hand{4, 4, 4, 4}, tf::Range{1, 100}, tf::Options{points}, 95);
  add("puzzlers/repeating", targets, tf::Hand{4, 4, 4, 4}, tf::Range{1, 160}, tf::Options{bars}, 158);
  add("puzzlers/year", targets, tf::Hand{2, 0, 2, 7}, tf::Range{1, 100}, tf::Options{year}, 94);
  add("puzzlers/year/zeros", targets, tf::Hand{2, 0, 0, 4}, tf::Range{-20, 100}, tf::Options{year}, 103);
  add("puzzlers/first/decimals", targets_one, tf::Hand{4, 4, 4, 4}, tf::Range{1, 100}, points,
      5050 - 73 - 77 - 87 - 93 - 99);
  add("puzzlers/first/repeating", targets_one, tf::Hand{4, 4, 4, 4}, tf::Range{1, 160}, bars, 12880 - 113 - 157);
  add("puzzlers/first/year", targets_one, tf::Hand{2, 0, 2, 7}, tf::Range{1, 100}, year,
      5050 - 38 - 58 - 61 - 66 - 76 - 79);
  add("high/none", first, one_to(10, 987654), tf::Options(), 0);
  add("high/314159", first, one_to(10, 314159), tf::Options(), 1);
  add("high/123457", first, one_to(10, 123457), tf::Options(), 1);
  add("nine/closest", closest, cards_to(9), tf::Rational(100003), 100000);
  add("nine/closest/pi", closest, cards_to(9), tf::Rational(314159, 100000), 8498);
  add("nine/joined", listed, one_to(9), tf::Options{.rules = {.join = true}, .limit = 1}, 1);
  add("nine/moves", dead_ends, one_to(9, 98765), 216);
  add("nine/targets", targets, cards_to(9), tf::Range{1, 100}, tf::Options(), 100);
  add("nine/algebraic", all, one_to(9), tf::Options{.distinct = tf::Distinct::algebraic, .limit = 50}, 6389027);
  add("nine/essential", listed, one_to(9), tf::Options{.distinct = tf::Distinct::essential, .limit = 50}, 50);
  add("whole_list/nine", listed, one_to(9), tf::Options(), 16045188);
  add("whole_list/eight_to_0", listed, one_to(8, 0), tf::Options(), 9006399);
  // Project Euler 259, and the first value that is missing in OEIS A357891 and A060315.
  add("wide/in_order", targets_one, cards_to(9), tf::Range{1, 123456789}, tf::Rules{.join = true, .in_order = true},
      20101196798);
  add("wide/eight", targets_one, tf::Hand{1, 2, 4, 11, 34, 152, 1079, 6610}, tf::Range{1, 93221}, tf::Rules(),
      93220ULL * 93221 / 2);
  add("wide/any_cards", targets_one, cards_to(9), tf::Range{1, 38103}, tf::Rules{.any_cards = true},
      38102ULL * 38103 / 2);
  add("census/99", census, tf::Deck::of({1, 99}), tf::Range{24, 24}, tf::Rules(), 701536);
  add("census/tickets", census, tf::Deck::of({0, 9}, 6, 6), tf::Range{100, 100},
      tf::Rules{.join = true, .in_order = true}, 906735);
  const tf::Options copies{{.any_cards = true, .operations = tf::parse_operations("+-*/^r!"), .join = true}};
  for (const auto& [target, digit, fewest] :
       {std::array{2027, 4, 6}, {2027, 7, 8}, {2027, 8, 8}, {1234, 5, 7}, {9973, 7, 8}, {8191, 9, 7}, {7919, 8, 6}}) {
    add("copies/" + std::to_string(target) + '_' + std::to_string(digit), simplest, one(std::vector(10, digit), target),
        copies, fewest);
  }
  for (const char sign : {'-', '_', '='}) add(std::string("check/long_run/") + sign, long_run, sign);
  add("cli/generate", end_to_end, "json", false);
  add("cli/check/json", end_to_end, "json", true);
  add("cli/check/csv", end_to_end, "csv", true);
  benchmark::Initialize(&count, arguments);
  benchmark::RunSpecifiedBenchmarks();
}
