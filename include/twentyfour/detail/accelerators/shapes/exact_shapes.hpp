// What comes after a screen: one shape with the cards of one arrangement, worked out exactly and held to the rules.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../puzzle/valid_puzzle.hpp"
#include "../form.hpp"
#include "shapes.hpp"

namespace twentyfour::detail {

class ExactShapes {
 public:
  using Value = Fraction<std::int64_t>;

  explicit ExactShapes(const ValidPuzzle<std::int64_t>& puzzle) : puzzle_(puzzle) {}

  /// In place of the puzzle's operations and step rule.
  void forbid_only_negative_steps() {
    lacked_ = 0;
    forbidden_ = Form::negative_step;
  }

  /// As far as the rules limit the choice. How many cards to take is up to the caller.
  [[nodiscard]] bool may_use(unsigned places) const { return puzzle_.usable.empty() || puzzle_.usable[places]; }

  /// The value of a shape with the cards of one arrangement. If that is a canonical form which the rules allow, it is
  /// put in `form`. Otherwise the value's bottom is 0.
  Value work_out(const Shape& shape, const Arrangements& some, std::size_t lane, Form& form) const {
    if ((shape.in_order & some.inverted_slots[lane]) != 0) return {};
    if (shape.cards == 4) return work_out<4>(shape, some, lane, form);
    if (shape.cards == 5) return work_out<5>(shape, some, lane, form);
    return shape.cards == 3 ? work_out<3>(shape, some, lane, form) : work_out<2>(shape, some, lane, form);
  }

 private:
  template <std::size_t Cards>
  Value work_out(const Shape& shape, const Arrangements& some, std::size_t lane, Form& form) const {
    std::array<Value, operand_count + 1> values;
    std::memcpy(form.code.tokens.data(), shape.tokens.data(), shape.tokens.size());
    form.code.size = 2 * Cards - 1;
    form.parentheses = shape.parentheses;
    unsigned used = 0;
    for (std::size_t slot = 0; slot < Cards; ++slot) {
      const std::size_t place = some.places[slot][lane];
      values[slot] = puzzle_.cards[place];
      form.code.tokens[shape.token_of_slot[slot]] = puzzle_.tokens[place];
      used |= 1U << place;
    }
    // With equal cards, b - a is a - b again.
    const bool is_repeat =
        shape.swaps_first_slots & (puzzle_.tokens[some.places[0][lane]] == puzzle_.tokens[some.places[1][lane]]);
    const auto part = [&](std::size_t at) { return Part{{&form.code.tokens[at], 3}, false}; };
    if (is_repeat || (shape.second_rival != 0 && part(shape.second_rival) < part(shape.first_rival)) ||
        (shape.operations & lacked_) != 0 || !may_use(used))
      return {};

    unsigned flags = 0;
    Value made{};
    for (std::size_t i = 0; i + 1 < Cards; ++i) {
      const ShapeStep& step = shape.steps[i];
      made = values[step.result] = exact_result(step.operation, values[step.left], values[step.right]);
      if (made.bottom == 0) return {};
      flags |= Form::flags_of(made);
    }
    form.flags = static_cast<std::uint8_t>(flags & Form::steps);
    return (flags & forbidden_) == 0 ? made : Value{};
  }

  /// As `apply`, but with no branch, since the operations are too random for the processor to guess. After a division
  /// by 0, the denominator is 0.
  static Value exact_result(Operation operation, const Value& a, const Value& b) {
    // For each of + - * /: all ones where b's top takes the place of its bottom, and the sign of the second product.
    static constexpr std::array<std::int64_t, 4> multiplies{0, 0, -1, 0};
    static constexpr std::array<std::int64_t, 4> divides{0, 0, 0, -1};
    static constexpr std::array<std::int64_t, 4> cross{1, -1, 0, 0};
    const auto index = static_cast<std::size_t>(operation);
    const std::int64_t swap = b.top ^ b.bottom;
    const std::int64_t top = a.top * (b.bottom ^ (swap & multiplies[index])) + cross[index] * b.top * a.bottom;
    const std::int64_t bottom = a.bottom * (b.bottom ^ (swap & divides[index]));
    return bottom < 0 ? Value{-top, -bottom} : Value{top, bottom};
  }

  const ValidPuzzle<std::int64_t>& puzzle_;
  // A bit for each operation that the game lacks, and the flags of the steps that it forbids.
  unsigned lacked_ = (puzzle_.operations.add ? 0 : 1U) | (puzzle_.operations.subtract ? 0 : 2U) |
                     (puzzle_.operations.multiply ? 0 : 4U) | (puzzle_.operations.divide ? 0 : 8U);
  unsigned forbidden_ = (puzzle_.rule.steps.fractions ? 0 : Form::fractional_step) |
                        (puzzle_.rule.steps.negatives ? 0 : Form::negative_step) |
                        (puzzle_.rule.steps.zero ? 0 : Form::zero_step);
};

}  // namespace twentyfour::detail
