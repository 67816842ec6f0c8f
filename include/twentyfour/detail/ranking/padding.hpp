// Whether a solution of a few cards has any padding, at a tenth of the cost of finding its class.
#pragma once

#include <array>
#include <cstddef>

#include "../core/parts.hpp"

namespace twentyfour::detail {

template <class Int>
class PaddingTest {
 public:
  using Value = Fraction<Int>;
  static constexpr std::size_t most_cards = 4;

  /// `cards` is indexed by the places in a code.
  static bool finds_any(CodeView code, const Value* cards) {
    PaddingTest test(cards);
    test.value_of(code);
    return test.found_;
  }

 private:
  explicit PaddingTest(const Value* cards) : cards_(cards) {}

  [[gnu::always_inline]] Value value_of(CodeView code) {
    if (is_card(code.back())) return cards_[place_of(code.back())];
    return is_sum(code.back()) ? total_of_parts<Operation::add>(code) : total_of_parts<Operation::multiply>(code);
  }

  /// Totals every group of the parts. Each new part adds itself alone, and itself with each group so far.
  template <Operation Family>
  Value total_of_parts(CodeView code) {
    constexpr bool is_adding = Family == Operation::add;
    std::array<Value, 1U << most_cards> totals;
    std::size_t groups = 0;
    for (const Part& part : Parts(code, Family)) {
      Value value = value_of(part.code);
      found_ |= value.top == 0;
      if (part.inverse) value = is_adding ? Value{-value.top, value.bottom} : Value{1, 1} / value;
      totals[groups] = value;
      for (std::size_t i = 0; i < groups; ++i) totals[groups + 1 + i] = detail::apply(Family, totals[i], value);
      groups = 2 * groups + 1;
    }
    // Terms that total 0, or factors that total 1 or -1. The last group has all the parts, and so does not count.
    for (std::size_t i = 0; i + 1 < groups; ++i)
      found_ |= is_adding ? totals[i].top == 0 : magnitude(totals[i].top) == totals[i].bottom;
    return totals[groups - 1];
  }

  const Value* cards_;
  bool found_ = false;
};

}  // namespace twentyfour::detail
