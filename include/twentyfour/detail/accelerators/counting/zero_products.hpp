// Counts the products that come to 0. The tables cannot: they work back from a goal, and 0 * y = 0 holds for every y,
// so they would need every value of the other side. But just because y does not matter, plain combinatorics will do.
//
// A canonical product is 0 when at least one multiplied factor is 0, and no divisor is. Call a list of one or more
// factors "zeros" if all of them are 0, and "non-zeros" if none is. Then, summing over the ways to share out the cards:
//
//     undivided = (two or more zeros) + zeros * non-zeros
//     divided   = (undivided + a lone zero) * non-zeros
//
// Take 0 2 3. The cards 2 3 make four lists of non-zeros: 2 * 3, (2 + 3), (2 - 3) and (3 - 2). So four products are
// undivided: 0 times each. Six are divided: 0 over each, 0 * 2 / 3, and 0 * 3 / 2. That makes ten.
//
// Lists are counted from their single parts by list_counts.hpp. A single factor is a card or a sum, a sum
// is made of lists of terms, and a single term is a card or a product, so these counts call each other, with
// memoization.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "list_counts.hpp"

namespace twentyfour::detail {

class ZeroProducts {
 public:
  using Count = std::function<std::uint64_t(SubHand)>;

  /// `zero_sums` counts a sub-hand's single factors that are 0, and `all_sums` all its single factors. Under a rule
  /// such as whole steps only, a sum's value decides whether it is legal, so the caller must give `all_sums`. Otherwise
  /// it may be empty, and they are counted here.
  ZeroProducts(SubHands& hands, const Operations& allowed, Count zero_sums, Count all_sums)
      : hands_(hands),
        allowed_(allowed),
        zero_sums_(std::move(zero_sums)),
        all_sums_(std::move(all_sums)),
        memo_(hands.count()) {}

  std::uint64_t undivided(SubHand hand) {
    if (!allowed_.multiply) return 0;
    const auto lists_of_zeros = [&](SubHand side) { return lists(zeros, side); };
    return longer_lists(zeros, hand) + with_lists(hand, lists_of_zeros, non_zeros);
  }

  std::uint64_t divided(SubHand hand) {
    const auto dividends = [&](SubHand side) { return undivided(side) + zero_sums_(side); };
    return allowed_.divide ? with_lists(hand, dividends, non_zeros) : 0;
  }

 private:
  /// What a list is made of. Zeros and non-zeros are the two kinds of factor.
  enum PartKind { terms, factors, zeros, non_zeros };

  /// The pairs of one thing that `first` counts and one list of the `second` kind.
  std::uint64_t with_lists(SubHand hand, CountOf first, PartKind second) {
    return count_pairs(hands_, hand, first, [&](SubHand side) { return lists(second, side); });
  }

  /// The ways to make one part from all the cards of a sub-hand.
  std::uint64_t singles(PartKind kind, SubHand hand) {
    if (kind == zeros) return zero_sums_(hand);
    if (kind == non_zeros) return singles(factors, hand) - zero_sums_(hand);
    if (hands_.size(hand) == 1) return 1;
    if (kind == factors && all_sums_) return all_sums_(hand);
    std::uint64_t& known = memo_[hand].singles[kind];
    if (known != unknown) return known;
    // A factor is a list of terms, perhaps less another. A term is a list of factors, perhaps over a list of non-zeros.
    const PartKind inner = kind == terms ? factors : terms;
    const auto first_lists = [&](SubHand side) { return lists(inner, side); };
    const bool has_inverse = inner == terms ? allowed_.subtract : allowed_.divide;
    return known = longer_lists(inner, hand) +
                   (has_inverse ? with_lists(hand, first_lists, inner == terms ? terms : non_zeros) : 0);
  }

  /// Of one or more parts.
  std::uint64_t lists(PartKind kind, SubHand hand) { return singles(kind, hand) + longer_lists(kind, hand); }

  /// Of two or more parts.
  std::uint64_t longer_lists(PartKind kind, SubHand hand) {
    if (!(kind == terms ? allowed_.add : allowed_.multiply)) return 0;
    std::uint64_t& known = memo_[hand].longer_lists[kind];
    if (known != unknown) return known;
    return known = count_longer_lists(
               hands_, hand, [&](SubHand side) { return singles(kind, side); },
               [&](SubHand side) { return lists(kind, side); });
  }

  static constexpr std::uint64_t unknown = UINT64_MAX;

  /// Of one sub-hand, by kind.
  struct Known {
    std::array<std::uint64_t, 2> singles{unknown, unknown};
    std::array<std::uint64_t, 4> longer_lists{unknown, unknown, unknown, unknown};
  };

  SubHands& hands_;
  Operations allowed_;
  Count zero_sums_;
  Count all_sums_;
  std::vector<Known> memo_;
};

}  // namespace twentyfour::detail
