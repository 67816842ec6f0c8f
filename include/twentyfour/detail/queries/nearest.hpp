// Walks through every value that a hand makes, keeping the nearest on each side of the target.
#pragma once

#include <array>
#include <boost/rational.hpp>
#include <cfloat>
#include <cstdlib>
#include <optional>
#include <vector>

#include "../search/search.hpp"

namespace twentyfour::detail {

/// The sign of (middle - low) - (high - middle). Under house rules the differences need not fit 64 bits.
template <class Int>
int compare_gaps(const boost::rational<Int>& low, const boost::rational<Int>& middle,
                 const boost::rational<Int>& high) {
  const auto compare = [](const auto& a, const auto& b) { return static_cast<int>(b < a) - static_cast<int>(a < b); };
  if constexpr (std::is_same_v<Int, std::int64_t>) {
    // Each gap times the middle's denominator, as a whole part and a fraction.
    const auto gap = [&](const boost::rational<Int>& side, Int sign) {
      TwoWords whole = long_product(sign * side.numerator(), middle.denominator()) +
                       long_product(-sign * middle.numerator(), side.denominator());
      const boost::rational<Int> rest(long_divide(whole, side.denominator()), side.denominator());
      return std::pair(std::pair(whole.high, whole.low), rest);
    };
    const auto below = gap(low, -1);
    const auto above = gap(high, 1);
    return below.first == above.first ? compare(below.second, above.second) : compare(below.first, above.first);
  } else {
    return compare(middle - low, high - middle);
  }
}

template <class Int>
class Nearest {
 public:
  explicit Nearest(const Fraction<Int>& target) : target_(target.top, target.bottom) {}

  template <class MakeCode>
  void offer(const Fraction<Int>& value, const MakeCode& make_code) {
    // A rough figure, with a wide margin, spares nearly every value the exact comparison.
    const auto top = static_cast<double>(value.top);
    const auto bottom = static_cast<double>(value.bottom);
    const bool is_known = std::abs(top) < 1e150 && bottom < 1e150;
    const double rough = is_known ? top / bottom : 0;
    const bool is_far = is_known && (rough < below_.rough || rough > above_.rough);
    if (is_far && !is_checked) return;
    const boost::rational<Int> exact(value.top, value.bottom);
    if (is_far) return confirm(rough < below_.rough ? exact < below_.value : above_.value < exact);
    const double margin = std::abs(rough) * 1e-9;
    if (target_ < exact) {
      if (above_.code.empty() || exact < above_.value)
        above_ = {make_code(), exact, is_known ? rough + margin : DBL_MAX};
    } else if (below_.code.empty() || below_.value < exact) {
      below_ = {make_code(), exact, is_known ? rough - margin : -DBL_MAX};
    }
  }

  /// A way to the nearest value, or to both if one on each side is as near.
  [[nodiscard]] std::vector<Code> codes() const {
    const int order =
        below_.code.empty() || above_.code.empty() ? 0 : compare_gaps(below_.value, target_, above_.value);
    std::vector<Code> found;
    if (!below_.code.empty() && order <= 0) found.push_back(below_.code);
    if (!above_.code.empty() && order >= 0) found.push_back(above_.code);
    return found;
  }

 private:
  struct Side {
    Code code;
    boost::rational<Int> value;
    double rough;  // Nothing beyond this is nearer.
  };

  boost::rational<Int> target_;
  Side below_{{}, {}, -DBL_MAX};
  Side above_{{}, {}, DBL_MAX};
};

struct NearestFound {
  std::vector<Code> codes;
  std::optional<Stop> stopped;
};

template <class Int>
NearestFound find_nearest(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  const FloatEnvironment floats;
  Nearest<Int> nearest(puzzle.target);
  const std::optional<Stop> stopped = until_stopped([&] {
    with_search<Wanted::each_value>(puzzle, 1, meter, [&](auto&& search) {
      search.each_value([&](const Fraction<Int>& value, const auto& make_code) { nearest.offer(value, make_code); });
    });
  });
  return {nearest.codes(), stopped};
}

}  // namespace twentyfour::detail
