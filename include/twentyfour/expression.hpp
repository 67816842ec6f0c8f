#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "detail/form/canonical.hpp"
#include "detail/form/complexity.hpp"
#include "hand.hpp"

namespace twentyfour {

namespace detail {
struct ExpressionAccess;
}

enum class Kind { card, sum, product, power, root, factorial, joined };
template <>
inline constexpr auto names<Kind> = std::array{"card", "sum", "product", "power", "root", "factorial", "joined"};

/// An expression in canonical form: a card, a sum of terms or a product of factors, each flattened and sorted. It is an
/// immutable value. Expressions are equal when they are reorderings of each other, and sort simplest first.
/// Under house rules it keeps an order and a grouping that obey them, and `same_solution` tells reorderings.
template <class Int>
class BasicExpression {
 public:
  struct Part;

  [[nodiscard]] Kind kind() const {
    if (detail::is_card(code_.back())) return Kind::card;
    constexpr detail::ForEachOperation<Kind> kinds{Kind::sum,   Kind::sum,  Kind::product,   Kind::product,
                                                   Kind::power, Kind::root, Kind::factorial, Kind::joined};
    return kinds[detail::operation_of(code_.back())];
  }

  /// The terms, factors or other operands, in printed order. A card has none.
  [[nodiscard]] std::vector<Part> parts() const {
    std::vector<Part> found;
    if (kind() == Kind::card) return found;
    const auto add = [&](const detail::Part& part) {
      found.push_back({BasicExpression(cards_, part.code), part.inverse});
    };
    if (kind() <= Kind::product) {
      detail::each_part(code_, detail::operation_of(code_.back()), add);
    } else {
      const detail::CodeView right = detail::right_operand(code_);
      add({right, false});
      if (!detail::is_unary(code_.back()))
        add({detail::CodeView(code_).substr(0, code_.size() - 1 - right.size()), false});
    }
    std::reverse(found.begin(), found.end());
    return found;
  }

  [[nodiscard]] BasicRational<Int> value() const {
    return detail::fold(
        code_, [&](char token) { return card(token); },
        [](char token, const auto& a, const auto& b) { return detail::evaluate(detail::operation_of(token), a, b); });
  }

  /// The cards that it uses, in printed order.
  [[nodiscard]] BasicHand<Int> cards() const {
    BasicHand<Int> used;
    for (const char token : code_) {
      if (detail::is_card(token)) used.push_back(card(token));
    }
    return used;
  }

  /// The pairs of parentheses that it needs. The brackets of a negative or fractional card do not count.
  [[nodiscard]] std::size_t parentheses() const { return complexity().parentheses; }

  friend bool operator==(const BasicExpression& a, const BasicExpression& b) {
    return a.code_.size() == b.code_.size() && a.compare_tokens(b) == 0;
  }

  friend std::strong_ordering operator<=>(const BasicExpression& a, const BasicExpression& b) {
    const auto order = a.complexity().rank() <=> b.complexity().rank();
    return order == 0 ? a.compare_tokens(b) : order;
  }

 private:
  friend detail::ExpressionAccess;
  friend std::hash<BasicExpression>;

  BasicExpression(std::shared_ptr<const BasicHand<Int>> sorted_cards, detail::CodeView code)
      : cards_(std::move(sorted_cards)), code_(code) {}

  [[nodiscard]] const BasicRational<Int>& card(char token) const { return (*cards_)[detail::place_of(token)]; }
  [[nodiscard]] detail::Complexity complexity() const {
    return detail::complexity_of<detail::max_code_cards>(code_, *cards_, detail::evaluate<BasicRational<Int>>);
  }

  /// By value where the tokens are cards, since the two may come from different hands.
  [[nodiscard]] std::strong_ordering compare_tokens(const BasicExpression& other) const {
    for (std::size_t i = 0; i < (std::min)(code_.size(), other.code_.size()); ++i) {
      const char mine = code_[i];
      const char theirs = other.code_[i];
      const auto order =
          detail::is_card(mine) && detail::is_card(theirs) ? card(mine) <=> other.card(theirs) : mine <=> theirs;
      if (order != 0) return order;
    }
    return code_.size() <=> other.code_.size();
  }

  std::shared_ptr<const BasicHand<Int>> cards_;
  detail::Code code_;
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
  static BasicExpression<Int> make(std::shared_ptr<const BasicHand<Int>> sorted_cards, CodeView code) {
    return {std::move(sorted_cards), code};
  }
  template <class Int>
  static CodeView code(const BasicExpression<Int>& expression) {
    return expression.code_;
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
    std::uint64_t hash = 0;
    for (const char token : expression.code_)
      hash = hash_with(hash, is_card(token) ? std::hash<twentyfour::BasicRational<Int>>()(expression.card(token))
                                            : static_cast<std::size_t>(token));
    return static_cast<std::size_t>(hash >> 32);
  }
};
