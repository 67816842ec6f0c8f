// The commands `targets` and `census`, which both work through a range of targets.
#include <algorithm>
#include <atomic>

#include "command.hpp"
#include "console.hpp"
#include "parallel.hpp"

namespace app {
namespace {

/// Rounding must not make a chance look certain or impossible.
std::string percent(double chance) {
  const bool is_between = chance > 0 && chance < 1 - 1e-12;
  return decimal(is_between ? std::clamp(100 * chance, 0.01, 99.99) : 100 * chance, 2).content + '%';
}

std::string padded(const std::string& cell) {
  return std::string(10 - std::min<std::size_t>(cell.size(), 9), ' ') + cell;
}

Outcome targets(const Settings& settings, const Question& question, Output& out) {
  using Reached = tf::BasicTargets<Int>::Reached;
  const tf::Range range =
      settings.targets.value_or(settings.game == "countdown" ? games.at("countdown").targets : tf::Range{1, 100});
  const tf::BasicTargets<Int> found = tf::targets<Int>(question.hand, range, question.options);
  const auto fields = [&](const Reached& each) {
    return Record{{"target", number(each.target)}, {"simplest", text(tf::to_string(each.simplest, settings.style))}};
  };
  std::vector<std::int64_t> missing;
  for (std::size_t i = 0, hit = 0; i < range.size() && found.complete(); ++i) {
    const bool is_reached = hit < found.reached.size() && found.reached[hit].target == range[i];
    is_reached ? void(++hit) : missing.push_back(range[i]);
  }

  const Record start{
      {"cards", cards(question.hand)}, {"count", whole(found.reached.size())}, {"complete", boolean(found.complete())}};
  const auto write = [&](Record rest) {
    rest.insert(rest.begin(), start.begin(), start.end());
    out.record(rest);
  };
  if (out.format() == Format::json) {
    write({{"reached", list(found.reached, [&](const Reached& each) { return object(fields(each)); })},
           {"missing", list(missing, number)}});
  } else if (out.format() == Format::csv) {
    if (found.reached.empty()) write({});
    for (const Reached& each : found.reached) write(fields(each));
  } else {
    for (const Reached& each : found.reached)
      out.line(heading(question.hand, each.target) + ": " + tf::to_string(each.simplest, settings.style));
    std::string summary = "# " + to_string(question.hand) + " makes " + std::to_string(found.reached.size()) + " of " +
                          counted(range.size(), "target");
    if (found.stopped) summary += ", then the search " + gave_up(*found.stopped);
    for (std::size_t i = 0; i < std::min<std::size_t>(missing.size(), 100); ++i)
      summary += (i == 0 ? "; not " : " ") + std::to_string(missing[i]);
    out.line(summary + (missing.size() > 100 ? " ..." : ""));
  }
  return {status_of(!found.reached.empty(), found.stopped)};
}

void write_census_text(const tf::Census& census, const tf::Rules& rules, Output& out) {
  out.line(padded("target") + padded("hands") + padded("chance"));
  for (const tf::Census::Row& row : census.rows) {
    out.line(padded(std::to_string(row.target)) + padded(std::to_string(row.solvable)) + padded(percent(row.chance)));
  }
  out.line("");
  if (census.stopped)
    out.line("Incomplete: the census " + gave_up(*census.stopped) + ", so these are not all the hands.");
  out.line(counted(census.hands, "hand") + ", using " + describe(rules) + '.');
  out.line(std::to_string(census.solvable) + " of " + counted(census.games, "game") +
           " can be solved: " + percent(census.chance) + " of deals from the deck.");
  if (census.rows.size() > 1) out.line(counted(census.perfect_hands, "hand") + " can make every target.");
}

}  // namespace

HandCommand targets_command(Format format) {
  if (format == Format::csv) return {{"cards", "count", "complete", "target", "simplest"}, targets};
  return {{"cards", "count", "complete", "reached", "missing"}, targets};
}

Status run_census(const Settings& settings) {
  const Game& game = game_of(settings);
  const auto with_progress = [run = runner_on(settings.threads)](std::size_t count, const tf::Task& task) {
    std::atomic<std::size_t> done = 0;
    run(count, [&](std::size_t index) {
      task(index);
      console::progress(++done, count);
    });
  };
  const tf::Options options = options_of(settings, game);
  const tf::Census census = tf::census<Int>(deck_of(settings), settings.targets.value_or(game.targets),
                                            {options.rules, options.budget, with_progress});

  const Layout layout(settings.format.value_or(Format::text), {"target", "solvable", "chance", "hands", "complete"});
  Output out(layout, true);
  out.header();
  const auto fields = [](const tf::Census::Row& row) {
    return Record{
        {"target", number(row.target)}, {"solvable", whole(row.solvable)}, {"chance", decimal(row.chance, 8)}};
  };
  if (out.format() == Format::text) {
    write_census_text(census, options.rules, out);
  } else if (out.format() == Format::json) {
    out.record({{"hands", whole(census.hands)},
                {"games", whole(census.games)},
                {"solvable", whole(census.solvable)},
                {"perfect_hands", whole(census.perfect_hands)},
                {"chance", decimal(census.chance, 8)},
                {"complete", boolean(census.complete())},
                {"rows", list(census.rows, [&](const tf::Census::Row& row) { return object(fields(row)); })}});
  } else {
    for (const tf::Census::Row& row : census.rows) {
      Record record = fields(row);
      record.insert(record.end(), {{"hands", whole(census.hands)}, {"complete", boolean(census.complete())}});
      out.record(record);
    }
  }
  console::write(out.take());
  return status_of(true, census.stopped);
}

}  // namespace app
