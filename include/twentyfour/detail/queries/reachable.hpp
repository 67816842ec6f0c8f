// Asks one hand about a whole range of targets, sharing the work between them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "../../range.hpp"
#include "simplest_solution.hpp"

namespace twentyfour::detail {

/// `with_puzzle` for the end of the range that is furthest from 0, whose overflow bound covers the rest.
template <class Int, class Use>
auto with_range(const BasicHand<Int>& hand, const Range& range, const Options& options, Use use) {
  const BasicRational<Int> furthest = (std::max)(-BasicRational<Int>(range.first), BasicRational<Int>(range.last));
  return with_puzzle(hand, furthest, options, [&](auto puzzle) {
    if (range.first >= 0) puzzle.skip_moved_signs();
    return use(puzzle);
  });
}

/// A solution for each target that has one. What is in it stays true if the meter ends a search.
class Reached {
 public:
  struct Entry {
    std::int64_t target;
    Code code;
  };

  explicit Reached(Meter& meter) : meter_(meter), index_(meter) {}

  [[nodiscard]] bool has(std::int64_t target) const { return find(target) != no_node; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  void put(std::int64_t target, Code code) {
    if (const NodeId known = find(target)) return entries_[known - 1].code.swap(code);
    meter_.charge(bytes_per_target);
    entries_.push_back({target, std::move(code)});
    index_.insert(hash_of(target), next_id(entries_));
  }

  /// Calls `visit(target, code)` for each, from the lowest target up. Nothing can be looked up after that.
  template <class Visit>
  void each_in_order(Visit visit) && {
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) { return a.target < b.target; });
    for (const Entry& entry : entries_) visit(entry.target, entry.code);
  }

 private:
  /// Its place here, and the Expression that it will become.
  static constexpr std::size_t bytes_per_target = 128;

  static std::uint64_t hash_of(std::int64_t target) { return scrambled(static_cast<std::uint64_t>(target)); }
  [[nodiscard]] NodeId find(std::int64_t target) const {
    return index_.find(hash_of(target), [&](NodeId each) { return entries_[each - 1].target == target; });
  }

  Meter& meter_;
  std::vector<Entry> entries_;
  HashIndex index_;
};

/// Less one, so that it fits even for all of std::int64_t.
inline std::uint64_t width_of(const Range& range) {
  return wrapping_sum(static_cast<std::uint64_t>(range.last),
                      wrapping_sum(~static_cast<std::uint64_t>(range.first), 1));
}

inline std::int64_t least_height_in(const Range& range) {
  return magnitude(std::clamp<std::int64_t>(0, range.first, range.last));
}

/// Walks through all that the hand makes, and calls `visit(target, make_code)` for each way to an integer in range.
template <class Int, class Visit>
void each_in_range(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Visit visit) {
  with_search<Wanted::each_value>(puzzle, {1, least_height_in(range)}, meter, [&](auto&& search) {
    search.each_value([&](const Fraction<Int>& value, const auto& make_code) {
      if (!value.is_integer()) return;
      const Int whole = value.bottom == 1 ? value.top : Int(value.top / value.bottom);
      if (whole >= range.first && whole <= range.last) visit(static_cast<std::int64_t>(whole), make_code);
    });
  });
}

/// Any solution for each target that has none yet. Working back from a target costs little, but a wide range has too
/// many. It is then quicker to go forwards through all the values.
template <class Int>
void reach_the_rest(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  if (reached.size() > width_of(range)) return;
  const std::uint64_t others = width_of(range) - reached.size();  // Besides one.
  if (goes_forwards(puzzle, others)) {
    return each_in_range(puzzle, range, meter, [&](std::int64_t target, const auto& make_code) {
      if (!reached.has(target)) reached.put(target, make_code());
    });
  }
  with_search<Wanted::any_solution>(puzzle, {static_cast<std::size_t>(others + 1), least_height_in(range)}, meter,
                                    [&](auto&& search) {
                                      for (std::size_t index = 0; index <= width_of(range); ++index) {
                                        if (reached.has(range[index])) continue;
                                        meter.begin_part(index, static_cast<std::size_t>(width_of(range)) + 1);
                                        meter.work();
                                        if (std::optional<Code> code = search.any_solution({range[index], 1}))
                                          reached.put(range[index], std::move(*code));
                                      }
                                    });
}

/// Whole steps make few values and nearly all of the targets, so they come first.
template <class Int>
void reach_somehow(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  if (tries_whole_steps_first(puzzle, width_of(range)))
    reach_the_rest(with_modest_steps(puzzle), range, meter, reached);
  reach_the_rest(puzzle, range, meter, reached);
}

/// The simplest solution for each target.
template <class Int>
void reach_simply(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  if (always_goes_forwards(puzzle)) {
    std::map<std::int64_t, SimplestSoFar> simplest;
    return each_in_range(puzzle, range, meter, [&](std::int64_t target, const auto& make_code) {
      const Code code = make_code();
      simplest[target].offer({puzzle.template complexity<Reduced<Int>>(code), code});
      reached.put(target, simplest[target].code());
    });
  }
  MeteredVector<Goal<Int>> goals(meter);
  goals.reserve(range.size());
  for (std::size_t index = 0; index < range.size(); ++index) goals.push_back({{range[index], 1}});
  simplest_of_each<Int>(puzzle, std::move(goals), meter, [&](const Fraction<Int>& goal, Code code) {
    reached.put(static_cast<std::int64_t>(goal.top), std::move(code));
  });
}

}  // namespace twentyfour::detail
