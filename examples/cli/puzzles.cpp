// The commands `rate` and `generate`, which both describe a puzzle's difficulty.
#include "command.hpp"
#include "console.hpp"
#include "parallel.hpp"

namespace app {
namespace {

Record rated(const Hand& hand, const Number& target, const std::optional<tf::Rating>& rating) {
  return {{"cards", cards(hand)},
          {"target", number(target)},
          {"difficulty", rating ? decimal(rating->score, 2) : Value{}},
          {"grade", rating ? text(tf::to_string(rating->grade)) : Value{}}};
}

std::string summary(const tf::Rating& rating) {
  return tf::to_string(rating.grade) + (' ' + decimal(rating.score, 2).content);
}

Outcome rate(const Settings& /*settings*/, const Question& question, Output& out) {
  const auto& [hand, target, options, answer] = question;
  const std::optional<tf::Rating> rating = tf::rate<Int>(hand, target, options);
  const std::vector<std::string> reasons = rating ? rating->reasons : std::vector<std::string>{"has no solution"};
  if (out.format() != Format::text) {
    Record record = rated(hand, target, rating);
    record.push_back({"reasons", list(reasons, text)});
    out.record(record);
  } else {
    std::string line = rating ? summary(*rating) : "unrated";
    for (const std::string& reason : reasons) line += (&reason == reasons.data() ? ": " : ", ") + reason;
    out.line(out.from_file() ? heading(hand, target) + "  # " + line : line);
  }
  return {status_of(rating.has_value())};
}

void write_puzzle(const Settings& settings, const tf::BasicPuzzle<Int>& puzzle, Output& out) {
  const Value solution = text_or_null(puzzle.simplest, settings.style);
  if (out.format() == Format::text) {
    return out.line(heading(puzzle.cards, puzzle.target) + ": " +
                    (puzzle.rating ? solution.content + "  # " + summary(*puzzle.rating) : "no solution"));
  }
  Record record = rated(puzzle.cards, puzzle.target, puzzle.rating);
  record.insert(record.end(), {{"simplest", solution}, {"game", text(settings.game.value_or("classic"))}});
  out.record(record);
}

}  // namespace

HandCommand rate_command() { return {{"cards", "target", "difficulty", "grade", "reasons"}, rate}; }

Status run_generate(const Settings& settings) {
  const Layout layout(settings.format.value_or(Format::text),
                      {"cards", "target", "difficulty", "grade", "simplest", "game"});
  Output out(layout, true);
  out.header();

  const Game& game = game_of(settings);
  const tf::Options common = options_of(settings, game);
  tf::GenerateOptions options = settings.generate;
  options.deck = deck_of(settings);
  options.targets = settings.targets.value_or(game.targets);
  options.rules = common.rules;
  options.budget = common.budget;
  std::uint64_t written = 0;
  options.runner = [&, run = runner_on(settings.threads)](std::size_t count, const tf::Task& task) {
    if (written > 0) console::write(out.take());
    console::progress(written, settings.count);
    run(count, task);
  };
  const tf::Generated made = tf::generate<Int>(settings.count, options, [&](const tf::BasicPuzzle<Int>& puzzle) {
    write_puzzle(settings, puzzle, out);
    ++written;
  });
  console::write(out.take());

  if (made.stopped) throw tf::GaveUp(*made.stopped);
  if (written == settings.count) return Status::success;
  throw BadInput("--count " + std::to_string(settings.count) + " is too many: " +
                 (options.unsolvable_share == 0
                      ? (written == 1 ? "there is only " : "there are only ") + counted(written, "such puzzle")
                      : "one kind ran out at " + std::to_string(made.solvable) + " solvable and " +
                            std::to_string(made.unsolvable) + " unsolvable puzzles"));
}

}  // namespace app
