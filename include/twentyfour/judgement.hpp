// What `check` takes and returns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "budget.hpp"
#include "expression.hpp"
#include "rules.hpp"
#include "verdict.hpp"

namespace twentyfour {

/// The most cards that an expression is checked against.
inline constexpr std::size_t max_checked_cards = detail::max_code_cards;

struct CheckOptions {
  Rules rules = {};
  bool unary_minus = false;  ///< Turns `rules.unary_minus` on.
  Budget budget = {};        ///< A claim of "no solution" searches, and throws `GaveUp` when this runs out.
  /// Strict mode: the answer is the last closed tag of this name, or with "boxed" the last closed `\boxed{}`. It must
  /// hold one expression, perhaps with `= target`, or "no solution".
  std::string_view answer_tag = {};
  /// A last tag that is still open at the end counts as closed. Frameworks take `</answer>` off as a stop string.
  bool open_tag = false;
  /// Turn this off to spare the time for `Judgement::expression`, where the verdict is all that is wanted.
  bool wants_expression = true;
};

/// Whether a response has the tag that its answer is looked for in.
enum class Tag { missing, left_open, found };
template <>
inline constexpr auto names<Tag> = std::array{"missing", "left_open", "found"};

template <class Int>
struct BasicJudgement {
  Verdict verdict;
  std::string message;       ///< Such as "uses 9 twice; the hand has one".
  std::size_t position = 0;  ///< Of the part of the answer that the message is about, in bytes.
  std::size_t length = 0;
  /// The canonical form of a correct expression.
  std::optional<BasicExpression<Int>> expression = std::nullopt;
  /// The answer has a number too large for `Int`, which was taken to be wrong. `BigInt` would know.
  bool overflowed = false;
  /// What the answer comes to, whatever its cards. Nothing if it has no value, or rests on a step that is false.
  std::optional<BasicRational<Int>> answer_value = std::nullopt;
  /// Of working in several steps, the first that is false or illegal, or after which the target is out of reach. From
  /// 0.
  std::optional<std::size_t> bad_step = std::nullopt;
  Tag tag = Tag::missing;

  /// Whether the verdict is `correct`.
  explicit operator bool() const { return verdict == Verdict::correct; }
};

using Judgement = BasicJudgement<std::int64_t>;

}  // namespace twentyfour
