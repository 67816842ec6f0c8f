#include "console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <mutex>
#include <system_error>

namespace cli::console {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

std::atomic<bool> was_interrupted = false;
std::mutex terminal;
bool bar_is_shown = false;
Clock::time_point next_bar = Clock::now() + milliseconds(200);

void erase_bar() {
  if (bar_is_shown) std::fputs("\r\033[K", stderr);
  bar_is_shown = false;
}

}  // namespace

const std::atomic<bool>& interrupted() { return was_interrupted; }

void catch_interrupts() {
  std::signal(SIGINT, [](int /*signal*/) {
    // A wrapper such as timeout sends the signal twice in a row, which is not a second Ctrl-C.
    static std::atomic<std::time_t> first = 0;
    if (!was_interrupted.exchange(true)) first = std::time(nullptr);
    if (std::time(nullptr) > first + 1) std::_Exit(3);
  });
}

void write(std::string_view results) {
  static const bool shares_terminal = isatty(STDOUT_FILENO) != 0;
  const std::lock_guard lock(terminal);
  if (shares_terminal) erase_bar();
  if (std::fwrite(results.data(), 1, results.size(), stdout) < results.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the results");
  }
}

void tell(std::string_view message) {
  const std::lock_guard lock(terminal);
  erase_bar();
  std::fputs((printable(message) + '\n').c_str(), stderr);
}

void progress(std::uint64_t done, std::uint64_t total) {
  static const bool is_terminal = isatty(STDERR_FILENO) != 0;
  if (!is_terminal) return;
  const std::lock_guard lock(terminal);
  if (Clock::now() < next_bar) return;
  next_bar = Clock::now() + milliseconds(100);
  std::string bar = std::to_string(done) + " done";
  if (total > 0) {
    const auto percent =
        static_cast<std::size_t>(100.0 * static_cast<double>(std::min(done, total)) / static_cast<double>(total));
    bar =
        '[' + std::string(percent / 4, '#') + std::string(25 - percent / 4, ' ') + "] " + std::to_string(percent) + '%';
  }
  std::fputs(("\r" + bar + "\033[K").c_str(), stderr);
  bar_is_shown = true;
}

void clear_progress() {
  const std::lock_guard lock(terminal);
  erase_bar();
}

std::string printable(std::string_view text) {
  std::string line(text);
  std::replace_if(
      line.begin(), line.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return line;
}

}  // namespace cli::console
