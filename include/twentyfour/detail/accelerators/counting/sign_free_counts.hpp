// What it takes to count at the level `algebraic`, where moved minus signs do not matter.
//
// With no negative card and a positive target, turn each sum the way in which it is positive: (1 - 3) * (2 - 4) becomes
// (3 - 1) * (4 - 2). Each class then has exactly one form with no negative step, so the tables can count those, but for
// the zeros. A sum that comes to 0 has no positive way round, and these two are one class:
//
//     4 + (2 + 3 - 5) * 7        4 - (5 - 2 - 3) * 7
//
// So the tables leave out every term that is 0, and this file counts them, as trees whose sums have no direction. Like
// zero_products.hpp, it needs no values. Such a term may be added or subtracted, which makes two classes, unless it is
// "symmetric": its own negative, as (5 - 5) * 7 is. A sum is symmetric when its terms cancel in pairs or are symmetric,
// and a product when one of its factors is. By Burnside's lemma,
//
//     sums with no direction = (sums of signed terms + those that are symmetric) / 2
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "list_counts.hpp"

namespace twentyfour::detail {

class SignFreeCounts {
 public:
  /// The rules must allow subtraction.
  SignFreeCounts(SubHands& hands, const Operations& allowed) : hands_(hands), allowed_(allowed), of_(hands.count()) {
    of_[0].lists.fill(1);  // The empty one.
  }

  /// Counts for one sub-hand, after all its own sub-hands. `cancelling` is the number of its sums that come to 0 with
  /// no term that does, in both directions. For a single card, it is 1 if that is a 0. It must be exact: each
  /// difference below is then a set less a part of itself, and cannot wrap round (docs/overflow.md).
  void add(SubHand hand, std::uint64_t cancelling) {
    Entry& own = of_[hand];
    const auto longer = longer_lists(hand);
    // First as if it were a single card, which is both a term and a factor.
    std::uint64_t terms = 1;
    std::uint64_t factors = 1;
    std::uint64_t zero_terms = cancelling;
    std::uint64_t zero_factors = cancelling;
    std::uint64_t symmetric_terms = 0;
    std::uint64_t symmetric_factors = 0;
    if (hands_.size(hand) > 1) {
      // A product is a list of factors, perhaps over a list of those that are not 0.
      const auto products = [&](Kind kind) {
        const std::uint64_t divided =
            with_lists(hand, kind, [&](SubHand side) { return of_[side].lists[non_zero_factor]; });
        return (allowed_.multiply ? longer[kind] : 0) + (allowed_.divide ? divided : 0);
      };
      terms = products(factor);
      zero_terms = terms - products(non_zero_factor);
      symmetric_terms = terms - products(asymmetric_factor);

      symmetric_factors = longer[symmetric_term];
      for (SubHand half = 1; 2 * half <= hand; ++half) {
        if (hands_.contains(hand, half) && hands_.contains(hand - half, half))
          symmetric_factors += of_[half].lists[asymmetric_term] * of_[hand - 2 * half].lists[symmetric_term];
      }
      own.cancelling = cancelling;
      const std::uint64_t with_zeros =
          with_lists(hand, signed_zero_term, [&](SubHand side) { return of_[side].cancelling; });
      factors = (longer[signed_term] + symmetric_factors) / 2;
      zero_factors = (cancelling + with_zeros + longer[signed_zero_term] + symmetric_factors) / 2;
    }
    own.singles[factor] = factors;
    own.singles[non_zero_factor] = factors - zero_factors;
    own.singles[asymmetric_factor] = factors - symmetric_factors;
    own.singles[signed_term] = 2 * terms - symmetric_terms;
    own.singles[signed_zero_term] = 2 * zero_terms - symmetric_terms;
    own.singles[symmetric_term] = symmetric_terms;
    own.singles[asymmetric_term] = terms - symmetric_terms;
    for (std::size_t kind = 0; kind < kinds; ++kind) own.lists[kind] = own.singles[kind] + longer[kind];
  }

  /// The ways in which all these cards can join a sum as one or more terms that are 0.
  [[nodiscard]] std::uint64_t zero_terms(SubHand hand) const { return of_[hand].lists[signed_zero_term]; }

 private:
  /// What a list is made of.
  enum Kind : std::size_t {
    factor,
    non_zero_factor,
    asymmetric_factor,
    signed_term,
    signed_zero_term,
    symmetric_term,
    asymmetric_term,
    kinds
  };
  using ByKind = std::array<std::uint64_t, kinds>;

  struct Entry {
    ByKind singles{};
    ByKind lists{};  // Of one or more.
    std::uint64_t cancelling = 0;
  };

  /// Of two or more.
  [[nodiscard]] ByKind longer_lists(SubHand hand) const {
    ByKind total{};
    for (std::size_t kind = 0; kind < kinds; ++kind) {
      total[kind] = count_longer_lists(
          hands_, hand, [&](SubHand side) { return of_[side].singles[kind]; },
          [&](SubHand side) { return of_[side].lists[kind]; });
    }
    return total;
  }

  /// The pairs of one list of the `first` kind and one thing that `second` counts.
  [[nodiscard]] std::uint64_t with_lists(SubHand hand, Kind first, CountOf second) const {
    return count_pairs(
        hands_, hand, [&](SubHand side) { return of_[side].lists[first]; }, second);
  }

  SubHands& hands_;
  Operations allowed_;
  std::vector<Entry> of_;  // By sub-hand.
};

}  // namespace twentyfour::detail
