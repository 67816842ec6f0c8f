// The C++ column of sweep.py: twentyfour_sweep QUESTION, with a line "target;cards;answer" for each puzzle.
// It prints a line of tab-separated results for each, and then the seconds of CPU time that they took.
#include <cmath>
#include <ctime>
#include <iostream>
#include <map>
#include <string>
#include <twentyfour/twentyfour.hpp>
#include <vector>

namespace {

namespace tf = twentyfour;

struct Puzzle {
  std::int64_t target;
  tf::Hand cards;
  std::string answer;
};

std::string results;

void say(const std::string& result) { (results += result) += '\t'; }
void say(std::uint64_t count) { say(std::to_string(count)); }
void say(const std::optional<tf::Expression>& solution) {
  if (solution) say(to_string(*solution));
}
void say(const tf::Solutions& found) {
  say(found.count);
  for (const tf::Expression& each : found.expressions) say(to_string(each));
}
void say(const tf::Targets& found) {
  for (const auto& each : found.reached) say(to_string(each.simplest));
}

/// A question about a deck has its highest card and the size of a hand as its cards.
tf::Deck deck_of(const Puzzle& given) {
  const auto size = static_cast<std::size_t>(given.cards[1].numerator());
  return tf::Deck::of({1, given.cards[0].numerator()}, size, size);
}

/// Its target is the number of puzzles.
void generate(const Puzzle& given, bool with_trace) {
  tf::generate(static_cast<std::uint64_t>(given.target), {.deck = deck_of(given), .targets = {100, 999}},
               [&](const tf::Puzzle& each) { with_trace ? say(tf::trace(each, 0).back()) : say(each.simplest); });
}

void route(const Puzzle& p) {
  if (const auto turns = tf::easiest_route(tf::Position::of(p.cards), p.target)) say(turns->size());
}

}  // namespace

int main(int count, char** arguments) try {
  using P = const Puzzle&;
  // clang-format off
  const std::map<std::string, void (*)(P)> questions{
    {"all", [](P p) { say(tf::solve(p.cards, p.target)); }},
    {"first 50", [](P p) { say(tf::solve(p.cards, p.target, {.limit = 50})); }},
    {"essential", [](P p) { say(tf::solve(p.cards, p.target, {.distinct = tf::Distinct::essential, .limit = 50})); }},
    {"count", [](P p) { say(tf::count_solutions(p.cards, p.target)); }},
    {"stream", [](P p) { say(tf::for_each_solution(p.cards, p.target, [](const auto& /*each*/) {}).count); }},
    {"one", [](P p) { say(tf::solve_one(p.cards, p.target)); }},
    {"simplest", [](P p) { say(tf::solve_simplest(p.cards, p.target)); }},
    {"is solvable", [](P p) { say(tf::is_solvable(tf::Position::of(p.cards), p.target) ? 1U : 0U); }},
    {"closest", [](P p) { say(tf::closest(p.cards, p.target, {.limit = 1}).solutions); }},
    {"targets", [](P p) { say(tf::targets(p.cards, {1, 100})); }},
    {"targets, first", [](P p) { say(tf::targets_one(p.cards, {1, 100})); }},
    {"moves", [](P p) { for (const auto& move : tf::moves(p.cards, p.target)) say(to_string(move.step) + (move.solvable ? "!" : "")); }},
    {"hints", [](P p) { for (const auto& hint : tf::hints(p.cards, p.target)) say(hint); }},
    {"route", route},
    {"rate", [](P p) { if (const auto rating = tf::rate(p.cards, p.target)) say(static_cast<std::uint64_t>(std::lround(100 * rating->score))); }},
    {"check", [](P p) { say(to_string(tf::check(p.answer, p.cards, p.target).verdict)); }},
    {"generate", [](P p) { generate(p, false); }},
    {"trace", [](P p) { generate(p, true); }},
    {"census", [](P p) { say(tf::census(deck_of(p), {p.target, p.target}).solvable); }},
  };
  // clang-format on
  const auto ask = questions.at(count == 2 ? arguments[1] : "");
  std::vector<Puzzle> puzzles;
  for (std::string target, cards, answer;
       getline(std::cin, target, ';') && getline(std::cin, cards, ';') && getline(std::cin, answer);)
    puzzles.push_back({std::stoll(target), tf::parse_hand(cards), answer});

  const std::clock_t start = std::clock();
  for (const Puzzle& puzzle : puzzles) {
    ask(puzzle);
    results += '\n';
  }
  const std::clock_t end = std::clock();
  std::cout << results << static_cast<double>(end - start) / CLOCKS_PER_SEC << '\n';
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
