// For libFuzzer: any bytes as a file of answers. Each row must be read or refused, and what is written must be JSON.
#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "cli/files/json.hpp"
#include "cli/files/output.hpp"
#include "cli/files/rows.hpp"
#include "service/transcript.hpp"

namespace {

void read_rows(const std::string& path) {
  cli::Source source(path, "utf-8");
  cli::Lines lines(source);
  const service::RowReader reader{cli::front_end, {}, true, true, true};
  cli::Rows rows(lines, reader);
  const cli::Layout layout(cli::Format::json, {},
                           cli::Layout::Input{rows.names(), true, rows.format() == cli::Format::csv, {}});
  while (std::optional<cli::RawRow> raw = rows.next(true)) {
    cli::Record row;
    std::string said;
    try {
      rows.read(*raw, row);
      service::PuzzleRow puzzle(row, reader, raw->points);
      said = puzzle.choices("target-column") + puzzle.answer_notice();
      const twentyfour::Hand hand = twentyfour::parse_hand(puzzle.cards);
      for (const service::Sample& sample : puzzle.responses.all)
        service::own_text<std::int64_t>(sample.text, hand, 24, {});
    } catch (const cli::BadInput& fault) {
      said = fault.what();
    }
    cli::Output out(layout, false);
    out.bad_row(row, raw->line.number, said);
    try {
      cli::Record written;
      cli::parse_json(out.take(), written);
    } catch (const cli::BadInput&) {
      std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const int file = memfd_create("rows", 0);
  if (ftruncate(file, 0) != 0 || pwrite(file, data, size, 0) < 0) std::abort();
  try {
    read_rows("/proc/self/fd/" + std::to_string(file));
  } catch (const cli::BadInput&) {
    // The whole file is refused.
  }
  return 0;
}
