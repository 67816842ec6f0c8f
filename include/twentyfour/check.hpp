#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "solve.hpp"
#include "verdict.hpp"

namespace twentyfour {

/// The most cards that an expression is checked against.
inline constexpr std::size_t max_checked_cards = detail::max_code_cards;

struct CheckOptions {
  Rules rules = {};
  bool unary_minus = false;  ///< Allow a minus sign in front of a number or a bracket.
  Budget budget = {};        ///< A claim of "no solution" searches, and throws `GaveUp` when this runs out.
  /// Strict mode: the answer is the last closed tag of this name, or with "boxed" the last closed `\boxed{}`. It must
  /// hold one expression, perhaps with `= target`, or "no solution".
  std::string_view answer_tag = {};
};

template <class Int>
struct BasicJudgement {
  Verdict verdict;
  std::string message;       ///< Such as "uses 9 twice; the hand has one".
  std::size_t position = 0;  ///< Of the part of the answer that the message is about, in bytes.
  std::size_t length = 0;
  /// The canonical form of a correct expression, unless it has a unary minus that no subtraction can absorb.
  std::optional<BasicExpression<Int>> expression = std::nullopt;
  /// The answer has a number too large for `Int`, which was taken to be wrong. `BigInt` would know.
  bool overflowed = false;
};

using Judgement = BasicJudgement<std::int64_t>;

/// Judges an answer in UTF-8: an expression, step-by-step working, a claim of "no solution", or a whole response that
/// ends with one of these. Only the answer is limited in size, not the reasoning before it.
template <class Int = std::int64_t>
BasicJudgement<Int> check(std::string_view answer, const detail::HandArgument<Int>& hand,
                          const detail::NumberArgument<Int>& target = 24, const CheckOptions& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/check.ipp"
#endif
