// Reads a file of puzzles: plain lines, JSON Lines, or a table with a header.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "columns.hpp"
#include "format.hpp"
#include "lines.hpp"

namespace cli {

/// A row that has been cut from the file, which one thread must do, but not yet read, which any can.
struct RawRow {
  Line line;
  std::vector<std::string> cells = {};
};

class Rows {
 public:
  /// Looks at the first lines to tell the format. Throws `BadInput` at a file that has no hands to find.
  Rows(Lines& lines, Columns columns);

  [[nodiscard]] Format format() const { return format_; }
  /// Where the hand, the target and the answer are in this file.
  [[nodiscard]] const Columns& columns() const { return columns_; }
  /// The names of a table's columns, or of the first JSON object's members.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  /// Passes over empty rows. Nothing at the end or, unless told to `wait`, when a pipe has no more for now.
  std::optional<RawRow> next(bool wait);
  /// Fills `record` with as much as can be read, even if it then throws `BadInput`.
  void read(RawRow row, Record& record) const;

 private:
  bool take_as_header(const Line& line, std::size_t least_cells);
  void refuse_unknown_header();
  void skip_title();
  RawRow cut(Line line);

  Lines& lines_;
  Columns columns_;
  Format format_ = Format::text;
  char delimiter_ = ',';
  std::string header_;
  std::vector<std::string> names_;
};

}  // namespace cli
