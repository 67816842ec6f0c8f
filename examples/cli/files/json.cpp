#include "json.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>
#include <rapidjson/writer.h>

#include <utility>

#include "json_limits.hpp"

namespace cli {
namespace {

/// Keeps each member as text. A tree would round long numerals to doubles, and NaN is no JSON to write back.
class Members : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Members> {
 public:
  /// The parser works in `copy`, which is `json`, or what `for_rapidjson` makes of it.
  Members(Record& record, std::string_view json, const char* copy) : record_(record), json_(json), copy_(copy) {}

  [[nodiscard]] bool is_inside_member() const { return depth_ > 1; }

  bool Null() { return depth_ == 1 ? add({}) : append("null"); }
  bool Bool(bool value) { return append(value ? "true" : "false"); }
  bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    return append(json_.substr(static_cast<std::size_t>(text - copy_), size));
  }

  bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    const std::string_view content(text, size);
    if (depth_ <= 1) return add({Value::text, std::string(content)});
    append("");
    append_json_string(record_.back().value.content, content);
    return true;
  }

  bool Key(const char* text, rapidjson::SizeType size, bool copy) {
    if (depth_ > 1) return String(text, size, copy) && close(':');
    name_.assign(text, size);
    return true;
  }

  bool StartObject() { return open("{"); }
  bool StartArray() { return open("["); }
  bool EndObject(rapidjson::SizeType /*count*/) { return --depth_ == 0 || close('}'); }
  bool EndArray(rapidjson::SizeType /*count*/) { return --depth_ == 0 || close(']'); }

 private:
  bool add(Value value) {
    record_.push_back({std::exchange(name_, {}), std::move(value)});
    return true;
  }

  bool append(std::string_view piece) {
    if (depth_ <= 1) return add({Value::json, std::string(piece)});
    std::string& content = record_.back().value.content;
    if (content.back() != '[' && content.back() != '{' && content.back() != ':') content += ',';
    content += piece;
    return true;
  }

  bool open(std::string_view bracket) { return (depth_ == 0 || append(bracket)) && ++depth_ > 0; }

  bool close(char sign) {
    record_.back().value.content += sign;
    return true;
  }

  Record& record_;
  std::string_view json_;
  const char* copy_;
  std::string name_;
  std::size_t depth_ = 0;
};

struct Appender {
  using Ch = char;
  std::string& out;

  void Put(char c) { out += c; }
  void Flush() {}
};

/// After an error, the record has the members that were read whole.
rapidjson::ParseResult parse_copy(std::string_view text, std::string copy, Record& record) {
  // Iterative, so that deep nesting cannot overflow the stack.
  constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseIterativeFlag |
                             rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag;
  rapidjson::InsituStringStream stream(copy.data());
  Members members(record, text, copy.data());
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, members);
  if (result.IsError() && members.is_inside_member()) record.pop_back();
  return result;
}

std::optional<Record> parts_of_json(const std::string& text) {
  try {
    Record parts;
    parts.reserve(4);
    parse_json(text, parts);
    return parts;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace

const service::FrontEnd front_end{parts_of_json, service::Spelling::command_line};

void parse_json(std::string_view text, Record& record) {
  const std::size_t before = record.size();
  // Few rows need the change, so most are not searched for it. But the second half of a pair is no error to RapidJSON.
  const bool may_have_surrogate = text.find("\\ud") != text.npos || text.find("\\uD") != text.npos;
  if (!may_have_surrogate && !parse_copy(text, std::string(text), record).IsError()) return;
  record.resize(before);
  const rapidjson::ParseResult result = parse_copy(text, for_rapidjson(text), record);
  if (!result.IsError()) return;
  throw BadInput("the row is not valid JSON, at byte " + std::to_string(result.Offset() + 1) + ": " +
                 rapidjson::GetParseError_En(result.Code()));
}

void append_json_string(std::string& out, std::string_view text) {
  // Starting the library's writer costs as much as judging an answer, and most text needs no escapes.
  unsigned char unusual = 0;
  for (const unsigned char c : text) unusual |= static_cast<unsigned char>(c < ' ' || c == '"' || c == '\\');
  if (unusual == 0) {
    ((out += '"') += text) += '"';
  } else {
    Appender appender{out};
    rapidjson::Writer<Appender>(appender).String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  }
}

void append_json(std::string& out, const Value& value) {
  if (value.type == Value::list) {
    out += '[';
    for (std::size_t i = 0; i < value.size; ++i) append_json(i > 0 ? out += ',' : out, value.item(i));
    out += ']';
  } else if (value.type == Value::object) {
    out += '{';
    for (const Field& field : *value.members) {
      append_json_string(&field == value.members->data() ? out : out += ',', field.name);
      append_json(out += ':', field.value);
    }
    out += '}';
  } else if (value.type == Value::text ||
             (value.type == Value::number && value.content.find('/') != std::string::npos)) {
    append_json_string(out, value.content);
  } else {
    out += value.type == Value::null ? "null" : value.content;
  }
}

}  // namespace cli
