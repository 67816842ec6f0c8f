// The judge, in four stages that each run once. docs/checking.md gives the rules for users.
//
//     locate      response.hpp        which calculations can be the answer
//     parse       written_step.hpp    each of them as a tree, with its values
//     assign      assignment.hpp      which cards and results the numbers stand for, and so where a working ends
//     evaluate    evaluation.hpp      the verdict, and its words
//
// The answer is the working, or the claim that there is no solution, that ends last. A right one can still be spoiled:
// by a remark after it, by words that take it back, or by a rival answer in the same statement.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../../solve.hpp"
#include "claim.hpp"
#include "evaluation.hpp"

namespace twentyfour::detail {

template <class Int>
class Judge {
 public:
  Judge(const Passage& passage, const JudgedPuzzle<Int>& puzzle, bool in_tag, const Budget& budget)
      : passage_(passage), puzzle_(puzzle), budget_(budget), response_(passage, puzzle, in_tag) {}

  /// For strict mode. Throws `Unreadable` unless the text is a claim alone, or one expression with at most "= target".
  void require_bare_answer() {
    const auto& sentences = passage_.sentences;
    const auto has_words = [](const Sentence& each) { return each.has_words; };
    if (std::count_if(sentences.begin(), sentences.end(), has_words) == 1 &&
        std::all_of(calculations_.begin(), calculations_.end(),
                    [](const Calculation& each) { return each.in_prose; }) &&
        claim(*std::find_if(sentences.begin(), sentences.end(), has_words)) == Claim::clear)
      return;
    require_one_calculation(passage_);
    const WrittenStep<Int>& step = response_.step(0);
    if (step.unreadable || step.sides.size() < 2) return;
    const Term<Int>& stated = step.whole(step.sides[1]);
    if (step.sides.size() > 2 || !stated.is_number() || stated.value != puzzle_.target)
      throw Unreadable{"only \"= " + to_string(puzzle_.target) + "\" may follow the expression", stated.span};
  }

  /// Throws `Unreadable`.
  Finding<Int> finding() {
    const Assignment<Int> assigned(response_);
    const std::vector<Reading>& workings = assigned.workings;
    const bool fits = !workings.empty() && range_of(workings.back()).last >= response_.offered.value_or(0);
    const std::optional<StepRange> answer = fits ? range_of(workings.back()) : response_.attempt;
    const std::size_t after = fits || response_.offered ? calculations_[answer.value().last].sentence + 1 : 0;
    if (const Sentence* claimed = claim_after(after)) return judge_claim(claimed->span);
    if (!answer)
      throw Unreadable{"has no expression, and does not say that there is no solution",
                       {0, passage_.text.folded().size()}};
    if (const std::optional<Unreadable>& fault = response_.step(answer->last).unreadable) throw Unreadable(*fault);

    const Reading& reading = fits ? workings.back() : assigned.attempt;
    Evaluation<Int> evaluation(response_, reading);
    evaluation.check_remarks();
    Finding<Int> found = std::move(evaluation).finding();
    if (found.verdict != Verdict::correct) return with_dead_end(std::move(found), reading);
    if (!fits && response_.is_withdrawn(answer->last))
      throw Unreadable{"takes its answer back, or gives it another value",
                       passage_.sentences[calculations_[answer->last].sentence].span};
    refuse_rivals(*answer, found.code, workings);
    return found;
  }

 private:
  static StepRange range_of(const Reading& reading) {
    return {reading.results.front().step, reading.results.back().step};
  }

  [[nodiscard]] bool is_solvable(const BasicHand<Int>& values) const {
    return solve_one<Int>(values, puzzle_.target, {.rules = puzzle_.rules, .budget = budget_}).has_value();
  }

  /// The cards and results that lie on the table after a step.
  [[nodiscard]] BasicHand<Int> values_after(const Reading::Result& taken, const Reading& reading) const {
    BasicHand<Int> values;
    for (std::size_t place = 0; place < puzzle_.sorted.size(); ++place) {
      if ((taken.cards_left >> place & 1) != 0) values.push_back(puzzle_.sorted[place]);
    }
    for (const Reading::Result& result : reading.results) {
      if (result.step <= taken.step && result.used_in > taken.step)
        values.push_back(response_.step(result.step).result().value());
    }
    return values;
  }

  /// Adds the first true step after which the target was out of reach. That takes a search, so the hand must be small.
  Finding<Int> with_dead_end(Finding<Int> found, const Reading& reading) const {
    const std::size_t steps = reading.results.size();
    const bool is_at_fault = steps > 1 && found.span.begin < calculations_[reading.results.back().step].span.end;
    const std::size_t true_steps = found.bad_step.value_or(is_at_fault ? steps : 0);
    if (puzzle_.hand.size() > 7 || has_house_rules_besides(puzzle_.rules, &Rules::unary_minus) ||
        limits_cards(puzzle_.rules))
      return found;
    try {
      std::size_t step = 0;
      while (step < true_steps && is_solvable(values_after(reading.results[step], reading))) ++step;
      if (step == true_steps || !is_solvable(puzzle_.hand)) return found;
      const Span span = calculations_[reading.results[step].step].span;
      found.message += "; " + to_string(puzzle_.target) + " was out of reach after " + passage_.text.quote(span);
      if (!found.bad_step) found.span = span;
      found.bad_step = step;
    } catch (const GaveUp&) {  // The verdict stands without it.
    } catch (const Overflow&) {
      found.overflowed = true;
    }
    return found;
  }

  /// Whether a sentence says that this puzzle has no solution. One with other numbers is about something else.
  [[nodiscard]] Claim claim(const Sentence& sentence) {
    if (!sentence.has_words) return Claim::none;
    if (numbers_.empty()) {
      numbers_ = ' ' + to_string(puzzle_.target) + ' ' + to_string(puzzle_.hand) + ' ';
      std::replace_if(
          numbers_.begin(), numbers_.end(), [](char c) { return !is_digit(c); }, ' ');
    }
    return claim_in(passage_.text, sentence, numbers_);
  }

  /// The last claim of "no solution" from that sentence on, or null. Throws if the text also says otherwise: with
  /// second thoughts or a marked answer after it or, in a tag, with any expression at all.
  const Sentence* claim_after(std::size_t first) {
    const auto& sentences = passage_.sentences;
    bool is_taken_back = false;
    for (std::size_t at = sentences.size(); at-- > first;) {
      if (claim(sentences[at]) != Claim::clear) {
        is_taken_back |= sentences[at].has_words && has_second_thoughts(passage_.text.folded(sentences[at].span));
        continue;
      }
      for (const Calculation& each : calculations_)
        is_taken_back |= response_.in_tag ? each.has_operation || !each.in_prose : each.sentence > at && each.is_marked;
      if (is_taken_back)
        throw Unreadable{"says that there is no solution, and also something else", sentences[at].span};
      return &sentences[at];
    }
    return nullptr;
  }

  [[nodiscard]] Finding<Int> judge_claim(Span span) const {
    if (is_solvable(puzzle_.hand))
      return {Verdict::solution_exists, "says that there is no solution, but there is one", span};
    return {Verdict::correct, std::string("says rightly that there is no solution") + within_bound(puzzle_.rules),
            span};
  }

  /// A right answer does not count if the same statement offers another, as "4 * 6 or 4 + 6" does. The same solution
  /// twice is fine, and so, outside a tag, is a try that the writer rejected. `code` is the answer's.
  void refuse_rivals(const StepRange& answer, const Code& code, const std::vector<Reading>& workings) {
    const auto refuse = [&](Span span) {
      throw Unreadable{"gives two answers at once; the other is " + passage_.text.quote(span), span};
    };
    // A claim of "no solution" beside it.
    const std::size_t end = response_.in_tag ? passage_.sentences.size() : calculations_[answer.last].sentence + 1;
    for (std::size_t at = response_.in_tag ? 0 : calculations_[answer.first].sentence; at < end; ++at) {
      if (claim(passage_.sentences[at]) != Claim::none) refuse(passage_.sentences[at].span);
    }
    // An "or" after it.
    if (const std::size_t next = answer.last + 1; next < response_.size() && calculations_[next].after_or &&
                                                  (calculations_[next].has_operation || !response_.makes_target(next)))
      refuse(calculations_[next].span);
    // Each earlier answer of the statement, going backwards. In "4 + 6 = 10, so 6 * 4, that is 4 * 6", the one before
    // the answer is the same solution, and the one before that was rejected.
    auto working = workings.rbegin();
    for (std::size_t at = answer.first; at-- > 0 && response_.is_one_statement(at, answer.first);) {
      while (working != workings.rend() && range_of(*working).last > at) ++working;
      const bool is_whole = working != workings.rend() && range_of(*working).last == at;
      const bool is_alternative = calculations_[at + 1].after_or && calculations_[at].has_operation;
      if (!is_whole && !is_alternative && !response_.is_offered(at)) continue;
      const Code other = is_whole ? Evaluation<Int>(response_, *working).finding().code : Code();
      const bool is_excused = (!response_.in_tag && response_.is_rejected(at)) ||
                              (!other.empty() && puzzle_.canonical_code(other) == puzzle_.canonical_code(code));
      if (!is_excused) refuse(calculations_[at].span);
      if (is_whole) at = range_of(*working).first;
    }
  }

  const Passage& passage_;
  const std::vector<Calculation>& calculations_ = passage_.calculations;
  const JudgedPuzzle<Int>& puzzle_;
  const Budget& budget_;
  Response<Int> response_;
  std::string numbers_;  // The digits of the target and the cards, between spaces.
};

}  // namespace twentyfour::detail
