// Which decks the tables of a census can hold. Both kinds keep their numbers in 31 bits, with no sign.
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

  [[nodiscard]] bool fits_whole_tables(const Range& targets) const {
    bool fits = is_modest(targets);
    for (std::size_t size = 1; fits && size <= hand_size; ++size) fits = ceiling(targets, size) <= INT32_MAX;
    return fits;
  }

  /// Below 2^31, a last step in floating point that comes to a target is off by less than 2^-19.
  [[nodiscard]] bool fits_fraction_tables(const Range& targets) const {
    return is_modest(targets) && hand_size >= 3 && grown(1, hand_size - 1) < INT32_MAX;
  }

 private:
  [[nodiscard]] bool is_modest(const Range& targets) const {
    return least_card >= 0 && targets.first >= 0 && targets.last <= static_cast<std::int64_t>(Range::max_size);
  }

  /// Times the weight of the greatest card, once for each of so many cards, but no more than 2^31.
  [[nodiscard]] std::int64_t grown(std::int64_t start, std::size_t cards) const {
    const std::int64_t weight = std::min<std::int64_t>(greatest_card, INT32_MAX) + 1;
    for (; cards > 0; --cards) start = (std::min)(start * weight, std::int64_t{INT32_MAX} + 1);
    return start;
  }
};

}  // namespace twentyfour::detail
