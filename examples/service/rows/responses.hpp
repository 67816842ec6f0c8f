// Which field of a row holds what is to be graded.
#pragma once

#include "fields.hpp"
#include "samples.hpp"

namespace service {

struct Responses : Samples {
  const Field* field = nullptr;
  bool is_own_key = false;  // No field looked like a response, so this is the solution that came with the puzzle.
};

/// `chosen` is the field that an option names, or null, and the `used` ones hold the puzzle. Throws `BadInput`.
Responses responses_in(const Fields& row, const Field* chosen, const Found& used);

/// Text such as `['4*6', '4+6']`, which pandas writes into CSV for a list.
inline bool is_printed_list(const Value& value) {
  return value.type == Value::text && (value.content.starts_with("['") || value.content.starts_with("[{'")) &&
         value.content.ends_with(']');
}

}  // namespace service
