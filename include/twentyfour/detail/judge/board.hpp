// What lies on the board while an answer is followed, and which cards have gone into each result.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../rules/card_choice.hpp"
#include "../rules/legal_writing.hpp"
#include "card_matching.hpp"
#include "dealing.hpp"

namespace twentyfour::detail {

template <class Int>
class Board {
 public:
  using Number = BasicRational<Int>;
  using Terms = std::vector<Term<Int>>;

  Board(const BasicHand<Int>& hand, const BasicHand<Int>& sorted, const Rules& rules)
      : hand_(hand),
        sorted_(sorted),
        rules_(rules),
        deals_(NumeralRules::of(rules).apply() || rules.in_order ||
               (rules.unary_minus && limits_cards(rules) && hand.size() <= max_cards)) {
    items_.reserve(sorted.size());
    for (std::size_t place = 0; place < sorted.size(); ++place) items_.push_back({sorted[place], true, place});
  }

  [[nodiscard]] const std::vector<OnBoard<Int>>& items() const { return items_; }
  [[nodiscard]] bool has_results() const { return !codes_.empty(); }

  /// How many of a value the hand has, with results that are still on the board.
  [[nodiscard]] std::size_t copies(const std::optional<Number>& value) const {
    const auto is_result = [&](const OnBoard<Int>& item) { return !item.is_card && item.value == value; };
    return static_cast<std::size_t>(std::count(sorted_.begin(), sorted_.end(), value) +
                                    std::count_if(items_.begin(), items_.end(), is_result));
  }

  /// Writes cards as numerals so that the numbers of `terms` are on the board, and says whether that can be done. Which
  /// cards made the numbers of earlier steps is decided afresh.
  bool join_for(const Terms& terms) {
    std::vector<TypedStep<Int>> all{{numerals_}};
    std::vector<OnBoard<Int>> items;
    for (const Term<Int>& term : terms) {
      if (!term.is_number() || (term.match && !items_[*term.match].is_card)) continue;
      if (!term.value || all[0].pieces.size() == hand_.size()) return false;
      const bool is_negated = term.match ? term.negates_match : term.minus && rules_.unary_minus;
      items.push_back(
          {is_negated ? -*term.value : *term.value, true, 0, term.match ? items_[*term.match].digits : term.digits});
      all[0].pieces.push_back({items.back().value, 0, false, items.back().digits});
    }
    const auto keep_rest = [&](unsigned used) {
      for (std::size_t place = 0; place < sorted_.size(); ++place) {
        if ((used >> place & 1) == 0) items.push_back({sorted_[place], true, place});
      }
      return true;
    };
    if (Dealing<Int>(sorted_, sorted_, numeral_rules(false), all, keep_rest).run().empty()) return false;
    std::copy_if(items_.begin(), items_.end(), std::back_inserter(items),
                 [](const auto& item) { return !item.is_card; });
    items_ = std::move(items);
    return true;
  }

  /// Replaces what a step uses by what it is said to come to. A step that is not `sound` has no code.
  void take(const Terms& terms, const Number& result, bool is_sound) {
    Code code;
    if (deals_) steps_.push_back({{}, result});
    for (const Term<Int>& term : terms) {
      if (is_sound && !term.absorbed) write(term, code);
    }
    std::uint64_t used = 0;
    for (const Term<Int>& term : terms) used |= term.match ? std::uint64_t{1} << *term.match : 0;
    for (std::size_t i = items_.size(); i-- > 0;) {
      if ((used >> i & 1) == 0) continue;
      if (deals_ && items_[i].is_card) numerals_.push_back({items_[i].value, 0, false, items_[i].digits});
      items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(i));
    }
    if (items_.size() < max_code_cards) items_.push_back({result, false, codes_.size()});
    codes_.push_back(std::move(code));
  }

  /// After the last of steps that are all sound: how the choice or the order of the cards breaks the rules, if it does.
  std::string settle() {
    const auto deal = [&](bool in_order, bool is_limited) {
      return Dealing<Int>(hand_, sorted_, numeral_rules(in_order), steps_,
                          [&](unsigned used) {
                            BasicHand<Int> cards;
                            for (std::size_t i = 0; i < hand_.size(); ++i) {
                              if ((used >> i & 1) != 0) cards.push_back(hand_[i]);
                            }
                            return rules_.any_cards ? !is_limited || may_use(cards, rules_)
                                                    : cards.size() == hand_.size();
                          })
          .run();
    };
    Code& code = codes_.back();
    if (deals_) code = deal(rules_.in_order, true);
    if (deals_ && code.empty()) code = deal(rules_.in_order, false);
    if (code.empty()) return "does not use the cards in the order of the hand";
    if (!limits_cards(rules_)) return {};
    BasicHand<Int> cards;
    for (const char token : code) {
      if (is_card(token)) cards.push_back(sorted_[place_of(token)]);
    }
    if (const auto lacked = lacked_card(cards, rules_))
      return "leaves out " + to_string(*lacked) + ", which is required";
    if (may_use(cards, rules_)) return {};
    const bool is_short = cards.size() < rules_.min_cards;
    return "uses " + std::to_string(cards.size()) + " of the cards; the " + (is_short ? "least" : "most") + " is " +
           std::to_string(is_short ? rules_.min_cards : rules_.max_cards);
  }

  /// Of a settled answer.
  [[nodiscard]] Code canonical_code() const {
    Code flat = flattened(codes_.back(), rules_.in_order ? PartOrder::as_given : PartOrder::sorted);
    if (!rules_.has_house_rules()) return flat;
    const auto card = [&](char each) { return sorted_[place_of(each)]; };
    return LegalWriting(card, MoveRule(rules_), rules_.operations, rules_.in_order)(flat);
  }

 private:
  [[nodiscard]] NumeralRules numeral_rules(bool in_order) const {
    NumeralRules changed = NumeralRules::of(rules_);
    changed.in_order = in_order;
    return changed;
  }

  /// The terms of a step are in postfix order, as a code is. Two minus signs in a row cancel.
  void write(const Term<Int>& term, Code& code) {
    const auto add = [&](char next) {
      const char last = deals_ ? steps_.back().pieces.back().token : code.back();
      if (next == token(Operation::negate) && last == next) {
        deals_ ? steps_.back().pieces.pop_back() : code.pop_back();
      } else {
        deals_ ? steps_.back().pieces.push_back({std::nullopt, next}) : code.push_back(next);
      }
    };
    if (term.type == Syntax::number) {
      const OnBoard<Int>& item = items_[term.match.value()];
      if (deals_) {
        steps_.back().pieces.push_back({item.value, 0, !item.is_card || term.bracket != '[',
                                        item.is_card ? item.digits : term.digits, term.minus && rules_.unary_minus});
      } else {
        item.is_card ? code += token_at(sorted_, item.source) : code += codes_[item.source];
      }
      if (term.negates_match) add(token(Operation::negate));
      return;
    }
    if (!term.changes_nothing) add(term.type == Syntax::negation ? token(Operation::negate) : token(term.operation));
  }

  const BasicHand<Int>& hand_;
  const BasicHand<Int>& sorted_;
  const Rules& rules_;
  std::vector<OnBoard<Int>> items_;
  std::vector<Code> codes_;  // Of each step, as it is typed.

  // Where cards are joined, in order or have points, the codes are left until all steps are known.
  bool deals_;
  std::vector<TypedStep<Int>> steps_;
  std::vector<typename TypedStep<Int>::Piece> numerals_;
};

}  // namespace twentyfour::detail
