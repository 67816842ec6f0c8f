// The definitions of what check.hpp declares.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "../../solve.hpp"
#include "../../validate.hpp"
#include "../judge/final_answer.hpp"
#include "../judge/tags.hpp"

namespace twentyfour {

template <class Int>
BasicJudgement<Int> check(std::string_view answer, const detail::HandArgument<Int>& hand,
                          const detail::NumberArgument<Int>& target, const CheckOptions& options) {
  detail::validate_hand(hand, options.rules, max_checked_cards);
  const std::string_view tag = detail::trimmed(options.answer_tag, " <>/\\{}");
  if (tag.empty() && !options.answer_tag.empty()) throw InvalidPuzzle("the answer tag has no name");
  const bool is_strict = !tag.empty();
  const bool is_boxed = tag == "boxed";
  const std::optional<std::string_view> in_tag = !is_strict ? detail::last_answer_tag(answer)
                                                 : is_boxed ? detail::last_closed_box(answer)
                                                            : detail::last_closed_tag(answer, tag);
  if (is_strict && !in_tag)
    return {Verdict::unreadable, is_boxed ? "has no closed \\boxed{}" : "has no closed <" + std::string(tag) + "> tag"};
  std::optional<std::string_view> visible = in_tag ? in_tag : detail::outside_reasoning(answer);
  if (!visible) return {Verdict::unreadable, "the reasoning is cut off before an answer"};
  const bool is_json = detail::is_json(answer) || (!in_tag && detail::is_json(*visible));
  if (is_json && !in_tag) visible = detail::answer_member(*visible).value_or(*visible);
  const std::string_view part = in_tag ? *in_tag : detail::last_stretch(*visible);
  const bool is_cut = part.size() < visible->size();
  if (part.size() > detail::max_text_bytes || (is_cut && part.empty()))
    return {Verdict::unreadable, "the answer is longer than 64 KB"};

  const detail::TypedText text(part, is_json);
  const detail::SharedCards<Int> cards = detail::sorted_cards(hand);
  const detail::JudgedPuzzle<Int> puzzle{
      hand, *cards, target, options.rules, options.unary_minus, [&](const BasicHand<Int>& values) {
        return solve_one<Int>(values, target, {.rules = options.rules, .budget = options.budget}).has_value();
      }};
  detail::Finding finding;
  try {
    detail::FinalAnswer<Int> found(text, puzzle, in_tag.has_value(), is_strict);
    finding = is_strict ? found.strictly() : found.tolerantly();
    // What is at the very cut may be the end of a longer expression.
    if (is_cut && found.begins_with(finding.span) &&
        detail::may_run_on(visible->substr(0, visible->size() - part.size())))
      return {Verdict::unreadable, "the answer is longer than 64 KB"};
  } catch (detail::Unreadable& fault) {
    finding = {Verdict::unreadable, std::move(fault.message), fault.span, {}};
  }

  const std::string_view about = text.typed(finding.span);
  BasicJudgement<Int> judgement{finding.verdict, std::move(finding.message),
                                static_cast<std::size_t>(about.data() - answer.data()), about.size()};
  if (!finding.code.empty()) judgement.expression = detail::ExpressionAccess::make(cards, finding.code);
  judgement.overflowed = finding.overflowed;
  return judgement;
}

}  // namespace twentyfour
