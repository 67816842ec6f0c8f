// The Farey sequence of order n has every fraction whose denominator is at most n, in order of size. Of order 3:
//
//     ...  5/3  2  7/3  5/2  8/3  3  10/3  ...
//
// Any two neighbours give the next, on either side, so one can walk along it from any point.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "fraction.hpp"

namespace twentyfour::detail {

class FareyWalk {
 public:
  using Value = Fraction<std::int64_t>;

  /// One walk down and one up, from the two neighbours that `start` lies between. It may be one of them.
  static std::array<FareyWalk, 2> from(const Value& start, std::int64_t order) {
    // Its last convergent that is in the sequence is one neighbour, and the last semiconvergent the other.
    Value before{0, 1};
    Value last{1, 0};
    Value rest = start;
    while (rest.bottom != 0) {
      const std::int64_t whole = rest.top / rest.bottom - (rest.top % rest.bottom < 0 ? 1 : 0);
      if (before.bottom + whole * last.bottom > order) break;
      before = std::exchange(last, {before.top + whole * last.top, before.bottom + whole * last.bottom});
      rest = {rest.bottom, rest.top - whole * rest.bottom};
    }
    const std::int64_t steps = (order - before.bottom) / last.bottom;
    Value low = last;
    Value high{before.top + steps * last.top, before.bottom + steps * last.bottom};
    if (high.top * low.bottom < low.top * high.bottom) std::swap(low, high);
    return {FareyWalk(high, low, order), FareyWalk(low, high, order)};
  }

  [[nodiscard]] const Value& value() const { return value_; }

  void advance() {
    const std::int64_t times = (order_ + behind_.bottom) / value_.bottom;
    behind_ = std::exchange(value_, {times * value_.top - behind_.top, times * value_.bottom - behind_.bottom});
  }

 private:
  FareyWalk(const Value& behind, const Value& value, std::int64_t order)
      : behind_(behind), value_(value), order_(order) {}

  Value behind_;
  Value value_;
  std::int64_t order_;
};

}  // namespace twentyfour::detail
