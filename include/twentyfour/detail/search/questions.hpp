// What the searches over sub-hands share: the six results of two values, and the six questions that undo them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "../form/operations.hpp"
#include "../puzzle/meter.hpp"
#include "../support/checked_mode.hpp"

// The callbacks below are the innermost loop. C++20 has no standard place for the attribute on a lambda.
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

/// Calls `visit(result, operation, x_is_left)` for the `open` ways. Where both sides are the same sub-hand, `twins`,
/// each pair of values turns up in both orders anyway.
template <class Value, class Visit>
[[gnu::always_inline]] inline void each_result(const Value& x, const Value& y, bool twins, unsigned open, Visit visit) {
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
[[gnu::noinline]] std::optional<Fraction<Int>> checked_step(Operation operation, const Fraction<Int>& a,
                                                            const Fraction<Int>& b) {
  if (are_short(a.top, a.bottom) && are_short(b.top, b.bottom)) return detail::apply(operation, a, b);
  const Outcome<Int> made =
      exact_result(operation, Reduced<Int>::of(a.top, a.bottom), Reduced<Int>::of(b.top, b.bottom));
  return made ? std::optional(Fraction<Int>{made->top, made->bottom}) : std::nullopt;
}

/// Stands in for 0, which could not be divided by. Every other value of 128 bits is far larger.
inline constexpr double nearly_zero = 0x1p-300;

/// The absolute value, within a few roundings.
template <class Int>
double rough_size(const Fraction<Int>& value) {
  return std::abs(static_cast<double>(value.top) / static_cast<double>(value.bottom)) + nearly_zero;
}

/// Nearly every question to a table has the answer no, and this filter gives it in floating point, at a tenth of the
/// cost. It loses no solution: a value marks every bucket within 2^-26 of it, and a question is off by less than that.
/// Signs are ignored. No number in it is infinite, and that margin leaves room for the liberties of -ffast-math.
class ValueScreen {
 public:
  explicit ValueScreen(Meter& meter) : bytes_(meter) {}

  void reset(std::size_t values) {
    bytes_.assign(std::bit_ceil(std::clamp<std::size_t>(values * (values < 128 ? 32 : 16), 16, std::size_t{1} << 26)),
                  0);
    shift_ = 32 - std::countr_zero(bytes_.size());
  }

  void mark(double size) {
    for (const double margin : {1 - 0x1p-26, 1 + 0x1p-26}) {
      const std::uint32_t mixed = hash((size + lift) * margin);
      bytes_[mixed >> shift_] |= static_cast<std::uint8_t>(1U << (mixed >> (shift_ - 3) & 7));
    }
  }

  /// The difference of two large values may have lost all its digits, and 0 has no reciprocal.
  static bool is_safe(double goal) { return goal > nearly_zero && goal <= 0x1p22; }

  /// Which of the first five questions may have the answer yes, from the rough sizes of a goal and an x.
  [[nodiscard, gnu::always_inline]] unsigned open_questions(double goal, double x, bool is_safe) const {
    if (!is_safe && (goal <= nearly_zero || x > 0x1p22)) [[unlikely]]
      return all_questions;
    const std::array mixed{hash(std::abs(goal - x) + lift), hash(goal + x + lift), hash(goal / x + lift),
                           hash(goal * x + lift), hash(x / goal + lift)};
    const auto byte = [&](std::size_t question) -> unsigned { return bytes_[mixed[question] >> shift_]; };
    if ((byte(0) | byte(1) | byte(2) | byte(3) | byte(4)) == 0) [[likely]]
      return 0;
    const auto bit = [&](std::size_t question) TWENTYFOUR_INLINE_LAMBDA {
      return (byte(question) >> (mixed[question] >> (shift_ - 3) & 7) & 1) << question;
    };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4);
  }

  /// All six from those five. Where the signs differ, the sum and the difference change places.
  static unsigned with_signs(unsigned open, bool differ) {
    const unsigned five = differ ? (open & ~3U) | (open >> 1 & 1) | (open << 1 & 2) : open;
    return five | (five & y_plus_x) * x_minus_y;
  }

 private:
  /// Away from 0, so that the margin is absolute there; and whole numbers off the edges of their buckets.
  static constexpr double lift = 1.2345678;

  static std::uint32_t hash(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return scrambled(static_cast<std::uint32_t>(bits >> 32));
  }

  MeteredVector<std::uint8_t> bytes_;
  int shift_ = 0;
};

/// Beyond 128 bits a double may overflow, and the screen is not used.
template <class Int>
inline constexpr bool is_screened = !is_wider<Int, Int128>;

}  // namespace twentyfour::detail
