#include "library/support.hpp"

namespace {

/// Plays the lines of a trace by the list of legal moves. Equal items make several positions fit one line.
void replay(const Strings& lines, const tf::Puzzle& puzzle, const tf::Options& options) {
  const auto values = [&](const tf::Position& position) {
    tf::Hand all = position.values();
    if (!options.rules.in_order) std::sort(all.begin(), all.end());
    return tf::to_string(all);
  };
  std::vector<std::vector<tf::Position>> path{{tf::Position::of(puzzle.cards)}};
  for (const std::string& line : Strings(lines.begin(), lines.end() - 1)) {
    INFO(line);
    if (line.starts_with("Dead end: ")) {
      const std::vector<tf::Position> stuck = path.back();
      CHECK(line.starts_with("Dead end: " + values(stuck[0]) + " cannot make " + std::to_string(puzzle.target)));
      CHECK(std::any_of(stuck.begin(), stuck.end(),
                        [&](const auto& each) { return !tf::is_solvable(each, puzzle.target, options); }));
      do {
        path.pop_back();
        REQUIRE(!path.empty());
      } while (!line.ends_with(". Back to " + values(path.back()[0]) + '.'));
      continue;
    }
    std::vector<tf::Position> next;
    for (const tf::Position& position : path.back()) {
      const std::size_t count = position.items.size();
      for (std::size_t choice = 0; choice < count * count * tf::names<tf::Operation>.size(); ++choice) {
        const auto operation = static_cast<tf::Operation>(choice / count / count);
        const tf::Played move = tf::play(position, choice % count, operation, choice / count % count, options.rules);
        if (move && line == tf::to_string(move.step) + " (left: " + values(move.next) + ')') next.push_back(move.next);
      }
    }
    REQUIRE(!next.empty());
    path.push_back(next);
  }
  const tf::Hand left = path.back()[0].values();
  CHECK((!puzzle.simplest || std::count(left.begin(), left.end(), tf::Rational(puzzle.target)) > 0));
}

}  // namespace

TEST_CASE("each line of a trace is true, and it ends in the solution") {
  const tf::Deck digits = tf::Deck::of({0, 9}, 4);
  const tf::Operations all = tf::parse_operations("+-*/^r!");
  const std::vector<tf::GenerateOptions> games{
      {.unsolvable_share = 0.2},
      {.deck = tf::Deck::countdown(), .targets = {101, 999}, .rules = tf::Rules::countdown()},
      {.deck = tf::Deck::of({-9, 9}, 5), .shuffle_cards = true},
      {.deck = tf::Deck::of({1, 13}, 9)},
      {.deck = tf::Deck::of({0, 9}, 3), .rules = {.operations = all, .join = true}},
      {.deck = digits, .rules = {.any_cards = true, .join = true, .in_order = true}},
      {.deck = digits, .rules = {.any_cards = true, .min_cards = 3}}};
  for (const tf::GenerateOptions& game : games) {
    std::size_t with_wrong_moves = 0;
    const std::vector<tf::Puzzle> puzzles = tf::generate(game.deck.hand_size > 6 ? 2 : rounds(24), game);
    for (const tf::Puzzle& puzzle : puzzles) {
      const Strings lines = tf::trace(puzzle, 1, {game.rules});
      std::string whole;
      for (const std::string& line : lines) whole += line + '\n';
      INFO(puzzle.cards << " -> " << puzzle.target << '\n' << whole);
      replay(lines, puzzle, {game.rules});
      for (const std::string& text : {whole, lines.back()})
        CHECK(tf::check(text, puzzle.cards, puzzle.target, {game.rules}).verdict == tf::Verdict::correct);
      const std::size_t moves = puzzle.simplest ? tf::steps(*puzzle.simplest).size() + (game.rules.join ? 3 : 0) : 1;
      CHECK(lines.size() <= 9 * moves + 1);
      CHECK(lines == tf::trace(puzzle, 1, {game.rules}));
      with_wrong_moves += has(whole, "Back to") ? 1U : 0U;
    }
    CHECK(10 * with_wrong_moves >= 9 * puzzles.size());
  }
}

TEST_CASE("the seed changes a trace") {
  const tf::Puzzle puzzle = tf::generate(1)[0];
  CHECK(tf::trace(puzzle, 1) != tf::trace(puzzle, 2));
  CHECK(has(refusal([&] { tf::trace(puzzle, 1, {{.operations = tf::parse_operations("+")}}); }), "these rules"));
}
