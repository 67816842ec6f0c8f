// Tries every shape on eight arrangements at once. An equation between integers still holds modulo 2^16, so no solution
// is lost, and eight such residues fit the vector registers that every processor has. The shapes are written out one
// after another with no branch, and the compiler works out just once what they have in common.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "shapes.hpp"

namespace twentyfour::detail {

inline constexpr std::size_t lane_count = 8;

/// For each group of 16 shapes and each lane, a bit for each shape that may make the target. The first is the highest.
template <std::size_t Cards>
using Passed = std::array<std::array<std::uint16_t, lane_count>, (shapes_of<Cards>.size + 15) / 16>;

/// For each slot, its card in each lane.
using SlotLanes = std::array<std::array<std::uint16_t, lane_count>, slot_count>;

#if defined(__GNUC__) && (!defined(__i386__) || defined(__SSE2__))
inline constexpr bool has_lanes = true;

using Lanes [[gnu::vector_size(2 * lane_count)]] = std::uint16_t;

struct Residues {
  Lanes top;
  Lanes bottom = Lanes{} + 1;
};

template <Operation Which>
[[gnu::always_inline]] inline Residues result_of(const Residues& a, const Residues& b) {
  if constexpr (Which == Operation::add) return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
  if constexpr (Which == Operation::subtract) return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
  if constexpr (Which == Operation::multiply) return {a.top * b.top, a.bottom * b.bottom};
  if constexpr (Which == Operation::divide) return {a.top * b.bottom, b.top * a.bottom};
}

/// The last step is undone on the target instead, which all the shapes that end alike then share.
template <std::size_t Cards, std::size_t Index>
[[gnu::always_inline]] inline Lanes passes(std::array<Residues, slot_count + 2>& values, const Residues& target) {
  constexpr Shape shape = shapes_of<Cards>.shapes[Index];
  constexpr Shape::Step first = shape.steps[0];
  constexpr Shape::Step second = shape.steps[1];
  constexpr Shape::Step last = shape.steps[Cards - 2];
  if constexpr (Cards > 2) values[slot_count] = result_of<first.operation>(values[first.left], values[first.right]);
  if constexpr (Cards > 3)
    values[slot_count + 1] = result_of<second.operation>(values[second.left], values[second.right]);
  constexpr bool left_is_known = last.left < slot_count && last.right >= slot_count;
  const Residues& made = values[left_is_known ? last.right : last.left];
  Residues needed{};
  if constexpr (left_is_known) {
    needed = result_of<last.operation>(values[last.left], target);
  } else {
    needed = result_of<in_family(last.operation, !is_inverse(last.operation))>(target, values[last.right]);
  }
  return Lanes(made.top * needed.bottom == needed.top * made.bottom);
}

template <std::size_t Cards, std::size_t... Index>
void screen(const SlotLanes& slots, std::uint16_t target, Passed<Cards>& passed, std::index_sequence<Index...>) {
  std::array<Residues, slot_count + 2> values{};
  for (std::size_t slot = 0; slot < slot_count; ++slot) std::memcpy(&values[slot].top, &slots[slot], sizeof(Lanes));
  const Residues goal{Lanes{} + target};
  std::array<Lanes, Passed<Cards>().size()> bits{};
  // A lane that passes is -1.
  ((bits[Index / 16] = bits[Index / 16] + bits[Index / 16] - passes<Cards, Index>(values, goal)), ...);
  bits.back() <<= (16 - sizeof...(Index) % 16) % 16;
  std::memcpy(&passed, &bits, sizeof bits);
}

#else
inline constexpr bool has_lanes = false;

template <std::size_t Cards, class Indexes>
void screen(const SlotLanes& slots, std::uint16_t target, Passed<Cards>& passed, Indexes);
#endif

}  // namespace twentyfour::detail
