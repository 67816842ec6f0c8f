// How many canonical forms make one value of one sub-hand, from the same of smaller ones, with none of them built.
//
// A sum is a list of added terms, less a list of subtracted ones, so a subtraction multiplies two counts. A list has no
// order, and taking off one term would reach it once for each term. So each is weighted by its cards, and the total
// divided by all the cards. Equal terms come off once, twice and so on, which `add_repeat` covers. Products are alike.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "../../form/code.hpp"

namespace twentyfour::detail {

/// Each array has sums first, then products.
struct Counts {
  std::array<std::uint64_t, 2> forms{};             // A card counts as both.
  std::array<std::uint64_t, 2> lists{};             // Of two or more parts, none of them inverse.
  std::array<std::uint8_t, 2> parentheses{99, 99};  // No form has fewer.

  static constexpr std::size_t family(Operation operation) { return is_sum(token(operation)) ? 0 : 1; }

  /// The forms that can be one part of that family.
  [[nodiscard]] std::uint64_t parts(std::size_t family) const { return forms[1 - family]; }
  [[nodiscard]] std::uint64_t parts_or_lists(std::size_t family) const { return parts(family) + lists[family]; }

  [[nodiscard]] int least_parentheses(bool as_factor) const {
    return (std::min)(parentheses[0] + (as_factor ? 1 : 0), +parentheses[1]);
  }

  void add_step(Operation operation, const Counts& a, std::size_t a_cards, const Counts& b, std::size_t b_cards,
                bool twins) {
    const std::size_t own = family(operation);
    parentheses[own] = static_cast<std::uint8_t>(
        (std::min)(+parentheses[own], a.least_parentheses(own == 1) + b.least_parentheses(own == 1)));
    if (is_inverse(operation)) {
      forms[own] += a.parts_or_lists(own) * b.parts_or_lists(own);
    } else {
      lists[own] +=
          a_cards * a.parts(own) * b.parts_or_lists(own) + (twins ? 0 : b_cards * b.parts(own) * a.parts_or_lists(own));
    }
  }

  /// One part taken off two or more times, which leaves `rest` lists.
  void add_repeat(std::size_t family, const Counts& part, std::size_t part_cards, std::uint64_t rest) {
    lists[family] += part_cards * part.parts(family) * rest;
  }

  void finish(std::size_t cards) {
    for (const std::size_t family : {0, 1}) forms[family] += lists[family] /= cards;
  }
};

}  // namespace twentyfour::detail
