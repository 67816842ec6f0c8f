// What the searches over sub-hands share: the six results of two values, and the six questions that undo them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../form/operations.hpp"
#include "../puzzle/meter.hpp"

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
template <class Value, class Needs>
[[gnu::always_inline]] inline bool each_question(const Value& goal, const Value& x, bool twins, unsigned open,
                                                 Needs needs) {
  if ((open & y_plus_x) != 0 && needs(goal - x, Operation::add, false)) return true;
  if ((open & y_minus_x) != 0 && needs(goal + x, Operation::subtract, false)) return true;
  if ((open & x_minus_y) != 0 && !twins && needs(x - goal, Operation::subtract, true)) return true;
  if (x.top == 0) return false;
  if ((open & y_times_x) != 0 && needs(goal / x, Operation::multiply, false)) return true;
  if ((open & y_over_x) != 0 && needs(goal * x, Operation::divide, false)) return true;
  return (open & x_over_y) != 0 && !twins && goal.top != 0 && needs(x / goal, Operation::divide, true);
}

/// Within three roundings of the value.
template <class Int>
double roughly(const Fraction<Int>& value) {
  return static_cast<double>(value.top) / static_cast<double>(value.bottom);
}

/// Nearly every question to a table has the answer no, and this filter gives it in floating point, at a tenth of the
/// cost. It loses no solution: a value marks every bucket within 2^-26 of it, and a question is off by less than that.
/// Signs are ignored.
class ValueScreen {
 public:
  explicit ValueScreen(Meter& meter) : bytes_(meter) {}

  void reset(std::size_t values) {
    bytes_.assign(std::bit_ceil(std::clamp<std::size_t>(values * (values < 128 ? 32 : 16), 16, std::size_t{1} << 26)),
                  0);
    shift_ = 32 - std::countr_zero(bytes_.size());
  }

  void mark(double value) {
    for (const double margin : {1 - 0x1p-26, 1 + 0x1p-26}) {
      const std::uint32_t mixed = hash((std::abs(value) + lift) * margin);
      bytes_[mixed >> shift_] |= static_cast<std::uint8_t>(1U << (mixed >> (shift_ - 3) & 7));
    }
  }

  /// The difference of two large values may have lost all its digits, and 0 has no reciprocal.
  static bool is_safe(double goal) { return goal != 0 && std::abs(goal) <= 0x1p22; }

  /// Which of the first five questions may have the answer yes, for a goal and an x that are not negative.
  [[nodiscard, gnu::always_inline]] unsigned open_questions(double goal, double x, bool is_safe) const {
    if (!is_safe && (goal == 0 || x > 0x1p22)) [[unlikely]]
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
    return static_cast<std::uint32_t>(bits >> 32) * 0x9E3779B1U;
  }

  MeteredVector<std::uint8_t> bytes_;
  int shift_ = 0;
};

/// Beyond 128 bits a double may overflow, and the screen is not used.
template <class Int>
inline constexpr bool is_screened = !is_wider<Int, Int128>;

}  // namespace twentyfour::detail
