// The lines of a file or a pipe as UTF-8, in constant memory.
#pragma once

#include <unicode/ucnv.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <deque>
#include <memory>
#include <optional>
#include <string>

namespace cli {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;

struct Line {
  std::size_t number = 1;
  std::string text = {};
  const char* fault = nullptr;  // Why the text cannot be trusted.
};

class Lines {
 public:
  /// `-` is standard input. A byte order mark overrides `encoding`. Throws `BadInput`.
  Lines(const std::string& path, const std::string& encoding);

  std::optional<Line> next();
  /// The line `ahead` places after the next one, or null.
  const Line* peek(std::size_t ahead);
  void put_back(Line line) { queue_.push_front(std::move(line)); }
  /// Whether that line, or the end, can be had without waiting for whoever writes to the pipe.
  bool is_ready(std::size_t ahead = 0);

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  /// 0 for a pipe.
  [[nodiscard]] std::uint64_t file_size() const { return file_size_; }

 private:
  using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;

  [[nodiscard]] bool has_bytes(int wait_ms) const;
  void read_more();
  void decode(std::string_view bytes);
  void split(std::string_view text);
  void end_line();

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::uint64_t file_size_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool ended_ = false;

  Converter from_;
  Converter to_utf8_;
  std::array<UChar, 4096> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();

  Line partial_;
  bool after_return_ = false;
  std::deque<Line> queue_;
};

}  // namespace cli
