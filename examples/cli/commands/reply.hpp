// Writes the service's reply in the chosen format.
#pragma once

#include <string>
#include <vector>

#include "../files/output.hpp"
#include "../invocation.hpp"
#include "service/service.hpp"

namespace cli {

/// Sets how many solutions are listed, if no option has, and returns the keys or columns that will be written.
std::vector<std::string> prepare_for(Format format, Invocation& run);

/// Whether `--no-answers` leaves out that key of a puzzle.
bool is_withheld(std::string_view key, const Invocation& run);

void write_reply(const service::Request& request, const service::Reply& reply, Output& out);

}  // namespace cli
