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

  Value value_of(CodeView code) { return is_card(code.back()) ? cards_[place_of(code.back())] : total_of_parts(code); }

  /// Totals every group of the parts. Each new part doubles the groups: those without it, and those with it.
  Value total_of_parts(CodeView code) {
    const Operation family = operation_of(code.back());
    std::array<Value, 1U << most_cards> totals;
    totals[0] = {is_sum(code.back()) ? 0 : 1, 1};
    std::size_t groups = 1;
    for (const Part& part : Parts(code, family)) {
      const Value value = value_of(part.code);
      found_ |= value.top == 0;
      for (std::size_t i = 0; i < groups; ++i)
        totals[groups + i] = detail::apply(in_family(family, part.inverse), totals[i], value);
      groups *= 2;
    }
    // Terms that total 0, or factors that total 1 or -1. The first group is empty, and the last has all the parts.
    for (std::size_t i = 1; i + 1 < groups; ++i) found_ |= magnitude(totals[i].top) == totals[0].top * totals[i].bottom;
    return totals[groups - 1];
  }

  const Value* cards_;
  bool found_ = false;
};

}  // namespace twentyfour::detail
