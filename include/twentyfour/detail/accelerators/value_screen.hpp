// Nearly every question to a table of values has the answer no, and this screen gives it at a tenth of the cost. It is
// a Bloom filter over the values' approximate sizes, in floating point: "no" is certain, and "perhaps" is looked up
// exactly.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "../support/checked_mode.hpp"
#include "../support/metered_vector.hpp"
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

/// It loses no solution: a value marks every bucket within one part in 2^26 of it, and a question is off by less than
/// that. Signs are ignored. No number in it is infinite, and that margin leaves room for the liberties of -ffast-math.
class ValueScreen {
 public:
  explicit ValueScreen(Meter& meter) : bytes_(meter) {}

  void reset(std::size_t values) {
    bytes_.clear();
    bytes_.resize(std::bit_ceil(std::clamp<std::size_t>(values * (values < 128 ? 32 : 16), 16, std::size_t{1} << 26)));
    shift_ = 32 - std::countr_zero(bytes_.size());
  }

  [[nodiscard]] bool is_blank() const { return bytes_.empty(); }

  void mark(double size) {
    for (const double margin : {1 - 0x1p-26, 1 + 0x1p-26}) {
      const std::uint32_t mixed = hash(size * margin);
      bytes_[mixed >> shift_] |= static_cast<std::uint8_t>(1U << (mixed >> (shift_ - 3) & 7));
    }
  }

  /// A goal, as the screen takes it.
  struct Goal {
    double size;
    /// The difference from an x that is nearer may have lost all its digits. And 0 has no reciprocal.
    double too_near = size > nearly_zero ? size * 0x1p-20 : DBL_MAX;
  };

  /// Which of the first five questions may have the answer yes, from the rough size of an x. It is the innermost loop
  /// of a large search, and inlining it saves a tenth of the work.
  [[nodiscard, gnu::always_inline]] unsigned open_questions(const Goal& goal, double x) const {
    const double difference = std::abs(goal.size - x);
    if (difference < goal.too_near) [[unlikely]]
      return all_questions;
    const std::array mixed{hash(difference), hash(goal.size + x), hash(goal.size / x), hash(goal.size * x),
                           hash(x / goal.size)};
    const auto byte = [&](std::size_t question) -> unsigned { return bytes_[mixed[question] >> shift_]; };
    if ((byte(0) | byte(1) | byte(2) | byte(3) | byte(4)) == 0) [[likely]]
      return 0;
    const auto bit = [&](std::size_t question) {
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
  /// A bucket is the upper half of a double. Its edges are moved a little, or every whole number would lie on one.
  static std::uint32_t hash(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return scrambled(static_cast<std::uint32_t>((bits + 0x5555'5555) >> 32));
  }

  MeteredVector<std::uint8_t> bytes_;
  int shift_ = 0;
};

/// Beyond 128 bits a double may overflow, and the screen is not used.
template <class Int>
inline constexpr bool can_screen = !is_wider<Int, Int128>;

}  // namespace twentyfour::detail
