// The two kinds of arithmetic that the graph can work in. Each says what two values make, and what a goal needs:
//
//     each_result(first, second, twins, open, visit)     visit(result, action, first_is_left)
//     each_unary_result(value, visit)                    visit(result, action)
//     each_question(goal, known, ..., needs, try_all)    needs(unknown, action, first_is_left), or try_all(open)
//     each_unary_question(goal, needs)                   needs(operand, action)
//
// `first` and `second` are the sides of a cut. `open` has a bit for each way to combine them, and `twins` means that
// they are the same sub-hand. Where a question has no single answer, as 0 * y = 0 has not, `try_all` goes through every
// y.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../../number/keyed.hpp"
#include "../sub_hands.hpp"
#include "../value_screen.hpp"

namespace twentyfour::detail {

/// An operation, and with unary minus which of its operands are negated first. No node then ends in a negation, so the
/// graph has no cycles; rules/flat_code.hpp shows that none is lost.
struct Action {
  Operation operation;
  bool negates_left = false;  // The operand of a unary step is on the left.
  bool negates_right = false;

  constexpr Action(Operation which = {}, bool left = false, bool right = false)
      : operation(which), negates_left(left), negates_right(right) {}
};

/// + - * / on fractions that are never reduced, and never checked for overflow. It is 6 to 17 times as fast as the
/// other.
template <class Int>
class UnreducedArithmetic {
 public:
  using Value = Fraction<Int>;
  using Key = Keyed<Int>;
  static constexpr bool can_join = false;
  /// Whenever some order and grouping of a sum or product is legal, its canonical form is.
  static constexpr bool is_canonical_form_legal = true;
  static constexpr std::size_t work_per_step = operation_cost<Int>;

  explicit UnreducedArithmetic(const ValidPuzzle<Int>& puzzle)
      : allowed_(questions_of(puzzle.operations)), rule_(puzzle.rule.steps) {}

  [[nodiscard]] bool allows(const Value& value) const { return rule_.allows(value); }
  [[nodiscard]] static constexpr unsigned unscreened() { return 0; }

  template <class Visit>
  void each_result(const Value& first, const Value& second, bool twins, unsigned open, Visit visit) const {
    detail::each_result(first, second, twins, open & allowed_,
                        [&](const Value& result, Operation operation, bool first_is_left) {
                          if (allows(result)) visit(result, operation, first_is_left);
                        });
  }

  /// The known side is always the first.
  template <class Needs, class TryAll>
  bool each_question(const Value& goal, const Value& known, bool /*knows_first*/, bool twins, unsigned open,
                     Needs needs, TryAll try_all) const {
    if (detail::each_question(goal, known, twins, open & allowed_, unchecked_step, needs)) return true;
    return known.top == 0 && goal.top == 0 && (allowed_ & y_times_x) != 0 && try_all(y_times_x | x_over_y);
  }

  template <class Visit>
  void each_unary_result(const Value& /*value*/, Visit /*visit*/) const {}
  template <class Needs>
  bool each_unary_question(const Value& /*goal*/, Needs /*needs*/) const {
    return false;
  }

 private:
  unsigned allowed_;  // A bit for each way to combine two values.
  StepRule rule_;
};

/// Any rows of the table of operations, on fractions in lowest terms, with every step checked.
template <class Int>
class ReducedArithmetic {
 public:
  using Value = Reduced<Int>;
  static constexpr bool can_join = true;
  static constexpr bool is_canonical_form_legal = false;  // See legal_writing.hpp.
  static constexpr std::size_t work_per_step = 8 * operation_cost<Int>;

  /// As `Keyed`, but in lowest terms equal values have equal parts.
  class Key {
   public:
    explicit Key(const Value& value) : value_(value) {}
    [[nodiscard]] const Value& value() const { return value_; }
    [[nodiscard]] std::uint64_t hash() const {
      return hash_with(scrambled(residue(value_.top)), residue(value_.bottom));
    }
    [[nodiscard]] bool equals(const Value& kept) const { return value_ == kept; }

   private:
    Value value_;
  };

  explicit ReducedArithmetic(const ValidPuzzle<Int>& puzzle) : rule_(puzzle.rule) {
    for (const Operation operation : all_operations) {
      if (!puzzle.operations.contains(operation)) continue;
      if (!is_unary(operation) && !is_arithmetic(operation)) unscreened_ = other_questions;
      const int variants = !puzzle.rule.negates || is_arithmetic(operation) ? 1 : is_unary(operation) ? 2 : 4;
      for (int signs = 0; signs < variants; ++signs) {
        const Action action(operation, signs % 2 == 1, signs > 1);
        is_unary(operation) ? unary_.push_back(action) : binary_.push_back({action, true});
        if (!is_unary(operation) && !commutes(operation) && !puzzle.in_order) binary_.push_back({action, false});
      }
    }
  }

  [[nodiscard]] bool allows(const Value& value) const { return rule_.allows(value); }
  /// The questions that the screen knows nothing of.
  [[nodiscard]] unsigned unscreened() const { return unscreened_; }

  template <class Visit>
  void each_result(const Value& first, const Value& second, bool twins, unsigned open, Visit visit) const {
    for (std::size_t i = 0; i < binary_.size(); ++i) {
      const auto [action, first_is_left, questions] = binary_[i];
      if ((open >> i & 1) == 0 || (twins && !first_is_left)) continue;
      const Outcome<Int> left = with_sign(first_is_left ? first : second, action.negates_left);
      const Outcome<Int> right = with_sign(first_is_left ? second : first, action.negates_right);
      if (!left || !right) continue;
      const Outcome<Int> made = row_of<Int>(action.operation).result(*left, *right);
      if (made && allows(*made)) visit(*made, action, first_is_left);
    }
  }

  template <class Needs, class TryAll>
  bool each_question(const Value& goal, const Value& known, bool knows_first, bool twins, unsigned open, Needs needs,
                     TryAll try_all) const {
    for (std::size_t i = 0; i < binary_.size(); ++i) {
      if ((open & binary_[i].questions[knows_first ? 0 : 1]) == 0) continue;
      const auto [action, first_is_left, questions] = binary_[i];
      const bool known_is_left = knows_first == first_is_left;
      const Outcome<Int> given = with_sign(known, known_is_left ? action.negates_left : action.negates_right);
      if (!given || (twins && !first_is_left)) continue;
      const Unknown<Int> unknown = row_of<Int>(action.operation).inverse(goal, *given, known_is_left);
      for (const Outcome<Int>* each : {&unknown.value, &unknown.other_value}) {
        if (!*each) continue;
        const Outcome<Int> wanted = with_sign(**each, known_is_left ? action.negates_right : action.negates_left);
        if (wanted && needs(*wanted, action, first_is_left)) return true;
      }
      if (unknown.is_open && try_all(1U << i)) return true;
    }
    return false;
  }

  template <class Visit>
  void each_unary_result(const Value& value, Visit visit) const {
    for (const Action action : unary_) {
      const Outcome<Int> operand = with_sign(value, action.negates_left);
      if (const std::optional<Value> made = operand ? rule_.result(action.operation, *operand, *operand) : std::nullopt)
        visit(*made, action);
    }
  }

  template <class Needs>
  bool each_unary_question(const Value& goal, Needs needs) const {
    return std::any_of(unary_.begin(), unary_.end(), [&](const Action action) {
      const Outcome<Int> operand = row_of<Int>(action.operation).inverse(goal, goal, false).value;
      if (!operand || *operand == goal) return false;
      const Outcome<Int> wanted = with_sign(*operand, action.negates_left);
      return wanted && needs(*wanted, action);
    });
  }

 private:
  struct Binary {
    Action action;
    bool first_is_left;
    /// Its bit in `open`, if the first side is the known one, and if the second is.
    std::array<unsigned, 2> questions{question_of(action.operation, first_is_left),
                                      question_of(action.operation, !first_is_left)};
  };

  /// Negating 0 changes nothing, and so is no move.
  static Outcome<Int> with_sign(const Value& value, bool negates) {
    if (!negates) return value;
    return value.top != 0 ? Outcome<Int>(-value) : Failure::no_value;
  }

  MoveRule rule_;
  std::vector<Binary> binary_;
  std::vector<Action> unary_;
  unsigned unscreened_ = 0;
};

}  // namespace twentyfour::detail
