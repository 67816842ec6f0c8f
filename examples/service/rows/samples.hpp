// The texts in a response as it was saved: text, a chat, the reply of a chat API, the steps of a working, or a list
// of any of those.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fields.hpp"

namespace service {

struct Sample {
  std::string text;
  Record fields = {};  // What else it has, if it is an object in a list, as `{"response": "4 * 6", "label": true}` is.
};

struct Samples {
  std::vector<Sample> all;
  bool is_list = false;  // They are numbered, even if there is only one.
};

/// Text is itself, and a missing value is empty. A shape that is not known throws `BadInput`: to take it for empty
/// would score a whole run 0 without a word. A `path` leads to a part of the field, and must be one that `Fields::at`
/// has found.
Samples samples_in(const Field& field, const FrontEnd& front_end, std::string_view path = "");

}  // namespace service
