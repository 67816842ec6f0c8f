// The way into the judge: from a whole response, with its tags and its reasoning, to a judgement.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "../../judgement.hpp"
#include "../../validate.hpp"
#include "judge.hpp"
#include "tags.hpp"

namespace twentyfour::detail {

/// Judges what is `in_tag` or, with no tag, the end of what lies outside the reasoning.
template <class Int>
BasicJudgement<Int> judge_response(std::string_view answer, std::optional<std::string_view> in_tag, bool is_strict,
                                   const BasicHand<Int>& hand, const BasicRational<Int>& target,
                                   const CheckOptions& options, Code& as_typed) {
  std::optional<std::string_view> visible = in_tag ? in_tag : outside_reasoning(answer);
  if (!visible) return {Verdict::unreadable, "the reasoning is cut off before an answer"};
  const bool is_wrapped = is_json(answer) || (!in_tag && is_json(*visible));
  if (is_wrapped && !in_tag) visible = answer_member(*visible).value_or(*visible);
  const std::string_view part = in_tag ? *in_tag : last_stretch(*visible);
  const bool is_cut = part.size() < visible->size();
  if (part.size() > max_text_bytes || (is_cut && part.empty()))
    return {Verdict::unreadable, "the answer is longer than 64 KB"};

  const TypedText text(part, is_wrapped);
  const SharedCards<Int> cards = sorted_cards(hand);
  const Rules& rules = options.rules;
  const JudgedPuzzle<Int> puzzle{hand, *cards, target, rules};
  const Passage passage(text, {.numbers = rules.any_cards || rules.join ? 0 : hand.size(),
                               .leading_minus = is_strict || rules.unary_minus || cards->front() < 0,
                               .points = rules.allows(Operation::point),
                               .negations = rules.unary_minus});
  Finding<Int> found;
  try {
    Judge<Int> judge(passage, puzzle, in_tag.has_value(), options.budget);
    if (is_strict) judge.require_bare_answer();
    found = judge.finding();
    // What is at the very cut may be the end of a longer expression.
    if (is_cut && passage.begins_with(found.span) && may_run_on(visible->substr(0, visible->size() - part.size())))
      return {Verdict::unreadable, "the answer is longer than 64 KB"};
  } catch (Unreadable& fault) {
    found = {Verdict::unreadable, std::move(fault.message), fault.span};
  }

  const Code code = options.wants_expression && !found.code.empty() ? puzzle.canonical_code(found.code) : Code();
  as_typed = std::move(found.code);
  const std::string_view about = text.typed(found.span);
  return {.verdict = found.verdict,
          .message = std::move(found.message),
          .position = static_cast<std::size_t>(about.data() - answer.data()),
          .length = about.size(),
          .expression = code.empty() ? std::nullopt : std::optional(ExpressionAccess::make(cards, code)),
          .overflowed = found.overflowed,
          .answer_value = std::move(found.value),
          .bad_step = found.bad_step};
}

/// A correct expression or working is also given `as_typed`, with its steps in the order in which they are written.
template <class Int>
BasicJudgement<Int> judge_answer(std::string_view answer, const BasicHand<Int>& hand, const BasicRational<Int>& target,
                                 const CheckOptions& given, Code& as_typed) {
  CheckOptions options = given;
  options.rules.unary_minus |= given.unary_minus;
  validate_hand(hand, options.rules, max_checked_cards);
  const std::string_view name = trimmed(options.answer_tag, " <>/\\{}");
  if (name.empty() && !options.answer_tag.empty()) throw InvalidPuzzle("the answer tag has no name");
  const bool is_strict = !name.empty();
  const bool is_boxed = name == "boxed";
  const Tagged tagged = !is_strict ? in_answer_tags(answer) : is_boxed ? in_boxes(answer) : in_tags(answer, name);
  const std::optional<std::string_view> in_tag = options.open_tag && tagged.open ? tagged.open : tagged.closed;
  BasicJudgement<Int> judgement =
      in_tag || !is_strict ? judge_response<Int>(answer, in_tag, is_strict, hand, target, options, as_typed)
      : is_boxed           ? BasicJudgement<Int>{Verdict::unreadable, "has no closed \\boxed{}"}
                           : BasicJudgement<Int>{Verdict::unreadable, "has no closed <" + std::string(name) + "> tag"};
  judgement.tag = in_tag ? Tag::found : tagged.open ? Tag::left_open : Tag::missing;
  return judgement;
}

}  // namespace twentyfour::detail
