#include "lines.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unicode/ucnv_cb.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "../system/console.hpp"
#include "format.hpp"

namespace cli {
namespace {

/// Bytes that are not text become NUL, which marks their line. U+FFFD would not do: models really write it.
void write_nul(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* /*bytes*/,
               std::int32_t /*count*/, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(arguments, u"", 1, 0, status);
}

UConverter* open_converter(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  UConverter* converter = ucnv_open(encoding.c_str(), &status);
  if (converter == nullptr) throw BadInput('"' + encoding + "\" is not an encoding: try utf-8 or windows-1252");
  ucnv_setToUCallBack(converter, write_nul, nullptr, nullptr, nullptr, &status);
  return converter;
}

}  // namespace

Lines::Lines(const std::string& path, const std::string& encoding)
    : file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), std::fclose),
      from_(nullptr, ucnv_close),
      to_utf8_(nullptr, ucnv_close) {
  struct stat about {};
  if (!file_ || fstat(fileno(file_.get()), &about) != 0)
    throw BadInput("cannot read \"" + path + "\": " + std::strerror(errno));
  if (S_ISREG(about.st_mode)) file_size_ = static_cast<std::uint64_t>(about.st_size);
  from_.reset(open_converter(encoding));
  to_utf8_.reset(open_converter("utf-8"));
}

const Line* Lines::peek(std::size_t ahead) {
  while (queue_.size() <= ahead && !ended_ && !console::interrupted()) {
    if (has_bytes(100)) read_more();
  }
  return ahead < queue_.size() ? &queue_[ahead] : nullptr;
}

std::optional<Line> Lines::next() {
  if (peek(0) == nullptr) return std::nullopt;
  Line line = std::move(queue_.front());
  queue_.pop_front();
  return line;
}

bool Lines::is_ready(std::size_t ahead) {
  while (queue_.size() <= ahead && !ended_) {
    if (!has_bytes(0) || console::interrupted()) return false;
    read_more();
  }
  return true;
}

bool Lines::has_bytes(int wait_ms) const {
  pollfd request{fileno(file_.get()), POLLIN, 0};
  return poll(&request, 1, wait_ms) > 0;
}

void Lines::read_more() {
  std::array<char, 16384> buffer;
  const ssize_t count = read(fileno(file_.get()), buffer.data(), buffer.size());
  if (count < 0) throw BadInput(std::string("cannot read the input: ") + std::strerror(errno));
  std::int32_t mark_size = 0;
  if (bytes_read_ == 0) {
    UErrorCode status = U_ZERO_ERROR;
    const char* marked =
        ucnv_detectUnicodeSignature(buffer.data(), static_cast<std::int32_t>(count), &mark_size, &status);
    if (marked != nullptr) from_.reset(open_converter(marked));
  }
  bytes_read_ += static_cast<std::uint64_t>(count);
  ended_ = count == 0;
  decode({buffer.data() + mark_size, static_cast<std::size_t>(count - mark_size)});
  if (ended_ && !partial_.text.empty()) end_line();
}

void Lines::decode(std::string_view bytes) {
  const char* source = bytes.data();
  for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
    std::array<char, 32768> text;
    char* end = text.data();
    status = U_ZERO_ERROR;
    ucnv_convertEx(to_utf8_.get(), from_.get(), &end, text.data() + text.size(), &source, bytes.data() + bytes.size(),
                   pivot_.data(), &pivot_read_, &pivot_written_, pivot_.data() + pivot_.size(), 0,
                   static_cast<UBool>(ended_), &status);
    split({text.data(), end});
  }
}

void Lines::split(std::string_view text) {
  while (!text.empty()) {
    const auto* end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    if (partial_.text.size() <= max_row_bytes) partial_.text.append(text.begin(), end);
    const bool ends_crlf = after_return_ && text[0] == '\n';
    after_return_ = end != text.end() && *end == '\r';
    if (end == text.end()) return;
    if (!ends_crlf) end_line();
    text = {end + 1, text.end()};
  }
}

void Lines::end_line() {
  if (partial_.text.size() > max_row_bytes) {
    partial_ = {partial_.number, "...", "the line is longer than 4 MB"};
  } else if (partial_.text.find('\0') != std::string::npos) {
    partial_.fault =
        "the line is not text in this encoding: save the file as UTF-8 CSV, or try --encoding windows-1252";
  }
  const std::size_t number = partial_.number;
  queue_.push_back(std::exchange(partial_, Line{number + 1}));
}

}  // namespace cli
