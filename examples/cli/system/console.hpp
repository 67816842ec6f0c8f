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

/// Whether standard input is a terminal.
bool has_typist();
/// Whether standard input is a pipe or a file with something in it. It waits until a pipe is written to or closed.
bool has_piped_input();

/// Whether anyone would see progress: standard error is a terminal.
bool shows_progress();
/// Once the work has taken a moment, shows the seconds so far, and a bar for the share that is done or else a count.
void progress(double done);
void progress_count(std::uint64_t done);
/// Shows the same again, with the time as it is now.
void tick();
void clear_progress();

/// With control characters blanked, so that text from a file stays on its line and cannot steer the terminal.
std::string printable(std::string_view text);

}  // namespace cli::console
