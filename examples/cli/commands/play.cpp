// A round in the terminal: one move or command on each line of standard input.
#include <algorithm>

#include "../files/lines.hpp"
#include "../system/console.hpp"
#include "commands.hpp"
#include "service/options.hpp"
#include "service/wording.hpp"

namespace cli {
namespace {

constexpr const char* how_to_play =
    "Type a move such as a + b, a whole answer, or \"no solution\". The other commands are undo, hint and quit.";

void say(const std::string& line) { console::write(console::printable(line) + '\n'); }

/// The first puzzle that `generate` gives.
service::Request dealt(Invocation& run) {
  if (run.target) service::set_option(run.settings, Command::play, "targets", *run.target);
  run.settings.count = 1;
  service::Request round{Command::play, run.settings};
  service::Request deal{Command::generate, run.settings};
  deal.take = [&](const Record& puzzle) {
    round.cards = to_string(service::at(puzzle, "cards"));
    round.target = service::at(puzzle, "target").content;
  };
  deal.tell = [](const std::string& message) { console::tell("twentyfour: " + message); };
  const service::Reply made = service::ask(deal);
  if (made.stopped) throw tf::GaveUp(*made.stopped);
  if (!made.succeeded) throw BadInput("no hand can be dealt: " + made["shortage"].content);
  return round;
}

class Table {
 public:
  Table(const service::Request& puzzle, service::Settings& settings)
      : request_(puzzle), settings_(settings), states_{service::ask(request_)} {
    say("Make " + state()["target"].content + " from " + to_string(state()["cards"]) + ". " + state()["rules"].content);
    say(how_to_play);
  }

  [[nodiscard]] bool is_won() const { return state()["won"].is_true(); }

  void take(const std::string& typed) {
    settings_.played = state()["played"].content;
    try {
      if (same_name(typed, "undo")) return undo();
      if (same_name(typed, "hint")) return hint();
      same_name(typed, "help") || typed == "?" ? say(how_to_play) : play(typed);
    } catch (const tf::GaveUp& stop) {  // The round can go on without that search.
      say("The search " + service::gave_up(stop.reason()) + '.');
    }
  }

  void finish() const {
    const bool has_points = &request_.game() == &tf::parse_game("countdown");
    say(std::string(is_won() ? "You win." : "You did not make " + state()["target"].content + '.') +
        (has_points ? " You score " + service::counted(std::max(points_, points()), "point") + '.' : ""));
  }

 private:
  [[nodiscard]] const service::Reply& state() const { return states_.back(); }
  [[nodiscard]] std::uint64_t points() const { return std::stoull(state()["points"].content); }
  [[nodiscard]] std::string left() const { return "(left: " + to_string(state()["remaining"]) + ')'; }

  void play(const std::string& typed) {
    request_.answer = typed;
    service::Reply next = service::ask(request_);
    if (!next["refusal"].is_blank()) return say("Illegal move: " + next["refusal"].content + ". " + left());
    states_.push_back(std::move(next));
    points_ = std::max(points_, points());
    hints_ = 0;
    if (state()["steps"].size > 0) say(to_string(state()["steps"]) + ' ' + left());
    if (!state()["objection"].is_blank()) say("That makes the target, but it " + state()["objection"].content + '.');
    if (!is_won() && !state()["has_move"].is_true()) say("No move is left: undo, or quit.");
  }

  void undo() {
    if (states_.size() == 1) return say("There is no move to undo.");
    states_.pop_back();
    hints_ = 0;
    say("Undone " + left());
  }

  /// Each says more than the one before.
  void hint() {
    service::Request asked = request_;
    asked.command = Command::hint;
    settings_.level = hints_ + 1;
    const Value all = service::ask(asked)["hints"];
    hints_ = all.size;
    say(all.item(all.size - 1).content);
  }

  service::Request request_;
  service::Settings& settings_;
  std::vector<service::Reply> states_;  // From the deal to the present.
  std::size_t hints_ = 0;               // Those given for the present.
  std::uint64_t points_ = 0;            // The most so far.
};

}  // namespace

Status run_play(Invocation run) {
  Table table(run.cards.empty() ? dealt(run) : request_for_hand(run), run.settings);
  Source source("-", run.encoding);
  Lines lines(source, false);
  while (!table.is_won()) {
    if (console::has_typist()) console::write("> ");
    const std::optional<Line> line = lines.next();
    if (!line) break;
    const std::string typed(trimmed(line->text));
    if (same_name(typed, "quit") || same_name(typed, "q") || same_name(typed, "exit")) break;
    if (!typed.empty()) table.take(typed);
  }
  if (console::interrupted()) throw tf::GaveUp(tf::Stop::cancelled);
  table.finish();
  return table.is_won() ? Status::success : Status::failure;
}

}  // namespace cli
