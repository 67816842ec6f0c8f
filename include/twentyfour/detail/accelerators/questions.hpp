// The six results of two values, and the six questions that undo them.
//
// With x = 8 known, what must y be for a last step to give the goal 24?
//
//     y + x: 16     y - x: 32     y * x: 3     y / x: 192     x / y: 1/3     x - y: -16
//
// This is the table of operations for + - * / alone, unrolled, since it is the innermost loop of every large search.
#pragma once

#include <optional>

#include "../operations/operation_table.hpp"

// `each_question` is inlined with its callbacks, so that each operation is a constant. That saves a sixth of the time
// to count the solutions of eight cards. C++20 has no standard place for the attribute on a lambda.
#ifdef __GNUC__
#define TWENTYFOUR_INLINE_LAMBDA __attribute__((always_inline))
#else
#define TWENTYFOUR_INLINE_LAMBDA
#endif

namespace twentyfour::detail {

/// A bit for each way in which a known x and a wanted y may make a goal.
inline constexpr unsigned y_plus_x = 1, y_minus_x = 2, y_times_x = 4, y_over_x = 8, x_over_y = 16, x_minus_y = 32;
inline constexpr unsigned additive_questions = y_plus_x | y_minus_x | x_minus_y;
inline constexpr unsigned all_questions = 63;
inline constexpr unsigned other_questions = 64;  // Such as y ^ x.

constexpr unsigned question_of(Operation operation, bool x_is_left) {
  switch (operation) {
    case Operation::add: return y_plus_x;
    case Operation::subtract: return x_is_left ? x_minus_y : y_minus_x;
    case Operation::multiply: return y_times_x;
    case Operation::divide: return x_is_left ? x_over_y : y_over_x;
    default: return other_questions;
  }
}

/// All that these operations allow.
constexpr unsigned questions_of(const Operations& allowed) {
  return (allowed.add ? y_plus_x : 0) | (allowed.subtract ? y_minus_x | x_minus_y : 0) |
         (allowed.multiply ? y_times_x : 0) | (allowed.divide ? y_over_x | x_over_y : 0);
}

/// y + x changes places with y - x, and y * x with y / x.
constexpr unsigned with_inverses_swapped(unsigned open) {
  return (open & (y_plus_x | y_times_x)) << 1 | (open & (y_minus_x | y_over_x)) >> 1 | (open & (x_over_y | x_minus_y));
}

/// Calls `visit(result, operation, x_is_left)` for the `open` ways. Where both sides are the same sub-hand, `twins`,
/// each pair of values turns up in both orders anyway.
template <class Value, class Visit>
inline void each_result(const Value& x, const Value& y, bool twins, unsigned open, Visit visit) {
  if ((open & y_plus_x) != 0) visit(y + x, Operation::add, false);
  if ((open & y_times_x) != 0) visit(y * x, Operation::multiply, false);
  if ((open & y_minus_x) != 0) visit(y - x, Operation::subtract, false);
  if ((open & y_over_x) != 0 && x.top != 0) visit(y / x, Operation::divide, false);
  if ((open & x_minus_y) != 0 && !twins) visit(x - y, Operation::subtract, true);
  if ((open & x_over_y) != 0 && !twins && y.top != 0) visit(x / y, Operation::divide, true);
}

/// Calls `needs(y, operation, x_is_left)` for each y that makes `goal` with x, until it returns true. Only the `open`
/// questions are put. If x and the goal are 0, products cannot be worked back, and are left to the caller.
/// `undo(operation, a, b)` does the arithmetic, and `needs` gets whatever that returns.
template <class Value, class Undo, class Needs>
[[gnu::always_inline]] inline bool each_question(const Value& goal, const Value& x, bool twins, unsigned open,
                                                 Undo undo, Needs needs) {
  using enum Operation;
  if ((open & y_plus_x) != 0 && needs(undo(subtract, goal, x), add, false)) return true;
  if ((open & y_minus_x) != 0 && needs(undo(add, goal, x), subtract, false)) return true;
  if ((open & x_minus_y) != 0 && !twins && needs(undo(subtract, x, goal), subtract, true)) return true;
  if (x.top == 0) return false;
  if ((open & y_times_x) != 0 && needs(undo(divide, goal, x), multiply, false)) return true;
  if ((open & y_over_x) != 0 && needs(undo(multiply, goal, x), divide, false)) return true;
  return (open & x_over_y) != 0 && !twins && goal.top != 0 && needs(undo(divide, x, goal), divide, true);
}

/// For a goal that comes from the target and other cards than x has. The overflow bound covers that.
inline constexpr auto unchecked_step = [](Operation operation, const auto& a, const auto& b)
                                           TWENTYFOUR_INLINE_LAMBDA { return detail::apply(operation, a, b); };

/// For a goal that was made from the cards of x, among others. Undoing x then takes those cards a second time, and the
/// overflow bound does not cover that. But a true operand is within the bound, so one that does not fit is none.
template <class Int>
std::optional<Fraction<Int>> checked_step(Operation operation, const Fraction<Int>& a, const Fraction<Int>& b) {
  if (are_short(a.top, a.bottom) && are_short(b.top, b.bottom)) return detail::apply(operation, a, b);
  const auto x = Reduced<Int>::of(a.top, a.bottom);
  const auto y = Reduced<Int>::of(b.top, b.bottom);
  const Outcome<Int> made = operation <= Operation::subtract
                                ? sum(x, operation == Operation::add ? y : -y)
                                : product(x, operation == Operation::multiply ? y : y.reciprocal());
  return made ? std::optional(Fraction<Int>{made->top, made->bottom}) : std::nullopt;
}

}  // namespace twentyfour::detail
