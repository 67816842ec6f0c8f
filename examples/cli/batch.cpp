// Each thread takes a chunk of rows, works through it, and leaves its text to be written in turn. Only a few chunks may
// wait at once, which keeps memory flat.
#include "batch.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>

#include "console.hpp"
#include "parallel.hpp"

namespace app {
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
  Batch(const Settings& settings, const HandCommand& command, Lines& lines, Rows& rows, const Layout& layout)
      : settings_(settings),
        command_(command),
        lines_(lines),
        rows_(rows),
        layout_(layout),
        default_target_(tf::parse_number<Int>(settings.target)) {}

  Tally run() {
    on_threads(settings_.threads, [&] {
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
  [[nodiscard]] const Game& game_in(const Record& row) const {
    const Field* field = settings_.game ? nullptr : find_field(row, "game");
    if (field == nullptr || field->value.is_blank()) return game_of(settings_);
    const std::string name = folded(field->value.content);
    if (const auto game = games.find(name); game != games.end()) return game->second;
    if (name.size() < 2 || name.find_first_of("0123456789") != std::string::npos) return game_of(settings_);
    throw BadInput("there is no game \"" + field->value.content + "\": choose the rules with --game");
  }

  [[nodiscard]] Question question_of(const Record& row) const {
    const Columns& columns = rows_.columns();
    Question question{tf::parse_hand<Int>(columns.hand_text(row)), default_target_,
                      options_of(settings_, game_in(row))};
    if (const auto target = columns.target_text(row); target && settings_.command != "targets")
      question.target = tf::parse_number<Int>(*target);
    if (settings_.command == "check") question.answer = columns.answer_text(row);
    return question;
  }

  void answer(RawRow raw, Output& out, Tally& tally) const {
    const std::size_t line = raw.line.number;
    Record row;
    out.set_source(&row);
    ++tally.rows;
    try {
      rows_.read(std::move(raw), row);
      const Outcome outcome = command_.run(settings_, question_of(row), out);
      if (outcome.status == Status::gave_up) ++tally.gave_up;
      if (outcome.verdict) ++tally.verdicts[*outcome.verdict];
    } catch (const BadInput& fault) {
      ++tally.bad;
      out.bad_row(line, fault.what());
    } catch (const tf::GaveUp& stop) {
      ++tally.gave_up;
      out.bad_row(line, gave_up(stop.reason()));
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
    has_room_.wait(lock, [&] { return failed_ || waiting_.size() < 4 * settings_.threads; });
    return !failed_;
  }

  const Settings& settings_;
  const HandCommand& command_;
  Lines& lines_;
  Rows& rows_;
  const Layout& layout_;
  Number default_target_;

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

Status run_batch(const Settings& settings, const HandCommand& command, Lines& lines, Rows& rows, Format format) {
  Layout::Input file{rows.names(), rows.format() == Format::json, rows.columns().usual_names()};
  if (settings.command == "targets") std::erase(file.read, "target");
  const Layout layout(format, command.columns, file);
  Batch batch(settings, command, lines, rows, layout);
  Output out(layout, false);
  out.header();
  console::write(out.take());
  const Tally tally = batch.run();

  std::string summary;
  for (const auto& [verdict, count] : tally.verdicts)
    summary += ", " + std::to_string(count) + ' ' + tf::to_string(verdict);
  if (tally.bad > 0) summary += ", " + counted(tally.bad, "error");
  if (tally.gave_up > 0) summary += ", " + std::to_string(tally.gave_up) + " given up";
  if (console::interrupted()) summary += ", then cancelled";
  if (!summary.empty() || tally.rows == 0)
    console::tell(counted(tally.rows, "row") + summary.replace(0, 1, summary.empty() ? "" : ":"));
  if (console::interrupted()) return Status::gave_up;
  if (tally.bad > 0) return Status::bad_input;
  return tally.gave_up > 0 ? Status::gave_up : Status::success;
}

}  // namespace app
