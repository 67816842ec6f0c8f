#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "detail/final_answer.hpp"
#include "detail/judge.hpp"
#include "solve.hpp"
#include "verdict.hpp"

namespace twentyfour {

/// The most cards that an expression is checked against.
inline constexpr std::size_t max_checked_cards = detail::max_code_cards;

struct CheckOptions {
  Rules rules = {};
  bool unary_minus = false;  ///< Allow a minus sign in front of a number or a bracket.
  Budget budget = {};        ///< Only a claim of "no solution" searches. It throws `GaveUp` when this runs out.
};

template <class Int>
struct BasicJudgement {
  Verdict verdict;
  std::string message;       ///< Such as "uses 9 twice; the hand has one".
  std::size_t position = 0;  ///< Of the part of the answer that the message is about, in bytes.
  std::size_t length = 0;
  /// The canonical form of a correct expression, unless it has a unary minus that no subtraction can absorb.
  std::optional<BasicExpression<Int>> expression = std::nullopt;
};

using Judgement = BasicJudgement<std::int64_t>;

/// Judges an answer in UTF-8: an expression, step-by-step working, a claim of "no solution", or a longer response that
/// marks one of these as its answer.
template <class Int = std::int64_t>
BasicJudgement<Int> check(std::string_view answer, const detail::HandArgument<Int>& hand,
                          const detail::NumberArgument<Int>& target = 24, const CheckOptions& options = {}) {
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
  return judgement;
}

}  // namespace twentyfour
