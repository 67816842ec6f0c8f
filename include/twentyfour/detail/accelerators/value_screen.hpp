// Nearly every question to a table of values has the answer no, and this screen gives it at a tenth of the cost. It is
// a Bloom filter over the values' approximate sizes, in floating point: "no" is certain, and "perhaps" is looked up
// exactly.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "../support/checked_mode.hpp"
#include "../support/meter.hpp"
#include "../support/wrapping.hpp"
#include "questions.hpp"

namespace twentyfour::detail {

/// Stands in for 0, which could not be divided by. Every other value of 128 bits is far larger.
inline constexpr double nearly_zero = 0x1p-300;

/// The absolute value, within a few roundings.
template <class Int>
double rough_size(const Fraction<Int>& value) {
  return std::abs(static_cast<double>(value.top) / static_cast<double>(value.bottom)) + nearly_zero;
}

/// It loses no solution: a value marks every bucket within 2^-26 of it, and a question is off by less than that.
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
inline constexpr bool can_screen = !is_wider<Int, Int128>;

}  // namespace twentyfour::detail
