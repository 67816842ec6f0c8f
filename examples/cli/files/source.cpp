#include "source.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unicode/ucnv_cb.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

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

void refuse_packed(std::string_view start) {
  constexpr std::array<std::array<std::string_view, 2>, 8> formats{{
      {"\x1F\x8B", "compressed with gzip: pipe it in, as in gzip -dc FILE | twentyfour ... --input -"},
      {"\x28\xB5\x2F\xFD", "compressed with zstd: pipe it in, as in zstd -dc FILE | twentyfour ... --input -"},
      {"PAR1",
       R"(Parquet: convert it, as in pandas.read_parquet(FILE).to_json("rows.jsonl", orient="records", lines=True))"},
      {"ARROW1",
       R"(Arrow: convert it, as in pandas.read_feather(FILE).to_json("rows.jsonl", orient="records", lines=True))"},
      {"\xFF\xFF\xFF\xFF",
       R"(an Arrow stream: convert it, as in datasets.Dataset.from_file(FILE).to_json("rows.jsonl"))"},
      {"PK\x03\x04", "a workbook or a zip archive: save the sheet as CSV, or unpack the archive"},
      {"\xD0\xCF\x11\xE0", "a workbook: save the sheet as CSV"},
      {"%PDF", "a PDF: save the hands as text or CSV"},
  }};
  for (const auto& [magic, remedy] : formats) {
    if (start.starts_with(magic)) throw BadInput("the input is " + std::string(remedy));
  }
}

}  // namespace

Source::Source(const std::string& path, const std::string& encoding)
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

bool Source::has_bytes(int wait_ms) const {
  pollfd request{fileno(file_.get()), POLLIN, 0};
  return poll(&request, 1, wait_ms) > 0;
}

void Source::read(std::string& text) {
  std::array<char, 16384> buffer;
  const ssize_t count = ::read(fileno(file_.get()), buffer.data(), buffer.size());
  if (count < 0) throw BadInput(std::string("cannot read the input: ") + std::strerror(errno));
  const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
  bytes_read_ += bytes.size();
  ended_ = bytes.empty();
  if (has_begun_) return decode(bytes, text);

  // A pipe may give the first four bytes, which say what the file is, in several reads.
  first_bytes_ += bytes;
  has_begun_ = first_bytes_.size() >= 4 || ended_ || first_bytes_.ends_with('\n');
  if (!has_begun_) return;
  refuse_packed(first_bytes_);
  std::int32_t mark_size = 0;
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(first_bytes_.data(), static_cast<std::int32_t>(first_bytes_.size()),
                                                   &mark_size, &status);
  has_byte_order_mark_ = marked != nullptr;
  if (marked != nullptr) from_.reset(open_converter(marked));
  decode(std::string_view(first_bytes_).substr(static_cast<std::size_t>(mark_size)), text);
}

void Source::decode(std::string_view bytes, std::string& text) {
  const char* source = bytes.data();
  for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
    std::array<char, 32768> piece;
    char* end = piece.data();
    status = U_ZERO_ERROR;
    ucnv_convertEx(to_utf8_.get(), from_.get(), &end, piece.data() + piece.size(), &source, bytes.data() + bytes.size(),
                   pivot_.data(), &pivot_read_, &pivot_written_, pivot_.data() + pivot_.size(), 0,
                   static_cast<UBool>(ended_), &status);
    text.append(piece.data(), end);
  }
}

std::string valid_utf8(const std::string& bytes) {
  std::string text(3 * bytes.size() + 1, '\0');
  UErrorCode status = U_ZERO_ERROR;
  const std::int32_t size = ucnv_convert("utf-8", "utf-8", text.data(), static_cast<std::int32_t>(text.size()),
                                         bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
  return text.substr(0, static_cast<std::size_t>(size));
}

}  // namespace cli
