// The first stage: where in a response the answer can be. A player types one expression, but a language model writes a
// page of tries, working and checks. The text has been cut into sentences, and into "calculations": runs of mathematics
// with no words or punctuation in between. For 3 3 8 8:
//
//     Try 8 * 3 + 8 - 3.  No.  8 / 3 = 8/3, 3 - 8/3 = 1/3, 8 / (1/3) = 24.  Check: 8 * 3 = 24.
//         `----- 0 -----'      `--- 1 ---'  `---- 2 ----'  `----- 3 ----'          `--- 4 --'
//
// Calculation 0 is "offered": it has a number for each card, so it replaces all before it, whatever those numbers are.
// The answer ends there or later. Here it is 1 to 3, and 4 is a check, but that is for assignment.hpp to find. This
// file makes no search, and goes by the look of the text, the target and the size of the hand.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "afterthought.hpp"
#include "judged_puzzle.hpp"
#include "written_step.hpp"

namespace twentyfour::detail {

/// The calculations from `first` to `last`.
struct StepRange {
  std::size_t first;
  std::size_t last;
};

template <class Int>
class Response {
 public:
  /// A "statement" is what the writer offers at one go: all of a text that was `in_tag`, as in <answer>4 * 6</answer>,
  /// and otherwise one sentence.
  Response(const Passage& text, const JudgedPuzzle<Int>& judged, bool is_in_tag)
      : passage(text), calculations(text.calculations), puzzle(judged), in_tag(is_in_tag), steps_(calculations.size()) {
    for (std::size_t at = size(); at-- > 0 && !offered;) {
      if (is_offered(at)) offered = at;
    }
    attempt = offered ? StepRange{*offered, *offered} : last_attempt();
    first = offered.value_or(0);
    while (first > 0 && may_lead_on(first - 1)) --first;
    for (std::size_t at = first; at < size(); ++at) {
      if (!calculations[at].has_operation) continue;
      parsed(at).group_fractions([&](const BasicRational<Int>& top, const BasicRational<Int>& bottom) {
        // Where steps must be whole, 32 * 3 / 4 with those cards is not spoiled by a 3/4 in the rough work.
        const bool are_cards = puzzle.rules.steps != Steps::any && puzzle.has_card(top) && puzzle.has_card(bottom);
        return !are_cards && is_at_hand(top / bottom, at);
      });
    }
  }

  [[nodiscard]] std::size_t size() const { return calculations.size(); }
  [[nodiscard]] const WrittenStep<Int>& step(std::size_t index) const { return parsed(index); }

  /// Whether it has an operation. The fraction in "4 / 6 gives 2/3" is only a value.
  [[nodiscard]] bool calculates(std::size_t index) const {
    const Calculation& each = calculations[index];
    return each.has_operation && !(index > 0 && each.in_prose && each.numbers == 2 && !each.has_equals &&
                                   afterthought_on(passage, index - 1) > Afterthought::takes_back);
  }

  /// Working goes on past all that is no step: a number that is only mentioned, and what cannot be read.
  [[nodiscard]] bool is_step(std::size_t index) const {
    return (calculates(index) || (attempt && index == attempt->last) || is_offered(index)) && !step(index).unreadable &&
           !is_misstated(index);
  }

  /// Mathematics in passing, as in "since 4 * 6 is handy". Working may go on after it even if it does not fit the
  /// cards.
  [[nodiscard]] bool is_aside(std::size_t index) const {
    return calculations[index].in_prose && !calculations[index].has_equals;
  }

  /// Whether a step takes up the result of the one before, as in `2 + 2 = 4, 4 * 6 = 24`.
  [[nodiscard]] bool is_fed(std::size_t index) const {
    if (index == 0 || !calculations[index - 1].has_equals || calculations[index].in_prose) return false;
    const BasicRational<Int>* before = result(index - 1);
    return before != nullptr && !step(index).unreadable && step(index).uses(*before);
  }

  [[nodiscard]] bool makes_target(std::size_t index) const {
    return result(index) != nullptr && *result(index) == puzzle.target;
  }

  /// An expression is not the answer when the rest of its sentence gives it another value, or takes it back.
  [[nodiscard]] bool is_withdrawn(std::size_t index) const {
    const Afterthought said = afterthought_on(passage, index);
    if (said == Afterthought::none || said == Afterthought::takes_back) return said == Afterthought::takes_back;
    // The value is the next calculation. "gives 25" withdraws it, and so does "is not 24".
    return makes_target(index + 1) == (said == Afterthought::denies_value);
  }

  /// A step on the way, or a try that its writer knows to have failed.
  [[nodiscard]] bool is_rejected(std::size_t index) const {
    const WrittenStep<Int>& tried = step(index);
    if (!tried.unreadable) return (tried.sides.size() > 1 && !makes_target(index)) || is_withdrawn(index);
    return is_listed(passage.text.typed(tried.unreadable->span), " != \\ne \\neq \xE2\x89\xA0 ") || is_withdrawn(index);
  }

  /// It has a number for each card, or is marked by a box or by "Answer:". Then it is judged though its numbers may not
  /// fit the cards, and is not passed over for an earlier one.
  [[nodiscard]] bool is_offered(std::size_t index) const {
    const Calculation& each = calculations[index];
    const std::size_t cards = puzzle.hand.size();
    if (calculates(index) && each.is_marked && index + 1 == size()) return !is_withdrawn(index);
    if (calculates(index)) return (each.is_marked || each.numbers >= cards) && !is_rejected(index);
    // A marked 24 only stresses the result of what came before, unless a card will do.
    return each.is_marked &&
           (!makes_target(index) || ((puzzle.rules.any_cards || cards == 1) && puzzle.has_card(puzzle.target)));
  }

  [[nodiscard]] bool is_one_statement(std::size_t a, std::size_t b) const {
    return in_tag || calculations[a].sentence == calculations[b].sentence;
  }

  const Passage& passage;
  const std::vector<Calculation>& calculations;
  const JudgedPuzzle<Int>& puzzle;
  bool in_tag;
  std::optional<std::size_t> offered;  // The last one that is.
  /// What is judged if no working fits the cards, so that the verdict can say what is wrong.
  std::optional<StepRange> attempt;
  std::size_t first = 0;  // Nothing before it can be part of the answer, or a rival to it.

 private:
  /// In calculations, how far a result may stand from the step that uses it.
  static constexpr std::size_t reach = 2 * max_code_cards;

  /// On the first call. Most of a long response is never parsed.
  WrittenStep<Int>& parsed(std::size_t index) const {
    std::optional<WrittenStep<Int>>& step = steps_[index];
    return step ? *step : step.emplace(passage, calculations[index], puzzle.rules);
  }

  /// Null if it has none.
  [[nodiscard]] const BasicRational<Int>* result(std::size_t index) const {
    const WrittenStep<Int>& made = step(index);
    return made.unreadable || !made.result() ? nullptr : &made.result().value();
  }

  /// As the first step of "1 + 2 gives 5, 3 + 3 = 6" is. No later step can build on it.
  [[nodiscard]] bool is_misstated(std::size_t index) const {
    return index + 2 < size() && !calculations[index].has_equals && !(attempt && index == attempt->last) &&
           afterthought_on(passage, index) == Afterthought::states_value && result(index) != nullptr &&
           result(index + 1) != nullptr && *result(index) != *result(index + 1);
  }

  /// Whether a value, with either sign, is a card or the result of a step before `index`.
  [[nodiscard]] bool is_at_hand(const BasicRational<Int>& value, std::size_t index) const {
    for (std::size_t at = index; at-- > first && at + reach > index;) {
      if (is_step(at) && result(at) != nullptr && abs(*result(at)) == abs(value)) return true;
    }
    return puzzle.has_card(value) || puzzle.has_card(-value);
  }

  /// False only if no working or statement goes on from this calculation to the next: nothing later uses its result.
  [[nodiscard]] bool may_lead_on(std::size_t index) const {
    if (is_one_statement(index, index + 1) || puzzle.rules.any_cards || !is_step(index) || is_aside(index)) return true;
    const BasicRational<Int>* made = result(index);
    if (made == nullptr || !made->is_integer()) return true;
    for (std::size_t at = index + 1; at < (std::min)(size(), index + reach); ++at) {
      if (is_step(at) && (step(at).uses(*made) || step(at).uses(-*made) || step(at).other_work() != nullptr))
        return true;
    }
    return false;
  }

  /// The last calculation with an operation, or failing that a lone number, with the equations that lead up to it.
  [[nodiscard]] std::optional<StepRange> last_attempt() const {
    std::size_t last = size();
    while (last > 0 && !calculates(last - 1)) --last;
    for (std::size_t at = size(); last == 0 && at > 0; --at) {
      if (calculations[at - 1].is_marked || (!calculations[at - 1].in_prose && size() == 1)) last = at;
    }
    if (last-- == 0) return std::nullopt;
    // An equation leads up to the next if it stands alone on its line, shares that sentence, or hands over its result.
    // A marked calculation begins afresh.
    const auto is_led_up_to = [&](std::size_t at) {
      const Calculation& before = calculations[at - 1];
      return before.has_operation && before.has_equals && !calculations[at].is_marked &&
             (!before.in_prose || before.sentence == calculations[at].sentence || is_fed(at));
    };
    std::size_t start = last;
    while (start > 0 && last - start + 1 < puzzle.hand.size() && is_led_up_to(start)) --start;
    return StepRange{start, last};
  }

  mutable std::vector<std::optional<WrittenStep<Int>>> steps_;
};

}  // namespace twentyfour::detail
