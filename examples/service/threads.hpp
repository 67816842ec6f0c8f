// The library starts no threads, so the programs lend it theirs.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <system_error>
#include <twentyfour/runner.hpp>
#include <vector>

namespace service {

/// Runs `work` on up to `threads` threads, this one included, and passes on what any of them throws. While this one
/// waits for the others, it calls `idle` now and then.
inline void on_threads(std::size_t threads, const std::function<void()>& work, const std::function<void()>& idle = {}) {
  std::vector<std::future<void>> others;
  try {
    while (others.size() + 1 < threads) others.push_back(std::async(std::launch::async, work));
  } catch (const std::system_error&) {
    // The threads that did start share all the work between them.
  }
  work();
  for (std::future<void>& other : others) {
    while (idle && other.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) idle();
    other.get();
  }
}

inline twentyfour::Runner runner_on(std::size_t threads, const std::function<void()>& idle = {}) {
  return [threads, idle](std::size_t count, const twentyfour::Task& task) {
    std::atomic<std::size_t> next = 0;
    on_threads(
        std::min(threads, count),
        [&] {
          for (std::size_t index = next++; index < count; index = next++) task(index);
        },
        idle);
  };
}

}  // namespace service
