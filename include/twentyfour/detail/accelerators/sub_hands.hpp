// The sub-hands of a hand, and the ways to cut each in two. A sub-hand is any choice of the hand's cards.
//
// Equal cards are interchangeable, so a sub-hand is a count of each different card, and its number is those counts read
// as the digits of a mixed-radix number. For 3 3 8 8, a 3 is worth 1 and an 8 is worth 3:
//
//     0: -    1: 3    2: 3 3    3: 8    4: 3 8    5: 3 3 8    6: 8 8    7: 3 8 8    8: 3 3 8 8
//
// That is 9 sub-hands rather than 16, and adding or taking away cards is plain addition or subtraction of the numbers.
//
// Where the cards must stay in order, a sub-hand is a sequence instead, and its number is only a name. It is cut only
// into a left and a right part, so nine cards have 45 sub-hands rather than 511:
//
//     1 2 3 4   ->   1 2 | 3 4,   1 | 2 3 4,   1 2 3 | 4
//
// The order of the cuts decides which solution is found first. Seeded puzzles and ratings depend on it.
#pragma once

#include <array>
#include <bit>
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
};

class SubHands {
 public:
  template <class Int>
  explicit SubHands(const ValidPuzzle<Int>& puzzle)
      : lead_(puzzle.in_order          ? Lead::leftmost
              : puzzle.has_house_rules ? Lead::earlier
                                       : Lead::smaller) {
    for (std::size_t at = 0; at < puzzle.size; ++at) tokens_[at] = puzzle.tokens[puzzle.place_at[at]];
    puzzle.in_order ? number_sequences(puzzle.size, puzzle.any_cards) : number_choices(puzzle.size);
  }

  /// Of cards that may be used in any order.
  SubHands(const std::array<char, max_cards>& sorted_tokens, std::size_t cards) : tokens_(sorted_tokens) {
    number_choices(cards);
  }

  [[nodiscard]] std::size_t count() const { return hands_.size(); }
  [[nodiscard]] SubHand whole() const { return static_cast<SubHand>(count() - 1); }
  [[nodiscard]] std::size_t size(SubHand hand) const { return hands_[hand].size; }
  /// A bit for each card. Among equal cards a sub-hand takes the first.
  [[nodiscard]] unsigned positions(SubHand hand) const { return hands_[hand].positions; }
  /// Not for cards in order.
  [[nodiscard]] bool contains(SubHand hand, SubHand part) const { return (positions(part) & ~positions(hand)) == 0; }
  [[nodiscard]] std::span<const SubHand> of_size(std::size_t size) const {
    return {by_size_.data() + size_ends_[size], by_size_.data() + size_ends_[size + 1]};
  }

  /// The cut after so many of its cards, counted from the left.
  [[nodiscard]] Cut cut_after(SubHand hand, std::size_t cards) const {
    unsigned right = positions(hand);
    for (; cards > 0; --cards) right &= right - 1;
    return {find(spelling(positions(hand) ^ right)), find(spelling(right))};
  }

  /// Each different way to cut `hand` in two. Even cuts lead: they find most solutions for least work.
  std::span<const Cut> cuts(SubHand hand) {
    if (hands_[hand].cuts.empty() && size(hand) > 1) list_cuts(hand);
    return hands_[hand].cuts;
  }

 private:
  /// Which side of a cut is its first.
  enum class Lead {
    smaller,  // The one with fewer cards.
    earlier,  // Under house rules, the one whose cards come first in a dictionary's order.
    leftmost  // For cards in order.
  };

  struct Entry {
    unsigned positions = 0;
    unsigned size = 0;
    std::uint64_t spelling = 0;
    std::span<const Cut> cuts = {};
  };

  /// The cards at these positions as the hexadecimal digits of a number, from its highest digit down. Two choices are
  /// one sub-hand if they are spelled alike.
  [[nodiscard]] std::uint64_t spelling(unsigned positions) const {
    std::uint64_t digits = 0;
    for (std::size_t cards = 0; positions != 0; positions &= positions - 1)
      digits |= digit(static_cast<std::size_t>(std::countr_zero(positions)), cards++);
    return digits;
  }
  [[nodiscard]] std::uint64_t digit(std::size_t position, std::size_t cards_before) const {
    return std::uint64_t{place_of(tokens_[position]) + 1} << 4 * (max_cards - cards_before);
  }

  /// `count()` if there is none.
  [[nodiscard]] SubHand find(std::uint64_t spelled) const {
    SubHand hand = 0;
    while (hand < count() && hands_[hand].spelling != spelled) ++hand;
    return hand;
  }

  void number_choices(std::size_t cards) {
    hands_.reserve(std::size_t{1} << cards);
    hands_.emplace_back();
    std::size_t with_one_fewer = 0;  // How many sub-hands lack the current kind of card.
    for (std::size_t place = 0; place < cards; ++place) {
      if (place_of(tokens_[place]) == place) with_one_fewer = count();
      for (std::size_t end = count(), index = end - with_one_fewer; index < end; ++index) {
        const Entry& old = hands_[index];
        hands_.push_back({old.positions | 1U << place, old.size + 1, old.spelling | digit(place, old.size)});
      }
    }
    sort_by_size(cards);
  }

  /// With `allows_gaps`, a sequence may skip cards.
  void number_sequences(std::size_t cards, bool allows_gaps) {
    hands_.emplace_back();
    for (unsigned positions = 1; positions < 1U << cards; ++positions) {
      const bool has_gap = !std::has_single_bit((positions >> std::countr_zero(positions)) + 1);
      if ((allows_gaps || !has_gap) && find(spelling(positions)) == count())
        hands_.push_back({positions, static_cast<unsigned>(std::popcount(positions)), spelling(positions)});
    }
    sort_by_size(cards);
  }

  void sort_by_size(std::size_t cards) {
    by_size_.reserve(count());
    for (std::size_t wanted = 0; wanted <= cards; ++wanted) {
      for (SubHand hand = 0; hand < count(); ++hand) {
        if (size(hand) == wanted) by_size_.push_back(hand);
      }
      size_ends_[wanted + 1] = by_size_.size();
    }
  }

  void list_cuts(SubHand hand) {
    // Each card goes to one side of a cut, to the other, or to neither. So there is room for all, and they never move.
    std::size_t most = 1;
    for (std::size_t card = 0; cuts_.empty() && card < size(whole()); ++card) most *= 3;
    cuts_.reserve(most / 2);

    const std::size_t begin = cuts_.size();
    for (std::size_t cards = size(hand) / 2; cards > 0; --cards) {
      if (lead_ == Lead::leftmost) {
        cuts_.push_back(cut_after(hand, cards));
        if (2 * cards < size(hand)) cuts_.push_back(cut_after(hand, size(hand) - cards));
        continue;
      }
      for (const SubHand side : of_size(cards)) {
        if (!contains(hand, side) || (2 * cards == size(hand) && side > hand - side)) continue;
        const bool swaps = lead_ == Lead::earlier && hands_[hand - side].spelling < hands_[side].spelling;
        cuts_.push_back(swaps ? Cut{hand - side, side} : Cut{side, hand - side});
      }
    }
    hands_[hand].cuts = std::span(cuts_).subspan(begin);
  }

  std::array<char, max_cards> tokens_{};  // By position.
  Lead lead_ = Lead::smaller;
  std::vector<Entry> hands_;
  std::vector<SubHand> by_size_;
  std::array<std::size_t, max_cards + 2> size_ends_{};
  std::vector<Cut> cuts_;
};

}  // namespace twentyfour::detail
