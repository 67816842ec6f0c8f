// The last stage: the verdict on one reading of a working, and its words. Each tree is taken as it was typed, since
// 1 / (2 / 0) would flatten to a legal form. Every fault is noted, and the first of those whose verdict comes first is
// kept.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../verdict.hpp"
#include "assignment.hpp"

namespace twentyfour::detail {

template <class Int>
struct Finding {
  Verdict verdict = Verdict::correct;
  std::string message = {};
  Span span = {};
  Code code = {};  // Of a correct expression or working, as it was typed.
  /// What the last step comes to, whatever its cards. Nothing if it builds on a false result.
  std::optional<BasicRational<Int>> value = std::nullopt;
  std::optional<std::size_t> bad_step = std::nullopt;  // The first that has a fault, if there are several steps.
  bool overflowed = false;
};

template <class Int>
class Evaluation {
 public:
  Evaluation(const Response<Int>& response, const Reading& reading)
      : response_(response),
        text_(response.passage.text),
        puzzle_(response.puzzle),
        rules_(puzzle_.rules),
        reading_(reading) {
    // After a number that has no reading, the steps can still have a fault that comes first, and a value.
    const std::size_t end = reading.stray ? response.attempt.value().last + 1 : 0;
    names_steps_ = reading.results.size() + (reading.stray ? end - reading.stray->step : 0) > 1;
    for (const Reading::Result& result : reading.results) check_step(result.step, *result.work);
    for (std::size_t at = reading.stray ? reading.stray->step : end; at < end; ++at) {
      if (response.is_step(at)) check_step(at, response.step(at).work());
    }
    check_ending();
  }

  /// What follows a right answer uses no cards. It must be true, and leave the result alone.
  void check_remarks() {
    if (finding_.verdict != Verdict::correct) return;
    names_steps_ = true;
    std::optional<Span> used_up;
    bool retraces = true;
    for (std::size_t at = reading_.results.back().step + 1; at < response_.size(); ++at) {
      // What cannot be read is passed over, unless it is an equation that goes on from the target: 24 + n = 25.
      const Calculation& each = response_.calculations[at];
      if (each.has_equals && text_.folded(response_.passage.tokens[each.first].span) == to_string(puzzle_.target) &&
          response_.step(at).unreadable)
        note_used_up(each.span);
      if (!is_remark(at)) continue;
      const Step& step = response_.step(at);
      const Term<Int>& work = step.whole(step.work());
      if (step.uses(puzzle_.target)) {
        used_up = used_up.value_or(work.span);
        retraces &= is_part_of_answer(step);
      }
      // The one exception: a check of 4 * 6 + 5 - 5 passes through the target, and comes back to it.
      if (retraces && reading_.results.size() == 1 && work.value == puzzle_.target) used_up.reset();
      if (!step.illegal) check_sides(step, step.work(), true);
      if (step.sides.size() == 1 && !response_.is_withdrawn(at)) check_value(work, puzzle_.target);
    }
    if (used_up) note_used_up(*used_up);
  }

  Finding<Int> finding() && {
    if (finding_.verdict != Verdict::correct) return std::move(finding_);
    finding_.message = "makes " + to_string(puzzle_.target);
    finding_.span = last_->span;
    finding_.code = reading_.results.back().code;
    return std::move(finding_);
  }

 private:
  using Number = BasicRational<Int>;
  using Step = WrittenStep<Int>;

  void note(Verdict verdict, Span span, std::string_view message) {
    if (verdict >= finding_.verdict) return;
    finding_.verdict = verdict;
    finding_.message = message;
    finding_.span = span;
  }

  void check_step(std::size_t at, const Side& work) {
    const Step& step = response_.step(at);
    last_ = &step.whole(work);
    finding_.value.reset();
    if (const std::optional<Token>& sign = step.illegal) {
      note(Verdict::illegal_operation, sign->span,
           "uses " + std::string(sign->called) + ", " + text_.quote(sign->span) + ", which is not allowed");
    } else {
      check_signs(step, work);
      if (reading_.stray && reading_.stray->step == at && !has_run_on_) note_stray(step, *reading_.stray);
      check_arithmetic(step, work, true);
      check_running_on(step);
      check_sides(step, work, false);
      if (!has_misstated_ && !has_run_on_) finding_.value = last_->value;
      has_misstated_ |= !step.is_true();
    }
    if (finding_.verdict != Verdict::correct && names_steps_ && !finding_.bad_step) finding_.bad_step = steps_.size();
    if (response_.size() > 1) steps_.push_back(&step);
  }

  /// The bar of 3/4 and the sign of -3 are no operations where a card or an earlier result has that value.
  void check_signs(const Step& step, const Side& work) {
    const auto is_known = [&](const std::optional<Number>& value) {
      const auto makes_it = [&](const Step* earlier) { return earlier->result() == value; };
      return value && (puzzle_.has_card(*value) || std::any_of(steps_.begin(), steps_.end(), makes_it));
    };
    for (const Term<Int>& term : step.terms_of(work)) {
      if (term.is_fraction &&
          (is_known(term.value) || (term.minus && is_known(-term.value.value()) && rules_.unary_minus)))
        continue;
      if (term.type != Syntax::number && is_one_of(term.bracket, "([")) ++parentheses_;
      if (term.type == Syntax::binary && !rules_.operations.contains(term.operation)) {
        note(Verdict::illegal_operation, term.own,
             "uses " + std::string(sign_of(term.operation)) + ", which these rules do not allow");
      }
      const Term<Int>& top = term.is_fraction ? step.terms[term.left] : term;
      const bool negates =
          term.type == Syntax::negation || (term.is_number() && term.minus && (top.value == 0 || !is_known(top.value)));
      if (negates && !rules_.unary_minus) {
        note(Verdict::illegal_operation, top.span,
             "uses unary minus in " + text_.quote(top.span) + "; a minus sign must stand between two numbers");
      }
    }
  }

  /// Only the work must obey the rule on steps.
  void check_arithmetic(const Step& step, const Side& side, bool is_work) {
    const MoveRule rule(rules_);
    for (const Term<Int>& term : step.terms_of(side)) {
      const Term<Int>& left = step.terms[term.left];
      const Term<Int>& right = step.terms[term.right];
      if (term.is_too_large) {
        if (is_work && finding_.verdict == Verdict::correct) refuse_overflow();
        // The puzzle fits the integer type, so it is likely the answer that is at fault.
        const Span whole = step.whole(side).span;
        note(Verdict::wrong_value, whole, text_.quote(whole) + " is too large to be the result");
      } else if (term.type == Syntax::binary && right.value && divides_by_zero(term.operation, *right.value)) {
        note(Verdict::division_by_zero, right.span, "divides by " + text_.quote(right.span) + ", which is zero");
      } else if (!term.value && left.value && right.value) {
        note(Verdict::illegal_step, term.span,
             text_.quote(term.span) + ' ' + why_no_result(term.operation, *left.value, *right.value));
      } else if (is_work && term.value && finding_.verdict > Verdict::illegal_step && !rule.allows(*term.value)) {
        note(Verdict::illegal_step, term.span,
             text_.quote(term.span) + " comes to " + to_string(*term.value) + ", but each step must " +
                 rule.demand(*term.value));
      }
    }
  }

  /// In `1 + 10 = 11 * 3 = 33` the second side carries the result of the first on. Its cards count as used.
  void check_running_on(const Step& step) {
    if (step.sides.size() < 2 || step.sides[0].numbers < 2 || step.sides[1].numbers < 2) return;
    const Term<Int>& first = step.whole(step.sides[0]);
    const Term<Int>& second = step.whole(step.sides[1]);
    if (!first.value || step.terms[step.sides[1].first].value != first.value || second.value == first.value) return;
    has_run_on_ = true;
    if (reading_.has_used_all() && first.value == puzzle_.target) note_used_up(second.span);
    const Span joint{first.span.begin, second.span.end};
    note(Verdict::wrong_value, joint,
         "runs its steps together: " + text_.quote(joint) +
             " says that these two are equal. Write each step by itself, or all as one expression");
  }

  /// Each side must come to what the work does. But a remark may well say 8 / 3 = 2.67.
  void check_sides(const Step& step, const Side& work, bool is_remark) {
    finding_.overflowed |= step.overflowed;
    for (const Side& side : step.sides) {
      if (is_remark || &side != &work) check_arithmetic(step, side, false);
      const std::optional<Number>& stated = step.whole(side).value;
      const std::optional<Number>& value = step.whole(work).value;
      if (!stated || !value) continue;
      const bool is_rounded = is_remark && (step.has_point(work) || step.has_point(side)) &&
                              abs(*value - *stated) <= abs(*value) / 50 + Number(1, 20);
      if (!is_rounded) check_value(step.whole(work), *stated);
    }
  }

  void check_value(const Term<Int>& work, const Number& wanted) {
    if (!work.value || work.value == wanted || finding_.verdict != Verdict::correct) return;
    note(Verdict::wrong_value, work.span,
         (names_steps_ ? text_.quote(work.span) + ' ' : "") + "comes to " + to_string(*work.value) + ", not " +
             to_string(wanted));
  }

  void check_ending() {
    const Span span = last_->span;
    if (!reading_.stray && !has_run_on_) {
      const bool is_whole = rules_.any_cards || reading_.has_used_all();
      if (const std::string fault = is_whole ? puzzle_.card_fault(reading_.results.back().code) : left_over();
          !fault.empty())
        note(Verdict::wrong_cards, span, fault);
    }
    // Working and LaTeX's fractions spare parentheses that the whole solution needs, so those count too.
    const bool is_sound = finding_.verdict == Verdict::correct;
    const std::size_t pairs =
        (std::max)(parentheses_, is_sound ? puzzle_.parentheses(reading_.results.back().code) : 0);
    if (pairs > rules_.max_parens) {
      note(Verdict::illegal_operation, span,
           "needs " + std::to_string(pairs) + (pairs == 1 ? " pair" : " pairs") +
               " of parentheses as it is written; the most is " + std::to_string(rules_.max_parens));
    }
    check_value(*last_, puzzle_.target);
  }

  void note_used_up(Span span) {
    note(Verdict::wrong_cards, span, "goes on to use up its result in " + text_.quote(span));
  }

  void note_stray(const Step& step, const Reading::Stray& stray) {
    const Term<Int>& term = step.terms[stray.term];
    if (term.has_leading_zero)
      return note(Verdict::wrong_cards, term.span,
                  "uses " + text_.quote(term.span) + ", but a number cannot begin with 0");
    if (!NumeralRules::of(rules_).apply()) return note(Verdict::wrong_cards, term.span, not_on_table(step, stray));
    note(Verdict::wrong_cards, last_->span,
         "uses numbers that the cards cannot all make, in " + text_.quote(last_->span));
  }

  [[nodiscard]] std::string not_on_table(const Step& step, const Reading::Stray& stray) const {
    const Term<Int>& term = step.terms[stray.term];
    const std::string name =
        term.value && text_.folded(term.span).size() < 40 ? to_string(*term.value) : text_.quote(term.span);
    auto held = static_cast<std::size_t>(std::count(puzzle_.hand.begin(), puzzle_.hand.end(), term.value));
    for (const Reading::Result& result : reading_.results)
      held += result.used_in == stray.step && response_.step(result.step).result() == term.value ? 1U : 0U;
    const bool is_first = reading_.results.empty();
    if (held == 0)
      return "uses " + name +
             (is_first ? ", which is not in the hand" : ", which is neither a card nor an unused result");
    if (!is_first) return "uses " + name + " again after it has been used up";
    const auto all = step.terms_of(step.work());
    const auto used = std::count_if(all.begin(), all.end(), [&](const Term<Int>& other) {
      return other.type == term.type && other.value &&
             (other.value == term.value || (rules_.unary_minus && other.minus && -*other.value == term.value));
    });
    const auto in_words = [](std::size_t count) {
      constexpr std::array words{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
      return count - 1 < words.size() ? words[count - 1] : std::to_string(count);
    };
    return "uses " + name + (used == 2 ? " twice" : ' ' + in_words(static_cast<std::size_t>(used)) + " times") +
           "; the hand has " + in_words(held);
  }

  [[nodiscard]] std::string left_over() const {
    std::vector<std::string> names;
    for (std::size_t place = 0; place < puzzle_.sorted.size(); ++place) {
      if ((reading_.cards_left >> place & 1) != 0) names.push_back(to_string(puzzle_.sorted[place]));
    }
    for (const Reading::Result& result : reading_.results) {
      if (result.used_in == Reading::unused && &result != &reading_.results.back())
        names.push_back("the result " + to_string(response_.step(result.step).result().value_or(0)));
    }
    std::string message = "leaves ";
    for (std::size_t i = 0; i < names.size(); ++i)
      message += (i == 0 ? "" : i + 1 == names.size() ? " and " : ", ") + names[i];
    return message + " unused; every card must count";
  }

  /// Whether a calculation after the answer says something. An equation does. But prose also quotes parts of the
  /// answer, as in "where 3 - 8/3 is small". So an expression in prose counts only if it goes on from the target, as
  /// "24 + 1" does, or may bring in cards that the answer left out.
  [[nodiscard]] bool is_remark(std::size_t at) const {
    const Calculation& each = response_.calculations[at];
    if (!(response_.calculates(at) || (each.has_equals && !each.in_prose)) || response_.step(at).unreadable)
      return false;
    if (!each.in_prose) return true;
    const Step& step = response_.step(at);
    return afterthought_on(response_.passage, at) != Afterthought::takes_back &&
           (each.has_equals || step.terms[0].value == puzzle_.target || (rules_.any_cards && !is_part_of_answer(step)));
  }

  /// Whether the answer has the last operation of a remark, on the same values.
  [[nodiscard]] bool is_part_of_answer(const Step& remark) const {
    const Term<Int>& last = remark.whole(remark.work());
    for (const Step* step : steps_) {
      for (const Term<Int>& own : step->terms) {
        const std::optional<Number>& operand = step->terms[own.left].value;
        if (own.type == last.type && own.operation == last.operation && own.value == last.value &&
            (operand == remark.terms[last.left].value || operand == remark.terms[last.right].value))
          return true;
      }
    }
    return false;
  }

  const Response<Int>& response_;
  const TypedText& text_;
  const JudgedPuzzle<Int>& puzzle_;
  const Rules& rules_;
  const Reading& reading_;
  Finding<Int> finding_;
  const Term<Int>* last_ = nullptr;  // The work of the last step so far.
  std::vector<const Step*> steps_;   // Those that have been checked, for the calculations after them.
  std::size_t parentheses_ = 0;      // As they are typed, but not those around a number.
  bool names_steps_ = false;         // There are several, so a message must say which.
  bool has_misstated_ = false;       // A step was said to come to what it does not.
  bool has_run_on_ = false;
};

}  // namespace twentyfour::detail
