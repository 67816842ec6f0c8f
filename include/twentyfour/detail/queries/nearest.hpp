// Walks through every value that a hand makes, keeping the nearest on each side of the target.
#pragma once

#include <array>
#include <boost/rational.hpp>
#include <cmath>
#include <optional>
#include <vector>

#include "../search/search.hpp"

namespace twentyfour::detail {

template <class Int>
class Nearest {
 public:
  explicit Nearest(const Fraction<Int>& target) : target_(target) {}

  template <class MakeCode>
  void offer(const Fraction<Int>& value, const MakeCode& make_code) {
    const Fraction<Int> gap = value - target_;
    Side& side = sides_[gap.top > 0 ? 1 : 0];
    // A rough figure, with a wide margin, spares nearly every value the exact comparison.
    const double rough = static_cast<double>(magnitude(gap.top)) / static_cast<double>(gap.bottom);
    if (std::isnormal(rough) && rough > side.rough * 1.001) return;
    const boost::rational<Int> distance(magnitude(gap.top), gap.bottom);
    if (side.code.empty() || distance < side.distance)
      side = {make_code(), distance, std::isnormal(rough) ? rough : HUGE_VAL};
  }

  /// A way to the nearest value, or to both if one on each side is as near.
  [[nodiscard]] std::vector<Code> codes() const {
    std::vector<Code> found;
    for (std::size_t i = 0; i < 2; ++i) {
      const bool is_beaten = !sides_[1 - i].code.empty() && sides_[1 - i].distance < sides_[i].distance;
      if (!sides_[i].code.empty() && !is_beaten) found.push_back(sides_[i].code);
    }
    return found;
  }

 private:
  struct Side {
    Code code;
    boost::rational<Int> distance;
    double rough = HUGE_VAL;
  };

  Fraction<Int> target_;
  std::array<Side, 2> sides_;
};

struct NearestFound {
  std::vector<Code> codes;
  std::optional<Stop> stopped;
};

template <class Int>
NearestFound find_nearest(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  Nearest<Int> nearest(puzzle.target);
  const std::optional<Stop> stopped = until_stopped([&] {
    if (puzzle.engine == Engine::pair_reduction) {
      return each_tree(puzzle, meter, [&](const Tree<Int>& tree) {
        nearest.offer({tree.value.numerator(), tree.value.denominator()}, [&] { return tree.canonical(); });
        return false;
      });
    }
    SubHandSearch<Int> search(puzzle, Keep::one_way, meter);
    search.each_hand([&](SubHand hand) {
      if (const auto place = search.lone_card(hand))
        nearest.offer(puzzle.cards[*place], [&] { return Code(1, puzzle.tokens[*place]); });
      search.graph().each_value(hand, [&](const Fraction<Int>& value, const Way& way) {
        nearest.offer(value, [&] { return search.any_code(way); });
      });
      return false;
    });
  });
  return {nearest.codes(), stopped};
}

}  // namespace twentyfour::detail
