// Numbers the different hands of a deck without listing them, by the combinatorial number system: a hand's number is,
// summed over its cards in rising order, how many hands of that many cards can be made from lower cards alone.
// Cards in order are simply the digits of the number, so some numbers stand for hands that the deck cannot deal. So
// they do where it deals a fixed number of large cards.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../../deck.hpp"
#include "../../validate.hpp"
#include "../support/count_below.hpp"
#include "../support/meter.hpp"
#include "deck_limits.hpp"

namespace twentyfour::detail {

/// A hand as the piles that its cards come from, in rising order unless their order counts.
struct Draw {
  std::array<std::uint32_t, max_cards> piles{};
  std::size_t size = 0;
};

class HandNumbering {
 public:
  static constexpr std::uint64_t too_many = std::uint64_t{1} << 62;

  HandNumbering(const Deck& deck, std::size_t hand_size, const Rules& rules, Meter& meter)
      : hand_size_(hand_size),
        deals_target_(deck.deals_target),
        in_order_(rules.in_order),
        puts_back_(deck.with_replacement),
        large_(deck.large) {
    validate_size(hand_size_, max_cards);
    validate_rules(rules, hand_size_);
    meter.charge(deck.copies.size() * (hand_size_ + 3) * sizeof(std::uint64_t));
    cards_.reserve(deck.copies.size());
    copies_.reserve(deck.copies.size());
    below_.assign(hand_size_ + 1, {0});
    for (std::vector<std::uint64_t>& counts : below_) counts.reserve(deck.copies.size() + 1);
    below_[0][0] = 1;
    std::array<std::size_t, 2> small_and_large{};
    for (const auto& [card, copies] : deck.copies) {
      const std::size_t most = puts_back_ && copies > 0 ? hand_size_ : (std::min)(copies, hand_size_);
      small_and_large[Deck::is_large(card) ? 1 : 0] += most;
      if (cards_.size() > 1000) meter.work();  // A usual deck is numbered in no time, and even with none left.
      validate_card(Rational(card), rules);
      for (std::size_t size = 0; size <= hand_size_; ++size) {
        std::uint64_t hands = 0;
        for (std::size_t taken = 0; taken <= (std::min)(most, size); ++taken) {
          hands = (std::min)(hands + below_[size - taken][cards_.size()], too_many);
        }
        below_[size].push_back(hands);
      }
      cards_.push_back(card);
      copies_.push_back(copies);
    }
    if (count() == 0) throw InvalidPuzzle("the deck has fewer than " + std::to_string(hand_size_) + " cards", "size");
    if (large_ && (*large_ > (std::min)(hand_size_, small_and_large[1]) || hand_size_ - *large_ > small_and_large[0]))
      throw InvalidPuzzle("the deck has no hand of " + std::to_string(hand_size_) + " cards with exactly " +
                              std::to_string(*large_) + " above 10",
                          "large");
    for (std::size_t size = 1; in_order_ && size <= hand_size_; ++size)
      below_[size].back() = count(size - 1) < too_many / cards_.size() ? count(size - 1) * cards_.size() : too_many;
    if (count() == too_many)
      throw InvalidPuzzle("the deck has more than 2^62 hands: use fewer different cards", "size");
  }

  [[nodiscard]] std::size_t hand_size() const { return hand_size_; }
  [[nodiscard]] const std::vector<std::int64_t>& cards() const { return cards_; }
  [[nodiscard]] DeckLimits limits() const { return {cards_.front(), cards_.back(), hand_size_}; }
  [[nodiscard]] std::uint64_t count(std::size_t size) const { return below_[size].back(); }
  [[nodiscard]] std::uint64_t count() const { return count(hand_size_); }

  /// The numbers of two sub-hands: that of a hand's cards at these positions, and that of the rest. The order of the
  /// cards must not count.
  [[nodiscard]] std::array<std::uint64_t, 2> apart(const Draw& hand, unsigned positions) const {
    std::array<std::size_t, 2> sizes{};
    std::array<std::uint64_t, 2> numbers{};
    for (std::size_t i = 0; i < hand.size; ++i) {
      const std::size_t side = ~positions >> i & 1;
      numbers[side] += below_[++sizes[side]][hand.piles[i]];
    }
    return numbers;
  }

  /// The number of two sub-hands put together. Nothing if that takes more copies of a card than there are.
  [[nodiscard]] std::optional<std::uint64_t> together(const Draw& left, const Draw& right) const {
    std::uint64_t number = 0;
    if (in_order_) {
      for (const Draw* side : {&left, &right}) {
        for (std::size_t i = 0; i < side->size; ++i) number = number * cards_.size() + side->piles[i];
      }
      return number;
    }
    Draw both;
    std::merge(left.piles.data(), left.piles.data() + left.size, right.piles.data(), right.piles.data() + right.size,
               both.piles.data());
    for (std::size_t i = 0; i < left.size + right.size; ++i) {
      const std::uint32_t pile = both.piles[i];
      if (!puts_back_ && copies_[pile] <= i && both.piles[i - copies_[pile]] == pile) return std::nullopt;
      number += below_[i + 1][pile];
    }
    return number;
  }

  [[nodiscard]] Draw draw(std::uint64_t number, std::size_t size) const {
    Draw hand{.size = size};
    for (std::size_t position = size; in_order_ && position > 0; --position, number /= cards_.size())
      hand.piles[position - 1] = static_cast<std::uint32_t>(number % cards_.size());
    if (in_order_) return hand;
    std::size_t end = cards_.size();
    for (std::size_t position = size; position > 0; --position) {
      end = count_below(std::span(below_[position]).first(end), number + 1);
      hand.piles[position - 1] = static_cast<std::uint32_t>(end - 1);
      number -= below_[position][end - 1];
    }
    return hand;
  }

  template <class Int>
  [[nodiscard]] BasicHand<Int> hand(const Draw& draw) const {
    BasicHand<Int> cards;
    cards.reserve(draw.size);
    for (std::size_t i = 0; i < draw.size; ++i) cards.emplace_back(cards_[draw.piles[i]]);
    return cards;
  }

  /// How many different deals of real cards give this hand.
  [[nodiscard]] double deals(const Draw& draw) const {
    const auto has_large = [&](std::uint32_t pile) { return Deck::is_large(cards_[pile]); };
    if (large_ &&
        *large_ != static_cast<std::size_t>(std::count_if(draw.piles.data(), draw.piles.data() + draw.size, has_large)))
      return 0;
    double deals = 1;
    for (std::size_t i = 0; i < draw.size && deals > 0; ++i) {
      const auto same = static_cast<std::size_t>(std::count(draw.piles.data(), draw.piles.data() + i, draw.piles[i]));
      deals = deals * static_cast<double>(copies_[draw.piles[i]] - (puts_back_ ? 0 : same)) /
              static_cast<double>(in_order_ ? 1 : same + 1);
    }
    return deals;
  }

  /// The pile that a target is dealt from, if it is.
  [[nodiscard]] std::optional<std::uint32_t> pile_of_target(std::int64_t target) const {
    const auto found = deals_target_ ? std::lower_bound(cards_.begin(), cards_.end(), target) : cards_.end();
    if (found == cards_.end() || *found != target) return std::nullopt;
    return static_cast<std::uint32_t>(found - cards_.begin());
  }

  /// In how many ways a target can go with a hand: the copies that are left of it, or 1 if it is not dealt.
  [[nodiscard]] std::size_t target_deals(const Draw& draw, std::int64_t target) const {
    const std::optional<std::uint32_t> pile = pile_of_target(target);
    if (!pile) return 1;
    if (puts_back_) return copies_[*pile];
    return copies_[*pile] -
           static_cast<std::size_t>(std::count(draw.piles.data(), draw.piles.data() + draw.size, *pile));
  }

 private:
  std::size_t hand_size_;
  bool deals_target_;
  bool in_order_;
  bool puts_back_;
  std::optional<std::size_t> large_;
  std::vector<std::int64_t> cards_;
  std::vector<std::size_t> copies_;
  std::vector<std::vector<std::uint64_t>> below_;  // [size][pile]: hands of that size from the piles below.
};

}  // namespace twentyfour::detail
