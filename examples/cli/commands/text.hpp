// Replies as text for people. A file's rows get lines that can be read back.
#pragma once

#include "../files/output.hpp"
#include "service/service.hpp"

namespace cli {

void write_text(const service::Request& request, const service::Reply& reply, Output& out);
void write_puzzle_text(const service::Request& request, const Record& puzzle, Output& out);

}  // namespace cli
