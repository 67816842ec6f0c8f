// Which field of a row holds what is to be graded, and the responses in it.
#pragma once

#include <string>
#include <vector>

#include "fields.hpp"

namespace cli {

struct Responses {
  const Field* field = nullptr;
  std::vector<std::string> texts;
  bool is_list = false;     // Each is a sample.
  bool is_own_key = false;  // No field looked like a response, so this is the solution that came with the puzzle.
};

/// `chosen` is the field that an option names, or null, and the `used` ones hold the puzzle. Throws `BadInput`.
Responses responses_in(const Record& row, const Field* chosen, const Found& used);

}  // namespace cli
