// The level `essential` for up to five cards, without the classifier. That nearly halves the time for the 1,820 classic
// hands. Padding is a part of a solution that changes nothing, such as * 1 or + 5 - 5; ranking/classifier.hpp has more.
//
// What is left of a padded solution, its essence, makes the target from fewer cards. So the solutions of the smaller
// hands tell how many classes of padded solutions there can be:
//
//     2 3 5 9     no one or two of these make 24, and no card is padding by itself: no solution has any
//     3 5 5 8     only 3 * 8 can be left, so all the solutions that have padding are one class
//
// Only where there are more does it take the classifier to tell them apart.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "shape_search.hpp"

namespace twentyfour::detail {

/// For a solution of up to five whole cards whose target is above 0, and that has no negative step.
class PaddingTest {
 public:
  using Value = Fraction<std::int64_t>;

  /// `cards` is indexed by the places in a code.
  static bool finds_any(CodeView code, const Value* cards) {
    PaddingTest test(cards);
    test.value_of(code);
    return test.found_;
  }

 private:
  explicit PaddingTest(const Value* cards) : cards_(cards) {}

  Value value_of(CodeView code) {
    if (is_card(code.back())) return cards_[place_of(code.back())];
    return is_sum(code.back()) ? total_of_parts<Operation::add>(code) : total_of_parts<Operation::multiply>(code);
  }

  /// Totals every group of the parts. Each new part adds itself alone, and itself with each group so far.
  /// Inlining all that it calls is worth 5% for the classic hands.
  template <Operation Family>
  [[gnu::flatten]] Value total_of_parts(CodeView code) {
    constexpr bool is_adding = Family == Operation::add;
    std::array<Value, 1U << slot_count> totals;  // By group, which has a bit for each of its parts.
    std::size_t all = 0;
    std::size_t not_inverse = 0;
    while (!code.empty()) {
      const Part part = last_part(code, Family);
      code = parts_before(part, code);
      Value value = value_of(part.code);
      found_ |= value.top == 0;
      if (part.inverse) value = is_adding ? Value{-value.top, value.bottom} : Value{1, 1} / value;
      const std::size_t own = all + 1;
      totals[own] = value;
      for (std::size_t group = 1; group < own; ++group)
        totals[own | group] = detail::apply(Family, totals[group], value);
      all |= own;
      not_inverse |= part.inverse ? 0 : own;
    }
    // Terms that total 0, or factors that total 1. Something must be left, and more than divisors: the 1 of 1 / 4
    // stays.
    for (std::size_t group = 1; group < all; ++group)
      found_ |= totals[group].top == (is_adding ? 0 : totals[group].bottom) && (not_inverse & ~group) != 0;
    return totals[all];
  }

  const Value* cards_;
  bool found_ = false;
};

/// At most how many different essences the padded solutions of a puzzle have.
enum class Essences { none, one, several };

/// Whether a solution with fewer cards can be what is left of one with all. A card that is padding by itself is 0 or 1.
inline bool may_be_essence(const ValidPuzzle<std::int64_t>& puzzle, CodeView code) {
  if ((code.size() + 1) / 2 + 1 == puzzle.size) {
    int left_out = 0;  // The sum of all the cards' tokens, less those of the code.
    for (std::size_t place = 0; place < puzzle.size; ++place) left_out += puzzle.tokens[place];
    for (const char each : code) left_out -= is_card(each) ? each : 0;
    if (puzzle.cards[place_of(static_cast<char>(left_out))].top > 1) return false;
  }
  return !PaddingTest::finds_any(code, puzzle.cards.data());
}

inline Essences count_essences(const ValidPuzzle<std::int64_t>& puzzle) {
  const std::size_t least_padding = puzzle.cards[0].top > 1 ? 2 : 1;
  if (puzzle.size <= least_padding) return Essences::none;
  int count = 0;
  ShapeSearch::each_smaller_form(puzzle, puzzle.size - least_padding,
                                 [&](const Form& form) { return may_be_essence(puzzle, form.code) && ++count > 1; });
  return count == 0 ? Essences::none : count == 1 ? Essences::one : Essences::several;
}

}  // namespace twentyfour::detail
