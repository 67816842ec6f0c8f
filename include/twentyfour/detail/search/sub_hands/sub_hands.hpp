// Numbers the sub-hands of a hand. Equal cards are interchangeable, so a sub-hand is a count of each different card,
// read as the digits of one number. Taking cards away is then plain subtraction, and 5 5 5 5 has 5 sub-hands, not 16.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../../form/code.hpp"

namespace twentyfour::detail {

using SubHand = std::uint32_t;

class SubHands {
 public:
  explicit SubHands(std::span<const char> sorted_tokens) : places_(1, 0), sizes_(1, 0) {
    std::size_t with_one_fewer = 0;  // How many sub-hands lack the current kind of card.
    for (std::size_t place = 0; place < sorted_tokens.size(); ++place) {
      if (place_of(sorted_tokens[place]) == place) with_one_fewer = count();
      for (std::size_t end = count(), old = end - with_one_fewer; old < end; ++old) {
        places_.push_back(places_[old] | 1U << place);
        sizes_.push_back(sizes_[old] + 1);
      }
    }
    splits_.resize(count());
  }

  [[nodiscard]] std::size_t count() const { return places_.size(); }
  [[nodiscard]] SubHand whole() const { return static_cast<SubHand>(count() - 1); }
  [[nodiscard]] std::size_t size(SubHand hand) const { return sizes_[hand]; }
  /// A bit for each card. Among equal cards a sub-hand takes the first.
  [[nodiscard]] unsigned places(SubHand hand) const { return places_[hand]; }

  /// The smaller side of each way to cut `hand` in two. Even cuts come first: they find most solutions for least work.
  const std::vector<SubHand>& splits(SubHand hand) {
    std::vector<SubHand>& sides = splits_[hand];
    if (!sides.empty()) return sides;
    for (std::size_t side_size = size(hand) / 2; side_size > 0; --side_size) {
      for (SubHand side = 1; side < hand; ++side) {
        if (size(side) != side_size || (places(side) & ~places(hand)) != 0) continue;
        if (2 * side_size < size(hand) || side <= hand - side) sides.push_back(side);
      }
    }
    return sides;
  }

 private:
  std::vector<unsigned> places_;
  std::vector<unsigned> sizes_;
  std::vector<std::vector<SubHand>> splits_;
};

}  // namespace twentyfour::detail
