// What a model is taught to say after a prompt: the trace, and then the answer in the form that the prompt asks for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace service {

/// `prompt` is the template, with its `{cards}`, or "default".
std::string demonstration(std::string_view prompt, const std::vector<std::string>& trace);

}  // namespace service
