// A file or a pipe as UTF-8 text, a piece at a time.
#pragma once

#include <unicode/ucnv.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace cli {

class Source {
 public:
  /// `-` is standard input. A byte order mark overrides `encoding`. Throws `BadInput`.
  Source(const std::string& path, const std::string& encoding);

  [[nodiscard]] bool has_bytes(int wait_ms) const;
  /// Appends the next piece, with NUL for bytes that are not text. Throws `BadInput` at a file that is not text at all.
  void read(std::string& text);

  [[nodiscard]] bool has_ended() const { return ended_; }
  [[nodiscard]] bool has_byte_order_mark() const { return has_byte_order_mark_; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  /// 0 for a pipe.
  [[nodiscard]] std::uint64_t file_size() const { return file_size_; }

 private:
  using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;

  void decode(std::string_view bytes, std::string& text);

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::uint64_t file_size_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool ended_ = false;
  bool has_begun_ = false;
  bool has_byte_order_mark_ = false;
  std::string first_bytes_;

  Converter from_;
  Converter to_utf8_;
  std::array<UChar, 4096> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
};

/// With U+FFFD for bytes that are not UTF-8.
std::string valid_utf8(const std::string& bytes);

}  // namespace cli
