// The definition of what check.hpp declares.
#pragma once

#include "../judge/answer.hpp"

namespace twentyfour {

template <Searchable Int>
BasicJudgement<Int> check(std::string_view answer, const HandArgument<Int>& hand, const NumberArgument<Int>& target,
                          const CheckOptions& options) {
  detail::Code as_typed;
  return detail::judge_answer<Int>(answer, hand, target, options, as_typed);
}

}  // namespace twentyfour
