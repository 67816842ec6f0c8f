// One move of a game, as a player or a model types it: "8 / 3", "3 - 8/3 = 1/3", "sqrt(9)", "1 joined to 2".
//
// There is no second parser here. The judge says what the text comes to. The move is then on those one or two items
// with which, taken as a whole hand, in that order, the judge finds that text correct.
#pragma once

#include <atomic>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "request.hpp"

namespace service {

template <class Int>
class TypedMove {
 public:
  TypedMove(std::string text, const tf::BasicPosition<Int>& position, const tf::Rules& rules)
      : text_(std::move(text)), position_(position), rules_(rules) {}

  /// Each legal move that the text may mean: several if items are equal. If there is none, `refusal` says why.
  std::vector<tf::BasicPlayed<Int>> meanings() {
    find_numerals();
    if (!moves_.empty()) return std::move(moves_);
    constexpr std::string_view joined = " joined to ";
    if (const std::size_t at = text_.find(joined); at != std::string::npos) text_.erase(at, joined.size());
    const auto on_table = judge(position_.values(), 0, {.any_cards = true});
    const std::size_t count = on_table.answer_value ? position_.items.size() : 0;
    for (std::size_t left = 0; left < count; ++left) {
      for (std::size_t right = 0; right < count; ++right) try_items(left, right, *on_table.answer_value);
    }
    const bool has_fault = on_table.verdict > tf::Verdict::unreadable && on_table.verdict < tf::Verdict::wrong_value;
    if (refusal.empty())
      refusal =
          has_fault ? "it " + on_table.message : "a move is one operation on the numbers that are left, such as a + b";
    return std::move(moves_);
  }

  std::string refusal;

 private:
  using Number = tf::BasicRational<Int>;

  /// A move that makes a numeral with a point is typed as that numeral, or as the move is printed.
  void find_numerals() {
    const std::size_t count = rules_.allows(tf::Operation::point) ? position_.items.size() : 0;
    for (std::size_t pair = 0; pair < count * count; ++pair) {
      for (const tf::Operation operation : {tf::Operation::join, tf::Operation::point, tf::Operation::recur}) {
        tf::BasicPlayed<Int> played = tf::play(position_, pair / count, operation, pair % count, rules_);
        if (!played) continue;
        const std::size_t made = pair / count - (pair % count < pair / count ? 1 : 0);
        const std::string& written = played.next.items[made].written;
        const std::string step = tf::to_string(played.step);
        if (!written.empty() && (text_ == written || text_ == step || text_ == step.substr(0, step.find(" = "))))
          moves_.push_back(std::move(played));
      }
    }
  }

  /// The rules on the cards and the steps are left to `tf::play`, which says more of what is wrong.
  [[nodiscard]] tf::BasicJudgement<Int> judge(const tf::BasicHand<Int>& values, const Number& value,
                                              tf::Rules rules) const {
    static const std::atomic<bool> no_search = true;
    rules.operations = rules_.operations;
    rules.join = rules_.join;
    rules.unary_minus = rules_.unary_minus;
    rules.faces = rules_.faces;
    try {
      auto judged = tf::check<Int>(text_, values, value, {.rules = rules, .budget = {.cancel = &no_search}});
      if (judged.overflowed) throw tf::Overflow("the move needs wider integers");
      return judged;
    } catch (const tf::GaveUp&) {
      return {tf::Verdict::unreadable, "says that there is no solution"};
    }
  }

  void try_items(std::size_t left, std::size_t right, const Number& value) {
    tf::BasicHand<Int> operands{position_.items[left].value};
    if (right != left) operands.push_back(position_.items[right].value);
    const auto judged = judge(operands, value, {.in_order = true});
    if (judged.verdict == tf::Verdict::wrong_value) refusal = "it " + judged.message;
    if (!judged.expression) return;
    const std::vector<tf::BasicStep<Int>> steps = tf::steps(*judged.expression);
    if (steps.size() > 1 || (steps.empty() && left == right)) return;
    if (!steps.empty() && steps[0].left != operands[0]) return;  // It joins them, and then does more.
    tf::BasicPlayed<Int> played =
        tf::play(position_, left, steps.empty() ? tf::Operation::join : steps[0].operation, right, rules_);
    if (played) return moves_.push_back(std::move(played));
    refusal = played.refusal;
  }

  std::string text_;
  const tf::BasicPosition<Int>& position_;
  const tf::Rules& rules_;
  std::vector<tf::BasicPlayed<Int>> moves_;
};

}  // namespace service
