// The two sums that count lists of parts where their values do not matter. zero_products.hpp and sign_free_counts.hpp
// are built from them.
#pragma once

#include <cstdint>

#include "../../support/function_ref.hpp"
#include "../sub_hands.hpp"

namespace twentyfour::detail {

/// How many of something a sub-hand makes.
using CountOf = FunctionRef<std::uint64_t(SubHand)>;

/// The ways to share out a hand's cards between one thing of the `first` kind and one of the `second`, such as what is
/// multiplied and what divides it. `second` is not asked where there is no `first`.
inline std::uint64_t count_pairs(SubHands& hands, SubHand hand, CountOf first, CountOf second) {
  const auto product = [&](SubHand a, SubHand b) {
    const std::uint64_t count = first(a);
    return count == 0 ? 0 : count * second(b);
  };
  std::uint64_t total = 0;
  for (const Cut& cut : hands.cuts(hand))
    total += product(cut.first, cut.second) + (cut.has_twins() ? 0 : product(cut.second, cut.first));
  return total;
}

/// The unordered lists of two or more parts, by the Euler transform of counts.hpp. `singles` counts the parts that a
/// smaller sub-hand makes, and `lists` its lists of any length. No cards make one list, the empty one.
inline std::uint64_t count_longer_lists(const SubHands& hands, SubHand hand, CountOf singles, CountOf lists) {
  std::uint64_t total = 0;
  for (SubHand side = 1; side < hand; ++side) {
    // A part that is made of this side comes off once, twice, and so on, for as long as the hand has its cards.
    for (SubHand rest = hand; hands.contains(rest, side); rest -= side)
      total += hands.size(side) * singles(side) * (rest == side ? 1 : lists(rest - side));
  }
  return total / hands.size(hand);
}

}  // namespace twentyfour::detail
