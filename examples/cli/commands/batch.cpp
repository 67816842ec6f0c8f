// Each thread takes a chunk of rows, works through it, and leaves its text to be written in turn. Only a few chunks may
// wait at once, which keeps memory flat.
#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>

#include "../files/rows.hpp"
#include "../system/console.hpp"
#include "../system/parallel.hpp"
#include "commands.hpp"
#include "reply.hpp"
#include "service/wording.hpp"

namespace cli {
namespace {

struct Tally {
  std::size_t rows = 0;
  std::size_t bad = 0;
  std::size_t gave_up = 0;
  std::map<tf::Verdict, std::size_t> verdicts;

  void add(const Tally& other) {
    rows += other.rows;
    bad += other.bad;
    gave_up += other.gave_up;
    for (const auto& [verdict, count] : other.verdicts) verdicts[verdict] += count;
  }
};

struct Chunk {
  std::size_t number = 0;
  std::uint64_t bytes_read = 0;
  std::vector<RawRow> rows;
};

class Batch {
 public:
  Batch(const Invocation& run, Lines& lines, Rows& rows, const Layout& layout)
      : run_(run), lines_(lines), rows_(rows), layout_(layout) {}

  Tally run() {
    on_threads(run_.threads, [&] {
      try {
        work();
      } catch (...) {
        const std::lock_guard lock(output_mutex_);
        failed_ = true;
        has_room_.notify_all();
        throw;
      }
    });
    return total_;
  }

 private:
  void work() {
    using Clock = std::chrono::steady_clock;
    // A chunk grows until it takes a few milliseconds: quick rows share the locking, and slow ones go one by one.
    std::size_t size = 1;
    for (Chunk chunk = take(size); !chunk.rows.empty(); chunk = take(size)) {
      const Clock::time_point start = Clock::now();
      Output out(layout_, false);
      Tally tally;
      for (RawRow& row : chunk.rows) answer(std::move(row), out, tally);
      size =
          Clock::now() - start < std::chrono::milliseconds(2) ? std::min<std::size_t>(2 * size, 256) : (size + 1) / 2;
      if (!hand_in(chunk, out.take(), tally)) return;
    }
  }

  Chunk take(std::size_t size) {
    const std::lock_guard lock(input_mutex_);
    Chunk chunk;
    const std::uint64_t most_bytes = lines_.bytes_read() + (1U << 18);
    while (chunk.rows.size() < size && lines_.bytes_read() < most_bytes && !console::interrupted()) {
      std::optional<RawRow> row = rows_.next(chunk.rows.empty());
      if (!row) break;
      chunk.rows.push_back(std::move(*row));
    }
    if (!chunk.rows.empty()) chunk.number = chunks_taken_++;
    chunk.bytes_read = lines_.bytes_read();
    return chunk;
  }

  /// A field called "game" may also just number the rows, so only a word has to be a game's name.
  [[nodiscard]] const tf::Game* game_in(const Record& row) const {
    const Field* field = run_.settings.game != nullptr ? nullptr : find_field(row, "game");
    if (field == nullptr || field->value.is_blank()) return nullptr;
    const std::string& name = field->value.content;
    if (folded(name).size() < 2 || name.find_first_of("0123456789") != std::string::npos) return nullptr;
    try {
      return &tf::parse_game(name);
    } catch (const BadInput&) {
      throw BadInput("there is no game \"" + name + "\": choose the rules with --game");
    }
  }

  [[nodiscard]] service::Request request_of(const Record& row) const {
    const Columns& columns = rows_.columns();
    service::Request request{run_.command, run_.settings, columns.hand_text(row)};
    request.own_game = game_in(row);
    request.target = columns.target_text(row).value_or(run_.target.value_or("24"));
    if (run_.command == Command::check) request.answer = columns.answer_text(row);
    return request;
  }

  void answer(RawRow raw, Output& out, Tally& tally) const {
    const std::size_t line = raw.line.number;
    Record row;
    out.set_source(&row);
    ++tally.rows;
    try {
      rows_.read(std::move(raw), row);
      const service::Request request = request_of(row);
      const service::Reply reply = service::ask(request);
      write_reply(request, reply, out);
      if (reply.stopped) ++tally.gave_up;
      if (run_.command == Command::check) ++tally.verdicts[tf::parse_name<tf::Verdict>(reply["verdict"].content)];
    } catch (const BadInput& fault) {
      ++tally.bad;
      out.bad_row(line, fault.what());
    } catch (const tf::GaveUp& stop) {
      ++tally.gave_up;
      out.bad_row(line, service::gave_up(stop.reason()));
    }
    out.set_source(nullptr);
  }

  /// False if another thread has failed.
  bool hand_in(const Chunk& chunk, std::string text, const Tally& tally) {
    std::unique_lock lock(output_mutex_);
    total_.add(tally);
    waiting_.emplace(chunk.number, std::move(text));
    for (; !waiting_.empty() && waiting_.begin()->first == chunks_written_; ++chunks_written_) {
      console::write(waiting_.extract(waiting_.begin()).mapped());
    }
    // A short file is read in one go, so its bytes say nothing of the progress.
    const bool by_bytes = lines_.file_size() > (1U << 18);
    console::progress(by_bytes ? chunk.bytes_read : total_.rows, by_bytes ? lines_.file_size() : 0);
    has_room_.notify_all();
    has_room_.wait(lock, [&] { return failed_ || waiting_.size() < 4 * run_.threads; });
    return !failed_;
  }

  const Invocation& run_;
  Lines& lines_;
  Rows& rows_;
  const Layout& layout_;

  std::mutex input_mutex_;
  std::size_t chunks_taken_ = 0;

  std::mutex output_mutex_;
  std::condition_variable has_room_;
  std::map<std::size_t, std::string> waiting_;
  std::size_t chunks_written_ = 0;
  Tally total_;
  bool failed_ = false;
};

}  // namespace

Status run_on_file(Invocation run) {
  if (run.target) service::exact_number(*run.target);  // A fault in it is no row's.
  Lines lines(run.input.value(), run.encoding);
  Rows rows(lines, run.columns);
  const Format format = run.format.value_or(rows.format());
  Layout::Input file{rows.names(), rows.format() == Format::json, rows.columns().usual_names()};
  if (run.command == Command::targets) std::erase(file.read, "target");
  const Layout layout(format, prepare_for(format, run), file);
  Batch batch(run, lines, rows, layout);
  Output out(layout, false);
  out.header();
  console::write(out.take());
  const Tally tally = batch.run();

  std::string summary;
  for (const auto& [verdict, count] : tally.verdicts)
    summary += ", " + std::to_string(count) + ' ' + tf::to_string(verdict);
  if (tally.bad > 0) summary += ", " + service::counted(tally.bad, "error");
  if (tally.gave_up > 0) summary += ", " + std::to_string(tally.gave_up) + " given up";
  if (console::interrupted()) summary += ", then cancelled";
  if (!summary.empty() || tally.rows == 0)
    console::tell(service::counted(tally.rows, "row") + summary.replace(0, 1, summary.empty() ? "" : ":"));
  if (console::interrupted()) return Status::gave_up;
  if (tally.bad > 0) return Status::bad_input;
  return tally.gave_up > 0 ? Status::gave_up : Status::success;
}

}  // namespace cli
