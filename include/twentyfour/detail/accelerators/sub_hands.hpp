// Numbers the sub-hands of a hand whose cards may be used in any order. A sub-hand is any choice of its cards.
//
// Equal cards are interchangeable, so a sub-hand is a count of each different card, and its number is those counts read
// as the digits of a mixed-radix number. For 3 3 8 8, a 3 is worth 1 and an 8 is worth 3:
//
//     0: -    1: 3    2: 3 3    3: 8    4: 3 8    5: 3 3 8    6: 8 8    7: 3 8 8    8: 3 3 8 8
//
// That is 9 sub-hands rather than 16, and adding or taking away cards is plain addition or subtraction of the numbers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour::detail {

using SubHand = std::uint32_t;

/// A sub-hand cut in two: the cards on either side of an expression's last step.
struct Cut {
  SubHand first;
  SubHand second;

  /// Then each pair of values turns up in both orders anyway, so a search tries a - b but not b - a.
  [[nodiscard]] bool has_twins() const { return first == second; }
  friend bool operator==(const Cut&, const Cut&) = default;
};

class SubHands {
 public:
  template <class Int>
  explicit SubHands(const ValidPuzzle<Int>& puzzle) : SubHands(std::span(puzzle.tokens.data(), puzzle.size)) {}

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
    std::size_t most = 1;
    for (std::size_t i = 0; i < sorted_tokens.size(); ++i) most *= 3;
    cuts_.reserve(most / 2);
  }

  [[nodiscard]] std::size_t count() const { return hands_.size(); }
  [[nodiscard]] SubHand whole() const { return static_cast<SubHand>(count() - 1); }
  [[nodiscard]] std::size_t size(SubHand hand) const { return hands_[hand].size; }
  /// A bit for each card. Among equal cards a sub-hand takes the first.
  [[nodiscard]] unsigned places(SubHand hand) const { return hands_[hand].places; }
  [[nodiscard]] unsigned positions(SubHand hand) const { return places(hand); }
  [[nodiscard]] bool contains(SubHand hand, SubHand part) const { return (places(part) & ~places(hand)) == 0; }
  [[nodiscard]] std::span<const SubHand> of_size(std::size_t size) const {
    return {by_size_.data() + size_ends_[size], by_size_.data() + size_ends_[size + 1]};
  }

  /// All but its last card, and that card.
  [[nodiscard]] Cut last_card_off(SubHand hand) const {
    const SubHand* card = &of_size(1).back();
    while (!contains(hand, *card)) --card;
    return {hand - *card, *card};
  }

  /// Each way to cut `hand` in two, with the smaller side first. Even cuts lead: they find most solutions for least
  /// work.
  std::span<const Cut> cuts(SubHand hand) {
    if (hands_[hand].cuts.empty() && size(hand) > 1) list_cuts(hand);
    return hands_[hand].cuts;
  }

 private:
  struct Entry {
    unsigned places = 0;
    std::uint8_t size = 0;
    std::span<const Cut> cuts = {};
  };

  void list_cuts(SubHand hand) {
    const std::size_t begin = cuts_.size();
    for (std::size_t side_size = size(hand) / 2; side_size > 0; --side_size) {
      for (const SubHand side : of_size(side_size)) {
        if (!contains(hand, side)) continue;
        if (2 * side_size < size(hand) || side <= hand - side) cuts_.push_back({side, hand - side});
      }
    }
    hands_[hand].cuts = std::span(cuts_).subspan(begin);
  }

  std::vector<Entry> hands_;
  std::vector<SubHand> by_size_;
  std::array<std::size_t, max_cards + 2> size_ends_{};
  std::vector<Cut> cuts_;
};

}  // namespace twentyfour::detail
