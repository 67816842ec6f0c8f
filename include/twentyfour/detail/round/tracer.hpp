// A depth-first search over a player's moves, which writes down what it does. For 1 2 4 10:
//
//     4 + 10 = 14 (left: 1 2 14)
//     1 * 2 = 2 (left: 2 14)
//     Dead end: 2 14 cannot make 24. Back to 1 2 14.
//     Dead end: 1 2 14 cannot make 24. Back to 1 2 4 10.     its other moves are summed up
//     Ruled out: 4 - 2 = 2, 10 - 1 = 9.                      so are these, once there is no room for more
//     2 * 10 = 20 (left: 1 4 20)
//     ...
//
// A model learns whatever pattern its traces have, so the order of the moves must owe nothing to the answer. It comes
// from the seed and from the model of a player. The solver only keeps the log short: where it proves that a branch
// would fail, one line may stand for the thousands that the search would write there.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../../format.hpp"
#include "../deck/shuffle.hpp"
#include "../difficulty/effort.hpp"
#include "../support/float_environment.hpp"
#include "move_list.hpp"
#include "position_search.hpp"

namespace twentyfour::detail {

template <class Int>
class Tracer {
 public:
  using Lines = std::vector<std::string>;
  using IsSecret = FunctionRef<bool(const BasicHand<Int>&)>;

  /// No line shows values that are secret, as a hand of the test set is.
  Tracer(const BasicHand<Int>& cards, std::int64_t target, std::uint64_t seed, const Options& options,
         const Style& style, IsSecret is_secret)
      : target_(target), options_(options), style_(style), is_secret_(is_secret), seed_(seed) {
    deal_.next = BasicPosition<Int>::of(cards);
    deal_.remaining = as_shown(cards, options.rules);
    deal_.solvable = can_finish(deal_.next, target_, options);
    // Puzzles that share a seed should not share their luck.
    for (const char c : to_string(cards) + ' ' + std::to_string(target))
      seed_ = random_at(seed_, static_cast<unsigned char>(c));
  }

  /// Nothing if every way to the target leads through secret values, unless it `may_pass_secrets`. It then passes them
  /// without naming them.
  std::optional<Lines> lines(bool may_pass_secrets) {
    may_pass_secrets_ = may_pass_secrets;
    lines_.clear();
    spare_ = most_failures;
    const bool is_won = with_default_floats([&] { return search(deal_, std::nullopt); });
    if (is_won != deal_.solvable) return std::nullopt;
    if (!is_won) lines_.push_back(std::string("There is no solution") + within_bound(options_.rules) + '.');
    return std::move(lines_);
  }

 private:
  using Move = BasicMove<Int>;

  /// So many moves that fail are written out, with two lines each. The rest are only named.
  static constexpr std::size_t most_failures = 30;
  // The model of a player is fitted to whole solutions of the ordinary game. None of those needs a negative step, and
  // they take 7 - 7 only where it helps, so the model would try it before all else.
  static constexpr double negative_effort = 3;
  static constexpr double house_rule_effort = 1;
  static constexpr double cancelling_effort = 1.5;

  /// Tries the moves after `from` until one wins. `leave_at` is set only within a dead end, which is left when `spare_`
  /// falls to it.
  bool search(const Move& from, std::optional<std::size_t> leave_at) {
    const Rules& rules = options_.rules;
    if (const std::optional<std::size_t> item = winning_item(from.next, target_, rules)) {
      const BasicExpression<Int> answer = expression_of_item<Int>(from.next.items[*item], rules);
      const Style style{style_.notation, rules.max_parens == SIZE_MAX ? style_.parentheses : Parentheses::minimal};
      lines_.push_back("Answer: " + to_string(answer, style) + " = " + target_text_);
      return true;
    }
    // A player sees at a glance that two values do not make the target.
    if (leave_at && (from.remaining.size() <= 2 || spare_ <= *leave_at)) return false;

    std::vector<Move> moves = listed_moves(from.next, rules, true);
    // A dead end would have to name the values that it goes back to.
    const bool is_nameless = may_pass_secrets_ && is_secret_(from.remaining);
    std::string ruled_out;
    for (const auto& [effort, index] : order_of(moves, from.next)) {
      if (leave_at && spare_ <= *leave_at) break;
      Move& move = moves[index];
      move.solvable = from.solvable && may_win(move);
      if (move.solvable) {
        if (follow(move, from, ruled_out)) return true;
      } else if (spare_ > 0 && !is_nameless && !is_secret_(move.remaining)) {
        write_dead_end(move, from, ruled_out);
      } else {
        if (ruled_out.empty() && spare_ > 0) --spare_;  // For the line that this begins.
        (ruled_out += ruled_out.empty() ? "Ruled out: " : ", ") += to_string(move.step, style_.notation);
      }
    }
    if (!leave_at) write_ruled_out(ruled_out);
    return false;
  }

  /// A move that keeps the target in reach may still fail, as when secrets bar the way. Then no line could truly call
  /// it a dead end, so the log leaves it out.
  bool follow(const Move& move, const Move& from, std::string& ruled_out) {
    const bool is_secret = is_secret_(move.remaining);
    // That would only undo the move before, and might go on for ever.
    const bool negates_again =
        move.step.operation == Operation::negate && from.next.items[move.left].recipe.ends_with('n');
    if (negates_again || (is_secret && !may_pass_secrets_)) return false;
    const std::size_t written = lines_.size();
    const std::size_t spare = spare_;
    write_ruled_out(ruled_out);
    write_move(move, is_secret);
    if (search(move, std::nullopt)) return true;
    lines_.resize(written);
    spare_ = spare;
    return false;
  }

  /// It is searched for a while: for a seeded number of failures, up to a third of those that are left.
  void write_dead_end(const Move& move, const Move& from, std::string& ruled_out) {
    write_ruled_out(std::exchange(ruled_out, {}));
    write_move(move, false);
    --spare_;
    search(move, spare_ - static_cast<std::size_t>(random() % (spare_ / 3 + 1)));
    std::string line = "Dead end: ";
    append_values(line, move);
    ((line += " cannot make ") += target_text_) += within_bound(options_.rules);
    // 4 6 may be a dead end, if the 4 is made of too many cards, or with too many parentheses.
    if (!values_say_all(options_.rules)) line += " from this position";
    append_values(line += ". Back to ", from);
    lines_.push_back(std::move(line += '.'));
  }

  void write_ruled_out(const std::string& moves) {
    if (!moves.empty()) lines_.push_back(moves + '.');
  }

  void write_move(const Move& move, bool is_secret) {
    std::string& line = lines_.emplace_back(to_string(move.step, style_.notation));
    if (is_secret) return;
    append_values(line += " (left: ", move);
    line += ')';
  }

  void append_values(std::string& line, const Move& move) const {
    for (const BasicRational<Int>& value : move.remaining) {
      if (&value != move.remaining.data()) line += ' ';
      append_number(line, value, style_.notation);
    }
  }

  [[nodiscard]] bool may_win(const Move& move) const {
    try {
      return can_finish_after(move, target_, options_);
    } catch (const Overflow&) {
      return true;  // Not proven, so the search must find out.
    }
  }

  /// The player tries a move with a chance in proportion to exp(-effort). Taking Gumbel noise from each effort, and
  /// sorting, draws a whole order with those chances. A move that makes the target is seen at once.
  std::vector<std::pair<double, std::size_t>> order_of(const std::vector<Move>& moves, const BasicPosition<Int>& from) {
    const Felt target(target_, false);
    const double scale = scale_for(target);
    const auto felt = [&](std::size_t item) { return Felt(from.items[item].value, !from.items[item].is_result); };
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(moves.size());
    for (const Move& move : moves) {
      const BasicStep<Int>& step = move.step;
      const bool cancels = step.left == step.right && !commutes(step.operation);
      const double effort = step_effort(fitted_weights, felt(move.left), step.operation, felt(move.right),
                                        Felt(step.result, false), target, scale) +
                            (step.result < 0 && target_ >= 0 ? negative_effort : 0) +
                            (!is_arithmetic(step.operation) ? house_rule_effort
                             : cancels                      ? cancelling_effort
                                                            : 0);
      const double uniform = (static_cast<double>(random() >> 12) + 0.5) * 0x1p-52;
      const bool wins = step.result == target_ && winning_item(move.next, target_, options_.rules);
      order.emplace_back(effort + std::log(-std::log(uniform)) - (wins ? 1000 : 0), order.size());
    }
    insertion_sort(order, [](const auto& a, const auto& b) { return a.first < b.first; });
    return order;
  }

  std::uint64_t random() { return random_at(seed_, draws_++); }

  BasicRational<Int> target_;
  const Options& options_;
  const Style& style_;
  IsSecret is_secret_;
  std::string target_text_ = to_string(target_, style_.notation);
  Move deal_;  // As if a move had led to the cards.
  bool may_pass_secrets_ = false;
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
  std::size_t spare_ = most_failures;
  Lines lines_;
};

}  // namespace twentyfour::detail
