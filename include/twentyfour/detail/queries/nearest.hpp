// The nearest value to a target that a hand makes. The search is given a window, which closes in on the target as
// nearer values turn up. For 3.14159, once 22/7 = 3.14286 is found, only 3.14032 to 3.14286 is left to search.
#pragma once

#include <algorithm>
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
  /// No value that is offered has a denominator above `most_denominator`, unless that is 0.
  Nearest(const Fraction<Int>& target, double most_denominator)
      : target_(target.top, target.bottom), rough_target_(roughly(target)), most_denominator_(most_denominator) {}

  /// It holds every other value that is as near as the nearest so far.
  [[nodiscard]] const Window& window() const { return window_; }

  void offer(const Fraction<Int>& value, const MakeCode& make_code) {
    // A rough figure spares nearly every value the exact comparison.
    const std::optional<double> rough = roughly(value);
    if (rough && !window_.holds(*rough)) return;
    const boost::rational<Int> exact(value.top, value.bottom);
    const bool is_above = target_ < exact;
    Side& side = is_above ? above_ : below_;
    if (!side.code.empty() && !(is_above ? exact < side.value : side.value < exact)) return;
    side = {make_code(), exact};
    if (!rough || !rough_target_) return;
    // p/q differs from any other value r/s by at least 1 / (q s). The window leaves it out, since it may have millions
    // of ways.
    const double gap =
        most_denominator_ == 0 ? 0 : 0.5 / (static_cast<double>(exact.denominator()) * most_denominator_);
    const double margin = (std::abs(*rough) + std::abs(*rough_target_)) * 0x1p-40;
    side.distance = std::abs(*rough - *rough_target_) - margin;
    least_distance_ = (std::min)(least_distance_, side.distance + 2 * margin);
    const double mirrored = 2 * *rough_target_ - *rough;
    window_ = window_ & (is_above ? Window{mirrored - margin, *rough - gap + margin}
                                  : Window{*rough + gap - margin, mirrored + margin});
  }

  /// A way to the nearest value, or to both if one on each side is as near. The rough distances nearly always tell
  /// which, and spare the exact comparison.
  [[nodiscard]] std::vector<Code> codes() const {
    const auto is_near = [&](const Side& side) { return !side.code.empty() && side.distance <= least_distance_; };
    const int order = is_near(below_) && is_near(above_) ? compare_gaps(below_.value, target_, above_.value) : 0;
    std::vector<Code> found;
    if (is_near(below_) && order <= 0) found.push_back(below_.code);
    if (is_near(above_) && order >= 0) found.push_back(above_.code);
    return found;
  }

 private:
  struct Side {
    Code code;
    boost::rational<Int> value;
    double distance = 0;  // A lower bound on that from the target.
  };

  /// Nothing if it is too long for a window.
  static std::optional<double> roughly(const Fraction<Int>& value) {
    const auto top = static_cast<double>(value.top);
    const auto bottom = static_cast<double>(value.bottom);
    return std::abs(top) < Window::far_away && bottom < Window::far_away ? std::optional(top / bottom) : std::nullopt;
  }

  boost::rational<Int> target_;
  std::optional<double> rough_target_;
  double most_denominator_;
  Window window_;
  double least_distance_ = DBL_MAX;  // An upper bound on that of the nearer side.
  Side below_;
  Side above_;
};

struct NearestFound {
  std::vector<Code> codes;
  std::optional<Stop> stopped;
};

template <class Int>
NearestFound find_nearest(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  return with_default_floats([&] {
    Nearest<Int> nearest(puzzle.target, most_denominator(puzzle));
    const auto offer = [&](const Fraction<Int>& value, const MakeCode& make_code) { nearest.offer(value, make_code); };
    const std::optional<Stop> stopped = until_stopped([&] {
      with_search<Wanted::nearest>(puzzle, {1}, meter,
                                   [&](auto&& search) { search.each_value_in(nearest.window(), offer); });
    });
    return NearestFound{nearest.codes(), stopped};
  });
}

}  // namespace twentyfour::detail
