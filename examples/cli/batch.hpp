#pragma once

#include "command.hpp"
#include "rows.hpp"

namespace app {

/// Runs a command on each row of a file, on all threads, and writes the results in the order of the rows.
Status run_batch(const Settings& settings, const HandCommand& command, Lines& lines, Rows& rows, Format format);

}  // namespace app
