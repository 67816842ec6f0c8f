// Counts the solutions, and keeps the simplest in order.
//
// A long list is kept in piles, one for each rank (a bucket sort). Each pile is freed as soon as it has been visited,
// so that the list is never in memory twice, once here and once as expressions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "../support/meter.hpp"
#include "../support/quicksort.hpp"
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
    if (latest_.empty()) latest_.reserve(16);
    latest_.push_back(std::move(solution));
    if (latest_.size() > least_piled && latest_.size() > (std::min)(limit_ / 4, most_unpiled)) pile_up();
  }

  /// For a search that hands over its solutions: it adds each, and wants more.
  struct Taker {
    Shortlist& list;

    bool operator()(SortKey&& solution) const {
      list.add(std::move(solution));
      return false;
    }
  };
  [[nodiscard]] Taker taker() { return {*this}; }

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
    for (std::size_t next = 0;; latest_ = std::move(piles_[next++])) {
      if (each_in_order(latest_.data(), latest_.data() + latest_.size(), give) || next == piles_.size()) return;
    }
  }

 private:
  using Keys = std::vector<SortKey>;
  static constexpr std::size_t least_piled = 64;
  static constexpr std::size_t most_unpiled = std::size_t{1} << 19;

  /// Moves each to the pile of its rank.
  [[gnu::noinline]] void distribute(Keys solutions) {
    for (SortKey& solution : solutions) {
      std::size_t pile = 0;
      while (pile < piles_.size() && piles_[pile][0].rank() < solution.rank()) ++pile;
      if (pile == piles_.size() || piles_[pile][0].rank() != solution.rank()) {
        piles_.push_back({});
        for (std::size_t at = piles_.size() - 1; at > pile; --at) piles_[at].swap(piles_[at - 1]);
      }
      piles_[pile].push_back(std::move(solution));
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
    while (&piles_.back() != &*last) piles_.pop_back();
    select_nth(last->data(), last->data() + room - 1, last->data() + last->size());
    while (last->size() > room) last->pop_back();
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
