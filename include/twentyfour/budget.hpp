#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>

#include "names.hpp"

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

/// The part of the budget that ended a search.
enum class Stop { deadline, memory, cancelled };
template <>
inline constexpr auto names<Stop> = std::array{"out of time", "out of memory", "cancelled"};

/// The budget ran out before the question was settled. It says nothing about whether a solution exists.
class GaveUp : public std::exception {
 public:
  explicit GaveUp(Stop reason) : reason_(reason) {}
  [[nodiscard]] Stop reason() const { return reason_; }
  [[nodiscard]] const char* what() const noexcept override { return to_string(reason_); }

 private:
  Stop reason_;
};

}  // namespace twentyfour
