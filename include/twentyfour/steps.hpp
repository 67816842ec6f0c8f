#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "detail/core/printer.hpp"
#include "expression.hpp"

namespace twentyfour {

template <class Int>
struct BasicStep {
  BasicRational<Int> left;
  Operation operation;
  BasicRational<Int> right;  ///< For a unary operation, the same as `left`.
  BasicRational<Int> result;

  friend bool operator==(const BasicStep&, const BasicStep&) = default;
};

using Step = BasicStep<std::int64_t>;

namespace detail {

/// Calls `visit(step, left code, right code)` from the inside out. Writing a numeral is no step.
template <class Int, class Visit>
void each_step(const BasicExpression<Int>& expression, Visit visit) {
  const auto card = [&](char each) { return ExpressionAccess::card(expression, each); };
  evaluate(ExpressionAccess::code(expression), card, [&](const auto& left, const auto& right, const auto& made) {
    visit(BasicStep<Int>{left.value, operation_of(made.code.back()), right.value, made.value}, left.code, right.code);
  });
}

/// How to write an operand, if not just as its value.
struct Shown {
  bool is_boxed = false;
  std::string numeral = {};  // One with a point.
};

/// The left of a step's equals sign.
template <class Int>
std::string work_text(const BasicStep<Int>& step, Notation notation, const Shown& left = {}, const Shown& right = {}) {
  const Marks& marks = marks_of(notation);
  const Operation operation = step.operation;
  const Fixity fixity = operation == Operation::recur ? Fixity::prefix : fixity_of(operation);
  std::string text;
  const auto operand = [&](const BasicRational<Int>& value, const Shown& shown, bool is_right) {
    const bool braced = is_braced(notation, operation, is_right);
    const bool is_called = operation == Operation::negate || (is_function(operation) && notation == Notation::ascii);
    const bool is_unclear = value.numerator() < 0 || (!value.is_integer() && !is_sum(token(operation)));
    const bool bracketed = !braced && (is_called || (!shown.is_boxed && shown.numeral.empty() && is_unclear));
    (text += braced ? "{" : bracketed ? marks.open : "") += shown.is_boxed ? "[" : "";
    shown.numeral.empty() ? append_number(text, value, notation) : void(text += shown.numeral);
    (text += shown.is_boxed ? "]" : "") += braced ? "}" : bracketed ? marks.close : "";
  };
  if (fixity != Fixity::prefix) operand(step.left, left, false);
  text += operation == Operation::join    ? " joined to "
          : operation == Operation::point ? "a point before "
          : operation == Operation::recur ? "a bar over "
                                          : spaced_sign(operation, notation);
  if (fixity != Fixity::postfix) operand(step.right, right, true);
  return text;
}

template <class Int>
std::string step_text(const BasicStep<Int>& step, Notation notation, const Shown& left = {}, const Shown& right = {}) {
  std::string text = work_text(step, notation, left, right);
  append_number(text += " = ", step.result, notation);
  return text;
}

}  // namespace detail

/// The operations of an expression from the inside out.
template <class Int>
[[nodiscard]] std::vector<BasicStep<Int>> steps(const BasicExpression<Int>& expression) {
  std::vector<BasicStep<Int>> found;
  detail::each_step(expression, [&](const BasicStep<Int>& step, const auto&... /*codes*/) { found.push_back(step); });
  return found;
}

/// `8 / (1/3) = 24`
template <class Int>
[[nodiscard]] std::string to_string(const BasicStep<Int>& step, Notation notation = Notation::ascii) {
  return detail::step_text(step, notation);
}

/// The steps as lines of working. A card that could be taken for an equal result above it is boxed, as in
/// `2 + 2 = 4`, `2 + [4] = 6`, `4 * 6 = 24`, so that the lines stand for this expression alone.
template <class Int>
[[nodiscard]] std::vector<std::string> explain(const BasicExpression<Int>& expression,
                                               Notation notation = Notation::ascii) {
  std::vector<std::string> lines;
  std::vector<BasicRational<Int>> unused_results;
  const BasicHand<Int>& hand = detail::ExpressionAccess::cards(expression);
  const detail::Printer<Int> printer(hand, {notation});
  detail::each_step(expression, [&](const BasicStep<Int>& step, detail::CodeView left, detail::CodeView right) {
    const auto shown = [&](const BasicRational<Int>& value, detail::CodeView code) {
      if (!detail::is_numeral(code.back())) return detail::Shown{};
      const auto is_among = [&](const auto& all) { return std::find(all.begin(), all.end(), value) != all.end(); };
      const bool is_rivalled = step.left == step.right && !detail::is_numeral(left.back());
      if (!detail::has_point(code)) return detail::Shown{is_among(unused_results)};
      return detail::Shown{is_among(unused_results) || is_rivalled || (!value.is_integer() && is_among(hand)),
                           printer.text(code)};
    };
    const detail::Shown first = shown(step.left, left);
    if (!detail::is_numeral(left.back())) unused_results.pop_back();
    if (!detail::is_numeral(right.back()) && !detail::is_unary(step.operation)) unused_results.pop_back();
    lines.push_back(detail::step_text(step, notation, first, shown(step.right, right)));
    unused_results.push_back(step.result);
  });
  return lines;
}

}  // namespace twentyfour
