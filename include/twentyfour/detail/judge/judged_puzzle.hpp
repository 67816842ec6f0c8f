// What an answer is judged against, and the rules that only a finished answer can break.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "../../hand.hpp"
#include "../core/complexity.hpp"
#include "../rules/card_choice.hpp"
#include "../rules/legal_writing.hpp"

namespace twentyfour::detail {

template <class Int>
struct JudgedPuzzle {
  const BasicHand<Int>& hand;
  const BasicHand<Int>& sorted;  // The tokens of a code stand for places in this.
  const BasicRational<Int>& target;
  const Rules& rules;

  [[nodiscard]] bool has_card(const BasicRational<Int>& value) const {
    return std::find(hand.begin(), hand.end(), value) != hand.end();
  }

  /// The canonical form of an answer whose steps are legal. Empty if it is too long to be rearranged.
  [[nodiscard]] Code canonical_code(CodeView code) const {
    Code flat = flattened(code, rules.in_order ? PartOrder::as_given : PartOrder::sorted);
    if (!rules.has_house_rules()) return flat;
    const auto card = [&](char each) { return sorted[place_of(each)]; };
    return LegalWriting(card, MoveRule(rules), rules.operations, rules.in_order)(flat);
  }

  /// Where there is a limit on them, the pairs that an answer needs when it is written as one expression.
  [[nodiscard]] std::size_t parentheses(CodeView code) const {
    const Code written = rules.max_parens == SIZE_MAX ? Code() : canonical_code(code);
    return written.empty() ? 0 : parentheses_in(written);
  }

  /// How the order or the choice of an answer's cards breaks the rules. Empty if it does not.
  [[nodiscard]] std::string card_fault(CodeView code) const {
    if (!rules.in_order && !limits_cards(rules)) return {};
    BasicHand<Int> cards;
    for (const char token : code) {
      if (is_card(token)) cards.push_back(sorted[place_of(token)]);
    }
    std::size_t in_order = 0;
    for (const auto& card : hand) in_order += in_order < cards.size() && cards[in_order] == card ? 1U : 0U;
    if (rules.in_order && in_order < cards.size()) return "does not use the cards in the order of the hand";
    if (const auto lacked = lacked_card(cards, rules))
      return "leaves out " + to_string(*lacked) + ", which is required";
    if (may_use(cards, rules)) return {};
    const bool is_short = cards.size() < rules.min_cards;
    return "uses " + std::to_string(cards.size()) + " of the cards; the " + (is_short ? "least" : "most") + " is " +
           std::to_string(is_short ? rules.min_cards : rules.max_cards);
  }
};

}  // namespace twentyfour::detail
