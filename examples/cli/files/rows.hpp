// Reads a file of puzzles: plain lines, JSON, or a table with a header.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "format.hpp"
#include "lines.hpp"

namespace cli {

/// A row that has been cut from the file, which one thread must do, but not yet read, which any can.
struct RawRow {
  Line line;
  std::vector<std::string> cells = {};
  std::optional<service::Points> points = std::nullopt;  // Only in a table.
};

class Rows {
 public:
  /// Looks at the first lines to tell the format. Throws `BadInput` at a file that has no hands to find.
  /// `path` names the list of rows in a JSON document. If it is empty, that is looked for.
  Rows(Lines& lines, const service::RowReader& reader, std::string path = "");

  [[nodiscard]] Format format() const { return format_; }
  /// The names of a table's columns, or of the first JSON object's members.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  /// The first row, as far as it can be read now.
  [[nodiscard]] const Record& first() const { return first_; }

  /// Passes over empty rows. Nothing at the end or, unless told to `wait`, when a pipe has no more for now.
  std::optional<RawRow> next(bool wait);
  /// Fills `record` with as much as can be read, even if it then throws `BadInput`.
  void read(RawRow row, Record& record) const;

 private:
  void find_path(const Line& first);
  void begin_json(std::size_t ahead);
  bool unwrap(const Line& document);
  bool take_as_header(const Line& line, std::size_t least_cells);
  void refuse_unknown_header();
  void skip_title();
  void look_ahead();
  RawRow cut(Line line);
  std::optional<std::vector<std::string>> cut_strictly(Line& line);

  Lines& lines_;
  const service::RowReader& reader_;
  std::string path_;
  std::size_t unwrapped_ = 0;  // So many of the next lines are items of a document.
  Format format_ = Format::text;
  char delimiter_ = ',';
  service::Points points_ = service::Points::decimal;
  std::string header_;
  Record first_;
  std::vector<std::string> names_;
};

}  // namespace cli
