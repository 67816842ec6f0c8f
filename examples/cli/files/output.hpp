// Writes results as text, JSON Lines or CSV, together with the other fields of the row that they came from.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format.hpp"

namespace cli {

/// What all the output of one run has in common.
class Layout {
 public:
  struct Input {
    std::vector<std::string> names;
    bool names_vary;
    bool is_table;
    std::vector<std::string> read;  // The names that mean the same there as in the results.
  };

  /// `results` names what the command writes.
  Layout(Format format, std::vector<std::string> results, const std::optional<Input>& file = std::nullopt);

  /// The name that an input field is written under. One that a result would hide gets `input_` in front.
  [[nodiscard]] std::string name_for(const std::string& input) const;
  /// Whether a result restates that input field, as it does the hand and the target.
  [[nodiscard]] bool restates(const std::string& input) const;

  Format format;
  bool from_file;
  bool from_table;
  std::vector<std::string> results;
  std::vector<std::string> restated;
  std::vector<std::string> kept;  // The input's columns that CSV has a column for.
  bool has_other_fields;          // CSV has a last column for the rest.
};

class Output {
 public:
  /// An output that `streams` passes its text on as it grows. Any other keeps it for `take`.
  Output(const Layout& layout, bool streams) : layout_(layout), streams_(streams) {}

  [[nodiscard]] Format format() const { return layout_.format; }
  [[nodiscard]] bool from_file() const { return layout_.from_file; }
  /// The row whose other fields go with what is written next.
  void set_source(const Record* row) { source_ = row; }
  /// A long list is cut short a moment after this, or after Ctrl-C.
  void set_deadline(std::chrono::steady_clock::time_point deadline);
  /// Whether there is time for the item at `index` of a list.
  bool has_time(std::size_t index, std::size_t size);
  [[nodiscard]] bool was_cut() const { return was_cut_; }

  void header();
  void line(std::string_view text);
  /// In CSV, `row` has the cells that differ between the rows of one reply.
  void record(const Record& results, const Value& row = {});
  /// Keeps all that could be read of the source row.
  void bad_row(const Record& source, std::size_t line_number, const std::string& error);

  std::string take();

 private:
  void json_record(const Record& results);
  void csv_record(const Record& results, const Value& row);
  void spill();

  const Layout& layout_;
  bool streams_;
  const Record* source_ = nullptr;
  std::string text_;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::time_point::max();
  bool is_late_ = false;  // The deadline is now the end of that moment.
  bool was_cut_ = false;
};

}  // namespace cli
