// What a player types, as moves. There is no second parser here. The judge reads the text, with the values on the table
// as its hand, and gives it back as a code. For the table 3 8/3 8:
//
//     8 / (3 - 8/3)   ->   8 3 8/3 - /   ->   3 - 8/3 = 1/3,  8 / (1/3) = 24
//
// The judge is told to allow any cards and any steps. The moves are then made one by one, which applies those rules.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../judge/answer.hpp"
#include "legal_moves.hpp"

namespace twentyfour::detail {

template <class Int>
class TypedMove {
 public:
  TypedMove(const BasicPosition<Int>& position, const Rules& rules) : position_(position), rules_(rules) {}

  /// Finds what a text may mean as moves on the items.
  void read(std::string_view typed) {
    read_as_printed(trimmed(typed));
    if (!meanings.empty()) return;
    std::string text(typed);
    constexpr std::string_view joined = " joined to ";
    if (const std::size_t at = text.find(joined); at != std::string::npos) text.erase(at, joined.size());

    Rules lenient = rules_;
    lenient.any_cards = true;
    lenient.steps = Steps::any;
    lenient.in_order = false;
    lenient.require = {};
    lenient.min_cards = 1;
    lenient.max_cards = lenient.max_parens = SIZE_MAX;
    // The first reading tells what the text comes to. With that as the target, the second finds it correct.
    BasicJudgement<Int> judged = judge(text, 0, lenient);
    if (judged.verdict != Verdict::correct && judged.answer_value) judged = judge(text, *judged.answer_value, lenient);
    if (judged.verdict != Verdict::correct && judged.verdict != Verdict::unreadable) refusal = "it " + judged.message;
    lacks_numbers = judged.verdict == Verdict::wrong_cards;
  }

  /// Judges a text under those rules, with no search. If it is correct, each way to play it is one of the `meanings`.
  BasicJudgement<Int> judge(std::string_view text, const BasicRational<Int>& target, const Rules& rules) {
    const std::atomic<bool> no_search = true;
    const BasicHand<Int> values = position_.values();
    try {
      Code code;
      BasicJudgement<Int> judged = judge_answer<Int>(
          text, values, target, {.rules = rules, .budget = {.cancel = &no_search}, .wants_expression = false}, code);
      std::vector<std::size_t> items;
      if (!code.empty()) choose_items(code, code, sorted_hand(values), items);
      return judged;
    } catch (const GaveUp&) {
      claims_no_solution = true;
    } catch (const Overflow&) {  // No moves on a valid puzzle get that far.
    }
    return {Verdict::unreadable, {}};
  }

  std::vector<Line<Int>> meanings;  // All are legal. There are several if equal items differ.
  std::string refusal;              // Why there is none, if the text could be read at all.
  bool lacks_numbers = false;       // That is why: the text has one that the table has not.
  bool claims_no_solution = false;

 private:
  /// A move can be typed just as it is printed, with or without its result or its spaces. That settles what the judge
  /// must read otherwise: "a bar over 2/5" is no division, and "8/3" is one though an 8/3 lies on the table. A numeral
  /// with a point can also be typed as it is written.
  void read_as_printed(std::string_view typed) {
    const auto try_choice = [&](const Choice& choice) {
      const auto& items = position_.items;
      std::string work =
          work_text<Int>({items[choice.left].value, choice.operation, items[choice.right].value, {}}, Notation::ascii);
      const bool is_begun = typed.starts_with(work);
      bool is_typed = typed == work || (std::erase(work, ' ') > 0 && typed == work);
      BasicPlayed<Int> played;
      if (!(is_begun || is_typed || is_numeral(choice.operation)) ||
          !try_move(position_, choice, rules_, false, played))
        return;
      is_typed |=
          typed == to_string(played.step) || (!typed.empty() && typed == played.next.items[played.made()].written);
      if (is_typed) keep({{played}, played.made()});
    };
    each_choice(position_, rules_, [&](const Choice& choice) {
      try_choice(choice);
      if (commutes(choice.operation) && !rules_.in_order) try_choice({choice.right, choice.operation, choice.left});
      return false;
    });
  }

  /// Gives an item to each card in the `rest` of a code, in every way that differs (backtracking).
  void choose_items(CodeView code, CodeView rest, const BasicHand<Int>& sorted, std::vector<std::size_t>& chosen) {
    while (!rest.empty() && !is_card(rest[0])) rest.remove_prefix(1);
    if (rest.empty()) return keep(line_of(code, chosen, position_, rules_));
    const auto& items = position_.items;
    const auto is_free = [&](std::size_t item) {
      return std::find(chosen.begin(), chosen.end(), item) == chosen.end();
    };
    for (std::size_t item = 0; item < items.size(); ++item) {
      bool is_new = items[item].value == sorted[place_of(rest[0])] && is_free(item);
      for (std::size_t other = 0; is_new && !rules_.in_order && other < item; ++other)
        is_new = !is_free(other) || !are_alike(items[other], items[item], rules_);
      if (!is_new) continue;
      if (rules_.in_order && !chosen.empty() && item < chosen.back()) {
        if (refusal.empty()) refusal = "the cards must stay in order";
        continue;
      }
      chosen.push_back(item);
      choose_items(code, rest.substr(1), sorted, chosen);
      chosen.pop_back();
    }
  }

  void keep(Line<Int> line) {
    if (!line.is_legal()) {
      refusal = line.moves.back().refusal;
    } else if (meanings.empty() || rules_.in_order || !values_say_all(rules_)) {
      meanings.push_back(std::move(line));
    }
  }

  const BasicPosition<Int>& position_;
  const Rules& rules_;
};

}  // namespace twentyfour::detail
