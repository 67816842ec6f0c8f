#include "console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <system_error>

namespace cli::console {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

std::atomic<bool> was_interrupted = false;
std::mutex terminal;
bool bar_is_shown = false;
const Clock::time_point start = Clock::now();
Clock::time_point next_bar = start + milliseconds(300);
std::atomic<double> share_done = -1;
std::atomic<std::uint64_t> count_done = 0;

void erase_bar() {
  if (bar_is_shown) std::fputs("\r\033[K", stderr);
  bar_is_shown = false;
}

}  // namespace

const std::atomic<bool>& interrupted() { return was_interrupted; }

void catch_interrupts() {
  std::signal(SIGINT, [](int /*signal*/) {
    // A wrapper such as timeout sends the signal twice in a row, maybe to two threads. That is not a second Ctrl-C.
    static std::atomic<Clock::time_point> first;
    const Clock::time_point now = Clock::now();
    Clock::time_point known{};
    if (!first.compare_exchange_strong(known, now) && now > known + milliseconds(100)) std::_Exit(3);
    was_interrupted = true;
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

bool has_typist() { return isatty(STDIN_FILENO) != 0; }

bool has_piped_input() {
  pollfd request{STDIN_FILENO, POLLIN, 0};
  int bytes = 0;
  return !has_typist() && poll(&request, 1, -1) > 0 && ioctl(STDIN_FILENO, FIONREAD, &bytes) == 0 && bytes != 0;
}

bool shows_progress() {
  static const bool is_terminal = isatty(STDERR_FILENO) != 0;
  return is_terminal;
}

void progress(double done) {
  share_done = done;
  tick();
}

void progress_count(std::uint64_t done) {
  count_done = done;
  tick();
}

void tick() {
  if (!shows_progress()) return;
  const std::lock_guard lock(terminal);
  if (Clock::now() < next_bar) return;
  next_bar = Clock::now() + milliseconds(100);
  std::string bar = std::to_string(count_done) + " done";
  if (share_done >= 0) {
    const auto percent = static_cast<std::size_t>(100 * std::min<double>(share_done, 1));
    bar =
        '[' + std::string(percent / 4, '#') + std::string(25 - percent / 4, ' ') + "] " + std::to_string(percent) + '%';
  }
  bar += ", " + std::to_string((Clock::now() - start) / std::chrono::seconds(1)) + " s";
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
