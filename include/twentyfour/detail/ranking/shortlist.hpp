// The last stage: count the solutions, and keep the simplest few in order.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "../puzzle/meter.hpp"
#include "sort_key.hpp"

namespace twentyfour::detail {

class Shortlist {
 public:
  /// Its place in a growing vector here, and the Expression that it will become.
  static constexpr std::size_t bytes_per_solution = 112;

  Shortlist(std::size_t limit, Meter& meter) : limit_(limit), meter_(meter) {}

  void add(SortKey solution) {
    if (count_ < limit_) meter_.charge(bytes_per_solution);
    ++count_;
    if (limit_ == 0 || (is_full_ && kept_[limit_ - 1] < solution)) return;
    if (kept_.empty()) kept_.reserve(8);
    kept_.push_back(std::move(solution));
    if (kept_.size() / 2 > std::max<std::size_t>(limit_, 16)) trim();
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  /// Simplest first.
  std::vector<SortKey> take() {
    trim();
    return std::move(kept_);
  }

 private:
  void trim() {
    std::sort(kept_.begin(), kept_.end());
    is_full_ = kept_.size() >= limit_;
    if (is_full_) kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(limit_), kept_.end());
  }

  std::size_t limit_;
  Meter& meter_;
  std::size_t count_ = 0;
  std::vector<SortKey> kept_;
  bool is_full_ = false;  // The first `limit_` are sorted, so the last of them is the one to beat.
};

}  // namespace twentyfour::detail
