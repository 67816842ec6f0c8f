#pragma once

#include <string>
#include <string_view>

#include "format.hpp"

namespace cli {

/// Appends the members of an object, or the items of an array with no names. What is nested in them stays JSON. Throws
/// `BadInput`, and then keeps those that it has read.
void parse_json(std::string_view text, Record& record);

/// For the reader of rows.
extern const service::FrontEnd front_end;

void append_json(std::string& out, const Value& value);
void append_json_string(std::string& out, std::string_view text);

}  // namespace cli
