#pragma once

#include <cstdint>
#include <string_view>

#include "judgement.hpp"
#include "solve.hpp"

namespace twentyfour {

/// Judges an answer in UTF-8: an expression, step-by-step working, a claim of "no solution", or a whole response that
/// ends with one of these. Only the answer is limited in size, not the reasoning before it.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicJudgement<Int> check(std::string_view answer, const HandArgument<Int>& hand,
                                        const NumberArgument<Int>& target = 24, const CheckOptions& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/check.ipp"
#endif
