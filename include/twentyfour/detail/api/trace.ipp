// The definition of what trace.hpp declares.
//
// A real depth-first search may run to millions of lines. So this one plays the moves of a known solution, and before
// each may take a detour: a move that is proven to be a dead end, and perhaps a few more. For 1 2 4 10:
//
//     1 * 2 = 2 (left: 2 4 10)                       a move of the solution
//     4 + 10 = 14 (left: 2 14)                       a detour
//     Dead end: 2 14 cannot make 24. Back to 2 4 10.
//     2 * 10 = 20 (left: 4 20)
//     20 + 4 = 24 (left: 24)
//     Answer: 1 * 2 * 10 + 4 = 24
#pragma once

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

#include "../../position.hpp"
#include "../deck/shuffle.hpp"
#include "position.ipp"

namespace twentyfour {
namespace detail {

template <class Int>
class Tracer {
 public:
  Tracer(const BasicPuzzle<Int>& puzzle, std::uint64_t seed, const Options& options, const Style& style)
      : puzzle_(puzzle), options_(options), style_(style), seed_(seed) {
    // Puzzles that share a seed should not all stray at the same step.
    for (const char c : to_string(puzzle.cards) + ' ' + std::to_string(puzzle.target))
      seed_ = random_at(seed_, static_cast<unsigned char>(c));
  }

  std::vector<std::string> lines() && {
    if (puzzle_.simplest) {
      play_solution(*puzzle_.simplest);
      lines_.push_back("Answer: " + to_string(*puzzle_.simplest, style_) + " = " + target());
    } else {
      take_detours();
      lines_.push_back(std::string("There is no solution") + within_bound(options_.rules) + '.');
    }
    return std::move(lines_);
  }

 private:
  using Played = BasicPlayed<Int>;
  static constexpr std::size_t most_detours = 2;  // Before each move.
  static constexpr std::size_t longest_detour = 3;

  std::size_t random_below(std::size_t end) { return static_cast<std::size_t>(random_at(seed_, draws_++) % end); }

  void play_solution(const BasicExpression<Int>& solution) {
    const BasicHand<Int>& sorted = ExpressionAccess::cards(solution);
    Code tokens;
    for (const auto& card : puzzle_.cards)
      tokens += card_token(static_cast<std::size_t>(std::find(sorted.begin(), sorted.end(), card) - sorted.begin()));
    Line<Int> line = line_of(ExpressionAccess::code(solution), tokens, position_, options_.rules);
    for (Played& move : line.moves) {
      // A numeral with a point is written at one go.
      if (!is_numeral(move.step.operation) || !NumeralRules::of(options_.rules).points) take_detours();
      write(move);
      position_ = std::move(move.next);
    }
  }

  /// At the first chance there is at least one.
  void take_detours() {
    // Proving a dead end takes the whole search, which is quick only for a few items.
    const std::size_t most_items = options_.rules.has_house_rules() ? 4 : 7;
    if (puzzle_.simplest && position_.items.size() > most_items) return;
    std::size_t wanted = has_strayed_ ? random_below(most_detours + 1) : 1 + random_below(most_detours);
    for (Played& move : wanted > 0 ? likely_moves(position_) : std::vector<Played>()) {
      if (!is_dead_end(move.next)) continue;
      take_detour(std::move(move));
      if (--wanted == 0) return;
    }
  }

  void take_detour(Played move) {
    has_strayed_ = true;
    write(move);
    for (std::size_t more = random_below(longest_detour); more > 0; --more) {
      std::vector<Played> moves = likely_moves(move.next);
      if (moves.empty()) break;
      move = std::move(moves[0]);
      write(move);
    }
    lines_.push_back("Dead end: " + values(move.next) + " cannot make " + target() + within_bound(options_.rules) +
                     ". Back to " + values(position_) + '.');
  }

  [[nodiscard]] bool is_dead_end(const BasicPosition<Int>& position) const {
    Options by_values = options_;  // A line names only the values, so it must be true however they were made.
    by_values.rules.max_parens = SIZE_MAX;
    try {
      return !puzzle_.simplest || !is_solvable<Int>(position, puzzle_.target, by_values);
    } catch (const Overflow&) {
      return false;  // Not known.
    }
  }

  /// The legal moves with different results, in a seeded order. As people do, it tries modest whole numbers first.
  std::vector<Played> likely_moves(const BasicPosition<Int>& position) {
    std::vector<Choice> choices;
    each_choice(position, options_.rules, [&](const Choice& choice) {
      choices.push_back(choice);
      return false;
    });
    // The traces that a seed gives depend on this order.
    insertion_sort(choices, [](const Choice& a, const Choice& b) {
      return std::tie(a.left, a.right, a.operation) < std::tie(b.left, b.right, b.operation);
    });
    std::vector<Played> moves;
    for (const Choice& choice : choices) {
      try {
        Played move;
        const auto is_the_same = [&](const Played& other) {
          return other.step.operation == choice.operation && other.step.result == move.step.result;
        };
        if (try_move(position, choice, options_.rules, false, move) &&
            std::none_of(moves.begin(), moves.end(), is_the_same))
          moves.push_back(std::move(move));
      } catch (const Overflow&) {  // There are other moves.
      }
    }
    shuffle(moves, random_at(seed_, draws_++));
    std::stable_partition(moves.begin(), moves.end(), [](const Played& move) {
      return move.step.result.is_integer() && move.step.result >= 0 && move.step.result < 10'000;
    });
    return moves;
  }

  void write(const Played& move) {
    lines_.push_back(to_string(move.step, style_.notation) + " (left: " + values(move.next) + ')');
  }

  [[nodiscard]] std::string values(const BasicPosition<Int>& position) const {
    const BasicHand<Int> all = as_shown(position.values(), options_.rules);
    std::string text;
    for (const BasicRational<Int>& value : all) (text += text.empty() ? "" : " ") += to_string(value, style_.notation);
    return text;
  }

  [[nodiscard]] std::string target() const { return to_string(BasicRational<Int>(puzzle_.target), style_.notation); }

  const BasicPuzzle<Int>& puzzle_;
  const Options& options_;
  const Style& style_;
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
  BasicPosition<Int> position_ = BasicPosition<Int>::of(puzzle_.cards);
  bool has_strayed_ = false;
  std::vector<std::string> lines_;
};

}  // namespace detail

template <Searchable Int>
std::vector<std::string> trace(const BasicPuzzle<Int>& puzzle, std::uint64_t seed, const Options& options,
                               const Style& style) {
  return detail::Tracer<Int>(puzzle, seed, options, style).lines();
}

}  // namespace twentyfour
