// Each thread takes a chunk of rows, works through it, and leaves its text to be written in turn. Only a few chunks may
// wait at once, which keeps memory flat.
#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

#include "../files/json.hpp"
#include "../files/rows.hpp"
#include "../system/console.hpp"
#include "commands.hpp"
#include "reply.hpp"
#include "service/own_rules.hpp"
#include "service/threads.hpp"
#include "service/wording.hpp"

namespace cli {
namespace {

using service::PuzzleRow;
using service::Responses;

struct Tally {
  std::size_t rows = 0;
  std::size_t bad = 0;
  std::size_t gave_up = 0;
  std::size_t default_targets = 0;
  std::size_t own_keys = 0;
  std::array<std::size_t, tf::names<tf::Verdict>.size()> verdicts{};
  std::array<std::size_t, tf::names<tf::Tag>.size()> tags{};  // In strict mode, of the responses that are not blank.

  void add(const Tally& other) {
    rows += other.rows;
    bad += other.bad;
    gave_up += other.gave_up;
    default_targets += other.default_targets;
    own_keys += other.own_keys;
    for (std::size_t i = 0; i < verdicts.size(); ++i) verdicts[i] += other.verdicts[i];
    for (std::size_t i = 0; i < tags.size(); ++i) tags[i] += other.tags[i];
  }
  [[nodiscard]] bool has(tf::Tag tag) const { return tags.at(static_cast<std::size_t>(tag)) > 0; }
};

/// Something that was assumed about a row. Each is told once.
struct Notice {
  std::size_t line;
  std::string text;
  std::string topic;  // The same for notices that would only repeat one another.
};

/// What a chunk of rows comes to.
struct Done {
  std::string text;
  Tally tally;
  std::vector<Notice> notices;
  std::size_t last_shape = 0;  // Rows with the same fields and the same gaps need no more notices.
};

/// The row as it would be with just this one of its list of responses, so that the list is not written once for each.
/// The sample's own fields join the row's. Its `id` becomes `sample_id` if the row has one too.
Record with_sample(const Record& row, const Responses& responses, std::size_t index) {
  const service::Sample& sample = responses.all[index];
  Record single{{"sample", service::whole(index)}};
  for (const Field& field : row) {
    if (index > 0 && responses.field->name.starts_with(field.name + '.')) continue;
    single.push_back({field.name == "sample" ? "input_sample" : field.name,
                      &field == responses.field ? service::text(sample.text) : field.value});
  }
  for (Field own : sample.fields) {
    while (service::find_field(single, own.name) != nullptr ||
           service::is_among(own.name, {"cards", "target", "answer"}))
      own.name.insert(0, "sample_");
    single.push_back(std::move(own));
  }
  return single;
}

std::string target_notice(PuzzleRow& puzzle) {
  const std::string others = puzzle.choices("target-column");
  return "has no target, so 24 is assumed" + (others.empty() ? ". --target sets it" : others);
}

struct Chunk {
  std::size_t number = 0;
  std::uint64_t bytes_read = 0;
  std::vector<RawRow> rows;
};

class Batch {
 public:
  Batch(const Invocation& run, const Source& source, Rows& rows, const service::RowReader& reader, const Layout& layout)
      : run_(run), source_(source), rows_(rows), reader_(reader), layout_(layout) {}

  Tally run() {
    service::on_threads(run_.threads, [&] {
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
      Done done;
      for (RawRow& row : chunk.rows) answer(std::move(row), out, done);
      done.text = out.take();
      size =
          Clock::now() - start < std::chrono::milliseconds(2) ? std::min<std::size_t>(2 * size, 256) : (size + 1) / 2;
      if (!hand_in(chunk, std::move(done))) return;
    }
  }

  Chunk take(std::size_t size) {
    const std::lock_guard lock(input_mutex_);
    Chunk chunk;
    const std::uint64_t most_bytes = source_.bytes_read() + (1U << 18);
    while (chunk.rows.size() < size && source_.bytes_read() < most_bytes && !console::interrupted()) {
      std::optional<RawRow> row = rows_.next(chunk.rows.empty());
      if (!row) break;
      chunk.rows.push_back(std::move(*row));
    }
    if (!chunk.rows.empty()) chunk.number = chunks_taken_++;
    chunk.bytes_read = source_.bytes_read();
    return chunk;
  }

  void notice(PuzzleRow& puzzle, const Record& row, std::size_t line, Done& done) const {
    const bool lacks_target = !puzzle.target && !run_.target && run_.command != Command::targets;
    const bool is_doubtful = puzzle.has_doubtful_answer();
    done.tally.default_targets += lacks_target ? 1 : 0;
    done.tally.own_keys += puzzle.responses.is_own_key ? 1 : 0;
    if (std::string hint = service::hint_at_spaces(puzzle.cards); !hint.empty())
      done.notices.push_back({line, "has one number: " + hint, "spaces"});
    if (!lacks_target && !is_doubtful) return;
    std::size_t shape = (lacks_target ? 1 : 0) + (is_doubtful ? 2 : 0);
    for (const Field& field : row) shape = shape * 31 + std::hash<std::string>()(field.name);
    if (std::exchange(done.last_shape, shape) == shape) return;
    for (const std::string& text :
         {lacks_target ? target_notice(puzzle) : "", is_doubtful ? puzzle.answer_notice() : ""}) {
      if (!text.empty()) done.notices.push_back({line, text, text});
    }
  }

  /// Runs `work`, and makes an error row of what it throws.
  template <class Work>
  static void guarded(const Record& source, std::size_t line, Output& out, Tally& tally, Work work) {
    try {
      work();
    } catch (const BadInput& fault) {
      ++tally.bad;
      out.bad_row(source, line, fault.what());
    } catch (const tf::GaveUp& stop) {
      ++tally.gave_up;
      out.bad_row(source, line, service::gave_up(stop.reason()));
    }
  }

  void ask(const service::Request& request, const Record& source, Output& out, Tally& tally) const {
    const service::Reply reply = service::ask(request);
    out.set_source(&source);
    write_reply(request, reply, out);
    if (reply.stopped || out.was_cut()) ++tally.gave_up;
    if (run_.command != Command::check) return;
    ++tally.verdicts.at(static_cast<std::size_t>(tf::parse_name<tf::Verdict>(reply["verdict"].content)));
    if (!run_.settings.answer_tag.empty() && !reply["answer"].is_blank())
      ++tally.tags.at(static_cast<std::size_t>(tf::parse_name<tf::Tag>(reply["tag"].content)));
  }

  void answer(RawRow raw, Output& out, Done& done) const {
    const std::size_t line = raw.line.number;
    const auto points = raw.points;
    Record row;
    ++done.tally.rows;
    guarded(row, line, out, done.tally, [&] {
      rows_.read(std::move(raw), row);
      PuzzleRow puzzle(row, reader_, points);
      std::optional<service::Settings> own;
      if (!puzzle.rules.empty()) service::obey(own.emplace(run_.settings), puzzle.rules);
      service::Request request{
          .command = run_.command, .settings = own ? *own : run_.settings, .own_game = puzzle.game};
      const std::optional<std::string>& target = puzzle.target ? puzzle.target : run_.target;
      request.target = target ? *target : request.usual_target("give one in the row, or with --target");
      notice(puzzle, row, line, done);
      request.cards = std::move(puzzle.cards);
      Responses& responses = puzzle.responses;
      if (!responses.is_list) {
        if (!responses.all.empty()) request.answer = std::move(responses.all[0].text);
        return ask(request, row, out, done.tally);
      }
      done.tally.rows += responses.all.size() - 1;
      for (std::size_t sample = 0; sample < responses.all.size() && !console::interrupted(); ++sample) {
        const Record single = with_sample(row, responses, sample);
        request.answer = responses.all[sample].text;
        guarded(single, line, out, done.tally, [&] { ask(request, single, out, done.tally); });
      }
    });
  }

  /// False if another thread has failed.
  bool hand_in(const Chunk& chunk, Done done) {
    std::unique_lock lock(output_mutex_);
    total_.add(done.tally);
    waiting_.emplace(chunk.number, std::move(done));
    for (; !waiting_.empty() && waiting_.begin()->first == chunks_written_; ++chunks_written_) {
      const Done next = std::move(waiting_.extract(waiting_.begin()).mapped());
      for (const auto& [line, text, topic] : next.notices) {
        if (told_.size() < 20 && told_.insert(topic).second)
          console::tell("twentyfour: line " + std::to_string(line) + ' ' + text);
      }
      console::write(next.text);
    }
    // A short file is read in one go, so its bytes say nothing of the progress.
    const auto size = static_cast<double>(source_.file_size());
    size > (1U << 18) ? console::progress(static_cast<double>(chunk.bytes_read) / size)
                      : console::progress_count(total_.rows);
    has_room_.notify_all();
    has_room_.wait(lock, [&] { return failed_ || waiting_.size() < 4 * run_.threads; });
    return !failed_;
  }

  const Invocation& run_;
  const Source& source_;
  Rows& rows_;
  const service::RowReader& reader_;
  const Layout& layout_;

  std::mutex input_mutex_;
  std::size_t chunks_taken_ = 0;

  std::mutex output_mutex_;
  std::condition_variable has_room_;
  std::map<std::size_t, Done> waiting_;
  std::set<std::string> told_;
  std::size_t chunks_written_ = 0;
  Tally total_;
  bool failed_ = false;
};

/// If the first row has a list of responses, CSV needs a column for the sample, and one for each of its own fields.
void add_sample_columns(const Rows& rows, const service::RowReader& reader, Layout::Input& file) {
  try {
    const PuzzleRow puzzle(rows.first(), reader);
    if (!puzzle.responses.is_list) return;
    const Record single = with_sample(rows.first(), puzzle.responses, 0);
    std::replace(file.names.begin(), file.names.end(), std::string("sample"), std::string("input_sample"));
    file.names.insert(file.names.begin(), "sample");
    for (std::size_t i = 1 + rows.first().size(); i < single.size(); ++i) file.names.push_back(single[i].name);
    file.names_vary = true;
  } catch (const BadInput&) {
    // It is reported in its turn, as a row.
  }
}

/// Rules may add a column, such as `bound`. As with any field, the first row decides.
std::vector<std::string> result_columns(Format format, Invocation& run, const Rows& rows, service::RowReader reader) {
  std::vector<std::string> usual = prepare_for(format, run);
  try {
    Invocation first = run;
    reader.wants_answer = false;
    service::obey(first.settings, PuzzleRow(rows.first(), reader).rules);
    return prepare_for(format, first);
  } catch (const BadInput&) {
    return usual;  // It is reported in its turn, as a row.
  }
}

}  // namespace

Status run_on_file(Invocation run) {
  if (run.target) service::exact_number(*run.target);  // A fault in it is no row's.
  Source source(run.input.value(), run.encoding);
  Lines lines(source);
  const service::RowReader reader{.front_end = front_end,
                                  .columns = run.columns,
                                  .wants_target = run.command != Command::targets,
                                  .wants_game = run.settings.game == nullptr,
                                  .wants_answer = run.command == Command::check,
                                  .faces = run.settings.rules.faces};
  Rows rows(lines, reader, run.rows);
  const Format format = run.format.value_or(rows.format());
  Layout::Input file{rows.names(), rows.format() == Format::json, rows.format() == Format::csv,
                     run.columns.usual_names()};
  add_sample_columns(rows, reader, file);
  if (run.command == Command::targets) std::erase(file.read, "target");
  const Layout layout(format, result_columns(format, run, rows, reader), file);
  Batch batch(run, source, rows, reader, layout);
  Output out(layout, false);
  // Without its byte order mark, Excel would no longer take the table for UTF-8.
  if (format == Format::csv && source.has_byte_order_mark()) console::write("\xEF\xBB\xBF");
  out.header();
  console::write(out.take());
  const Tally tally = batch.run();

  std::string summary;
  for (std::size_t i = 0; i < tally.verdicts.size(); ++i) {
    if (tally.verdicts[i] > 0) summary += ", " + std::to_string(tally.verdicts[i]) + ' ' + tf::names<tf::Verdict>[i];
  }
  if (tally.bad > 0) summary += ", " + service::counted(tally.bad, "error");
  if (tally.gave_up > 0) summary += ", " + std::to_string(tally.gave_up) + " given up";
  if (console::interrupted()) summary += ", then cancelled";
  if (!summary.empty() && tally.default_targets > 0)
    summary += "; " + std::to_string(tally.default_targets) + " with the target assumed";
  if (tally.own_keys > 0) summary += "; " + std::to_string(tally.own_keys) + " graded by the answer key";
  if (!summary.empty() || tally.rows == 0)
    console::tell(service::counted(tally.rows, "row") + summary.replace(0, 1, summary.empty() ? "" : ":"));
  if (!tally.has(tf::Tag::found) && (tally.has(tf::Tag::missing) || tally.has(tf::Tag::left_open))) {
    console::tell("twentyfour: " +
                  service::untagged(run.settings.answer_tag, tally.has(tf::Tag::left_open), front_end.spelling));
  }
  if (console::interrupted()) return Status::gave_up;
  if (tally.bad > 0) return Status::bad_input;
  return tally.gave_up > 0 ? Status::gave_up : Status::success;
}

}  // namespace cli
