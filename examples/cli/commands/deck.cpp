// The commands that work through a deck.
#include <atomic>

#include "../system/console.hpp"
#include "../system/parallel.hpp"
#include "commands.hpp"
#include "reply.hpp"
#include "service/wording.hpp"
#include "text.hpp"

namespace cli {

Status run_census(Invocation run) {
  run.settings.runner = [share = runner_on(run.threads)](std::size_t count, const tf::Task& task) {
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
  const Format format = run.format.value_or(Format::text);
  const Layout layout(format, prepare_for(format, run));
  Output out(layout, true);
  out.header();
  std::uint64_t written = 0;
  run.settings.runner = [&, share = runner_on(run.threads)](std::size_t count, const tf::Task& task) {
    if (written > 0) console::write(out.take());
    console::progress(static_cast<double>(written) / static_cast<double>(run.settings.count));
    share(count, task);
  };
  service::Request request{run.command, run.settings};
  request.take = [&](const Record& puzzle) {
    format == Format::text ? write_puzzle_text(puzzle, out) : out.record(puzzle);
    ++written;
  };
  const service::Reply made = service::ask(request);
  console::write(out.take());

  if (made.stopped) throw tf::GaveUp(*made.stopped);
  if (made.succeeded) return Status::success;
  throw BadInput("--count " + std::to_string(run.settings.count) + " is too many: " +
                 (run.settings.generate.unsolvable_share == 0
                      ? (written == 1 ? "there is only " : "there are only ") + service::counted(written, "such puzzle")
                      : "one kind ran out at " + made["solvable"].content + " solvable and " +
                            made["unsolvable"].content + " unsolvable puzzles"));
}

}  // namespace cli
