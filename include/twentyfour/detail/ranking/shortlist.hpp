// The list that ranks solutions. It counts all that it is given, and keeps the simplest, up to a limit.
//
// A long list is kept in piles, one for each rank (a bucket sort). A pile is sorted only when its turn comes, and freed
// as soon as it has been visited, so that the list is never in memory twice, once here and once as expressions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "../support/meter.hpp"
#include "sort_key.hpp"

namespace twentyfour::detail {

class Shortlist {
 public:
  /// Its place here with some to spare, or the Expression that it will become.
  static constexpr std::size_t bytes_per_solution = 48;

  Shortlist(std::size_t limit, Meter& meter) : limit_(limit), meter_(meter) {}

  void add(SortKey&& solution) {
    if (count_ < limit_) meter_.charge(solution.uses_heap() ? 4 * bytes_per_solution : bytes_per_solution);
    ++count_;
    if (limit_ == 0 || (to_beat_ && *to_beat_ < solution)) return;
    if (latest_.empty()) latest_.reserve(16);
    latest_.push_back(std::move(solution));
    if (latest_.size() < batch_size) return;
    pile_up(latest_);
    // Letting it grow by a quarter between trims keeps the work for each solution constant.
    if (piled_ - piled_ / 5 > limit_) trim();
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
      piled_ = other.piled_;
      latest_.swap(other.latest_);
      return piles_.swap(other.piles_);
    }
    pile_up(other.latest_);
    for (; !other.piles_.empty(); other.piles_.erase(other.piles_.begin())) pile_up(other.piles_.begin()->second);
  }

  void lower_limit(std::size_t limit) { limit_ = (std::min)(limit_, limit); }

  [[nodiscard]] std::size_t limit() const { return limit_; }
  [[nodiscard]] std::size_t count() const { return count_; }

  /// Visits their codes, simplest first. Millions take seconds, so once it has given the first few thousand it obeys
  /// the meter, and throws `GaveUp`.
  template <class Visit>
  void each(Visit visit) {
    std::size_t given = 0;
    const auto give = [&](Keys pile) {
      std::sort(pile.begin(), pile.end());
      for (auto solution = pile.begin(); solution != pile.end() && given < limit_; ++solution) {
        if (++given > 5000) meter_.work(8);
        visit(solution->code());
      }
    };
    if (piles_.empty()) return give(std::move(latest_));
    pile_up(latest_);
    for (auto pile = piles_.begin(); pile != piles_.end() && given < limit_; ++pile) give(std::move(pile->second));
  }

 private:
  using Keys = std::vector<SortKey>;
  /// A list that is shorter than this, as most are, needs no piles.
  static constexpr std::size_t batch_size = 64;

  /// Moves each to the pile of its rank.
  void pile_up(Keys& solutions) {
    for (SortKey& solution : solutions) piles_[solution.rank()].push_back(std::move(solution));
    piled_ += solutions.size();
    solutions.clear();
  }

  /// Drops what is beyond the limit.
  void trim() {
    std::size_t room = piled_ = limit_;
    auto last = piles_.begin();
    for (; last->second.size() < room; ++last) room -= last->second.size();
    piles_.erase(std::next(last), piles_.end());
    Keys& pile = last->second;
    std::sort(pile.begin(), pile.end());
    while (pile.size() > room) pile.pop_back();
    to_beat_ = pile.back().copy();
  }

  std::size_t limit_;
  Meter& meter_;
  std::size_t count_ = 0;
  Keys latest_;                          // Not in a pile yet.
  std::map<std::uint32_t, Keys> piles_;  // By rank.
  std::size_t piled_ = 0;
  std::optional<SortKey> to_beat_;  // The last that is kept, once there are enough.
};

}  // namespace twentyfour::detail
