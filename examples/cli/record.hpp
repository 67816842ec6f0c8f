// A row of a file, read or to be written, in any format.
#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace app {

enum class Format { text, json, csv };

/// Anything that the user can put right. Within a file it costs one row.
using BadInput = std::invalid_argument;

struct Value {
  enum Type { text, json, list };

  Type type = json;
  /// For `json`, a value as it is spelled there, so a numeral keeps every digit. For `list`, what CSV joins it with.
  std::string content = "null";
  // A list makes its items as they are written, since there may be millions.
  std::size_t size = 0;
  std::function<Value(std::size_t)> item = nullptr;

  [[nodiscard]] bool is_blank() const {
    return type == json ? content == "null" : type == text && content.find_first_not_of(" \t") == std::string::npos;
  }
};

struct Field {
  std::string name;
  Value value;
};

using Record = std::vector<Field>;

/// Reads one JSON object. Throws `BadInput`.
Record parse_json(std::string_view line);

void append_json(std::string& out, const Value& value);
void append_json_string(std::string& out, std::string_view text);
Value object(const Record& record);

}  // namespace app
