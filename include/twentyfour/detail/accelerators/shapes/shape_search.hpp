// The search for up to four whole cards in machine integers: every shape with every arrangement of the cards. The few
// that pass the screen are worked out exactly.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>
#include <utility>

#include "../../puzzle/valid_puzzle.hpp"
#include "../../support/big_endian.hpp"
#include "../../support/checked_mode.hpp"
#include "../../support/function_ref.hpp"
#include "../form.hpp"
#include "shape_screen.hpp"

namespace twentyfour::detail {

template <class Int>
bool fits_shapes(const ValidPuzzle<Int>& puzzle) {
  if constexpr (has_lanes && std::is_same_v<Int, std::int64_t>) {
    const auto& cards = puzzle.cards;
    return puzzle.size <= slot_count &&
           (puzzle.target.bottom | cards[0].bottom | cards[1].bottom | cards[2].bottom | cards[3].bottom) == 1;
  }
  return false;
}

class ShapeSearch {
 public:
  using Puzzle = ValidPuzzle<std::int64_t>;
  using Value = Fraction<std::int64_t>;
  using Visit = FunctionRef<bool(const Form&)>;

  explicit ShapeSearch(const Puzzle& puzzle) : puzzle_(puzzle) {
    // The tokens after the last card are 0.
    for (std::size_t place = 1; place < slot_count; ++place)
      wanted_ &= keeps_order[place] | (puzzle.tokens[place] != puzzle.tokens[place - 1] ? ~0U : 0U);
  }

  std::optional<Code> any_solution(const Value& goal) {
    std::optional<Code> found;
    each_form(goal, [&](const Form& form) {
      found.emplace(form.code);
      return true;
    });
    return found;
  }

  template <class VisitCode>
  void each_solution(const Value& goal, bool /*only_fewest*/, const VisitCode& visit) {
    each_form(goal, [&](const Form& form) { return visit(form.code, form.complexity()); });
  }

  /// Visits each way to a whole number once, fewest cards first, until `visit` returns true.
  void each_form(const Value& goal, const Visit& visit) {
    each_form(goal, puzzle_.any_cards ? 1 : puzzle_.size, puzzle_.size, visit);
  }

  /// The same for each choice of at most so many cards, with any of + - * / and any steps but negative ones. The rules
  /// must be to use all the cards.
  static void each_smaller_form(const Puzzle& puzzle, std::size_t most, const Visit& visit) {
    ShapeSearch search(puzzle);
    search.lacked_ = 0;
    search.forbidden_ = Form::negative_step;
    search.each_form(puzzle.target, 1, most, visit);
  }

 private:
  using Arrangement = std::array<std::uint8_t, slot_count>;

  /// For each place, a bit for the arrangements that have it after the place before. Equal cards need no others.
  static constexpr std::array<unsigned, slot_count> keeps_order = [] {
    std::array<unsigned, slot_count> masks{};
    for (std::size_t index = 0; index < arrangements.size(); ++index) {
      unsigned seen = 1;
      for (const std::uint8_t place : arrangements[index]) {
        masks[place] |= (seen >> place & 1) << index;
        seen |= 2U << place;
      }
    }
    return masks;
  }();

  void each_form(const Value& goal, std::size_t fewest, std::size_t most, const Visit& visit) {
    goal_ = goal;
    goal_flags_ = Form::flags_of(Value{goal.top, 1});
    const auto takes = [&](std::size_t cards) { return cards >= fewest && cards <= most; };
    [[maybe_unused]] const bool is_done = (takes(1) && each_card(visit)) || (takes(2) && each_form<2>(visit)) ||
                                          (takes(3) && each_form<3>(visit)) || (takes(4) && each_form<4>(visit));
  }

  /// As far as the rules limit the choice. How many cards to take is up to `each_form`.
  [[nodiscard]] bool may_use(unsigned places) const { return puzzle_.usable.empty() || puzzle_.usable[places]; }

  /// Whether to try the first `cards` slots of an arrangement. Where the rest differ, just one order of them counts.
  [[nodiscard]] bool uses(const Arrangement& places, std::size_t cards) const {
    unsigned chosen = 0;
    for (std::size_t slot = 0; slot < cards; ++slot) chosen |= 1U << places[slot];
    return chosen >> puzzle_.size == 0 && may_use(chosen) && (cards > 2 || places[2] < places[3]);
  }

  [[nodiscard]] bool each_card(const Visit& visit) const {
    for (std::size_t place = 0; place < puzzle_.size; ++place) {
      if (puzzle_.cards[place] == goal_ && place_of(puzzle_.tokens[place]) == place && may_use(1U << place) &&
          visit(Form{{{puzzle_.tokens[place]}, 1}}))
        return true;
    }
    return false;
  }

  template <std::size_t Cards>
  bool each_form(const Visit& visit) const {
    if (Cards == slot_count && !may_use((1U << slot_count) - 1)) return false;
    if constexpr (has_lanes) {
      Givens givens;
      for (std::size_t place = 0; place < slot_count; ++place)
        givens[place] = static_cast<std::uint16_t>(puzzle_.cards[place].top);
      givens.back() = static_cast<std::uint16_t>(goal_.top);
      if (each_of_batch<Cards>(0, screen<Cards, 0>(givens), visit)) return true;
      if constexpr (batches_of<Cards> != 1) {
        static_assert(batches_of<Cards> == 3);
        return each_of_batch<Cards>(1, screen<Cards, 1>(givens), visit) ||
               each_of_batch<Cards>(2, screen<Cards, 2>(givens), visit);
      }
    }
    return false;
  }

  /// Most batches end here. Inlining it, with the test of the lanes, saves a tenth of the time for four cards.
  template <std::size_t Cards>
  [[gnu::always_inline]] bool each_of_batch(std::size_t batch, const Passed& passed, const Visit& visit) const {
    if constexpr (is_checked) confirm_screen<Cards>(batch, passed);
    const unsigned lanes = lanes_that_passed(passed) & wanted_;
    return lanes != 0 && each_of_lanes<Cards>(batch, passed, lanes, visit);
  }

  template <std::size_t Cards>
  bool each_of_lanes(std::size_t batch, const Passed& passed, unsigned lanes, const Visit& visit) const {
    for (Form form; lanes != 0; lanes &= lanes - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
      if (Cards < slot_count && !uses(arrangements[lane], Cards)) continue;
      std::uint64_t bits = 0;
      for (const Row& group : passed) bits = bits << 16 | group[lane];
      for (; bits != 0; bits &= bits - 1) {
        const std::size_t index = (batch + 1) * batch_size - 1 - static_cast<std::size_t>(std::countr_zero(bits));
        if (is_solution<Cards>(shapes_of<Cards>.shapes[index], arrangements[lane], form) && visit(form)) return true;
      }
    }
    return false;
  }

  template <std::size_t Cards>
  void confirm_screen(std::size_t batch, const Passed& passed) const {
    for (std::size_t lane = 0; lane < arrangements.size(); ++lane) {
      for (std::size_t at = 0; at < batch_size && uses(arrangements[lane], Cards); ++at) {
        const unsigned turned_away = in_order<Cards>[batch][at / 16][lane] & ~unsigned{passed[at / 16][lane]};
        Form form;
        confirm((turned_away >> (15 - at % 16) & 1) == 0 ||
                !is_solution<Cards>(shapes_of<Cards>.shapes[batch * batch_size + at], arrangements[lane], form));
      }
    }
  }

  [[gnu::always_inline]] static unsigned lanes_that_passed(const Passed& passed) {
    constexpr Row bit{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048};
    std::uint16_t lanes = 0;
    for (std::size_t lane = 0; lane < bit.size(); ++lane) {
      std::uint16_t any = 0;
      for (const Row& group : passed) any |= group[lane];
      lanes |= static_cast<std::uint16_t>(bit[lane] & -static_cast<int>(any != 0));
    }
    return lanes;
  }

  /// Whether a shape with these cards is a solution in canonical form. The screen has seen to the order of lone cards.
  template <std::size_t Cards>
  bool is_solution(const Shape& shape, const Arrangement& places, Form& form) const {
    const auto token_in = [&](std::size_t slot) -> std::uint64_t {
      return static_cast<std::uint8_t>(puzzle_.tokens[places[slot]]);
    };
    std::uint64_t code = shape.code;
    for (std::size_t slot = 0; slot < Cards; ++slot) code |= token_in(slot) << shape.shifts[slot];
    // With equal cards, b - a is a - b again. And two pairs in one list, of three tokens each, must be in order.
    const Shape::Step& last = shape.steps[Cards - 2];
    const bool is_repeat = token_in(0) == token_in(1) && shape.steps[0].left != 0;
    const bool has_rival_pairs = last.right >= slot_count && last.rival != last.right;
    if (is_repeat || (has_rival_pairs && code >> 40 > (code >> 16 & 0xFF'FFFF))) return false;

    std::array<Value, 2 * slot_count - 1> values;
    for (std::size_t slot = 0; slot < Cards; ++slot) values[slot] = puzzle_.cards[places[slot]];
    unsigned flags = goal_flags_;
    for (std::size_t i = 0; i + 1 < Cards; ++i) {
      const Shape::Step& step = shape.steps[i];
      // The first step is between two cards.
      const Value made = values[slot_count + i] =
          i == 0 ? result_of(step.operation, {values[step.left].top, 1}, {values[step.right].top, 1})
                 : result_of(step.operation, values[step.left], values[step.right]);
      if (made.bottom == 0) return false;
      if (i + 2 < Cards) flags |= Form::flags_of(made);
    }
    form.flags = static_cast<std::uint8_t>(flags);
    form.parentheses = shape.parentheses;
    form.code.size = 2 * Cards - 1;
    code = big_endian(code);
    std::memcpy(form.code.tokens.data(), &code, sizeof code);
    const Value& whole = values[slot_count + Cards - 2];
    return whole.top == goal_.top * whole.bottom && (flags & forbidden_) == 0 && (shape.operations & lacked_) == 0;
  }

  /// As `apply`, but with no branch, since the operations are too random for the processor to guess. After a division
  /// by 0, the denominator is 0.
  static Value result_of(Operation operation, const Value& a, const Value& b) {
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

  const Puzzle& puzzle_;
  Value goal_{};
  unsigned goal_flags_ = 0;
  unsigned wanted_ = (1U << arrangements.size()) - 1;  // A bit for each arrangement.
  unsigned lacked_ = (puzzle_.operations.add ? 0 : 1U) | (puzzle_.operations.subtract ? 0 : 2U) |
                     (puzzle_.operations.multiply ? 0 : 4U) | (puzzle_.operations.divide ? 0 : 8U);
  unsigned forbidden_ = (puzzle_.rule.steps.fractions ? 0 : Form::fractional_step) |
                        (puzzle_.rule.steps.negatives ? 0 : Form::negative_step) |
                        (puzzle_.rule.steps.zero ? 0 : Form::zero_step);
};

}  // namespace twentyfour::detail
