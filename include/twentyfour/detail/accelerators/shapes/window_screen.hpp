// Residues cannot tell how near a value is. So to find the shapes whose values are within a window, their tops and
// bottoms are worked out as doubles, for several arrangements at once. A double holds every integer up to 2^53 exactly.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../../puzzle/valid_puzzle.hpp"
#include "../../support/function_ref.hpp"
#include "../window.hpp"
#include "lanes.hpp"
#include "shapes.hpp"

namespace twentyfour::detail {

/// No top or bottom of five such cards passes 2^50. See core/validate.hpp.
template <class Int>
bool fits_window_screen(const ValidPuzzle<Int>& puzzle) {
  return std::all_of(puzzle.cards.begin(), puzzle.cards.end(),
                     [](const Fraction<Int>& card) { return magnitude(card.top) + card.bottom <= 1024; });
}

/// Calls `visit(shape, lane)` for the shapes that may be inside the window, clear of its ends. It may shrink meanwhile.
struct WindowScreen {
  const ValidPuzzle<std::int64_t>& puzzle;
  ShapeRange shapes;
  const Arrangements& some;
  KeptInOrder wanted;
  const Window& window;
  FunctionRef<void(const Shape&, std::size_t)> visit;

  template <std::size_t Bytes>
  [[gnu::always_inline]] void run() const {
    constexpr std::size_t width = FractionLanes<double, Bytes>::width;
    for (std::size_t first = 0; first < 16; first += width) {
      typename FractionLanes<std::int64_t, Bytes>::Lanes is_wanted{};
      for (std::size_t lane = 0; lane < width; ++lane) is_wanted[lane] = wanted.holds(some, first + lane) ? -1 : 0;
      if (any_of<width>(is_wanted)) try_lanes<Bytes>(first, is_wanted);
    }
  }

  template <std::size_t Bytes, class Mask>
  [[gnu::always_inline]] void try_lanes(std::size_t first, const Mask& is_wanted) const {
    using Value = FractionLanes<double, Bytes>;
    std::array<Value, operand_count> values;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
      Value cards{};
      for (std::size_t lane = 0; lane < Value::width; ++lane) {
        const Fraction<std::int64_t>& card = puzzle.cards[some.places[slot][first + lane]];
        cards.top[lane] = static_cast<double>(card.top);
        cards.bottom[lane] = static_cast<double>(card.bottom);
      }
      values[slot] = cards;
    }
    const auto [begin, end] = shapes;
    for (std::size_t shape = slot_count; shape != begin; ++shape) values[shape] = value_of_shape(shape, values);
    for (std::size_t shape = begin; shape != end; ++shape) {
      const Value value = value_of_shape(shape, values);
      // Between the two ends, the differences from them have opposite signs.
      const Mask passes =
          is_wanted & Mask((value.top > window.low * value.bottom) ^ (value.top > window.high * value.bottom));
      if (!any_of<Value::width>(passes)) [[likely]]
        continue;
      unsigned lanes = 0;
      for (std::size_t lane = 0; lane < Value::width; ++lane) lanes |= static_cast<unsigned>(passes[lane] & 1) << lane;
      for (; lanes != 0; lanes &= lanes - 1)
        visit(all_shapes.shapes[shape], first + static_cast<std::size_t>(std::countr_zero(lanes)));
    }
  }

  template <std::size_t Width, class Mask>
  [[gnu::always_inline]] static bool any_of(const Mask& mask) {
    std::int64_t any = 0;
    for (std::size_t lane = 0; lane < Width; ++lane) any |= mask[lane];
    return any != 0;
  }
};

}  // namespace twentyfour::detail
