// Holds a search to its budget. The search counts its work and allocates through the meter, which throws GaveUp.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <new>
#include <optional>
#include <vector>

#include "../../budget.hpp"
#include "../number/integer.hpp"

namespace twentyfour::detail {

class Meter {
 public:
  explicit Meter(const Budget& budget) : budget_(budget) {}

  /// Reads the clock on the first call, and then only once in a while.
  void work(std::size_t amount = 1) {
    if (amount < until_poll_) {
      until_poll_ -= amount;
    } else {
      poll();
    }
  }

  /// For the budget's watcher: the search has got to `done` of `count`, within the part that it was last told of.
  void advance(std::size_t done, std::size_t count) {
    done_ = start_ + share_ * static_cast<double>(done) / static_cast<double>(count);
  }
  void begin_part(std::size_t index, std::size_t count) {
    share_ = 1 / static_cast<double>(count);
    done_ = start_ = share_ * static_cast<double>(index);
  }

  void charge(std::size_t bytes) {
    if (bytes > budget_.memory - used_) throw GaveUp(Stop::memory);
    used_ += bytes;
  }
  void refund(std::size_t bytes) { used_ -= bytes; }

 private:
  void poll() {
    using Clock = std::chrono::steady_clock;
    if (budget_.watch != nullptr) (*budget_.watch)(done_);
    if (budget_.cancel != nullptr && budget_.cancel->load(std::memory_order_relaxed)) throw GaveUp(Stop::cancelled);
    if (budget_.deadline != (Clock::time_point::max)() && Clock::now() >= budget_.deadline)
      throw GaveUp(Stop::deadline);
    until_poll_ = 2048;
  }

  Budget budget_;
  std::size_t used_ = 0;
  std::size_t until_poll_ = 0;
  double done_ = 0;
  double start_ = 0;
  double share_ = 1;
};

/// The work of one operation. With cards of a hundred digits, it can take a millisecond.
template <class Int>
inline constexpr std::size_t operation_cost = is_bounded<Int> ? 1 : 256;

template <class T>
struct MeteredAllocator {
  using value_type = T;
  Meter* meter;

  MeteredAllocator(Meter& owner) : meter(&owner) {}
  template <class Other>
  MeteredAllocator(const MeteredAllocator<Other>& other) : meter(other.meter) {}

  T* allocate(std::size_t count) {
    meter->charge(count * sizeof(T));
    return std::allocator<T>().allocate(count);
  }
  void deallocate(T* items, std::size_t count) {
    meter->refund(count * sizeof(T));
    std::allocator<T>().deallocate(items, count);
  }

  friend bool operator==(const MeteredAllocator&, const MeteredAllocator&) = default;
};

template <class T>
using MeteredVector = std::vector<T, MeteredAllocator<T>>;

/// Runs a search whose partial results are worth keeping, and returns what stopped it, if anything did.
template <class Search>
std::optional<Stop> until_stopped(Search search) {
  try {
    search();
    return std::nullopt;
  } catch (const GaveUp& stop) {
    return stop.reason();
  } catch (const std::bad_alloc&) {
    return Stop::memory;
  }
}

}  // namespace twentyfour::detail
