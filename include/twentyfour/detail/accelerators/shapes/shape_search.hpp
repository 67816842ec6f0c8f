// The search for up to four whole cards in machine integers: every shape with every arrangement of the cards. The few
// that pass the screen are worked out exactly.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "../../puzzle/valid_puzzle.hpp"
#include "../../support/big_endian.hpp"
#include "../../support/checked_mode.hpp"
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
  using Visit = std::function<bool(const Form&)>;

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
    goal_ = goal;
    const auto takes = [&](std::size_t cards) {
      return puzzle_.any_cards ? cards <= puzzle_.size : cards == puzzle_.size;
    };
    [[maybe_unused]] const bool is_done = (takes(1) && each_card(visit)) || (takes(2) && each_form<2>(visit)) ||
                                          (takes(3) && each_form<3>(visit)) || (takes(4) && each_form<4>(visit));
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

  /// Whether to try the first `cards` slots of an arrangement. Where the rest differ, just one order of them counts.
  [[nodiscard]] bool uses(const Arrangement& places, std::size_t cards) const {
    unsigned chosen = 0;
    for (std::size_t slot = 0; slot < cards; ++slot) chosen |= 1U << places[slot];
    return chosen >> puzzle_.size == 0 && puzzle_.may_use(chosen) && (cards > 2 || places[2] < places[3]);
  }

  [[nodiscard]] bool each_card(const Visit& visit) const {
    for (std::size_t place = 0; place < puzzle_.size; ++place) {
      if (puzzle_.cards[place] == goal_ && place_of(puzzle_.tokens[place]) == place && puzzle_.may_use(1U << place) &&
          visit(Form{{{puzzle_.tokens[place]}, 1}}))
        return true;
    }
    return false;
  }

  template <std::size_t Cards>
  bool each_form(const Visit& visit) const {
    if (Cards == slot_count && !puzzle_.may_use((1U << slot_count) - 1)) return false;
    if constexpr (has_lanes) {
      Givens givens;
      for (std::size_t place = 0; place < slot_count; ++place)
        givens[place] = static_cast<std::uint16_t>(puzzle_.cards[place].top);
      givens.back() = static_cast<std::uint16_t>(goal_.top);
      Passed<Cards> passed;
      screen<Cards>(givens, passed);
      if constexpr (is_checked) confirm_screen<Cards>(passed);
      for (unsigned open = lanes_that_passed(passed) & wanted_; open != 0; open &= open - 1) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(open));
        if (Cards < slot_count && !uses(arrangements[lane], Cards)) continue;
        for (std::size_t first = 0; first < passed.size(); first += 4) {
          std::uint64_t bits = 0;
          for (std::size_t group = first; group < first + 4; ++group)
            bits = bits << 16 | (group < passed.size() ? passed[group][lane] : 0);
          for (Form form; bits != 0; bits &= bits - 1) {
            const Shape& shape =
                shapes_of<Cards>.shapes[16 * first + 63 - static_cast<std::size_t>(std::countr_zero(bits))];
            if (work_out<Cards>(shape, arrangements[lane], form) && visit(form)) return true;
          }
        }
      }
    }
    return false;
  }

  template <std::size_t Cards>
  void confirm_screen(const Passed<Cards>& passed) const {
    for (std::size_t lane = 0; lane < arrangements.size(); ++lane) {
      for (std::size_t shape = 0; shape < shapes_of<Cards>.size && uses(arrangements[lane], Cards); ++shape) {
        Form form;
        confirm((passed[shape / 16][lane] >> (15 - shape % 16) & 1) != 0 ||
                !work_out<Cards>(shapes_of<Cards>.shapes[shape], arrangements[lane], form));
      }
    }
  }

  template <std::size_t Groups>
  static unsigned lanes_that_passed(const std::array<Row, Groups>& passed) {
    constexpr Row bit{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048};
    std::uint16_t lanes = 0;
    for (std::size_t lane = 0; lane < bit.size(); ++lane) {
      std::uint16_t any = 0;
      for (const Row& group : passed) any |= group[lane];
      lanes |= static_cast<std::uint16_t>(bit[lane] & -static_cast<int>(any != 0));
    }
    return lanes;
  }

  /// Whether a shape with these cards is a solution in canonical form. The steps are too random for the processor to
  /// guess, so they are taken without a branch.
  template <std::size_t Cards>
  bool work_out(const Shape& shape, const Arrangement& places, Form& form) const {
    std::array<Value, 2 * slot_count - 1> values;
    std::array<std::uint64_t, 2 * slot_count - 1> codes;  // A byte for each token, the first being the highest.
    for (std::size_t slot = 0; slot < Cards; ++slot)
      codes[slot] = static_cast<std::uint8_t>(puzzle_.tokens[places[slot]]);
    bool is_canonical = shape.steps[0].left == 0 || codes[0] != codes[1];
    for (std::size_t i = 0; i + 1 < Cards; ++i) {
      const Shape::Step& step = shape.steps[i];
      is_canonical &= codes[step.rival] <= codes[step.right];
      codes[slot_count + i] = codes[step.left] << 16 * step.right_cards | codes[step.right] << 8 |
                              static_cast<std::uint8_t>(step.operation);
    }
    if (!is_canonical) return false;

    for (std::size_t slot = 0; slot < Cards; ++slot) values[slot] = puzzle_.cards[places[slot]];
    form.flags = 0;
    for (std::size_t i = 0; i + 1 < Cards; ++i) {
      const Shape::Step& step = shape.steps[i];
      const Value& a = values[step.left];
      const Value& b = values[step.right];
      const std::array tops{(a + b).top, (a - b).top, (a * b).top, (a / b).top};
      const Value made{tops[static_cast<std::size_t>(step.operation)],
                       a.bottom * (step.operation == Operation::divide ? magnitude(b.top) : b.bottom)};
      values[slot_count + i] = made;
      if (made.bottom == 0 || !(has_all_operations_ || puzzle_.operations.contains(step.operation))) return false;
      form.flags |= Form::flags_of(made);
    }
    form.parentheses = shape.parentheses;
    form.code.size = 2 * Cards - 1;
    const std::uint64_t tokens = big_endian(codes[slot_count + Cards - 2] << 8 * (9 - 2 * Cards));
    std::memcpy(form.code.tokens.data(), &tokens, sizeof tokens);
    return values[slot_count + Cards - 2] == goal_ && (form.flags & forbidden_) == 0;
  }

  const Puzzle& puzzle_;
  Value goal_{};
  unsigned wanted_ = (1U << arrangements.size()) - 1;  // A bit for each arrangement.
  bool has_all_operations_ = puzzle_.operations == Operations{};
  unsigned forbidden_ = (puzzle_.rule.steps.fractions ? 0 : Form::fractional_step) |
                        (puzzle_.rule.steps.negatives ? 0 : Form::negative_step) |
                        (puzzle_.rule.steps.zero ? 0 : Form::zero_step);
};

}  // namespace twentyfour::detail
