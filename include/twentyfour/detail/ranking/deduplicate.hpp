// A search finds each canonical form once, which is the level `reordering`. At the coarser levels, and under some house
// rules, several codes make one class, and the simplest stands for it.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "../accelerators/shapes/padding.hpp"
#include "../search/search.hpp"
#include "../support/function_ref.hpp"
#include "classifier.hpp"
#include "shortlist.hpp"

namespace twentyfour::detail {

/// Returns true to end the search.
using VisitKey = FunctionRef<bool(SortKey&&)>;

template <class Int>
class Deduplicator {
 public:
  Deduplicator(const ValidPuzzle<Int>& puzzle, Distinct level, Meter& meter, const VisitKey& visit)
      : puzzle_(puzzle), level_(level), meter_(meter), visit_(visit), held_(meter), places_(meter) {}

  /// Passes a solution on if it is alone in its class, and else holds the simplest so far. True if the visitor is done.
  template <class AnyCode>
  bool add(const AnyCode& code, const Complexity& complexity) {
    meter_.work(operation_cost<Int>);
    SortKey solution(complexity, code);
    // Where no step may be negative, only a sum that comes to 0 can be written both ways round.
    const bool has_one_sign = !puzzle_.rule.steps.negatives && !complexity.zero_step;
    const bool is_alone =
        level_ == Distinct::reordering ? is_written_one_way_ : level_ == Distinct::algebraic && has_one_sign;
    return is_done_ = (is_alone || !hold(code, solution, has_one_sign)) && visit_(std::move(solution));
  }

  [[nodiscard]] std::size_t held() const { return held_.size(); }

  /// Takes over what another thread holds, which may be of the same classes.
  void merge(Deduplicator& other) {
    other.classifier_.reset();
    for (Held& each : other.held_) {
      other.meter_.refund(Shortlist::bytes_per_solution);
      hold(each.simplest.code(), each.simplest, false);
    }
  }

  /// Passes on those that were held.
  void finish() {
    if (padded_.best && !is_done_) is_done_ = visit_(std::move(*padded_.best));
    for (auto each = held_.begin(); each != held_.end() && !is_done_; ++each) {
      meter_.refund(Shortlist::bytes_per_solution);
      if (!each->needs_negation || has_negation(each->simplest.code())) is_done_ = visit_(std::move(each->simplest));
    }
  }

 private:
  struct Held {
    SortKey simplest;
    bool needs_negation;  // The class counts only if its simplest has a unary minus.
  };

  /// False if the solution turns out to be alone in its class, and is not held.
  bool hold(CodeView code, SortKey& solution, bool has_one_sign) {
    meter_.work(16);
    if constexpr (std::is_same_v<Int, std::int64_t>) {
      if (counts_essences_) {
        if (!essences_) essences_ = count_essences(puzzle_);
        const bool is_padded = essences_ != Essences::none && PaddingTest::finds_any(code, puzzle_.cards.data());
        if constexpr (is_checked) confirm_padding(code, is_padded);
        if (!is_padded) return false;
        if (essences_ == Essences::one) {
          padded_.offer(std::move(solution));
          return true;
        }
      }
    }
    Classifier<Int>& classifier =
        classifier_ ? *classifier_ : classifier_.emplace(puzzle_.cards.data(), level_, meter_);
    if (puzzle_.rule.negates) {
      // Solutions with a negation are one if their signs can be moved to match, and none if a simpler one without
      // matches too.
      hold_in(classifier.class_with_negations(code), true, solution.copy());
      if (has_negation(code)) return true;
    }
    const Signed found = classifier.class_of(code);
    if (level_ == Distinct::essential && has_one_sign && classifier.has_cards(found, puzzle_.size)) return false;
    hold_in(found, false, std::move(solution));
    return true;
  }

  /// For the checked mode: the classifier agrees with padding.hpp.
  void confirm_padding(CodeView code, bool is_padded) {
    Classifier<Int> exact(puzzle_.cards.data(), level_, meter_);
    confirm(exact.has_cards(exact.class_of(code), puzzle_.size) != is_padded);
    if (is_padded && padded_.best) confirm(exact.class_of(code) == exact.class_of(padded_.code()));
  }

  void hold_in(Signed found, bool needs_negation, SortKey&& solution) {
    std::size_t key = 2 * std::size_t{found.tree()} + (found.sign() < 0 ? 1 : 0);
    if (puzzle_.rule.negates) key = 2 * key + (needs_negation ? 1 : 0);
    if (key >= places_.size()) places_.resize(2 * key + 32);
    if (places_[key] == 0) {
      meter_.charge(Shortlist::bytes_per_solution);
      held_.push_back({std::move(solution), needs_negation});
      places_[key] = next_id(held_);
    } else if (SortKey& simplest = held_[places_[key] - 1].simplest; solution < simplest) {
      simplest = std::move(solution);
    }
  }

  const ValidPuzzle<Int>& puzzle_;
  Distinct level_;
  Meter& meter_;
  VisitKey visit_;
  // In order, and where 12 may be a card or two, with points and with unary minus, one solution has several codes.
  bool is_written_one_way_ =
      !puzzle_.in_order && !puzzle_.numeral_rules.points && !puzzle_.rule.negates &&
      (puzzle_.joinable == 0 || puzzle_.cards[static_cast<unsigned>(31 - std::countl_zero(puzzle_.joinable))].top < 10);
  bool counts_essences_ = level_ == Distinct::essential && counts_essences(puzzle_);
  std::optional<Essences> essences_;
  SimplestSoFar padded_;  // Where all the solutions that have padding are one class.
  bool is_done_ = false;
  std::optional<Classifier<Int>> classifier_;
  MeteredVector<Held> held_;
  MeteredVector<std::uint32_t> places_;  // In `held_`, from 1, by class.
};

template <class Int>
void prepare_for(Distinct level, ValidPuzzle<Int>& puzzle) {
  if (puzzle.has_house_rules && level != Distinct::reordering)
    refuse_under_house_rules(std::string("the level ") + to_string(level));
  // 0 * (1 - 3) and 0 * (3 - 1) differ by a sign that has nowhere to move to, which only `essential` ignores.
  if (level > (puzzle.target.top == 0 ? Distinct::algebraic : Distinct::reordering)) puzzle.skip_moved_signs();
}

/// Searches, and visits the simplest solution of each class. Returns what ended the search early, if the budget did.
template <class Int>
std::optional<Stop> each_distinct(ValidPuzzle<Int>& puzzle, Distinct level, Meter& meter, const VisitKey& visit) {
  prepare_for(level, puzzle);
  Deduplicator<Int> classes(puzzle, level, meter, visit);
  const auto add = [&](const auto& code, const Complexity& complexity) { return classes.add(code, complexity); };
  const std::optional<Stop> stopped = until_stopped([&] {
    with_search<Wanted::each_solution>(puzzle, Goals::one(puzzle.target), meter,
                                       [&](auto&& search) { search.each_solution(puzzle.target, add); });
  });
  classes.finish();
  return stopped;
}

}  // namespace twentyfour::detail
