// Which decks the tables of a census can hold.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../range.hpp"

namespace twentyfour::detail {

struct DeckLimits {
  std::int64_t least_card;
  std::int64_t greatest_card;
  std::size_t hand_size;

  /// The largest value of a sub-hand that matters: it can make no more, or the other cards cannot bring more down to a
  /// target. Both follow from the overflow bound.
  [[nodiscard]] std::int64_t ceiling(const Range& targets, std::size_t size) const {
    return (std::min)(grown(1, size), grown(targets.last + 1, hand_size - size));
  }

  /// Those keep their numbers in 31 bits, with no sign.
  [[nodiscard]] bool fits_whole_tables(const Range& targets) const {
    bool fits = least_card >= 0 && targets.first >= 0 && targets.last <= static_cast<std::int64_t>(Range::max_size);
    for (std::size_t size = 1; fits && size <= hand_size; ++size) fits = ceiling(targets, size) <= INT32_MAX;
    return fits;
  }

  /// The largest product of the heights of so many cards. A card that is joined counts as up to ten times itself.
  [[nodiscard]] double growth(std::size_t cards, bool joins) const {
    const double card = (std::max)(-static_cast<double>(least_card), static_cast<double>(greatest_card)) + 1;
    double product = 1;
    for (; cards > 0; --cards) product *= joins ? 10 * card : card;
    return product;
  }

  /// The overflow bound of the highest hand, with room for rounding.
  [[nodiscard]] bool fits_deck_tables(const Range& targets, bool joins) const {
    const double target = (std::max)(-static_cast<double>(targets.first), static_cast<double>(targets.last)) + 1;
    return target * growth(hand_size, joins) < 0x1p61;
  }

 private:
  /// Times the height of the greatest card, once for each of so many cards, but no more than 2^31.
  [[nodiscard]] std::int64_t grown(std::int64_t start, std::size_t cards) const {
    const std::int64_t height = std::min<std::int64_t>(greatest_card, INT32_MAX) + 1;
    for (; cards > 0; --cards) start = (std::min)(start * height, std::int64_t{INT32_MAX} + 1);
    return start;
  }
};

}  // namespace twentyfour::detail
