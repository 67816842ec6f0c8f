#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include "deck.hpp"
#include "rate.hpp"
#include "runner.hpp"
#include "style.hpp"

namespace twentyfour {

/// Each hand belongs to `train` or to `test` by its cards alone, whatever the seed, the deck or the target.
enum class Split { all, train, test };
template <>
inline constexpr auto names<Split> = std::array{"all", "train", "test"};

/// The tests that a deal must pass to become a puzzle, in the order in which they are made.
enum class Filter {
  split,
  exclude,
  require,
  targets,  ///< It is solvable, or unsolvable, as was wanted.
  needs_rules,
  needs_fraction,
  unique,
  grade,
  difficulty,
  whole_steps,
  trace  ///< It can be solved without passing through a hand that its trace may not show.
};
template <>
inline constexpr auto names<Filter> =
    std::array{"split",  "exclude", "require",    "targets",     "needs_rules", "needs_fraction",
               "unique", "grade",   "difficulty", "whole_steps", "trace"};

/// How many puzzles were made. Fewer than were asked for, and yet complete, means that no more of that kind exist.
struct Generated {
  std::uint64_t solvable = 0;
  std::uint64_t unsolvable = 0;
  std::optional<Stop> stopped;
  bool out_of_patience = false;
  /// If there are too few, the filter that turned down the largest share of the deals that came to it. If there are
  /// none at all, the last that any came to.
  std::optional<Filter> strictest = std::nullopt;
  /// If no deal can pass that filter, and that is known without a search: "the deck has no 11, which must be used".
  std::string obstacle = {};
  bool lacks_unsolvable = false;  ///< It is the unsolvable puzzles that are too few.
  /// For that kind of puzzle: how many pairs of a hand and a target have been tried, and how many have not.
  std::uint64_t tried = 0;
  std::uint64_t untried = 0;

  [[nodiscard]] bool complete() const { return !stopped && !out_of_patience; }
};

/// Hands, whatever the order of their cards. Copies share them, so options that hold many are still quick to copy.
class HandSet {
 public:
  HandSet() = default;
  HandSet(std::initializer_list<Hand> hands) : HandSet(std::vector(hands)) {}
  HandSet(const std::vector<Hand>& hands) {
    for (const Hand& hand : hands) push_back(hand);
  }

  void push_back(const Hand& hand) {
    if (hands_.use_count() != 1) hands_ = std::make_shared<Hands>(hands_ ? *hands_ : Hands());
    hands_->insert(detail::sorted_hand(hand));
  }
  [[nodiscard]] bool contains(const Hand& hand) const { return hands_ && hands_->contains(detail::sorted_hand(hand)); }
  [[nodiscard]] bool empty() const { return !hands_; }

 private:
  using Hands = std::set<std::vector<Rational>>;
  std::shared_ptr<Hands> hands_;
};

struct GenerateOptions {
  Deck deck = Deck::classic();
  Range targets = {24, 24};
  Rules rules = {};
  std::uint64_t seed = 0;

  // What a solvable puzzle must be.
  std::optional<Grade> grade = std::nullopt;
  bool unique = false;  ///< It has exactly one solution at the level `distinct`.
  Distinct distinct = Distinct::reordering;
  bool needs_fraction = false;
  bool whole_steps = false;  ///< It can be solved in whole numbers, and comes with such a solution.

  double unsolvable_share = 0;  ///< From 0 to 1.
  Split split = Split::all;
  double test_share = 0.2;  ///< Of all hands, the share that belongs to `Split::test`.
  Budget budget = {};
  Runner runner = run_in_order;

  HandSet exclude = {};           ///< These hands are never dealt, in any order of their cards or with any target.
  std::size_t max_hand_size = 0;  ///< If above the deck's, each size up to it has an equal share, until it runs out.
  bool shuffle_cards = false;     ///< Give each hand's cards in a seeded order.

  /// The range of a solvable puzzle's `Rating::score`. An end that is given is included.
  std::optional<double> min_difficulty = std::nullopt;
  std::optional<double> max_difficulty = std::nullopt;

  /// A solvable puzzle has no solution under these plainer rules, and none that is just a card, as 6 = 6 is.
  std::optional<Rules> unsolvable_under = std::nullopt;
  /// Stop once so many deals in a row have been searched in vain; those that are turned down on sight count for a
  /// hundredth. Unlike a deadline, that is the same on every machine, and more of it goes on with the same puzzles.
  std::uint64_t patience = UINT64_MAX;
  /// Called before each batch of deals, on the calling thread, with the result as it would be if patience ran out now.
  std::function<void(const Generated&)> progress = nullptr;
  /// Gives each puzzle its `trace`, in this style. Among the sizes that are dealt, no trace shows an excluded hand, and
  /// none of `Split::train` a test hand. With several sizes, a puzzle that cannot be solved without one is skipped.
  std::optional<Style> trace = std::nullopt;

  /// The rules that each puzzle's solution obeys, which `whole_steps` may have tightened.
  [[nodiscard]] Rules solution_rules() const {
    Rules tightened = rules;
    if (whole_steps && rules.steps < Steps::whole) tightened.steps = Steps::whole;
    return tightened;
  }
};

template <class Int>
struct BasicPuzzle {
  BasicHand<Int> cards;  ///< Sorted, unless they were to be shuffled or their order counts.
  std::int64_t target = 0;
  /// Both are empty for an unsolvable puzzle. For a large hand under house rules, or beyond 128 bits, the solution is
  /// any, not the simplest. House rules have no rating.
  std::optional<BasicExpression<Int>> simplest;
  std::optional<Rating> rating;
  /// If it was asked for. With `= {}`, g++ 12 crashes on a `Puzzle` in braces that leaves this member out.
  std::vector<std::string> trace = std::vector<std::string>(0);
};

using Puzzle = BasicPuzzle<std::int64_t>;

/// Calls `take` with `count` different puzzles, or with all that exist, each as soon as it is made. One seed gives the
/// same puzzles on every platform and with every runner.
template <Searchable Int = std::int64_t>
Generated generate(std::uint64_t count, const GenerateOptions& options,
                   const std::type_identity_t<std::function<void(const BasicPuzzle<Int>&)>>& take);

/// The same as a list, which is short if no more exist, or patience runs out. A spent budget throws `GaveUp`.
template <Searchable Int = std::int64_t>
[[nodiscard]] std::vector<BasicPuzzle<Int>> generate(std::uint64_t count, const GenerateOptions& options = {}) {
  std::vector<BasicPuzzle<Int>> puzzles;
  const Generated made =
      generate<Int>(count, options, [&](const BasicPuzzle<Int>& puzzle) { puzzles.push_back(puzzle); });
  if (made.stopped) throw GaveUp(*made.stopped);
  return puzzles;
}

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/generate.ipp"
#endif
