#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <type_traits>

#include "errors.hpp"
#include "names.hpp"
#include "operation.hpp"
#include "rational.hpp"

namespace twentyfour {

/// What every card and every intermediate value must be.
enum class Steps {
  any,
  integer,
  whole,    ///< 0, 1, 2, ...
  positive  ///< 1, 2, 3, ...
};
template <>
inline constexpr auto names<Steps> = std::array{"any", "integer", "whole", "positive"};

/// What the court cards J, Q and K are worth.
enum class Faces { ranked, ten };
template <>
inline constexpr auto names<Faces> = std::array{"11..13", "10"};

namespace detail {

template <class Cards>
concept HoldsCards = std::is_constructible_v<Rational, decltype(*std::begin(std::declval<Cards&>()))>;

}  // namespace detail

/// Up to ten cards, in a value that can be constant: `{3, 7}`, or anything that a `Hand` is made from.
class RequiredCards {
 public:
  struct Card {
    std::int64_t numerator = 0;
    std::int64_t denominator = 0;
    friend bool operator==(const Card&, const Card&) = default;
  };

  constexpr RequiredCards() = default;
  constexpr RequiredCards(std::initializer_list<std::int64_t> cards) {
    for (const std::int64_t card : cards) add({card, 1});
  }
  template <detail::HoldsCards Cards>
  RequiredCards(Cards&& cards) {  // NOLINT(bugprone-forwarding-reference-overload): a `Card` is no number.
    for (const auto& each : cards) {
      const Rational card(each);
      add({card.numerator(), card.denominator()});
    }
  }

  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr const Card* begin() const { return cards_.data(); }
  [[nodiscard]] constexpr const Card* end() const { return cards_.data() + size_; }

  friend bool operator==(const RequiredCards&, const RequiredCards&) = default;

 private:
  constexpr void add(const Card& card) {
    if (size_ == cards_.size()) throw InvalidPuzzle("at most 10 cards can be required");
    cards_[size_++] = card;
  }

  std::array<Card, 10> cards_{};
  std::size_t size_ = 0;
};

/// `Options`, `CheckOptions`, `CensusOptions` or `GenerateOptions`.
template <class Type>
concept OptionsWithRules = requires(Type& options) {
  options.rules.any_cards;
  options.budget.deadline;
};

struct Rules {
  bool any_cards = false;  ///< A solution may leave cards unused.
  Steps steps = Steps::any;
  Operations operations = {};
  bool join = false;      ///< Whole cards side by side are one number, with no leading 0.
  bool in_order = false;  ///< The cards appear from left to right as the hand gives them.
  // With `any_cards`: those that must be used, and how many.
  RequiredCards require = {};
  std::size_t min_cards = 1;
  std::size_t max_cards = SIZE_MAX;
  bool decimals = false;              ///< A point may stand before a whole card; with `join`, between cards too.
  bool repeating = false;             ///< The same, and the last cards after the point may recur.
  bool unary_minus = false;           ///< Any value may be negated.
  std::size_t max_parens = SIZE_MAX;  ///< Pairs of parentheses in a solution as it is written.
  Faces faces = Faces::ranked;        ///< What J, Q and K are in an answer.

  /// With a power, root or factorial, every numerator and denominator is below this, and "no solution" means no more.
  [[nodiscard]] constexpr std::optional<std::int64_t> bound() const {
    if (!operations.power && !operations.root && !operations.factorial && !operations.double_factorial)
      return std::nullopt;
    return 1'000'000'000'000'000'000;
  }

  /// Whether the game goes beyond + - * / on cards in any order. Grades and the coarser levels of `Distinct` do not.
  [[nodiscard]] constexpr bool has_house_rules() const {
    return bound() || join || in_order || decimals || repeating || unary_minus || max_parens != SIZE_MAX ||
           (operations.subtract && !operations.add) || (operations.divide && !operations.multiply);
  }

  [[nodiscard]] constexpr bool allows(Operation operation) const {
    switch (operation) {
      case Operation::join: return join;
      case Operation::negate: return unary_minus;
      case Operation::point: return decimals || repeating;
      case Operation::recur: return repeating;
      default: return operations.contains(operation);
    }
  }

  static constexpr Rules classic() { return {}; }
  static constexpr Rules countdown() { return {.any_cards = true, .steps = Steps::positive}; }
  static constexpr Rules krypto() { return {.steps = Steps::whole}; }

  /// Rules will do wherever options are taken: `solve(hand, 952, Rules::countdown())`.
  template <OptionsWithRules Taken>
  operator Taken() const {
    return {.rules = *this};
  }

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// What any "no solution" must add under rules that have a bound, with a space before it. Otherwise it is empty.
[[nodiscard]] constexpr const char* within_bound(const Rules& rules) {
  return rules.bound() ? " with every numerator and denominator below 10^18" : "";
}

/// When two solutions count as one. Each level includes those before it.
enum class Distinct {
  reordering,  ///< The order and grouping of terms and factors do not matter.
  algebraic,   ///< Nor do moved minus signs: (1 - 3) * (2 - 4) is (3 - 1) * (4 - 2).
  essential    ///< Nor does padding such as * 1 or + 5 - 5.
};
template <>
inline constexpr auto names<Distinct> = std::array{"reordering", "algebraic", "essential"};

}  // namespace twentyfour
