// Cuts lines of CSV or TSV into cells, with libcsv.
#pragma once

#include <csv.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// One row, which may take several lines.
class Cells {
 public:
  enum Quotes : std::uint8_t {
    strict,   // Only around a cell.
    literal,  // They are text like any other.
    lenient   // Anywhere. Only this way drops the spaces around a cell.
  };

  Cells(char delimiter, Quotes quotes) {
    csv_init(&parser_, quotes == strict ? CSV_STRICT : 0);
    if (quotes == literal) csv_set_quote(&parser_, 0);
    if (quotes != lenient) csv_set_space_func(&parser_, [](unsigned char /*byte*/) { return 0; });
    csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser_, 1024);
    values.reserve(8);
  }
  Cells(const Cells&) = delete;
  Cells& operator=(const Cells&) = delete;
  ~Cells() { csv_free(&parser_); }

  /// False if the text is malformed.
  bool feed(std::string_view bytes) {
    const auto on_cell = [](void* text, std::size_t size, void* self) {
      static_cast<Cells*>(self)->values.emplace_back(static_cast<const char*>(text), size);
    };
    const auto on_row = [](int /*last*/, void* self) { static_cast<Cells*>(self)->is_complete = true; };
    return csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this) == bytes.size();
  }

  /// Whether this line is a whole row.
  bool read(std::string_view line) { return feed(line) && feed("\n") && is_complete; }

  std::vector<std::string> values;
  bool is_complete = false;

 private:
  csv_parser parser_{};
};

inline constexpr std::string_view delimiters = ",;\t|";

/// The cells of a line, trimmed, and without the empty ones at its end.
inline std::vector<std::string> split(std::string_view line, char delimiter) {
  Cells cells(delimiter, Cells::lenient);
  cells.read(line);
  while (!cells.values.empty() && cells.values.back().empty()) cells.values.pop_back();
  return std::move(cells.values);
}

}  // namespace cli
