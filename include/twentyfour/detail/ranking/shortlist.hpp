// Counts the solutions, and keeps the simplest few in order.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

#include "../support/meter.hpp"
#include "sort_key.hpp"

namespace twentyfour::detail {

/// Where a whole list does not fit in memory, at least so many of the simplest are given.
inline constexpr std::size_t least_listed = 1000;

class Shortlist {
 public:
  /// Its place in a growing vector here, and the Expression that it will become.
  static constexpr std::size_t bytes_per_solution = 112;

  Shortlist(std::size_t limit, Meter& meter) : limit_(limit), meter_(meter) {}

  void add(SortKey&& solution) {
    if (count_ < limit_) meter_.charge(bytes_per_solution);
    ++count_;
    if (limit_ == 0 || (is_full_ && kept_[limit_ - 1] < solution)) return;
    if (kept_.empty()) kept_.reserve(16);
    kept_.push_back(std::move(solution));
    if (kept_.size() / 2 > std::max<std::size_t>(limit_, 16)) trim();
  }

  /// For a search that hands over its solutions: it adds each, and wants more.
  [[nodiscard]] auto taker() {
    return [this](SortKey&& solution) {
      add(std::move(solution));
      return false;
    };
  }

  /// Takes over another's solutions. The memory for them has been charged to its meter.
  void merge(Shortlist&& other) {
    count_ += other.count_;
    if (kept_.empty()) return kept_.swap(other.kept_);
    std::move(other.kept_.begin(), other.kept_.end(), std::back_inserter(kept_));
  }

  void lower_limit(std::size_t limit) { limit_ = (std::min)(limit_, limit); }

  [[nodiscard]] std::size_t limit() const { return limit_; }
  [[nodiscard]] std::size_t count() const { return count_; }

  /// Visits their codes, simplest first. Sorting millions takes seconds, so once it has given the first few thousand it
  /// obeys the meter, and throws `GaveUp`.
  template <class Visit>
  void each(Visit visit) {
    std::size_t given = 0;
    sort_in_pieces(kept_.begin(), kept_.end(), [&](const SortKey& solution) {
      if (given == limit_) return true;
      if (++given > 5000) meter_.work(8);
      solution.with_code(visit);
      return false;
    });
  }

 private:
  using Iterator = std::vector<SortKey>::iterator;

  /// A quicksort that visits each piece as soon as it is in order, until `visit` returns true.
  template <class Visit>
  static bool sort_in_pieces(Iterator first, Iterator last, const Visit& visit) {
    while (last - first > 1 << 15) {
      std::iter_swap(first + (last - first) / 2, last - 1);
      const auto pivot = std::partition(first, last - 1, [&](const SortKey& each) { return each < last[-1]; });
      std::iter_swap(pivot, last - 1);
      if (sort_in_pieces(first, pivot + 1, visit)) return true;
      first = pivot + 1;
    }
    std::sort(first, last);
    return std::any_of(first, last, visit);
  }

  void trim() {
    const auto end = kept_.begin() + static_cast<std::ptrdiff_t>(limit_);
    std::nth_element(kept_.begin(), end - 1, kept_.end());
    kept_.erase(end, kept_.end());
    is_full_ = true;
  }

  std::size_t limit_;
  Meter& meter_;
  std::size_t count_ = 0;
  std::vector<SortKey> kept_;
  bool is_full_ = false;  // The last of the first `limit_` is the one to beat.
};

}  // namespace twentyfour::detail
