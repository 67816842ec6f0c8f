// Whether a solution of a few cards has any padding, at a tenth of the cost of finding its class.
#pragma once

#include <array>
#include <cstddef>

#include "../form/code.hpp"

namespace twentyfour::detail {

template <class Int>
class PaddingTest {
 public:
  using Value = Fraction<Int>;
  static constexpr std::size_t most_cards = 4;

  /// `cards` is indexed by the places in a code.
  static bool finds_any(CodeView code, const Value* cards) {
    PaddingTest test(cards, code.data() + code.size());
    test.take_value();
    return test.found_;
  }

 private:
  PaddingTest(const Value* cards, const char* end) : cards_(cards), unread_(end) {}

  /// Takes one operand off the end of the code, and totals each group of its parts.
  Value take_value() {
    const char last = unread_[-1];
    if (is_card(last)) return cards_[place_of(*--unread_)];
    const Operation family = in_family(operation_of(last), false);
    std::array<Value, 1U << most_cards> totals;
    totals[0] = {is_sum(last) ? 0 : 1, 1};
    std::size_t groups = 1;
    for (bool goes_on = true; goes_on; groups *= 2) {
      goes_on = same_family(unread_[-1], family);
      const Operation operation = goes_on ? operation_of(*--unread_) : family;
      const Value part = is_card(unread_[-1]) ? cards_[place_of(*--unread_)] : take_value();
      found_ |= part.top == 0;
      for (std::size_t i = 0; i < groups; ++i) totals[groups + i] = detail::apply(operation, totals[i], part);
    }
    for (std::size_t i = 1; i + 1 < groups; ++i) found_ |= magnitude(totals[i].top) == totals[0].top * totals[i].bottom;
    return totals[groups - 1];
  }

  const Value* cards_;
  const char* unread_;
  bool found_ = false;
};

}  // namespace twentyfour::detail
