// The value type of the hot loops. A boost::rational operation spends most of its time on greatest common divisors;
// this pair never reduces, and never checks for overflow because `with_puzzle` has bounded every product beforehand.
#pragma once

#include "integer.hpp"

namespace twentyfour::detail {

template <class Int>
struct Fraction {
  Int top;
  Int bottom;  // Positive.

  [[nodiscard]] const Int& numerator() const { return top; }
  [[nodiscard]] const Int& denominator() const { return bottom; }
  [[nodiscard]] bool is_integer() const { return bottom == 1 || top % bottom == 0; }

  friend Fraction operator+(const Fraction& a, const Fraction& b) {
    return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
  }
  friend Fraction operator-(const Fraction& a, const Fraction& b) {
    return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
  }
  friend Fraction operator*(const Fraction& a, const Fraction& b) { return {a.top * b.top, a.bottom * b.bottom}; }
  friend Fraction operator/(const Fraction& a, const Fraction& b) {
    const Int cross = a.top * b.bottom;
    return {b.top < 0 ? Int(-cross) : cross, a.bottom * magnitude(b.top)};
  }

  /// Only for values that share no card, such as a result and the target: others could overflow. See `Keyed`.
  friend bool operator==(const Fraction& a, const Fraction& b) { return a.top * b.bottom == b.top * a.bottom; }
};

}  // namespace twentyfour::detail
