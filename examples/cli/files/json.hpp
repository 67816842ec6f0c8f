#pragma once

#include <string>
#include <string_view>

#include "format.hpp"

namespace cli {

/// Reads one JSON object. Throws `BadInput`.
Record parse_json(std::string_view line);

void append_json(std::string& out, const Value& value);
void append_json_string(std::string& out, std::string_view text);

}  // namespace cli
