// 0 times anything is 0, so products that come to 0 cannot be worked back. They are counted from how many forms each
// sub-hand has in all, and how many of its sums are 0, by the weighting that counts.hpp explains.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "../sub_hands.hpp"

namespace twentyfour::detail {

class ZeroProducts {
 public:
  using Count = std::function<std::uint64_t(SubHand)>;

  /// A card counts as a sum. `all_sums` is needed only where a step rule makes that depend on their values.
  ZeroProducts(const SubHands& hands, const Operations& allowed, Count zero_sums, Count all_sums)
      : hands_(hands), allowed_(allowed), zero_sums_(std::move(zero_sums)), all_sums_(std::move(all_sums)) {}

  /// Those with no divisor.
  std::uint64_t undivided(SubHand hand) {
    return allowed_.multiply
               ? longer(zeros, hand) + over_cuts(
                                           hand, [&](SubHand side) { return lists(zeros, side); }, non_zeros)
               : 0;
  }

  std::uint64_t divided(SubHand hand) {
    const auto dividends = [&](SubHand side) { return undivided(side) + zero_sums_(side); };
    return allowed_.divide ? over_cuts(hand, dividends, non_zeros) : 0;
  }

 private:
  /// What a list is made of.
  enum Parts { terms, factors, zeros, non_zeros };

  /// Over each way to cut a hand, the first side's count times the second's lists.
  std::uint64_t over_cuts(SubHand hand, const Count& first, Parts second) {
    std::uint64_t total = 0;
    for (SubHand side = 1; side < hand; ++side) {
      if (const std::uint64_t count = hands_.contains(hand, side) ? first(side) : 0)
        total += count * lists(second, hand - side);
    }
    return total;
  }

  std::uint64_t singles(Parts parts, SubHand hand) {
    if (parts == zeros) return zero_sums_(hand);
    if (parts == non_zeros) return singles(factors, hand) - zero_sums_(hand);
    if (hands_.size(hand) == 1) return 1;
    if (parts == factors && all_sums_) return all_sums_(hand);
    std::optional<std::uint64_t>& known = singles_[parts][hand];
    const Parts inner = parts == terms ? factors : terms;
    if (!known) {
      known = longer(inner, hand);
      if (inner == terms ? allowed_.subtract : allowed_.divide)
        *known += over_cuts(
            hand, [&](SubHand side) { return lists(inner, side); }, inner == terms ? terms : non_zeros);
    }
    return *known;
  }

  std::uint64_t lists(Parts parts, SubHand hand) { return hand == 0 ? 1 : singles(parts, hand) + longer(parts, hand); }

  /// Lists of two or more.
  std::uint64_t longer(Parts parts, SubHand hand) {
    std::optional<std::uint64_t>& known = longer_[parts][hand];
    if (known || !(parts == terms ? allowed_.add : allowed_.multiply)) return known.value_or(0);
    std::uint64_t weighted = 0;
    for (SubHand part = 1; part < hand; ++part) {
      for (SubHand rest = hand; hands_.contains(rest, part);)
        weighted += hands_.size(part) * singles(parts, part) * lists(parts, rest -= part);
    }
    return known.emplace(weighted / hands_.size(hand));
  }

  using Memo = std::vector<std::vector<std::optional<std::uint64_t>>>;

  const SubHands& hands_;
  Operations allowed_;
  Count zero_sums_;
  Count all_sums_;
  Memo singles_ = Memo(2, Memo::value_type(hands_.count()));
  Memo longer_ = Memo(4, Memo::value_type(hands_.count()));
};

}  // namespace twentyfour::detail
