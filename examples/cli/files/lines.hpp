// The lines of a file or a pipe, in constant memory. In a JSON array, each item is a line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "json_cutter.hpp"
#include "source.hpp"

namespace cli {

inline constexpr std::size_t max_row_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_document_bytes = std::size_t{256} << 20;

struct Line {
  std::size_t number = 1;
  std::string text = {};
  const char* fault = nullptr;   // Why the text cannot be trusted.
  std::string_view before = {};  // How the line above ended, which matters inside a quoted cell.
};

class Lines {
 public:
  explicit Lines(Source& source, bool may_be_json = true) : source_(source) {
    if (!may_be_json) are_json_items_ = false;
  }

  std::optional<Line> next();
  /// The line `ahead` places after the next one, or null.
  const Line* peek(std::size_t ahead);
  void put_back(Line line) { queue_.push_front(std::move(line)); }
  /// Whether that line, or the end, can be had without waiting for whoever writes to the pipe.
  bool is_ready(std::size_t ahead = 0);

  [[nodiscard]] bool are_json_items() const { return are_json_items_ == true; }

 private:
  /// The first object of a file may be a document that wraps all the rows.
  [[nodiscard]] std::size_t most_bytes() const {
    return is_first_ && partial_.text.starts_with('{') ? max_document_bytes : max_row_bytes;
  }
  void read_more();
  void split_lines(std::string_view text);
  void split_items(std::string_view text);
  void end_line();

  Source& source_;
  std::string piece_;
  std::optional<bool> are_json_items_;
  JsonCutter cutter_;
  std::size_t line_number_ = 1;
  Line partial_;
  bool is_first_ = true;
  bool after_return_ = false;
  std::deque<Line> queue_;
};

}  // namespace cli
