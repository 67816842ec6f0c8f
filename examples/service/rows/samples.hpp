// The texts in a response as it was saved: text, a chat, the reply of a chat API, or a list of any of those.
#pragma once

#include <string>
#include <vector>

#include "fields.hpp"

namespace service {

struct Samples {
  std::vector<std::string> texts;
  bool is_list = false;  // They are numbered, even if there is only one.
};

/// Text is itself, and a missing value is empty. A shape that is not known throws `BadInput`: to take it for empty
/// would score a whole run 0 without a word.
Samples samples_in(const Field& field, const FrontEnd& front_end);

}  // namespace service
