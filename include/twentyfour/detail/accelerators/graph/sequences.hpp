// Numbers the sub-hands of a hand under house rules, as `SubHands` does for the ordinary game. Here a sub-hand is a
// sequence of cards. Where the cards must stay in order, it is cut only into a left and a right part:
//
//     1 2 3 4   ->   1 2 | 3 4,   1 | 2 3 4,   1 2 3 | 4
//
// so nine cards have 45 sub-hands rather than 511. Otherwise the sequence is sorted, and is cut in every way.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "../sub_hands.hpp"

namespace twentyfour::detail {

class Sequences {
 public:
  template <class Int>
  explicit Sequences(const ValidPuzzle<Int>& puzzle)
      : in_order_(puzzle.in_order), at_positions_(std::size_t{1} << puzzle.size) {
    std::map<Code, SubHand> known;
    hands_.reserve(64);
    for (unsigned positions = 1; positions < at_positions_.size(); ++positions) {
      const unsigned shifted = positions >> std::countr_zero(positions);
      const bool has_gap = (shifted & (shifted + 1)) != 0;
      if (has_gap && in_order_ && !puzzle.any_cards) continue;
      Code cards;
      for (std::size_t at = 0; at < puzzle.size; ++at) {
        if ((positions >> at & 1) != 0) cards += puzzle.tokens[puzzle.place_at[at]];
      }
      const auto [entry, is_new] = known.try_emplace(cards, static_cast<SubHand>(count()));
      at_positions_[positions] = static_cast<std::uint16_t>(entry->second);
      if (!is_new) continue;
      by_size_[cards.size()].push_back(entry->second);
      hands_.push_back({std::move(cards), positions, puzzle.places_at(positions)});
    }
  }

  [[nodiscard]] std::size_t count() const { return hands_.size(); }
  [[nodiscard]] SubHand whole() const { return at_positions_.back(); }
  [[nodiscard]] std::size_t size(SubHand hand) const { return hands_[hand].cards.size(); }
  [[nodiscard]] unsigned places(SubHand hand) const { return hands_[hand].places; }
  /// Of the first choice of cards that gives this sequence.
  [[nodiscard]] unsigned positions(SubHand hand) const { return hands_[hand].positions; }
  [[nodiscard]] std::span<const SubHand> of_size(std::size_t size) const { return by_size_[size]; }

  /// All but its last card, and that card.
  [[nodiscard]] Cut last_card_off(SubHand hand) const {
    return cut_off(hand, positions(hand) ^ std::bit_floor(positions(hand)));
  }

  /// Each different way to cut `hand` in two. Even cuts lead: they find most solutions for least work.
  std::span<const Cut> cuts(SubHand hand) {
    std::vector<Cut>& found = hands_[hand].cuts;
    if (!found.empty()) return found;
    const auto add = [&](const Cut& cut) {
      if (std::find(found.begin(), found.end(), cut) == found.end()) found.push_back(cut);
    };
    const unsigned all = positions(hand);
    for (std::size_t side = size(hand) / 2; side > 0; --side) {
      if (in_order_) {
        add(cut_off(hand, leftmost(all, side)));
        add(cut_off(hand, leftmost(all, size(hand) - side)));
        continue;
      }
      for (unsigned chosen = 1; chosen < all; ++chosen) {
        if ((chosen & ~all) != 0 || static_cast<std::size_t>(std::popcount(chosen)) != side) continue;
        Cut cut = cut_off(hand, chosen);
        if (hands_[cut.second].cards < hands_[cut.first].cards) std::swap(cut.first, cut.second);
        add(cut);
      }
    }
    return found;
  }

 private:
  struct Entry {
    Code cards;
    unsigned positions;
    unsigned places;
    std::vector<Cut> cuts = {};
  };

  [[nodiscard]] Cut cut_off(SubHand hand, unsigned first_positions) const {
    return {at_positions_[first_positions], at_positions_[positions(hand) ^ first_positions]};
  }

  static unsigned leftmost(unsigned positions, std::size_t count) {
    unsigned rest = positions;
    for (; count > 0; --count) rest &= rest - 1;
    return positions ^ rest;
  }

  bool in_order_;
  std::vector<std::uint16_t> at_positions_;  // The sub-hand of each set of positions.
  std::vector<Entry> hands_;
  std::array<std::vector<SubHand>, max_cards + 1> by_size_;
};

}  // namespace twentyfour::detail
