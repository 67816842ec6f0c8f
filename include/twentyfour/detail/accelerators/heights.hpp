// Pruning by height. The height of a fraction p/q in lowest terms is |p| + q, and no step of + - * / gives a result
// that is higher than the product of its operands' heights (docs/overflow.md has the proof). So:
//
//   - each sub-hand has a ceiling, and need not be asked for anything higher. 1 2 3 makes nothing above 2 * 3 * 4 = 24,
//     so it cannot make 1/30, nor 23/2;
//   - for a high goal, only the highest values of the other side need a look. To make 1000 with 1 2 3, that side must
//     have a height of at least 1001 / 24. That is its floor, and its table can leave out all that is lower.
//
// Heights are doubles, since their products need not fit any integer. Each is rounded to the side that prunes less.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cstddef>
#include <vector>

#include "sub_hands.hpp"
#include "thresholds.hpp"
#include "value_screen.hpp"

namespace twentyfour::detail {

/// Far more than all the roundings, even of a float.
inline constexpr double height_margin = 1 + 0x1p-16;

/// At least the height, at no cost: that of the fraction as it stands, reduced or not.
template <class Int>
double height_at_most(const Fraction<Int>& value) {
  return (std::abs(static_cast<double>(value.top)) + static_cast<double>(value.bottom)) * height_margin;
}

/// At most the height, and very near it. This takes a greatest common divisor.
template <class Int>
double height_at_least(const Fraction<Int>& value) {
  const double common = value.bottom == 1 ? 1 : static_cast<double>(detail::gcd(value.top, value.bottom));
  return height_at_most(value) / common / (height_margin * height_margin);
}

template <class Int>
inline bool is_within(double ceiling, const Fraction<Int>& value) {
  return height_at_most(value) <= ceiling || height_at_least(value) <= ceiling;
}

/// False only if the value is lower than that.
template <class Int>
inline bool reaches(double floor, const Fraction<Int>& value) {
  if constexpr (can_screen<Int>) {
    return floor < threshold::least_useful_floor ||
           (height_at_most(value) >= floor &&
            height_at_least(value) * height_margin * height_margin * height_margin >= floor);
  }
  return true;
}

class Ceilings {
 public:
  /// Powers and factorials can make anything from little, and a double cannot hold every `BigInt`. Nothing is pruned
  /// then.
  template <class Int>
  Ceilings(const ValidPuzzle<Int>& puzzle, const SubHands& hands) {
    if constexpr (can_screen<Int>) {
      if (has_other_operation(puzzle.operations)) return;
      std::array<double, max_cards> heights{};
      std::array<double, max_cards> sizes{};
      for (std::size_t place = 0; place < puzzle.size; ++place) {
        heights[place] = height_at_most(puzzle.cards[place]);
        // A card that is joined shifts the others by its digits, as 9 or 99 might. See `highest_as_numeral`.
        double shift = 10 * height_margin;
        while (shift < heights[place]) shift *= 10;
        if ((puzzle.joinable >> place & 1) != 0) heights[place] = puzzle.numeral_rules.points ? 2 * shift : shift;
        sizes[place] = (std::max)(heights[place] - 1, 2.0);
      }
      // In integers no sub-hand makes more than the product of its cards, if each counts as at least 2: a + b <= a * b.
      const bool is_whole = !puzzle.rule.steps.fractions && puzzle.joinable == 0;
      bounds_.reserve(hands.count());
      for (SubHand hand = 0; hand < hands.count(); ++hand) {
        double growth = 1;
        double size = height_margin;
        for (unsigned places = puzzle.places_at(hands.positions(hand)); places != 0; places &= places - 1) {
          growth *= heights[static_cast<std::size_t>(std::countr_zero(places))];
          size *= sizes[static_cast<std::size_t>(std::countr_zero(places))];
        }
        bounds_.push_back({growth, is_whole ? (std::min)(growth, size + 1) : growth});
      }
    }
  }

  [[nodiscard]] bool apply() const { return !bounds_.empty(); }
  [[nodiscard]] double operator[](SubHand hand) const { return apply() ? bounds_[hand].ceiling : DBL_MAX; }
  /// The product of its cards' heights. No value can grow by more than that through those cards.
  [[nodiscard]] double growth(SubHand hand) const { return bounds_[hand].growth; }

  /// When more is known, as once all the values of a sub-hand are listed.
  void lower(SubHand hand, double ceiling) {
    if (apply()) bounds_[hand].ceiling = (std::min)(bounds_[hand].ceiling, ceiling);
  }

  /// False only if the sub-hand cannot make the value.
  template <class Int>
  [[nodiscard]] bool admit(SubHand hand, const Fraction<Int>& value) const {
    if constexpr (can_screen<Int>) return !apply() || is_within(bounds_[hand].ceiling, value);
    return true;
  }

 private:
  struct Bounds {
    double growth;
    double ceiling;
  };

  std::vector<Bounds> bounds_;
};

}  // namespace twentyfour::detail
