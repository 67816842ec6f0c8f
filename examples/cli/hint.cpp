#include <algorithm>

#include "command.hpp"

namespace app {
namespace {

Outcome hint(const Settings& settings, const Question& question, Output& out) {
  const auto& [hand, target, options, answer] = question;
  std::vector<std::string> hints = tf::hints<Int>(hand, target, options, settings.style);
  const bool solvable = hints.size() > 1;
  const bool has_more = hints.size() > settings.level;
  hints.resize(std::min(hints.size(), settings.level));
  if (out.format() != Format::text) {
    out.record({{"cards", cards(hand)},
                {"target", number(target)},
                {"solvable", boolean(solvable)},
                {"hints", list(hints, text, " ")}});
  } else if (out.from_file()) {
    out.line(heading(hand, target) + "  # " + hints.back());
  } else {
    for (const std::string& each : hints) out.line(each);
    if (has_more) out.line("(--level " + std::to_string(settings.level + 1) + " says more)");
  }
  return {status_of(solvable)};
}

Outcome moves(const Settings& settings, const Question& question, Output& out) {
  using Move = tf::BasicMove<Int>;
  const std::vector<Move> all = tf::moves<Int>(question.hand, question.target, question.options);
  const bool solvable = tf::solve_one<Int>(question.hand, question.target, question.options).has_value();
  const auto step = [&](const Move& move) { return tf::to_string(move.step, settings.style.notation); };
  Record record{{"cards", cards(question.hand)}, {"target", number(question.target)}};
  const auto with_fields = [&](Record start, const Move& move) {
    start.insert(
        start.end(),
        {{"move", text(step(move))}, {"remaining", cards(move.remaining)}, {"solvable", boolean(move.solvable)}});
    return start;
  };
  if (out.format() == Format::json) {
    record.insert(record.end(),
                  {{"solvable", boolean(solvable)},
                   {"moves", list(all, [&](const Move& move) { return object(with_fields({}, move)); })}});
    out.record(record);
  } else if (out.format() == Format::csv) {
    if (all.empty()) out.record(record);
    for (const Move& move : all) out.record(with_fields(record, move));
  } else {
    out.line(heading(question.hand, question.target) + (solvable ? " is in reach" : " is out of reach"));
    for (const Move& move : all)
      out.line((move.solvable ? "  good      " : "  dead end  ") + step(move) + ", leaving " +
               to_string(move.remaining));
  }
  return {status_of(solvable)};
}

}  // namespace

HandCommand hint_command(const Settings& settings, Format format) {
  if (!settings.moves) return {{"cards", "target", "solvable", "hints"}, hint};
  if (format == Format::csv) return {{"cards", "target", "move", "remaining", "solvable"}, moves};
  return {{"cards", "target", "solvable", "moves"}, moves};
}

}  // namespace app
