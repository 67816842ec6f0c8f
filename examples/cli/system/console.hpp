// The terminal: results, messages, a progress bar and Ctrl-C. Safe to use from any thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

namespace cli::console {

/// Set by the first Ctrl-C. A later one ends the program.
const std::atomic<bool>& interrupted();
void catch_interrupts();

/// Writes to standard output. Throws `std::system_error` if it cannot.
void write(std::string_view results);
/// Writes a line to standard error.
void tell(std::string_view message);

/// Shows a bar if standard error is a terminal and the work has taken a moment. A `total` of 0 is unknown.
void progress(std::uint64_t done, std::uint64_t total);
void clear_progress();

/// With control characters blanked, so that text from a file stays on its line and cannot steer the terminal.
std::string printable(std::string_view text);

}  // namespace cli::console
