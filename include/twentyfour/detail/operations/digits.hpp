// A numeral as it is written. Its value alone does not say what one more digit would do: .5 and .50 are equal, but a 2
// makes .52 of the one and .502 of the other.
#pragma once

#include <optional>

#include "../number/reduced.hpp"

namespace twentyfour::detail {

/// 1.23~4~, which is 1.2343434..., has the number 1234 and the length 4, with 3 after the point and 2 recurring.
template <class Int>
struct Digits {
  Int number = 0;
  int length = 0;
  int after_point = 0;
  int recurring = 0;

  /// With the digits of a whole card at the end, and perhaps a point before those. Nothing if that is too long.
  [[nodiscard]] std::optional<Digits> then(const Int& card, bool puts_point, bool recurs) const {
    int more = 1;
    for (Int rest = card; rest > 9; rest /= 10) ++more;
    std::optional<Int> longer = shifted(number, more);
    if (longer) longer = plus(*longer, card);
    if (!longer) return std::nullopt;
    const bool has_point = puts_point || recurs || after_point > 0;
    return Digits{*longer, length + more, after_point + (has_point ? more : 0), recurring + (recurs ? more : 0)};
  }

  /// If x is 1.23~4~, then 1000 x - 10 x = 1234 - 12, since the endless tails cancel.
  [[nodiscard]] Outcome<Int> value() const {
    if (after_point == 0) return {{number, 1}};
    const std::optional<Int> scale = shifted(1, after_point);
    const std::optional<Int> period = shifted(1, recurring);
    if (!scale || !period) return Failure::too_large;
    if (recurring == 0) return Reduced<Int>::of(number, *scale);
    return Reduced<Int>::of(number - number / *period, *scale - *scale / *period);
  }

  friend bool operator==(const Digits&, const Digits&) = default;

 private:
  static std::optional<Int> shifted(const Int& whole, int places) {
    std::optional<Int> made = whole;
    for (; places > 0 && made; --places) made = times<Int>(*made, 10);
    return made;
  }
};

}  // namespace twentyfour::detail
