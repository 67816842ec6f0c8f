// From a puzzle to its count and its simplest solutions, on as many threads as the runner has.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <list>
#include <mutex>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../accelerators/counting/forms.hpp"
#include "../support/share.hpp"
#include "deduplicate.hpp"
#include "tiny_list.hpp"

namespace twentyfour::detail {

struct Ranked {
  std::size_t count = 0;
  std::optional<Stop> stopped;
  std::size_t to_hold = count;  // How many it set out to hold. Only a limit below that would save memory.
};

/// Stands in for a `Deduplicator` where each canonical form is a class of its own, as under the default options.
class EveryForm {
 public:
  template <class Int>
  EveryForm(const ValidPuzzle<Int>& /*puzzle*/, Distinct /*level*/, Meter& /*meter*/, Shortlist::Taker keep)
      : keep_(keep) {}

  template <class AnyCode>
  bool add(const AnyCode& code, const Complexity& complexity) {
    return keep_(SortKey(complexity, code));
  }
  [[nodiscard]] std::size_t held() const { return 0; }
  void merge(EveryForm& /*other*/) {}
  void finish() {}

 private:
  Shortlist::Taker keep_;
};

/// The ranking by the counting tables. With counts, only the solutions that may be among the simplest are built.
template <class Classes, class Int>
class TableRanking {
 public:
  TableRanking(const ValidPuzzle<Int>& puzzle, const RankingPlan& chosen, Distinct level, Shortlist& simplest,
               Meter& meter, const Runner& runner)
      : puzzle_(puzzle),
        plan_(chosen),
        level_(level),
        simplest_(simplest),
        meter_(meter),
        runner_(plan_.shares_work ? runner : nullptr) {}

  Ranked run() {
    Ranked result;
    std::optional<Code> first;
    result.stopped = until_stopped([&] {
      meter_.begin_part(0, 100);
      if (plan_.finds_any_first) {
        first = any_one();
        if (!first) return;
      }
      meter_.work();
      search(result);
    });
    if (result.stopped == Stop::memory && settled_ >= threshold::least_listed && level_ == Distinct::reordering) {
      simplest_.lower_limit(settled_);
      result.stopped.reset();
    }
    // Matching one thread's classes with another's takes time. Without it, only those of one can be trusted to differ.
    if (!result.stopped) result.stopped = until_stopped([&] { merge_classes(); });
    const std::optional<Stop> stopped = until_stopped([&] { gather(); });
    if (!result.stopped) result.stopped = stopped;
    builders_.clear();
    tables_.reset();
    if (first && result.stopped && simplest_.count() == 0)
      until_stopped([&] { simplest_.add({puzzle_.template complexity<Fraction<Int>>(*first), *first}); });
    result.count = (std::max)(result.count, simplest_.count());
    result.to_hold = (std::max)(result.to_hold, result.count);
    if (is_partial_ && !result.stopped) return {result.count, Stop::memory, 0};
    return result;
  }

 private:
  /// What one thread needs for building solutions.
  struct Builder {
    Meter meter;
    Forms<Int> forms;
    Shortlist simplest;
    Shortlist::Taker keep = simplest.taker();
    Classes classes;

    explicit Builder(TableRanking& all)
        : meter(Meter::Branch{all.meter_}),
          forms(all.puzzle_, *all.tables_, meter),
          simplest(all.simplest_.limit(), meter),
          classes(all.puzzle_, all.level_, meter, keep) {
      if (all.builders_.empty()) forms.reserve(all.meter_.room() / 16);
    }
  };

  std::optional<Code> any_one() {
    ValidPuzzle<Int> game = puzzle_;
    game.skip_moved_signs();
    std::optional<Code> found;
    with_ordinary_search<Wanted::any_solution>(game, Goals::one(game.target), meter_,
                                               [&](auto&& search) { found = search.any_solution(game.target); });
    return found;
  }

  void search(Ranked& result) {
    const bool counts = plan_.scope.kept != Kept::steps;
    // With a limit the tables may keep counts instead, which take less room.
    if (!counts && kept_for(puzzle_, level_, threshold::least_listed) != Kept::steps) result.to_hold = SIZE_MAX;
    meter_.begin_part(0, 2);
    ValueTables<Int>& tables = tables_.emplace(puzzle_, plan_.scope, meter_, runner_);
    tables.ask({&puzzle_.target, 1});

    std::array<std::uint64_t, max_cards + 1> of_size{};
    std::uint64_t total = 0;
    for (SubHand hand = 1; counts && hand < tables.hands().count(); ++hand) {
      const std::uint64_t found =
          puzzle_.may_use(tables.hands().positions(hand)) ? tables.count(hand, puzzle_.target) : 0;
      of_size[tables.hands().size(hand)] += found;
      total += found;
    }
    meter_.begin_part(1, 2);
    const bool is_counted = counts && (level_ == Distinct::reordering || plan_.scope.kept == Kept::classes);
    if (!is_counted && total <= meter_.room() / threshold::bytes_to_classify && build_all()) return;
    is_partial_ = !is_counted;
    if (is_counted) result.count = static_cast<std::size_t>((std::min)(total, std::uint64_t{SIZE_MAX}));
    if (is_counted && total > result.count) throw GaveUp(Stop::memory);
    fit_limit(result.count);
    build_simplest(of_size);
  }

  /// False if they do not fit in memory, but the simplest may.
  bool build_all() {
    try {
      for (std::size_t size = 1; size <= puzzle_.size; ++size) build(size, 0, Forms<Int>::any_parentheses);
      return true;
    } catch (const GaveUp& stop) {
      if (stop.reason() != Stop::memory || plan_.scope.kept == Kept::steps) throw;
      idle_.clear();
      builders_.clear();
      return false;
    }
  }

  /// Lowers the limit, or does without threads, if so many solutions would not fit in memory.
  void fit_limit(std::size_t count) {
    const std::size_t fitting = meter_.room() / Shortlist::bytes_per_solution;
    if (is_partial_)
      simplest_.lower_limit((std::max)(fitting / threshold::room_per_classified, threshold::least_listed));
    if ((std::min)(count, simplest_.limit()) > fitting)
      simplest_.lower_limit((std::max)(fitting / threshold::room_per_built, threshold::least_listed));
    if ((std::min)(count, simplest_.limit()) > fitting / threshold::room_per_shared) runner_for_forms_ = nullptr;
  }

  /// In the order of the ranking, until there are enough. `of_size` has the count for each number of cards.
  void build_simplest(const std::array<std::uint64_t, max_cards + 1>& of_size) {
    const std::size_t limit = simplest_.limit();
    for (std::size_t size = 1; size <= puzzle_.size && built() < limit; ++size) {
      const bool takes_all = !is_partial_ && of_size[size] / 8 <= limit - built();
      for (int least = 0, most = 0; built() < limit && most < static_cast<int>(size); least = ++most) {
        if (takes_all) most = Forms<Int>::any_parentheses;
        build(size, least, most);
        if (!is_partial_) settled_ = built();
      }
    }
  }

  /// The solutions of `size` cards whose parentheses are in that range.
  void build(std::size_t size, int least, int most) {
    const std::vector<Cut> cuts = tables_->cuts_to(puzzle_.target, size);
    share(runner_for_forms_, cuts.size(), [&](std::size_t index) {
      const Cut& cut = cuts[cuts.size() - 1 - index];  // The uneven ones take longest.
      if (size == puzzle_.size) meter_.advance(index, cuts.size());
      Builder& builder = borrow();
      builder.forms.forget();
      builder.forms.each_form(cut, puzzle_.target, most, [&](const Form& form) {
        if (form.parentheses >= least) builder.classes.add(form.code, form.complexity());
      });
      const std::lock_guard lock(mutex_);
      idle_.push_back(&builder);
    });
  }

  Builder& borrow() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return builders_.emplace_back(*this);
    Builder* last = idle_.back();
    idle_.pop_back();
    return *last;
  }

  /// How many classes have been met, at least. Two threads may hold the same ones.
  [[nodiscard]] std::size_t built() const {
    std::size_t passed = 0;
    std::size_t held = 0;
    for (const Builder& builder : builders_) {
      passed += builder.simplest.count();
      held = (std::max)(held, builder.classes.held());
    }
    return passed + held;
  }

  void merge_classes() {
    for (Builder& builder : builders_) {
      if (&builder != &builders_.front()) builders_.front().classes.merge(builder.classes);
    }
  }

  void gather() {
    if (!builders_.empty()) builders_.front().classes.finish();
    for (Builder& builder : builders_) simplest_.merge(std::move(builder.simplest));
  }

  const ValidPuzzle<Int>& puzzle_;
  RankingPlan plan_;
  Distinct level_;
  Shortlist& simplest_;
  Meter& meter_;
  Runner runner_;
  Runner runner_for_forms_ = runner_;
  std::optional<ValueTables<Int>> tables_;
  std::size_t settled_ = 0;  // So many of the simplest have been built, with no gap.
  bool is_partial_ = false;  // The list is right, but the count is only of the classes that were met.
  std::mutex mutex_;
  std::list<Builder> builders_;
  std::vector<Builder*> idle_;
};

/// Unless it `HasOptions`, the game is the ordinary one and the level is `reordering`. A program that asks for nothing
/// else compiles a third less.
template <bool HasOptions, class Int>
Ranked rank(ValidPuzzle<Int>& puzzle, Distinct level, Shortlist& simplest, Meter& meter, const Runner& runner) {
  using Classes = std::conditional_t<HasOptions, Deduplicator<Int>, EveryForm>;
  if constexpr (HasOptions) prepare_for(level, puzzle);
  const Shortlist::Taker keep = simplest.taker();
  Classes classes(puzzle, level, meter, keep);
  std::optional<Ranked> by_tables;
  const auto use = [&]<class Search>(Search&& search) {
    if constexpr (std::is_same_v<Search, CountingTables>) {
      const RankingPlan chosen = plan_for_ranking(puzzle, level, simplest.limit());
      by_tables = TableRanking<Classes, Int>(puzzle, chosen, level, simplest, meter, runner).run();
    } else {
      search.each_solution(
          puzzle.target, [&](const auto& code, const Complexity& complexity) { return classes.add(code, complexity); });
    }
  };
  const std::optional<Stop> stopped = until_stopped([&] {
    if constexpr (HasOptions) {
      with_search<Wanted::ranking>(puzzle, Goals::one(puzzle.target), meter, use);
    } else {
      with_ordinary_search<Wanted::ranking>(puzzle, Goals::one(puzzle.target), meter, use);
    }
  });
  classes.finish();
  return by_tables.value_or(Ranked{simplest.count(), stopped});
}

/// The same for a puzzle that `fits_tiny_list`. Returns what ended the search early, if the budget did.
template <bool HasOptions>
std::optional<Stop> rank_tiny(ValidPuzzle<std::int64_t>& puzzle, [[maybe_unused]] Distinct level, TinyList& simplest,
                              Meter& meter) {
  const auto keep = [&](SortKey&& solution) {
    simplest.add(solution);
    return false;
  };
  if constexpr (HasOptions) {
    if (level != Distinct::reordering) return each_distinct(puzzle, level, meter, keep);
  }
  return until_stopped([&] {
    meter.work();
    ShapeSearch(puzzle).each_form(puzzle.target, [&](const Form& form) {
      return keep({form.complexity(), form.code});
    });
  });
}

}  // namespace twentyfour::detail
