// Walks through every value that a hand makes, keeping the nearest on each side of the target.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "../rational.hpp"
#include "sub_hand_search.hpp"

namespace twentyfour::detail {

template <class Int>
class Nearest {
 public:
  struct Found {
    BasicRational<Int> value;
    BasicRational<Int> distance;
    Code code;
  };

  /// What has been found stays valid if the meter ends the search.
  template <class Work>
  void search(const Puzzle<Work>& puzzle, Meter& meter) {
    SubHandSearch<Work> search(puzzle, Keep::one_way, meter);
    std::array<double, 2> nearest{HUGE_VAL, HUGE_VAL};
    const auto offer = [&](const Fraction<Work>& value, const auto& make_code) {
      const Fraction<Work> gap = value - puzzle.target;
      const bool above = gap.top > 0;
      // A rough figure, with a wide margin, spares nearly every value the exact comparison.
      const double rough = static_cast<double>(magnitude(gap.top)) / static_cast<double>(gap.bottom);
      if (std::isnormal(rough) && rough > nearest[above] * 1.001) return;
      const BasicRational<Int> distance(convert<Int>(magnitude(gap.top)), convert<Int>(gap.bottom));
      std::optional<Found>& side = sides_[above];
      if (side && side->distance <= distance) return;
      side = Found{{convert<Int>(value.top), convert<Int>(value.bottom)}, distance, make_code()};
      nearest[above] = std::isnormal(rough) ? rough : HUGE_VAL;
    };
    search.each_hand([&](SubHand hand) {
      if (const auto place = search.lone_card(hand))
        offer(puzzle.cards[*place], [&] { return Code(1, puzzle.tokens[*place]); });
      search.graph().each_value(hand, [&](const Fraction<Work>& value, const Way& way) {
        offer(value, [&] { return search.any_code(way); });
      });
      return false;
    });
  }

  /// The nearest value, or both if one on each side is as near.
  [[nodiscard]] std::vector<Found> best() const {
    std::vector<Found> found;
    for (const std::optional<Found>& side : sides_) {
      if (!side) continue;
      if (!found.empty() && side->distance < found[0].distance) found.clear();
      if (found.empty() || side->distance == found[0].distance) found.push_back(*side);
    }
    return found;
  }

 private:
  std::array<std::optional<Found>, 2> sides_;
};

}  // namespace twentyfour::detail
