// Cuts lines of CSV or TSV into cells, with libcsv.
#pragma once

#include <csv.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "service/spreadsheet.hpp"

namespace cli {

/// One row, which may take several lines.
class Cells {
 public:
  /// A strict one refuses a quote anywhere but around a cell.
  Cells(char delimiter, bool strict) {
    csv_init(&parser_, strict ? CSV_STRICT : 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser_, 1024);
    values.reserve(8);
  }
  Cells(const Cells&) = delete;
  Cells& operator=(const Cells&) = delete;
  ~Cells() { csv_free(&parser_); }

  /// False if the line is malformed.
  bool feed(std::string_view line) { return parse(line) && parse("\n"); }

  std::vector<std::string> values;
  bool is_complete = false;

 private:
  bool parse(std::string_view bytes) {
    const auto on_cell = [](void* text, std::size_t size, void* self) {
      static_cast<Cells*>(self)->values.emplace_back(
          service::without_apostrophe({static_cast<const char*>(text), size}));
    };
    const auto on_row = [](int /*last*/, void* self) { static_cast<Cells*>(self)->is_complete = true; };
    return csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this) == bytes.size();
  }

  csv_parser parser_{};
};

}  // namespace cli
