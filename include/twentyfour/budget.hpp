#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>

#include "stop.hpp"

namespace twentyfour {

/// What a search may spend. When it runs out, a function that returns a list marks the list incomplete, and a function
/// with a single answer throws `GaveUp`.
struct Budget {
  std::chrono::steady_clock::time_point deadline = (std::chrono::steady_clock::time_point::max)();
  std::size_t memory = std::size_t{1} << 30;  ///< Bytes.
  const std::atomic<bool>* cancel = nullptr;  ///< Set it from any thread, or from a signal handler.
  /// Called many times a second, on the thread that searches, with a rough share of the search that is done. It may set
  /// `cancel`.
  const std::function<void(double done)>* watch = nullptr;
};

}  // namespace twentyfour
