// Holds a search to its budget. The search counts its work and allocates through the meter, which throws GaveUp.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <new>
#include <optional>

#include "../../budget.hpp"
#include "pool.hpp"

namespace twentyfour::detail {

/// Its long members are out of line. Every list calls them, and inlined they add 3% to the time to compile `solve`.
class Meter {
 public:
  explicit Meter(const Budget& budget) : budget_(budget) {}

  /// For another thread. It draws its memory from this one, which meanwhile must not be used, and outlives it.
  struct Branch {
    Meter& trunk;
  };
  explicit Meter(Branch branch) : budget_(branch.trunk.budget_), trunk_(&branch.trunk), drawn_(0) {}
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter() {
    if (trunk_ != nullptr) trunk_->lent_ -= drawn_;
  }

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
    if (budget_.watch == nullptr) return;
    const std::uint64_t share = start_ + share_ * done / count;
    for (std::uint64_t known = done_; known < share && !done_.compare_exchange_weak(known, share);) continue;
  }
  void begin_part(std::size_t index, std::size_t count) {
    share_ = all_done / count;
    start_ = share_ * index;
    advance(0, 1);
  }

  void charge(std::size_t bytes) {
    if (bytes > room()) draw(bytes);
    used_ += bytes;
  }
  void refund(std::size_t bytes) {
    used_ -= bytes;
    if (trunk_ == nullptr || bytes < 4096) return;
    trunk_->lent_ -= bytes;
    drawn_ -= bytes;
  }
  [[nodiscard]] std::size_t room() const {
    return drawn_ - used_ - (std::min)(lent_.load(std::memory_order_relaxed), drawn_ - used_);
  }

  [[gnu::noinline]] void* allocate(std::size_t bytes) {
    charge(bytes);
    return is_pooled(bytes) ? pool_.take(bytes) : ::operator new(bytes);
  }
  [[gnu::noinline]] void deallocate(void* block, std::size_t bytes) {
    refund(bytes);
    is_pooled(bytes) ? pool_.give_back(block, bytes) : ::operator delete(block);
  }

 private:
  /// Progress is counted in whole numbers, and dividing by a power of two is exact, so no rounding mode matters.
  static constexpr std::uint64_t all_done = std::uint64_t{1} << 32;

  /// A search may have a thousand branches, whose pools would be mostly empty.
  [[nodiscard]] bool is_pooled(std::size_t bytes) const {
    return trunk_ == nullptr && bytes > 0 && bytes <= Pool::largest;
  }

  [[gnu::noinline]] void draw(std::size_t bytes) {
    bytes += 4096;
    if (trunk_ == nullptr || bytes > trunk_->room()) throw GaveUp(Stop::memory);
    trunk_->lent_ += bytes;
    drawn_ += bytes;
  }

  [[gnu::noinline]] void poll() {
    using Clock = std::chrono::steady_clock;
    if (budget_.watch != nullptr)
      (*budget_.watch)(static_cast<double>((trunk_ != nullptr ? trunk_ : this)->done_) / all_done);
    if (budget_.cancel != nullptr && budget_.cancel->load(std::memory_order_relaxed)) throw GaveUp(Stop::cancelled);
    if (budget_.deadline != (Clock::time_point::max)() && Clock::now() >= budget_.deadline)
      throw GaveUp(Stop::deadline);
    until_poll_ = 2048;
  }

  Budget budget_;
  Meter* trunk_ = nullptr;
  std::size_t drawn_ = budget_.memory;
  std::size_t used_ = 0;
  std::atomic<std::size_t> lent_ = 0;
  std::size_t until_poll_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  std::uint64_t start_ = 0;
  std::uint64_t share_ = all_done;
  Pool pool_;
};

/// The work of one operation. With cards of a hundred digits, it can take a millisecond.
template <class Int>
inline constexpr std::size_t operation_cost = std::numeric_limits<Int>::is_bounded ? 1 : 256;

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
