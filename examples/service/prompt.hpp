// A puzzle in words, for a language model.
#pragma once

#include <string>
#include <string_view>

#include "request.hpp"

namespace service {

/// Throws `BadInput` unless the template is "default" or has `{cards}`.
void validate_prompt(std::string_view pattern);

/// Fills in `{cards}`, `{target}` and `{rules}`. Other braces, as in `\boxed{}`, stay as they are.
std::string prompt_for(const Record& puzzle, const Request& request);

}  // namespace service
