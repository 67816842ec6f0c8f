// The definitions of what check.hpp declares.
#pragma once

#include <algorithm>
#include <utility>

#include "../../solve.hpp"
#include "../answer/final_answer.hpp"
#include "../answer/judge.hpp"
#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour {

template <class Int>
BasicJudgement<Int> check(std::string_view answer, const detail::HandArgument<Int>& hand,
                          const detail::NumberArgument<Int>& target, const CheckOptions& options) {
  detail::validate(hand, options.rules, max_checked_cards);
  if (answer.size() > detail::max_text_bytes) return {Verdict::unreadable, "is longer than 64 KB"};
  const detail::TypedText text(answer);
  const detail::SharedCards<Int> cards = detail::sorted_cards(hand);
  const bool card_suffices =
      (options.rules.any_cards || hand.size() == 1) && std::count(hand.begin(), hand.end(), target) > 0;
  const std::string mere_result = card_suffices ? "" : to_string(target);

  detail::Finding finding;
  try {
    const detail::FinalAnswer found(text, mere_result);
    if (!found.claims_no_solution()) {
      finding = detail::Judge<Int>(text, *cards, target, options.rules, options.unary_minus)
                    .run(detail::Parser(text, found.span()).run());
    } else if (solve_one<Int>(hand, target, {.rules = options.rules, .budget = options.budget})) {
      finding = {Verdict::solution_exists, "says that there is no solution, but there is one", found.span(), {}};
    } else {
      finding = {Verdict::correct, "says rightly that there is no solution", found.span(), {}};
    }
  } catch (detail::Unreadable& fault) {
    finding = {Verdict::unreadable, std::move(fault.message), fault.span, {}};
  }

  const std::size_t position = text.offset(finding.span.begin);
  BasicJudgement<Int> judgement{finding.verdict, std::move(finding.message), position,
                                text.offset(finding.span.end) - position};
  if (!finding.code.empty()) judgement.expression = detail::ExpressionAccess::make(cards, std::move(finding.code));
  judgement.overflowed = finding.overflowed;
  return judgement;
}

}  // namespace twentyfour
