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
  static_cast<void>(range.size());  // It refuses a range that is empty or too wide.
  const BasicRational<Int> furthest = (std::max)(-BasicRational<Int>(range.first), BasicRational<Int>(range.last));
  return with_puzzle(hand, furthest, options, [&](auto puzzle) {
    if (range.first >= 0) puzzle.skip_moved_signs();
    return use(puzzle);
  });
}

/// A solution for each target that has one. What is in it stays true if the meter ends a search.
class Reached {
 public:
  explicit Reached(Meter& meter) : meter_(meter) {}

  /// An empty code is no solution.
  void put(std::int64_t target, Code code) {
    if (code.empty()) return;
    if (codes_.insert_or_assign(target, std::move(code)).second) meter_.charge(bytes_per_target);
  }
  [[nodiscard]] const std::map<std::int64_t, Code>& codes() const { return codes_; }

 private:
  /// Its place here, and the Expression that it will become.
  static constexpr std::size_t bytes_per_target = 144;

  Meter& meter_;
  std::map<std::int64_t, Code> codes_;
};

/// Any solution for each target.
template <class Int>
void reach_somehow(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  const std::size_t goals = range.size();
  with_search<Wanted::any_solution>(puzzle, goals, meter, [&](auto&& search) {
    for (std::size_t index = 0; index < goals; ++index) {
      meter.begin_part(index, goals);
      meter.work();
      reached.put(range[index], search.any_solution({range[index], 1}).value_or(Code()));
    }
  });
}

/// One walk through all that the hand makes, since the plain search gains nothing from knowing its goal.
template <class Int>
void reach_plainly(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  std::map<std::int64_t, SimplestSoFar> simplest;
  PlainSearch<Int>(puzzle, meter).each_value([&](const Fraction<Int>& value, const auto& make_code) {
    if (value.bottom != 1 || value.top < range.first || value.top > range.last) return;
    const auto target = static_cast<std::int64_t>(value.top);
    const Code code = make_code();
    simplest[target].offer(code, puzzle.template complexity<Reduced<Int>>(code));
    reached.put(target, simplest[target].code());
  });
}

template <class Int>
void reach_by_tables(const ValidPuzzle<Int>& puzzle, const Range& range, const Plan& chosen, Meter& meter,
                     Reached& reached) {
  const std::size_t goals = range.size();
  const Runner runner;
  meter.begin_part(0, 2);
  ValueTables<Int> tables(puzzle, chosen.depth, chosen.counts, meter, runner);
  // A target that a few cards make needs no search with more.
  MeteredVector<Fraction<Int>> open(meter);
  for (std::size_t index = 0; index < goals && chosen.depth < puzzle.size; ++index) {
    meter.work();
    if (!tables.is_tabulated({range[index], 1})) open.push_back({range[index], 1});
  }
  tables.ask(open);
  meter.begin_part(1, 2);
  Forms<Int> forms(puzzle, tables, meter);
  for (std::size_t index = 0; index < goals; ++index) {
    meter.advance(index, goals);
    meter.work();
    reached.put(range[index], simplest_form(puzzle, tables, forms, {range[index], 1}));
  }
}

/// The simplest solution for each target.
template <class Int>
void reach_simply(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  const Plan chosen = plan(puzzle, {Wanted::simplest, range.size()});
  if (chosen.method == Method::pair_reduction) return reach_plainly(puzzle, range, meter, reached);
  if constexpr (can_screen<Int>) {
    if (chosen.method == Method::counting_tables) {
      if (chosen.finds_any_first) reach_somehow(puzzle, range, meter, reached);
      return reach_by_tables(puzzle, range, chosen, meter, reached);
    }
  }
  // Ruling a target out is far quicker when only one way to each value is kept.
  reach_somehow(puzzle, range, meter, reached);
  const std::size_t goals = reached.codes().size();
  with_search<Wanted::each_solution>(puzzle, goals, meter, [&](auto&& search) {
    std::size_t done = 0;
    for (const auto& each : reached.codes()) {
      meter.begin_part(done++, goals);
      SimplestSoFar simplest;
      search.each_solution({each.first, 1}, true, [&](CodeView code, const Complexity& complexity) {
        return simplest.offer(code, complexity);
      });
      reached.put(each.first, simplest.code());
    }
  });
}

}  // namespace twentyfour::detail
