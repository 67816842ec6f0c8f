// A search finds each canonical form once, which is the level `reordering`. At the coarser levels several forms make
// one class, and the simplest stands for it.
#pragma once

#include <bit>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "../form/classifier.hpp"
#include "../form/solution_name.hpp"
#include "../search/search.hpp"
#include "shortlist.hpp"

namespace twentyfour::detail {

/// Returns true to end the search.
using VisitKey = std::function<bool(SortKey&&)>;

template <class Int>
class Deduplicator {
 public:
  Deduplicator(const ValidPuzzle<Int>& puzzle, Distinct level, Meter& meter, const VisitKey& visit)
      : puzzle_(puzzle), level_(level), meter_(meter), visit_(visit) {}

  /// Passes a solution on if it is alone in its class, and else holds the simplest so far. True if the visitor is done.
  bool add(CodeView code) {
    meter_.work(operation_cost<Int>);
    const Complexity complexity = complexity_of(code, puzzle_);
    SortKey solution(complexity, code);
    // Where no step may be negative, only a sum that comes to 0 can be written both ways round.
    if ((level_ == Distinct::reordering && is_written_one_way_) ||
        (level_ == Distinct::algebraic && !puzzle_.rule.negatives && !complexity.zero_step)) {
      return is_done_ = visit_(std::move(solution));
    }
    meter_.work(64);
    const auto spell = [&](std::string& text, char card) {
      const Fraction<Int>& value = puzzle_.cards[place_of(card)];
      append_digits(text, value.top);
      if (value.bottom != 1) append_digits(text += '/', value.bottom);
    };
    std::string name = puzzle_.is_house ? solution_name(code, spell) : classifier_.name(code, puzzle_.cards, level_);
    if (const auto known = held_.find(name); known == held_.end()) {
      meter_.charge(2 * Shortlist::bytes_per_solution + name.capacity());
      held_.emplace(std::move(name), std::move(solution));
    } else if (solution < known->second) {
      known->second = std::move(solution);
    }
    return false;
  }

  /// Passes on those that were held.
  void finish() {
    for (auto each = held_.begin(); each != held_.end() && !is_done_; each = held_.erase(each)) {
      meter_.refund(Shortlist::bytes_per_solution);
      is_done_ = visit_(std::move(each->second));
    }
  }

 private:
  const ValidPuzzle<Int>& puzzle_;
  Distinct level_;
  Meter& meter_;
  const VisitKey& visit_;
  // In order, and where 12 may be a card or two, one solution has several codes.
  bool is_written_one_way_ =
      !puzzle_.in_order && (puzzle_.joinable == 0 || puzzle_.cards[std::bit_width(puzzle_.joinable) - 1].top < 10);
  bool is_done_ = false;
  Classifier<Int> classifier_;
  std::unordered_map<std::string, SortKey> held_;
};

/// Searches, and visits the simplest solution of each class. Returns what ended the search early, if the budget did.
template <class Int>
std::optional<Stop> each_distinct(ValidPuzzle<Int> puzzle, Distinct level, Meter& meter, const VisitKey& visit) {
  if (puzzle.is_house && level != Distinct::reordering)
    refuse_under_house_rules(std::string("the level ") + to_string(level));
  // 0 * (1 - 3) and 0 * (3 - 1) differ by a sign that has nowhere to move to, which only `essential` ignores.
  if (level > (puzzle.target.top == 0 ? Distinct::algebraic : Distinct::reordering)) puzzle.skip_moved_signs();
  Deduplicator<Int> classes(puzzle, level, meter, visit);
  const std::optional<Stop> stopped = until_stopped(
      [&] { each_solution(puzzle, Keep::all_ways, meter, [&](CodeView code) { return classes.add(code); }); });
  classes.finish();
  return stopped;
}

}  // namespace twentyfour::detail
