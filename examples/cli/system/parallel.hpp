#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <system_error>
#include <twentyfour/runner.hpp>
#include <vector>

namespace cli {

/// Runs `work` on up to `threads` threads, this one included, and passes on what any of them throws.
inline void on_threads(std::size_t threads, const std::function<void()>& work) {
  std::vector<std::future<void>> others;
  try {
    while (others.size() + 1 < threads) others.push_back(std::async(std::launch::async, work));
  } catch (const std::system_error&) {
    // The threads that did start share all the work between them.
  }
  work();
  for (std::future<void>& other : others) other.get();
}

inline twentyfour::Runner runner_on(std::size_t threads) {
  return [threads](std::size_t count, const twentyfour::Task& task) {
    std::atomic<std::size_t> next = 0;
    on_threads(std::min(threads, count), [&] {
      for (std::size_t index = next++; index < count; index = next++) task(index);
    });
  };
}

}  // namespace cli
