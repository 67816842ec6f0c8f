// Tries every shape on all arrangements at once. An equation between integers still holds modulo 2^16, so no solution
// is lost, and 8 or 16 such residues fit a vector register. The shapes are written out one after another with no
// branch, and the compiler works out just once what they have in common.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "shapes.hpp"

namespace twentyfour::detail {

/// A number for each arrangement, and a few to spare.
using Row = std::array<std::uint16_t, 16>;

/// The shapes go through the screen in batches, so that a search for one solution can stop early. Most need just one.
inline constexpr std::size_t batch_size = 48;
template <std::size_t Cards>
inline constexpr std::size_t batches_of = (shapes_of<Cards>.size + batch_size - 1) / batch_size;

/// For each 16 shapes of a batch, a bit for each shape that may make the target. The first is the highest.
using Passed = std::array<Row, batch_size / 16>;

/// The cards, and then the target.
using Givens = std::array<std::uint16_t, slot_count + 1>;

/// For two slots, a bit for each arrangement in which the first has the earlier place.
inline constexpr auto lanes_in_order = [] {
  std::array<std::array<unsigned, slot_count>, slot_count> lanes{};
  for (std::size_t lane = 0; lane < arrangements.size(); ++lane) {
    for (std::size_t second = 1; second < slot_count; ++second) {
      for (std::size_t first = 0; first < second; ++first)
        lanes[first][second] |= (arrangements[lane][first] < arrangements[lane][second] ? 1U : 0U) << lane;
    }
  }
  return lanes;
}();

/// As `Passed` for each batch, but of the shapes that may be canonical: where two cards are parts of one list, they are
/// in order. So of the arrangements of a * b * c * d, just the first is left.
template <std::size_t Cards>
inline constexpr auto in_order = [] {
  std::array<Passed, batches_of<Cards>> masks{};
  for (std::size_t index = 0; index < shapes_of<Cards>.size; ++index) {
    unsigned lanes = (1U << arrangements.size()) - 1;
    for (const Shape::Step& step : shapes_of<Cards>.shapes[index].steps) {
      if (step.rival != step.right && step.right < slot_count) lanes &= lanes_in_order[step.rival][step.right];
    }
    Row& group = masks[index / batch_size][index % batch_size / 16];
    for (std::size_t lane = 0; lanes != 0; ++lane, lanes >>= 1)
      group[lane] = static_cast<std::uint16_t>(group[lane] | (lanes & 1) << (15 - index % 16));
  }
  return masks;
}();

// With no vector registers there is little to gain, and the compiler takes minutes over the lanes one by one.
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON))
inline constexpr bool has_lanes = true;

/// For each slot and place, all ones in the arrangements that have that place in that slot.
inline constexpr auto slot_masks = [] {
  std::array<std::array<Row, slot_count>, slot_count> masks{};
  for (std::size_t lane = 0; lane < arrangements.size(); ++lane) {
    for (std::size_t slot = 0; slot < slot_count; ++slot) masks[slot][arrangements[lane][slot]][lane] = UINT16_MAX;
  }
  return masks;
}();

template <std::size_t Cards, std::size_t Width>
class Screen {
 public:
  /// Fills `Width` lanes of `passed`, from `first` on. Once its loops are unrolled, each shape is a constant. That
  /// takes inlining all three functions of this class; without it, four cards take ten times as long.
  [[gnu::always_inline]] static void run(const Givens& givens, std::size_t batch, std::size_t first, Passed& passed) {
    Values values{};
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Cards * slot_count; ++i) {
      Lanes mask;
      std::memcpy(&mask, &slot_masks[i / slot_count][i % slot_count][first], sizeof mask);
      values[i / slot_count] = {values[i / slot_count].top | (mask & givens[i % slot_count]), Lanes{} + 1};
    }
    const Residues target{Lanes{} + givens.back(), Lanes{} + 1};
    Lanes bits{};
#pragma GCC unroll 48
    for (std::size_t at = 0; at < batch_size; ++at) {
      bits += bits;
      if (const std::size_t index = batch * batch_size + at; index < shapes_of<Cards>.size)
        try_shape(shapes_of<Cards>.shapes[index], values, target, bits);
      if (at % 16 != 15) continue;
      Lanes wanted;
      std::memcpy(&wanted, &in_order<Cards>[batch][at / 16][first], sizeof wanted);
      bits &= wanted;
      std::memcpy(&passed[at / 16][first], &bits, sizeof bits);
      bits = Lanes{};
    }
  }

 private:
  using Lanes [[gnu::vector_size(2 * Width)]] = std::uint16_t;

  struct Residues {
    Lanes top;
    Lanes bottom;
  };
  using Values = std::array<Residues, slot_count + 2>;  // The slots, and the results of the steps but the last.

  [[gnu::always_inline]] static Residues result_of(Operation operation, const Residues& a, const Residues& b) {
    if (operation == Operation::add) return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
    if (operation == Operation::subtract) return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
    if (operation == Operation::multiply) return {a.top * b.top, a.bottom * b.bottom};
    return {a.top * b.bottom, b.top * a.bottom};
  }

  /// Sets the lowest bit of the lanes that pass. The last step is undone on the target instead, which all the shapes
  /// that end alike then share.
  [[gnu::always_inline]] static void try_shape(const Shape& shape, Values& values, const Residues& target,
                                               Lanes& bits) {
    const Shape::Step& first = shape.steps[0];
    const Shape::Step& second = shape.steps[1];
    const Shape::Step& last = shape.steps[Cards - 2];
    if constexpr (Cards > 2) values[slot_count] = result_of(first.operation, values[first.left], values[first.right]);
    if constexpr (Cards > 3)
      values[slot_count + 1] = result_of(second.operation, values[second.left], values[second.right]);
    const bool left_is_known = last.left < slot_count && last.right >= slot_count;
    const Residues& made = values[left_is_known ? last.right : last.left];
    const Residues needed =
        left_is_known ? result_of(last.operation, values[last.left], target)
                      : result_of(in_family(last.operation, !is_inverse(last.operation)), target, values[last.right]);
    bits -= Lanes(made.top * needed.bottom == needed.top * made.bottom);  // A lane that passes is -1.
  }
};

template <std::size_t Cards, std::size_t Batch>
Passed narrow_screen(const Givens& givens) {
  Passed passed;
#pragma GCC unroll 1
  for (std::size_t first = 0; first < 16; first += 8) Screen<Cards, 8>::run(givens, Batch, first, passed);
  return passed;
}

// On Windows, g++ does not align the stack for the wide registers.
#if defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)
template <std::size_t Batch>
[[gnu::target("avx2")]] Passed wide_screen(const Givens& givens) {
  Passed passed;
  Screen<slot_count, 16>::run(givens, Batch, 0, passed);
  return passed;
}

template <std::size_t Cards, std::size_t Batch>
Passed screen(const Givens& givens) {
  if constexpr (Cards == slot_count) {
    if (__builtin_cpu_supports("avx2")) return wide_screen<Batch>(givens);
  }
  return narrow_screen<Cards, Batch>(givens);
}
#else
template <std::size_t Cards, std::size_t Batch>
Passed screen(const Givens& givens) {
  return narrow_screen<Cards, Batch>(givens);
}
#endif

#else
inline constexpr bool has_lanes = false;

template <std::size_t Cards, std::size_t Batch>
Passed screen(const Givens& givens);
#endif

}  // namespace twentyfour::detail
