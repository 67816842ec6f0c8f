// The commands that work through a deck.
#include <atomic>

#include "../files/json.hpp"
#include "../files/rows.hpp"
#include "../system/console.hpp"
#include "commands.hpp"
#include "reply.hpp"
#include "service/threads.hpp"
#include "text.hpp"

namespace cli {
namespace {

/// Returns whether every row could be read. A row that could not may leak, so each is named.
bool exclude_hands_of(const std::string& path, Invocation& run) {
  Source source(path, run.encoding);
  Lines lines(source);
  const service::RowReader reader{.front_end = front_end, .columns = run.columns, .faces = run.settings.rules.faces};
  Rows rows(lines, reader, run.rows);
  std::size_t read = 0;
  std::size_t bad = 0;
  while (std::optional<RawRow> raw = rows.next(true)) {
    const std::string where = path + ", line " + std::to_string(raw->line.number);
    try {
      const auto points = raw->points;
      Record row;
      rows.read(std::move(*raw), row);
      const std::string cards = service::PuzzleRow(row, reader, points).cards;
      if (const std::string hint = service::hint_at_spaces(cards); !hint.empty()) throw BadInput(hint);
      service::exclude(run.settings, cards);
      ++read;
    } catch (const BadInput& fault) {
      if (++bad <= 20) console::tell("twentyfour: " + where + " is not excluded: " + fault.what());
    }
  }
  if (read == 0) throw BadInput("--exclude: no hand could be read from " + path);
  return bad == 0;
}

}  // namespace

Status run_census(Invocation run) {
  run.settings.runner = [share = service::runner_on(run.threads)](std::size_t count, const tf::Task& task) {
    std::atomic<std::size_t> done = 0;
    share(count, [&](std::size_t index) {
      task(index);
      console::progress(static_cast<double>(++done) / static_cast<double>(count));
    });
  };
  const Format format = run.format.value_or(Format::text);
  const Layout layout(format, prepare_for(format, run));
  const service::Request request{run.command, run.settings};
  const service::Reply reply = service::ask(request);
  Output out(layout, true);
  out.header();
  write_reply(request, reply, out);
  return finish(reply, out);
}

Status run_generate(Invocation run) {
  bool all_excluded = true;
  for (const std::string& path : run.excluded) all_excluded &= exclude_hands_of(path, run);
  const Format format = run.format.value_or(Format::text);
  const Layout layout(format, prepare_for(format, run));
  Output out(layout, true);
  out.header();
  std::uint64_t written = 0;
  run.settings.runner = [&, share = service::runner_on(run.threads)](std::size_t count, const tf::Task& task) {
    if (written > 0) console::write(out.take());
    console::progress(static_cast<double>(written) / static_cast<double>(run.settings.count));
    share(count, task);
  };
  service::Request request{run.command, run.settings};
  request.take = [&](const Record& whole) {
    Record puzzle = whole;
    std::erase_if(puzzle, [&](const Field& field) { return is_withheld(field.name, run); });
    format == Format::text ? write_puzzle_text(request, puzzle, out) : out.record(puzzle);
    ++written;
  };
  request.tell = [](const std::string& message) { console::tell("twentyfour: " + message); };
  const service::Reply made = service::ask(request);
  console::write(out.take());

  if (made.stopped) throw tf::GaveUp(*made.stopped);
  if (made.succeeded) return all_excluded ? Status::success : Status::bad_input;
  throw BadInput("--count " + std::to_string(run.settings.count) + " is too many: " + made["shortage"].content);
}

}  // namespace cli
