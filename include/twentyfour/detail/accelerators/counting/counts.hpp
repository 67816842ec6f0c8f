// How many canonical forms make one value of one sub-hand, from the same counts of smaller ones, with no form built.
//
// A canonical sum is a list of added terms, less a list of subtracted ones. So where the last step is a subtraction,
// the counts of the two sides just multiply. Lists are harder, since they have no order: 1 + 2 + 3 can be cut into a
// term and a rest in three ways, and must count once. The remedy is the recurrence of the Euler transform, which counts
// multisets. Weigh each way to take off a term by that term's cards. Every list then gets the weight of all its cards:
//
//     cards(hand) * lists(hand) = sum over terms t, and k = 1, 2, ..., of cards(t) * lists(hand without k times t)
//
// For 1 + 2 + 3 that is (1 + 1 + 1) / 3. For 5 + 5 + 3, where the 5s are interchangeable, the 5 comes off once and
// twice and the 3 once, so again it is 3 / 3. Products and their factors are counted alike.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "../../core/parts.hpp"

namespace twentyfour::detail {

/// For indexing what is kept for each family.
enum Family : std::size_t { sums, products };
constexpr Family family_of(Operation operation) { return is_sum(token(operation)) ? sums : products; }

struct Counts {
  std::array<std::uint64_t, 2> forms{};             // A card counts as both a sum and a product.
  std::array<std::uint64_t, 2> lists{};             // Forms of two or more parts, none of them inverse.
  std::array<std::uint8_t, 2> parentheses{99, 99};  // No form has fewer.

  /// The forms that can be one part of that family: a term is a product or a card, and a factor is a sum or a card.
  [[nodiscard]] std::uint64_t parts(Family family) const { return forms[1 - family]; }
  [[nodiscard]] std::uint64_t parts_or_lists(Family family) const { return parts(family) + lists[family]; }

  /// As a factor, a sum needs one more pair around itself.
  [[nodiscard]] int least_parentheses(bool as_factor) const {
    return (std::min)(parentheses[sums] + (as_factor ? 1 : 0), +parentheses[products]);
  }

  /// One last step between a value of each side of a cut. For a list, this is the part of the sum above with k = 1.
  void add_step(Operation operation, const Counts& a, std::size_t a_cards, const Counts& b, std::size_t b_cards,
                bool twins) {
    const Family own = family_of(operation);
    parentheses[own] = static_cast<std::uint8_t>(
        (std::min)(+parentheses[own], a.least_parentheses(own == products) + b.least_parentheses(own == products)));
    if (is_inverse(operation)) {
      forms[own] += a.parts_or_lists(own) * b.parts_or_lists(own);
    } else {
      lists[own] +=
          a_cards * a.parts(own) * b.parts_or_lists(own) + (twins ? 0 : b_cards * b.parts(own) * a.parts_or_lists(own));
    }
  }

  /// The rest of that sum: one part taken off two or more times, which leaves `rest` lists.
  void add_repeat(Family family, const Counts& part, std::size_t part_cards, std::uint64_t rest) {
    lists[family] += part_cards * part.parts(family) * rest;
  }

  /// After all steps and repeats: takes the weight out again.
  void finish(std::size_t cards) {
    for (const Family family : {sums, products}) {
      lists[family] /= cards;
      forms[family] += lists[family];
    }
  }
};

}  // namespace twentyfour::detail
