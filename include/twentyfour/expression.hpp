#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <utility>
#include <vector>

#include "detail/core/complexity.hpp"
#include "detail/core/parts.hpp"
#include "detail/support/short_string.hpp"
#include "hand.hpp"

namespace twentyfour {

namespace detail {
struct ExpressionAccess;
}

/// An expression in canonical form: a card, a sum of terms or a product of factors, each flattened and sorted. It is an
/// immutable value. Expressions are equal when they are reorderings of each other, and sort simplest first.
/// Under house rules it keeps an order and a grouping that obey them, and `same_solution` tells reorderings.
template <class Int>
class BasicExpression {
 public:
  struct Part;

  [[nodiscard]] Kind kind() const {
    return detail::is_card(code().back()) ? Kind::card : detail::row_of(detail::operation_of(code().back())).kind;
  }

  /// The terms, factors or other operands, in printed order. A card has none.
  [[nodiscard]] std::vector<Part> parts() const {
    std::vector<Part> found;
    if (kind() == Kind::card) return found;
    const Operation last = detail::operation_of(code().back());
    if (detail::is_arithmetic(last)) {
      detail::each_part(code(), last, [&](const detail::Part& part) {
        found.push_back({BasicExpression(cards_, part.code), part.inverse});
      });
    } else {
      const auto [left, right] = detail::operands_of(code());
      found.push_back({BasicExpression(cards_, left), false});
      if (!detail::is_unary(last)) found.push_back({BasicExpression(cards_, right), false});
    }
    return found;
  }

  [[nodiscard]] BasicRational<Int> value() const {
    return detail::evaluate(code(), [&](char token) { return card(token); });
  }

  /// The cards that it uses, in printed order.
  [[nodiscard]] BasicHand<Int> cards() const {
    BasicHand<Int> used;
    for (const char token : code()) {
      if (detail::is_card(token)) used.push_back(card(token));
    }
    return used;
  }

  /// The pairs of parentheses that it needs. The brackets of a negative or fractional card do not count.
  [[nodiscard]] std::size_t parentheses() const { return detail::parentheses_in(code()); }

  friend bool operator==(const BasicExpression& a, const BasicExpression& b) {
    return a.code().size() == b.code().size() && a.compare_tokens(b) == 0;
  }

  friend std::strong_ordering operator<=>(const BasicExpression& a, const BasicExpression& b) {
    const auto order = a.complexity().rank() <=> b.complexity().rank();
    return order == 0 ? a.compare_tokens(b) : order;
  }

 private:
  friend detail::ExpressionAccess;
  friend std::hash<BasicExpression>;

  BasicExpression(detail::SharedCards<Int> sorted_cards, detail::CodeView code)
      : cards_(std::move(sorted_cards)), code_(code, cards_) {}

  [[nodiscard]] detail::CodeView code() const { return code_.view(); }
  [[nodiscard]] const BasicRational<Int>& card(char token) const { return (*cards_)[detail::place_of(token)]; }
  [[nodiscard]] detail::Complexity complexity() const {
    return detail::complexity_of(code(), [&](char token) { return card(token); });
  }

  /// By value where the tokens are cards, since the two may come from different hands.
  [[nodiscard]] std::strong_ordering compare_tokens(const BasicExpression& other) const {
    for (std::size_t i = 0; i < (std::min)(code().size(), other.code().size()); ++i) {
      const char mine = code()[i];
      const char theirs = other.code()[i];
      const auto order =
          detail::is_card(mine) && detail::is_card(theirs) ? card(mine) <=> other.card(theirs) : mine <=> theirs;
      if (order != 0) return order;
    }
    return code().size() <=> other.code().size();
  }

  detail::SharedCards<Int> cards_;
  detail::ShortString code_;
};

template <class Int>
struct BasicExpression<Int>::Part {
  BasicExpression expression;
  bool inverse;  ///< Subtracted from a sum, or dividing a product.
};

using Expression = BasicExpression<std::int64_t>;

/// How the rest of the library makes and reads expressions without putting codes in the public interface.
struct detail::ExpressionAccess {
  template <class Int>
  static BasicExpression<Int> make(SharedCards<Int> sorted_cards, CodeView code) {
    return {std::move(sorted_cards), code};
  }
  template <class Int>
  static CodeView code(const BasicExpression<Int>& expression) {
    return expression.code();
  }
  template <class Int>
  static const BasicHand<Int>& cards(const BasicExpression<Int>& expression) {
    return *expression.cards_;
  }
  template <class Int>
  static const BasicRational<Int>& card(const BasicExpression<Int>& expression, char token) {
    return expression.card(token);
  }
};

}  // namespace twentyfour

template <class Int>
struct std::hash<twentyfour::BasicExpression<Int>> {
  std::size_t operator()(const twentyfour::BasicExpression<Int>& expression) const {
    using namespace twentyfour::detail;
    std::uint64_t mixed = 0;
    for (const char token : expression.code())
      mixed = hash_with(mixed, is_card(token) ? std::hash<twentyfour::BasicRational<Int>>()(expression.card(token))
                                              : static_cast<std::size_t>(token));
    return static_cast<std::size_t>(mixed >> 32);
  }
};
