// The nearest value to a target that a hand makes. A large hand has too many values to walk through, but heights
// (heights.hpp) help in two ways. The cards 1 to 9 make nothing higher than 3,628,800, so for the target 100003:
//
//   - a value nearby has a denominator below 40. Those are few enough to try one by one, nearest first;
//   - if that takes too long, the walk can keep to values that are nearly as high as the target. It goes lower only if
//     none of those lies between the target and 0.
#pragma once

#include <array>
#include <boost/rational.hpp>
#include <cfloat>
#include <cstdlib>
#include <optional>
#include <vector>

#include "../number/farey.hpp"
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

  /// The size of the nearest value so far between the target and 0, or 0 if there is none.
  [[nodiscard]] double inner_size() const {
    const Side& side = target_.numerator() < 0 ? above_ : below_;
    const double size = target_.numerator() < 0 ? -side.rough : side.rough;
    return (std::max)(size, 0.0);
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

/// Asks `search` for the fractions on either side of the target, nearest first, and says whether it makes one. It gives
/// up after so many `guesses`, or at one below the size `least`.
template <class Int, class Search>
bool try_neighbours(Search& search, const Fraction<Int>& target, Int order, double least, std::size_t guesses,
                    Meter& meter, Nearest<Int>& nearest) {
  const auto exact = [](const Fraction<Int>& value) { return boost::rational<Int>(value.top, value.bottom); };
  bool is_found = false;
  const auto try_next = [&](FareyWalk& walk) {
    if (const std::optional<Code> code = search.any_solution(walk.value())) {
      nearest.offer(walk.value(), [&] { return *code; });
      is_found = true;
    }
    walk.advance();
  };
  auto [down, up] = FareyWalk::from(target, order);
  for (std::size_t guess = 0; guess < guesses && !is_found; ++guess) {
    meter.work(16);
    const int side = compare_gaps(exact(down.value()), exact(target), exact(up.value()));
    if (rough_size((side <= 0 ? down : up).value()) < least || rough_size((side >= 0 ? up : down).value()) < least)
      return false;
    if (side <= 0) try_next(down);
    if (side >= 0) try_next(up);
  }
  return is_found;
}

/// Tries the fractions near the target in turn, and says whether that settled it. It is for 64 bits alone.
template <class Int>
bool guess_nearest(const ValidPuzzle<Int>& puzzle, const NearestPlan& chosen, Meter& meter, Nearest<Int>& nearest) {
  constexpr double most = 0x1p61;  // For the overflow bound: a guess times all the cards, or times another guess.
  const double size = rough_size(puzzle.target);
  if (chosen.guesses == 0 || size > chosen.growth / threshold::growth_over_guessed_size) return false;
  // Down to the size `least`, no value has a larger denominator than `order`.
  const double least = size * threshold::least_share_of_target;
  const double order = puzzle.rule.steps.fractions ? chosen.ceiling / (least + 1) + 1 : 1;
  if ((2 * size + 2 * static_cast<double>(chosen.guesses)) * order > most / chosen.growth) return false;

  bool is_found = false;
  with_search<Wanted::any_solution>(puzzle, {1, static_cast<std::int64_t>(least)}, meter, [&](auto&& search) {
    is_found = try_neighbours(search, puzzle.target, static_cast<Int>(order), least, chosen.guesses, meter, nearest);
  });
  return is_found;
}

/// First by guesses, and then by walks through the values above a floor, which falls until one of them is near.
template <class Int>
void seek_nearest(const ValidPuzzle<Int>& puzzle, Meter& meter, Nearest<Int>& nearest) {
  const NearestPlan chosen = plan_for_nearest(puzzle);
  double floor = 0;
  if constexpr (can_screen<Int>)
    floor = (std::min)(rough_size(puzzle.target) * threshold::least_share_of_target, chosen.ceiling / 2);
  if constexpr (std::is_same_v<Int, std::int64_t>) {
    if (guess_nearest(puzzle, chosen, meter, nearest)) return;
  }
  const auto offer = [&](const Fraction<Int>& value, const auto& make_code) { nearest.offer(value, make_code); };
  for (;; floor = (std::max)(nearest.inner_size(), floor / 2)) {
    if (floor < threshold::least_useful_floor) floor = 0;
    const Goals goals{1, static_cast<std::int64_t>((std::min)(floor, 0x1p62))};
    with_search<Wanted::each_value>(puzzle, goals, meter, [&](auto&& search) { search.each_value(offer); });
    if (nearest.inner_size() >= floor) return;
  }
}

template <class Int>
NearestFound find_nearest(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  Nearest<Int> nearest(puzzle.target);
  const auto seek = [&] { seek_nearest(puzzle, meter, nearest); };
  const std::optional<Stop> stopped = until_stopped([&] { with_default_floats(seek); });
  return {nearest.codes(), stopped};
}

}  // namespace twentyfour::detail
