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

/// Calls `use(search)` with the tuned search that can be asked about several goals.
template <class Int, class Use>
void with_search(const ValidPuzzle<Int>& puzzle, Keep keep, Meter& meter, std::size_t goals, Use use) {
  if (puzzle.is_house) return with_house_search(puzzle, keep, meter, goals, use);
  SubHandSearch<Int> search(puzzle, keep, meter, goals);
  use(search);
}

template <class Int>
void reach_somehow(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  const std::size_t goals = range.size();
  with_search(puzzle, Keep::one_way, meter, goals, [&](auto& search) {
    for (std::size_t index = 0; index < goals; ++index) {
      meter.begin_part(index, goals);
      meter.work();
      reached.put(range[index], search.any_solution({range[index], 1}).value_or(Code()));
    }
  });
}

template <class Int>
void reach_plainly(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  std::map<std::int64_t, SimplestSoFar> simplest;
  each_tree(puzzle, meter, [&](const Tree<Int>& tree) {
    const Int& whole = tree.value.numerator();
    if (tree.value.denominator() != 1 || whole < range.first || whole > range.last) return false;
    const auto target = static_cast<std::int64_t>(whole);
    const Code code = as_printed(tree.code(), puzzle);
    simplest[target].offer(code, complexity_of(code, puzzle));
    reached.put(target, simplest[target].code());
    return false;
  });
}

template <class Int>
void reach_by_tables(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  // The more questions, the more it pays to tabulate; and whole numbers make small tables.
  const std::size_t goals = range.size();
  const std::size_t wanted =
      (puzzle.size + 1) / 2 + (goals > 20) + (goals > 2000) + (goals > 200 && !puzzle.rule.fractions);
  const std::size_t most = puzzle.rule.fractions ? (puzzle.size > 8 ? 5 : 6) : 7;
  const Runner runner;
  meter.begin_part(0, 2);
  ValueTables<Int> tables(puzzle, (std::min)({wanted, most, puzzle.size}), true, meter, runner);
  // A target that a few cards make needs no search with more.
  MeteredVector<Fraction<Int>> open(meter);
  for (std::size_t index = 0; index < goals && (std::min)(wanted, most) < puzzle.size; ++index) {
    meter.work();
    if (!tables.is_listed({range[index], 1})) open.push_back({range[index], 1});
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

template <class Int>
void reach_simply(const ValidPuzzle<Int>& puzzle, const Range& range, Meter& meter, Reached& reached) {
  if (puzzle.engine == Engine::pair_reduction) return reach_plainly(puzzle, range, meter, reached);
  if constexpr (is_screened<Int>) {
    if (!puzzle.is_house) {
      // Large tables may outrun the budget, and then any solution still shows what is reachable.
      if (puzzle.size > (puzzle.rule.fractions ? 6 : 8)) reach_somehow(puzzle, range, meter, reached);
      return reach_by_tables(puzzle, range, meter, reached);
    }
  }
  reach_somehow(puzzle, range, meter, reached);
  const std::size_t goals = reached.codes().size();
  with_search(puzzle, Keep::all_ways, meter, goals, [&](auto& search) {
    std::size_t done = 0;
    for (const auto& each : reached.codes()) {
      meter.begin_part(done++, goals);
      SimplestSoFar simplest;
      search.each_solution({each.first, 1}, true,
                           [&](CodeView code) { return simplest.offer(code, complexity_of(code, puzzle)); });
      reached.put(each.first, simplest.code());
    }
  });
}

}  // namespace twentyfour::detail
