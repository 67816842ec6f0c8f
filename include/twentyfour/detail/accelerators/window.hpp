// A stretch of the number line, for a search that wants only the values within it. Its ends are doubles, so whoever
// works one out rounds outwards: a window may hold values that are not wanted, but never leaves out one that is.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace twentyfour::detail {

struct Window {
  /// Beyond any value of 128 bits, and so far from the largest double that no step overflows.
  static constexpr double far_away = 1e100;

  double low = -far_away;
  double high = far_away;

  friend bool operator==(const Window&, const Window&) = default;
  [[nodiscard]] bool is_empty() const { return low > high; }
  [[nodiscard]] bool holds(double value) const { return value >= low && value <= high; }
  [[nodiscard]] Window operator-() const { return {-high, -low}; }
  /// What the two have in common.
  [[nodiscard]] Window operator&(const Window& other) const {
    return {(std::max)(low, other.low), (std::min)(high, other.high)};
  }

  /// From `a` to `b` in either order, where those are within a few roundings of a step with the operand `x`.
  static Window around(double a, double b, double x = 0) {
    const auto margin = [&](double end) { return (std::abs(end) + std::abs(x)) * 0x1p-48; };
    const auto [low, high] = std::minmax(a, b);
    return {low - margin(low), high + margin(high)};
  }

  /// No fraction within it is lower (heights.hpp). The lowest is the one whose continued fraction is as much as the two
  /// ends have in common, and then the least term between theirs. 3.14 is [3; 7, 7] and 3.15 is [3; 6, 1, 2], so
  /// between them it is [3; 7] = 22/7, of the height 29.
  [[nodiscard]] double least_height() const {
    if (is_empty()) return far_away;
    if (holds(0)) return 1;
    // The height of each convergent comes from the two before it, as its numerator and denominator do.
    double before = 1;
    double last = 1;
    for (Window rest = high < 0 ? -*this : *this;;) {
      const double term = std::ceil(rest.low);
      if (term <= rest.high) return (term * last + before) * (1 - 0x1p-40);
      before = std::exchange(last, (term - 1) * last + before);
      rest = around(1 / (rest.high - (term - 1)), 1 / (rest.low - (term - 1)));
    }
  }
};

}  // namespace twentyfour::detail
