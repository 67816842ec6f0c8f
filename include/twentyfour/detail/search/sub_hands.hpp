// Numbers the sub-hands of a hand. Equal cards are interchangeable, so a sub-hand is a count of each different card,
// read as the digits of one number. Taking cards away is then plain subtraction, and 5 5 5 5 has 5 sub-hands, not 16.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../../hand.hpp"
#include "../form/code.hpp"

namespace twentyfour::detail {

using SubHand = std::uint32_t;

class SubHands {
 public:
  explicit SubHands(std::span<const char> sorted_tokens) {
    hands_.reserve(std::size_t{1} << sorted_tokens.size());
    hands_.emplace_back();
    std::size_t with_one_fewer = 0;  // How many sub-hands lack the current kind of card.
    for (std::size_t place = 0; place < sorted_tokens.size(); ++place) {
      if (place_of(sorted_tokens[place]) == place) with_one_fewer = count();
      for (std::size_t end = count(), old = end - with_one_fewer; old < end; ++old) {
        hands_.push_back({hands_[old].places | 1U << place, static_cast<std::uint8_t>(hands_[old].size + 1)});
      }
    }
    by_size_.reserve(count());
    for (std::size_t wanted = 0; wanted <= sorted_tokens.size(); ++wanted) {
      for (SubHand hand = 0; hand < count(); ++hand) {
        if (size(hand) == wanted) by_size_.push_back(hand);
      }
      size_ends_[wanted + 1] = by_size_.size();
    }
    // A bound on all cuts, so that the lists below never move.
    std::size_t cuts = 1;
    for (std::size_t i = 0; i < sorted_tokens.size(); ++i) cuts *= 3;
    sides_.reserve(cuts / 2);
  }

  [[nodiscard]] std::size_t count() const { return hands_.size(); }
  [[nodiscard]] SubHand whole() const { return static_cast<SubHand>(count() - 1); }
  [[nodiscard]] std::size_t size(SubHand hand) const { return hands_[hand].size; }
  /// A bit for each card. Among equal cards a sub-hand takes the first.
  [[nodiscard]] unsigned places(SubHand hand) const { return hands_[hand].places; }
  [[nodiscard]] bool contains(SubHand hand, SubHand part) const { return (places(part) & ~places(hand)) == 0; }
  [[nodiscard]] std::span<const SubHand> of_size(std::size_t size) const {
    return {by_size_.data() + size_ends_[size], by_size_.data() + size_ends_[size + 1]};
  }

  [[nodiscard]] SubHand of_card(char token) const {
    const SubHand* card = of_size(1).data();
    while (places(*card) != 1U << place_of(token)) ++card;
    return *card;
  }

  /// No cut will have it for a side. Call it before `splits`.
  void leave_out(SubHand hand) { hands_[hand].is_side = false; }

  /// The smaller side of each way to cut `hand` in two. Even cuts come first: they find most solutions for least work.
  std::span<const SubHand> splits(SubHand hand) {
    if (hands_[hand].splits.empty() && size(hand) > 1) list_splits(hand);
    return hands_[hand].splits;
  }

 private:
  struct Entry {
    unsigned places = 0;
    std::uint8_t size = 0;
    bool is_side = true;
    std::span<const SubHand> splits = {};
  };

  void list_splits(SubHand hand) {
    const std::size_t begin = sides_.size();
    for (std::size_t side_size = size(hand) / 2; side_size > 0; --side_size) {
      for (const SubHand side : of_size(side_size)) {
        if (!hands_[side].is_side || !contains(hand, side) || !hands_[hand - side].is_side) continue;
        if (2 * side_size < size(hand) || side <= hand - side) sides_.push_back(side);
      }
    }
    hands_[hand].splits = std::span(sides_).subspan(begin);
  }

  std::vector<Entry> hands_;
  std::vector<SubHand> by_size_;
  std::array<std::size_t, max_cards + 2> size_ends_{};
  std::vector<SubHand> sides_;
};

}  // namespace twentyfour::detail
