// Counts the solutions, and keeps the simplest in order.
//
// A long list is kept in piles, one for each rank (a bucket sort). Each pile is freed as soon as it has been visited,
// so that the list is never in memory twice, once here and once as expressions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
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
  /// Its place here with some to spare, or the Expression that it will become.
  static constexpr std::size_t bytes_per_solution = 48;

  Shortlist(std::size_t limit, Meter& meter) : limit_(limit), meter_(meter) {}

  void add(SortKey&& solution) {
    if (count_ < limit_) meter_.charge(solution.uses_heap() ? 4 * bytes_per_solution : bytes_per_solution);
    ++count_;
    if (limit_ == 0 || (to_beat_ != nullptr && *to_beat_ < solution)) return;
    make_room(latest_, 1, meter_);
    latest_.push_back(std::move(solution));
    if (latest_.size() > std::clamp<std::size_t>(limit_ / 4, 64, most_unpiled)) pile_up();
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
    if (latest_.empty() && piles_.empty()) {
      latest_.swap(other.latest_);
      return piles_.swap(other.piles_);
    }
    other.piles_.push_back(std::move(other.latest_));
    to_beat_ = nullptr;
    for (Keys& pile : other.piles_) distribute(std::exchange(pile, {}));
  }

  void lower_limit(std::size_t limit) { limit_ = (std::min)(limit_, limit); }

  [[nodiscard]] std::size_t limit() const { return limit_; }
  [[nodiscard]] std::size_t count() const { return count_; }

  /// Visits their codes, simplest first. Sorting millions takes seconds, so once it has given the first few thousand it
  /// obeys the meter, and throws `GaveUp`.
  template <class Visit>
  void each(Visit visit) {
    std::size_t given = 0;
    const auto give = [&](const SortKey& solution) {
      if (given == limit_) return true;
      if (++given > 5000) meter_.work(8);
      solution.with_code(visit);
      return false;
    };
    if (!piles_.empty()) distribute(std::exchange(latest_, {}));
    for (std::size_t next = 0; !sort_in_pieces(latest_.begin(), latest_.end(), give) && next < piles_.size(); ++next)
      latest_ = std::move(piles_[next]);
  }

 private:
  using Keys = std::vector<SortKey>;
  using Iterator = Keys::iterator;
  static constexpr std::size_t most_unpiled = std::size_t{1} << 19;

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

  /// Moves each to the pile of its rank.
  [[gnu::noinline]] void distribute(Keys solutions) {
    const auto is_simpler = [](const Keys& pile, std::uint64_t rank) { return pile[0].rank() < rank; };
    for (SortKey& solution : solutions) {
      auto pile = std::lower_bound(piles_.begin(), piles_.end(), solution.rank(), is_simpler);
      if (pile == piles_.end() || (*pile)[0].rank() != solution.rank()) pile = piles_.emplace(pile);
      pile->push_back(std::move(solution));
    }
  }

  /// Then drops what is beyond the limit.
  [[gnu::noinline]] void pile_up() {
    distribute(std::exchange(latest_, {}));
    to_beat_ = nullptr;
    std::size_t room = limit_;
    auto last = piles_.begin();
    for (; last != piles_.end() && last->size() < room; ++last) room -= last->size();
    if (last == piles_.end()) return;
    piles_.erase(last + 1, piles_.end());
    const auto end = last->begin() + static_cast<std::ptrdiff_t>(room);
    std::nth_element(last->begin(), end - 1, last->end());
    last->erase(end, last->end());
    to_beat_ = &last->back();
  }

  std::size_t limit_;
  Meter& meter_;
  std::size_t count_ = 0;
  Keys latest_;
  std::vector<Keys> piles_;           // In rising rank. None is empty.
  const SortKey* to_beat_ = nullptr;  // The last that is kept, once there are enough.
};

}  // namespace twentyfour::detail
