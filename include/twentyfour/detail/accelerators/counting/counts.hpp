// How many canonical forms make one value of one sub-hand, from the same counts of smaller ones, with no form built.
// sub_hands.hpp explains sub-hands and cuts.
//
// A canonical sum is a list of added terms, less a list of subtracted ones. For counting, all the subtracted terms come
// off at once: a - b - c is cut into a and b + c. The counts of those two sides then just multiply.
//
// Lists are harder, since they have no order: 1 + 2 + 3 can be cut into a term and a rest in three ways, and must count
// once. The remedy is the recurrence of the Euler transform, which counts multisets. Count each way to take off a term
// once for each of that term's cards. Every list is then counted once for each card of the hand:
//
//     cards(hand) * lists(hand, v) = sum over terms t, and k = 1, 2, ..., of cards(t) * lists(hand - k t, v - k t)
//
// On the right, a lone term and the empty list count as lists too. For 1 + 2 + 3 that is (1 + 1 + 1) / 3. For 5 + 5 +
// 3, where the 5s are interchangeable, the 5 comes off once and twice and the 3 once, so again it is 3 / 3. Products
// and their factors are counted alike.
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
  std::array<std::uint8_t, 2> parentheses{99, 99};  // No form has fewer. 99 while there is none.

  static constexpr Counts of_numeral() { return {{1, 1}, {}, {0, 0}}; }

  /// The forms that can be one part of that family: a term is a product or a card, and a factor is a sum or a card.
  [[nodiscard]] std::uint64_t parts(Family family) const { return forms[1 - family]; }
  [[nodiscard]] std::uint64_t parts_or_lists(Family family) const { return parts(family) + lists[family]; }

  /// As an operand of * or /, a sum needs one more pair around itself.
  [[nodiscard]] int least_parentheses(bool in_product) const {
    return (std::min)(parentheses[sums] + (in_product ? 1 : 0), +parentheses[products]);
  }

  /// No form that ends in this step has fewer.
  static int parentheses_after(Family family, const Counts& a, const Counts& b) {
    return a.least_parentheses(family == products) + b.least_parentheses(family == products);
  }
  void note_parentheses(Family family, const Counts& a, const Counts& b) {
    parentheses[family] = static_cast<std::uint8_t>((std::min)(+parentheses[family], parentheses_after(family, a, b)));
  }

  /// One step between a value of each side of a cut. For a list, this is the recurrence with k = 1. If the sides are
  /// `twins`, the same sub-hand, the step also comes the other way round.
  void add_step(Operation operation, const Counts& a, std::size_t a_cards, const Counts& b, std::size_t b_cards,
                bool twins) {
    const Family own = family_of(operation);
    note_parentheses(own, a, b);
    if (is_inverse(operation)) {
      forms[own] += a.parts_or_lists(own) * b.parts_or_lists(own);
    } else {
      lists[own] +=
          a_cards * a.parts(own) * b.parts_or_lists(own) + (twins ? 0 : b_cards * b.parts(own) * a.parts_or_lists(own));
    }
  }

  /// The rest of the recurrence: one part taken off two or more times, which leaves `rest` lists.
  void add_repeat(Family family, const Counts& part, std::size_t part_cards, std::uint64_t rest) {
    lists[family] += part_cards * part.parts(family) * rest;
  }

  /// After all steps and repeats: divides by the cards.
  void finish(std::size_t cards) {
    for (const Family family : {sums, products}) {
      lists[family] /= cards;
      forms[family] += lists[family];
    }
  }
};

}  // namespace twentyfour::detail
