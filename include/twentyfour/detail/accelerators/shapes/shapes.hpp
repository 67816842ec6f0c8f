// Up to five cards have so few canonical forms that the compiler can list them. A shape is a form with the slots
// a b c d e in place of cards: 8 / (3 - 8 / 3) and 6 / (1 - 3 / 4) both have the shape d / (c - a / b).
//
// Each shape is one step between two smaller ones. One of those has the first slots, and the other has the last slot
// or the last two:
//
//     2 cards      6 shapes     a + b,  b / a
//     3 cards     26            (a + b) * c,  c - b / a
//     4 cards    140            (a + b) * c - d,  (a + b) * (c - d)
//     5 cards    816            e / ((a + b) * c - d),  (a + b) * c - d * e
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../../core/complexity.hpp"
#include "../../core/parts.hpp"
#include "arrangements.hpp"

namespace twentyfour::detail {

/// The numbers of the shapes that can be an operand are below this. The first five are the slots themselves.
inline constexpr std::uint8_t operand_count = 185;

struct ShapeStep {
  Operation operation;
  std::uint8_t left;
  std::uint8_t right;
  std::uint8_t result;  // `operand_count` for a shape of five cards.
};

/// All that the screen reads of a shape. It is kept apart from the rest so that it stays in the cache.
struct LastShapeStep {
  Operation operation;
  std::uint8_t larger;  // The operand with the first slots.
  std::uint8_t smaller;
  bool smaller_is_left;
  bool begins_run;  // Of shapes that differ only in `larger`.
};

struct Shape {
  std::array<ShapeStep, slot_count - 1> steps{};
  std::array<char, 2 * slot_count - 1> tokens{};         // Its code, with 0 for each card.
  std::array<std::uint8_t, slot_count> token_of_slot{};  // Where in `tokens` that card goes.
  std::uint8_t slots = 0;                                // A bit for each that it has.
  std::uint8_t cards = 1;
  std::uint8_t parentheses = 0;
  std::uint8_t operations = 0;  // A bit for each that it has.
  // Where two parts of a list are as long, their cards decide which is first in the canonical form. So a + b + c is
  // canonical only with its cards in order, and a * b + c * d only if the code of a * b sorts first.
  Pairs in_order = 0;
  std::uint8_t first_rival = 0;  // Where in `tokens` two such parts of two cards begin. Both are 0 if it has none.
  std::uint8_t second_rival = 0;
  bool swaps_first_slots = false;  // It has b - a or b / a.

  [[nodiscard]] constexpr std::uint8_t size() const { return static_cast<std::uint8_t>(2 * cards - 1); }
  [[nodiscard]] constexpr char last_token() const { return cards == 1 ? first_card_token : tokens[size() - 1U]; }
};

struct ShapeRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

class ShapeList {
 public:
  static constexpr std::size_t count = operand_count + 816;

  std::array<Shape, count> shapes{};
  std::array<LastShapeStep, count> last_steps{};
  std::array<ShapeRange, slot_count + 1> of_cards{};

  constexpr ShapeList() {
    for (; size_ < slot_count; ++size_) shapes[size_].slots = static_cast<std::uint8_t>(1U << size_);
    of_cards[1] = {0, 1};
    for (std::size_t cards = 2; cards <= slot_count; ++cards) {
      // The last two slots are arranged in both orders, so they need no d - c.
      const std::size_t first_pair = size_;
      if (cards >= 4) add_all({cards - 2, cards - 1}, cards - 1, false);
      const std::size_t begin = size_;
      add_all(of_cards[cards - 1], cards - 1, true);
      // Four cards need no (c + d) / (a - b) either, since another arrangement makes that (a + b) / (c - d).
      for (std::size_t pair = first_pair; pair < begin; ++pair) add_all(of_cards[cards - 2], pair, cards > 4);
      of_cards[cards] = {begin, size_};
    }
  }

 private:
  constexpr void add_all(ShapeRange larger, std::size_t smaller, bool both_ways) {
    // The likeliest to lead to a solution come first.
    for (const Operation operation : {Operation::add, Operation::multiply, Operation::subtract, Operation::divide}) {
      add_run(larger, operation, smaller, false);
      if (both_ways && is_inverse(operation)) add_run(larger, operation, smaller, true);
    }
  }

  constexpr void add_run(ShapeRange larger, Operation operation, std::size_t smaller, bool smaller_is_left) {
    const std::size_t begin = size_;
    for (std::size_t each = larger.begin; each != larger.end; ++each) {
      const LastShapeStep step{operation, static_cast<std::uint8_t>(each), static_cast<std::uint8_t>(smaller),
                               smaller_is_left, size_ == begin};
      if (smaller_is_left ? make(step.smaller, operation, step.larger) : make(step.larger, operation, step.smaller))
        last_steps[size_++] = step;
    }
  }

  /// Makes it the next shape, if some choice of cards makes it canonical. Compare `is_canonical_pair` in form.hpp.
  constexpr bool make(std::uint8_t left, Operation operation, std::uint8_t right) {
    const Shape& first = shapes[left];
    const Shape& second = shapes[right];
    if (same_family(second.last_token(), operation)) return false;
    const bool continues = same_family(first.last_token(), operation);
    const std::uint8_t before = continues ? first.steps[first.cards - 2U].right : left;  // The part before `right`.
    const bool follows_inverse = continues && is_inverse(operation_of(first.last_token()));
    // Of two added terms, or two subtracted ones, the longer comes first. An added one never follows a subtracted one.
    const bool competes = follows_inverse == is_inverse(operation);
    if (competes ? shapes[before].cards < second.cards : follows_inverse) return false;

    Shape& made = shapes[size_] = first;
    made.cards += second.cards;
    for (std::size_t i = 1; i < second.cards; ++i) made.steps[first.cards + i - 2] = second.steps[i - 1];
    made.steps[made.cards - 2U] = {operation, left, right,
                                   static_cast<std::uint8_t>(size_ < operand_count ? size_ : operand_count)};
    for (std::size_t i = 0; i < second.size(); ++i) made.tokens[first.size() + i] = second.tokens[i];
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
      if ((second.slots >> slot & 1) != 0)
        made.token_of_slot[slot] = static_cast<std::uint8_t>(first.size() + second.token_of_slot[slot]);
    }
    made.slots |= second.slots;
    made.tokens[made.size() - 1U] = token(operation);
    made.parentheses += static_cast<std::uint8_t>(
        second.parentheses + parentheses_of_step(token(operation), first.last_token(), second.last_token()));
    made.operations |= static_cast<std::uint8_t>(second.operations | 1 << token(operation));
    made.in_order |= second.in_order;
    made.swaps_first_slots |= second.swaps_first_slots || right == 0;
    const auto set_rivals = [&](int one, int other) {
      made.first_rival = static_cast<std::uint8_t>(one);
      made.second_rival = static_cast<std::uint8_t>(other);
    };
    if (second.second_rival != 0) set_rivals(first.size() + second.first_rival, first.size() + second.second_rival);
    if (competes && shapes[before].cards == 1) made.in_order |= pair_of(before, right);
    if (competes && shapes[before].cards == 2 && second.cards == 2)
      set_rivals(continues ? first.size() - 4 : 0, first.size());  // The earlier has 3 tokens, and its sign 1.
    return true;
  }

  std::size_t size_ = 0;
};

inline constexpr ShapeList all_shapes;

/// For fractions in any kind of number. After a division by 0, the bottom is 0.
template <class Value>
[[gnu::always_inline]] inline Value result_of(Operation operation, const Value& a, const Value& b) {
  if (operation == Operation::add) return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
  if (operation == Operation::subtract) return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
  if (operation == Operation::multiply) return {a.top * b.top, a.bottom * b.bottom};
  return {a.top * b.bottom, b.top * a.bottom};
}

/// The value of a shape, from those of the shapes before it.
template <class Values>
[[gnu::always_inline]] inline auto value_of_shape(std::size_t shape, const Values& values) {
  const LastShapeStep& step = all_shapes.last_steps[shape];
  return result_of(step.operation, values[step.smaller_is_left ? step.smaller : step.larger],
                   values[step.smaller_is_left ? step.larger : step.smaller]);
}

}  // namespace twentyfour::detail
