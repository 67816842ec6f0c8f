#include "json.hpp"

#include <nlohmann/json.hpp>
#include <utility>

namespace cli {
namespace {

using Json = nlohmann::json;

/// Keeps each member of an object as text. A tree of `Json` would round long numerals to doubles.
class Members final : public nlohmann::json_sax<Json> {
 public:
  Record record;

  bool null() override {
    if (depth_ == 1) record.back().value = {};
    return depth_ == 1 || append("null");
  }
  bool boolean(bool value) override { return append(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return append(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return append(std::to_string(value)); }
  bool number_float(number_float_t /*rounded*/, const string_t& numeral) override { return append(numeral); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool string(string_t& text) override {
    if (depth_ == 1) {
      record.back().value = {Value::text, std::move(text)};
    } else {
      append_json_string(next_value(), text);
    }
    return true;
  }

  bool key(string_t& name) override {
    if (depth_ > 1) return string(name) && close(':');
    record.push_back({std::move(name), {Value::json, ""}});
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return depth_++ == 0 || append("{"); }
  bool end_object() override { return --depth_ == 0 || close('}'); }
  bool start_array(std::size_t /*size*/) override { return append("[") && ++depth_ > 0; }
  bool end_array() override { return close(']') && --depth_ > 0; }

  bool parse_error(std::size_t byte, const std::string& /*token*/, const Json::exception& /*error*/) override {
    throw BadInput("the line is not valid JSON, at byte " + std::to_string(byte));
  }

 private:
  std::string& next_value() {
    if (depth_ == 0) throw BadInput(R"(the line is not a JSON object such as {"cards": [3, 3, 8, 8]})");
    std::string& content = record.back().value.content;
    if (!content.empty() && content.back() != '[' && content.back() != '{' && content.back() != ':') content += ',';
    return content;
  }

  bool append(const std::string& piece) {
    next_value() += piece;
    return true;
  }

  bool close(char sign) {
    record.back().value.content += sign;
    return true;
  }

  std::size_t depth_ = 0;
};

}  // namespace

Record parse_json(std::string_view line) {
  Members members;
  members.record.reserve(8);
  Json::sax_parse(line, &members);
  return std::move(members.record);
}

void append_json_string(std::string& out, std::string_view text) {
  // Starting the library's serializer costs more than judging an answer, and most text needs no escapes.
  unsigned char unusual = 0;
  for (const unsigned char c : text) unusual |= static_cast<unsigned char>(c < ' ' || c > '~' || c == '"' || c == '\\');
  if (unusual == 0) {
    ((out += '"') += text) += '"';
  } else {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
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
