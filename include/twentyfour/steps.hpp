#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "detail/operations/notation.hpp"
#include "expression.hpp"

namespace twentyfour {

template <class Int>
struct BasicStep {
  BasicRational<Int> left;
  Operation operation;
  BasicRational<Int> right;  ///< For a root or a factorial, the same as `left`.
  BasicRational<Int> result;

  friend bool operator==(const BasicStep&, const BasicStep&) = default;
};

using Step = BasicStep<std::int64_t>;

namespace detail {

/// Calls `visit(step, left_is_card, right_is_card)` from the inside out. Joined cards count as one card.
template <class Int, class Visit>
void each_step(const BasicExpression<Int>& expression, Visit visit) {
  struct Operand {
    BasicRational<Int> value;
    bool is_card = false;
  };
  fold(
      ExpressionAccess::code(expression),
      [&](char card) {
        return Operand{ExpressionAccess::card(expression, card), true};
      },
      [&](char token, const Operand& left, const Operand& right) {
        const Operation operation = operation_of(token);
        const BasicStep<Int> step{left.value, operation, right.value, evaluate(operation, left.value, right.value)};
        if (operation == Operation::join) return Operand{step.result, true};
        visit(step, left.is_card, right.is_card);
        return Operand{step.result};
      });
}

/// The left of a step's equals sign.
template <class Int>
std::string work_text(const BasicStep<Int>& step, Notation notation, bool box_left = false, bool box_right = false) {
  const Marks& marks = marks_of(notation);
  const Fixity fixity = fixity_of(step.operation);
  std::string text;
  const auto operand = [&](const BasicRational<Int>& value, bool boxed, bool is_right) {
    const bool braced = is_braced(notation, step.operation, is_right);
    const bool is_called = fixity == Fixity::prefix && notation == Notation::ascii;
    const bool bracketed =
        !braced &&
        (is_called || (!boxed && (value.numerator() < 0 || (!value.is_integer() && !is_sum(token(step.operation))))));
    (text += braced ? "{" : bracketed ? marks.open : "") += boxed ? "[" : "";
    append_number(text, value, notation);
    (text += boxed ? "]" : "") += braced ? "}" : bracketed ? marks.close : "";
  };
  if (fixity != Fixity::prefix) operand(step.left, box_left, false);
  text += step.operation == Operation::join ? " joined to " : spaced_sign(step.operation, notation);
  if (fixity != Fixity::postfix) operand(step.right, box_right, true);
  return text;
}

template <class Int>
std::string step_text(const BasicStep<Int>& step, Notation notation, bool box_left, bool box_right) {
  std::string text = work_text(step, notation, box_left, box_right);
  append_number(text += " = ", step.result, notation);
  return text;
}

}  // namespace detail

/// The operations of an expression from the inside out.
template <class Int>
std::vector<BasicStep<Int>> steps(const BasicExpression<Int>& expression) {
  std::vector<BasicStep<Int>> found;
  detail::each_step(expression, [&](const BasicStep<Int>& step, bool, bool) { found.push_back(step); });
  return found;
}

/// `8 / (1/3) = 24`
template <class Int>
std::string to_string(const BasicStep<Int>& step, Notation notation = Notation::ascii) {
  return detail::step_text(step, notation, false, false);
}

/// The steps as lines of working. A card that could be taken for an equal result above it is boxed, as in
/// `2 + 2 = 4`, `2 + [4] = 6`, `4 * 6 = 24`, so that the lines stand for this expression alone.
template <class Int>
std::vector<std::string> explain(const BasicExpression<Int>& expression, Notation notation = Notation::ascii) {
  std::vector<std::string> lines;
  std::vector<BasicRational<Int>> unused_results;
  detail::each_step(expression, [&](const BasicStep<Int>& step, bool left_is_card, bool right_is_card) {
    const auto is_unused_result = [&](const BasicRational<Int>& value) {
      return std::find(unused_results.begin(), unused_results.end(), value) != unused_results.end();
    };
    const bool box_left = left_is_card && is_unused_result(step.left);
    if (!left_is_card) unused_results.pop_back();
    if (!right_is_card && !detail::is_unary(step.operation)) unused_results.pop_back();
    lines.push_back(detail::step_text(step, notation, box_left, right_is_card && is_unused_result(step.right)));
    unused_results.push_back(step.result);
  });
  return lines;
}

}  // namespace twentyfour
