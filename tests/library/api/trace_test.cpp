#include <set>

#include "library/support.hpp"

namespace {

std::string values(const tf::Position& position, const tf::Rules& rules) {
  tf::Hand all = position.values();
  if (!rules.in_order) std::sort(all.begin(), all.end());
  return tf::to_string(all);
}

/// Equal items make several positions fit one line.
using Positions = std::vector<tf::Position>;

/// Where a move leads, as it is written: with the values that it leaves, or without.
Positions after(const Positions& positions, const std::string& written, const tf::Rules& rules) {
  Positions next;
  for (const tf::Position& position : positions) {
    const std::size_t count = position.items.size();
    for (std::size_t choice = 0; choice < count * count * tf::names<tf::Operation>.size(); ++choice) {
      const auto operation = static_cast<tf::Operation>(choice / count / count);
      if (!rules.allows(operation)) continue;
      const tf::Played move = tf::play(position, choice % count, operation, choice / count % count, rules);
      const std::string step = move ? tf::to_string(move.step) : "";
      if (move && (written == step || written == step + " (left: " + values(move.next, rules) + ')'))
        next.push_back(move.next);
    }
  }
  REQUIRE(!next.empty());
  return next;
}

/// Plays the lines of a trace, and checks all that they claim.
void replay(const tf::Puzzle& puzzle, const tf::Rules& rules) {
  const Strings& lines = puzzle.trace;
  std::string whole;
  for (const std::string& line : lines) whole += line + '\n';
  INFO(puzzle.cards << " -> " << puzzle.target << '\n' << whole);
  const auto has_lost = [&](const Positions& positions) {
    return std::any_of(positions.begin(), positions.end(),
                       [&](const auto& each) { return !tf::is_solvable(each, puzzle.target, {rules}); });
  };

  std::vector<Positions> path{{tf::Position::of(puzzle.cards)}};
  std::multiset<std::string> first_moves;
  for (const std::string& line : Strings(lines.begin(), lines.end() - 1)) {
    INFO(line);
    if (line.starts_with("Dead end: ")) {
      CHECK(line.starts_with("Dead end: " + values(path.back()[0], rules) + " cannot make " +
                             std::to_string(puzzle.target)));
      CHECK(has_lost(path.back()));
      path.pop_back();
      REQUIRE(!path.empty());
      CHECK(line.ends_with(". Back to " + values(path.back()[0], rules) + '.'));
    } else if (line.starts_with("Ruled out: ")) {
      for (const std::string& move : split(line.substr(10, line.size() - 11), ',')) {
        CHECK(has_lost(after(path.back(), move.substr(1), rules)));
        if (path.size() == 1) first_moves.insert(move.substr(1));
      }
    } else {
      if (path.size() == 1) first_moves.insert(line.substr(0, line.find(" (left")));
      path.push_back(after(path.back(), line, rules));
    }
  }
  if (!puzzle.simplest && rules.bound()) {
    CHECK(lines.back() == std::string("There is no solution") + tf::within_bound(rules) + '.');
  } else {
    for (const std::string& text : {whole, lines.back()})
      CHECK(tf::check(text, puzzle.cards, puzzle.target, {rules}).verdict == tf::Verdict::correct);
  }
  CHECK(lines.size() <= 62 + 2 * (path.size() - 1));
  if (puzzle.simplest) {
    const tf::Hand left = path.back()[0].values();
    CHECK(std::count(left.begin(), left.end(), tf::Rational(puzzle.target)) > 0);
    return;
  }
  std::multiset<std::string> all;
  for (const tf::Move& move : tf::moves(tf::Position::of(puzzle.cards), puzzle.target, {rules}))
    all.insert(tf::to_string(move.step));
  CHECK(first_moves == all);
}

std::vector<tf::Puzzle> traced(std::uint64_t count, tf::GenerateOptions options) {
  options.trace = tf::Style{};
  return tf::generate(count, options);
}

/// The values after each move. A dead end names only those again.
std::set<std::string> shown_in(const std::vector<tf::Puzzle>& puzzles) {
  std::set<std::string> shown;
  for (const tf::Puzzle& puzzle : puzzles) {
    for (const std::string& line : puzzle.trace) {
      for (const auto& [before, behind] : {std::pair("(left: ", ")"), {"Dead end: ", " cannot"}, {"Back to ", "."}}) {
        if (!has(line, before)) continue;
        const std::string rest = line.substr(line.find(before) + std::string(before).size());
        shown.insert(rest.substr(0, rest.find(behind)));
      }
    }
  }
  return shown;
}

Strings hands_of(const std::vector<tf::Puzzle>& puzzles) {
  Strings hands;
  for (const tf::Puzzle& puzzle : puzzles) hands.push_back(tf::to_string(puzzle.cards));
  return hands;
}

}  // namespace

TEST_CASE("each line of a trace is true, and no solution is claimed before every first move has failed") {
  const tf::Deck digits = tf::Deck::of({0, 9}, 4);
  const tf::Deck three = tf::Deck::of({0, 9}, 3);
  const tf::Operations all = tf::parse_operations("+-*/^r!");
  const std::vector<tf::GenerateOptions> games{
      {.unsolvable_share = 0.3},
      {.deck = tf::Deck::countdown(), .targets = {101, 999}, .rules = tf::Rules::countdown(), .unsolvable_share = 0.1},
      {.deck = tf::Deck::of({-9, 9}, 5), .targets = {-50, 50}, .shuffle_cards = true},
      {.deck = tf::Deck::of({1, 13}, 9)},
      {.deck = three, .rules = {.operations = all, .join = true}, .unsolvable_share = 0.2},
      {.deck = three, .rules = {.join = true, .repeating = true}, .unsolvable_share = 0.2},
      {.deck = digits, .targets = {-20, 20}, .rules = {.operations = tf::parse_operations("+*"), .unary_minus = true}},
      {.deck = digits, .rules = {.max_parens = 0}, .unsolvable_share = 0.2},
      {.deck = digits, .rules = {.any_cards = true, .join = true, .in_order = true}},
      {.deck = digits, .rules = {.any_cards = true, .min_cards = 3}}};
  for (const tf::GenerateOptions& game : games) {
    const std::uint64_t count = game.deck.hand_size > 6 ? 2 : rounds(24);
    const std::vector<tf::Puzzle> puzzles = traced(count, game);
    CHECK(hands_of(puzzles) == hands_of(tf::generate(count, game)));
    for (const tf::Puzzle& puzzle : puzzles) {
      replay(puzzle, game.rules);
      CHECK(has(puzzle.trace[0], " (left: "));
      // It is not told the answer.
      CHECK(puzzle.trace == tf::trace(tf::Puzzle{puzzle.cards, puzzle.target, {}, {}}, 0, {game.rules}));
    }
  }
}

TEST_CASE("no try of a trace is sure to fail or to win") {
  std::array<int, 6> tried{};
  std::array<int, 6> won{};
  for (const tf::Puzzle& puzzle : traced(1362, {})) {
    const std::string home = "Back to " + tf::to_string(puzzle.cards) + '.';
    const auto failures = static_cast<std::size_t>(std::count_if(
        puzzle.trace.begin(), puzzle.trace.end(), [&](const auto& line) { return line.ends_with(home); }));
    for (std::size_t each = 0; each <= failures && each < tried.size(); ++each) ++tried[each];
    if (failures < won.size()) ++won[failures];
  }
  CHECK(5 * won[0] > tried[0]);
  for (std::size_t each = 0; each < tried.size(); ++each) {
    CHECK(10 * won[each] > tried[each]);
    CHECK(2 * won[each] < tried[each]);
  }
}

TEST_CASE("no trace shows a test hand or an excluded one") {
  tf::GenerateOptions game{.deck = tf::Deck::of({1, 20}, 3), .targets = {1, 30}, .max_hand_size = 4};
  std::vector<tf::Hand> secrets;
  const auto leaks = [&](const std::vector<tf::Puzzle>& puzzles) {
    const std::set<std::string> shown = shown_in(puzzles);
    return std::count_if(secrets.begin(), secrets.end(),
                         [&](const auto& each) { return shown.contains(to_string(each)); });
  };
  // With one size, 3! = 6 leaves another hand.
  if (GENERATE(false, true))
    game = {
        .deck = tf::Deck::of({1, 9}, 3), .targets = {1, 30}, .rules = {.operations = tf::parse_operations("+-*/r!")}};
  game.split = tf::Split::test;
  for (const tf::Puzzle& puzzle : tf::generate(500, game)) secrets.push_back(puzzle.cards);
  game.unsolvable_share = 0.1;
  game.split = tf::Split::all;
  REQUIRE(leaks(traced(300, game)) > 0);

  for (const bool by_split : {true, false}) {
    game.split = by_split ? tf::Split::train : tf::Split::all;
    if (!by_split) game.exclude = secrets;
    const std::vector<tf::Puzzle> puzzles = traced(300, game);
    CHECK(leaks(puzzles) == 0);
    for (const tf::Puzzle& puzzle : puzzles) replay(puzzle, game.rules);
    const auto is_short = [](const tf::Puzzle& puzzle) { return puzzle.cards.size() == 3; };
    if (game.max_hand_size == 0) {
      CHECK(hands_of(puzzles) == hands_of(tf::generate(300, game)));
    } else {
      CHECK(std::count_if(puzzles.begin(), puzzles.end(), is_short) == 150);
    }
  }
}

TEST_CASE("a puzzle is skipped only if every way to solve it shows an excluded hand") {
  // Only 3 3 8 8 is dealt with four cards, and its one way begins with 8 / 3.
  tf::GenerateOptions game{.deck = {{{3, 2}, {8, 2}}, 3}, .exclude = {{3, 5, 8}}, .max_hand_size = 4};
  CHECK(hands_of(traced(1, game)) == Strings{"3 3 8 8"});
  game.exclude.push_back({8, 3, tf::Rational(8, 3)});
  game.trace = tf::Style{};
  CHECK(tf::generate(1, game, [](const tf::Puzzle&) { FAIL(); }).strictest == tf::Filter::trace);
}

TEST_CASE("a trace that must pass an excluded hand does not name it, and tries no move twice") {
  // The one way from 3 8 to 48 leaves 6 8.
  tf::GenerateOptions game{{{{3, 1}, {8, 1}}, 2}, {48, 48}, {.operations = tf::parse_operations("+-*!")}};
  game.exclude = {{6, 8}};
  for (game.seed = 0; game.seed < 10; ++game.seed) {
    std::string whole;
    const tf::Puzzle puzzle = traced(1, game).at(0);
    for (const std::string& line : puzzle.trace) whole += line + '\n';
    CHECK((!has(whole, "left: 6 8") && whole.find("3 + 8 = 11") == whole.rfind("3 + 8 = 11")));
    CHECK(whole.ends_with("Answer: 3! * 8 = 48\n"));
  }
}

TEST_CASE("a copy of a set of hands is a set of its own") {
  const tf::HandSet first{{3, 1, 2}};
  tf::HandSet second = first;
  second.push_back({4, 6});
  CHECK((second.contains({1, 2, 3}) && second.contains({6, 4}) && !first.contains({4, 6})));
}

TEST_CASE("the seed changes a trace") {
  const tf::Puzzle puzzle = tf::generate(1)[0];
  CHECK(tf::trace(puzzle, 1) != tf::trace(puzzle, 2));
  CHECK(has(refusal([&] { tf::trace(puzzle, 1, {{.operations = tf::parse_operations("+")}}); }), "these rules"));
}
