// Tries every shape on all arrangements at once. An equation between integers still holds modulo 2^16, so no solution
// is lost, and 8 or 16 such residues fit a vector register. The shapes are written out one after another with no
// branch, and the compiler works out just once what they have in common.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "shapes.hpp"

namespace twentyfour::detail {

/// A number for each arrangement, and a few to spare.
using Row = std::array<std::uint16_t, 16>;

/// For each group of 16 shapes, a bit for each shape that may make the target. The first is the highest.
template <std::size_t Cards>
using Passed = std::array<Row, (shapes_of<Cards>.size + 15) / 16>;

/// The cards, and then the target.
using Givens = std::array<std::uint16_t, slot_count + 1>;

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
  /// Fills `Width` lanes of `passed`, from `first` on.
  [[gnu::always_inline]] static void run(const Givens& givens, std::size_t first, Passed<Cards>& passed) {
    run(givens, first, passed, std::make_index_sequence<shapes_of<Cards>.size>());
  }

 private:
  using Lanes [[gnu::vector_size(2 * Width)]] = std::uint16_t;

  struct Residues {
    Lanes top;
    Lanes bottom;
  };

  template <Operation Which>
  [[gnu::always_inline]] static Residues result_of(const Residues& a, const Residues& b) {
    if constexpr (Which == Operation::add) return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
    if constexpr (Which == Operation::subtract) return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
    if constexpr (Which == Operation::multiply) return {a.top * b.top, a.bottom * b.bottom};
    if constexpr (Which == Operation::divide) return {a.top * b.bottom, b.top * a.bottom};
  }

  /// The last step is undone on the target instead, which all the shapes that end alike then share.
  template <std::size_t Index>
  [[gnu::always_inline]] static void try_shape(Residues* values, const Residues& target, Lanes& bits,
                                               Passed<Cards>& passed, std::size_t lane) {
    constexpr Shape shape = shapes_of<Cards>.shapes[Index];
    constexpr Shape::Step first = shape.steps[0];
    constexpr Shape::Step second = shape.steps[1];
    constexpr Shape::Step last = shape.steps[Cards - 2];
    if constexpr (Cards > 2) values[slot_count] = result_of<first.operation>(values[first.left], values[first.right]);
    if constexpr (Cards > 3)
      values[slot_count + 1] = result_of<second.operation>(values[second.left], values[second.right]);
    constexpr bool left_is_known = last.left < slot_count && last.right >= slot_count;
    const Residues& made = values[left_is_known ? last.right : last.left];
    const Residues needed =
        left_is_known ? result_of<last.operation>(values[last.left], target)
                      : result_of<in_family(last.operation, !is_inverse(last.operation))>(target, values[last.right]);
    bits += bits - Lanes(made.top * needed.bottom == needed.top * made.bottom);  // A lane that passes is -1.
    if constexpr (Index % 16 == 15 || Index + 1 == shapes_of<Cards>.size) {
      bits <<= 15 - Index % 16;
      std::memcpy(&passed[Index / 16][lane], &bits, sizeof bits);
      bits = Lanes{};
    }
  }

  template <std::size_t... Index>
  [[gnu::always_inline]] static void run(const Givens& givens, std::size_t first, Passed<Cards>& passed,
                                         std::index_sequence<Index...>) {
    std::array<Residues, slot_count + 2> values{};
    for (std::size_t slot = 0; slot < Cards; ++slot) {
      values[slot].bottom += 1;
      for (std::size_t place = 0; place < slot_count; ++place) {
        Lanes mask;
        std::memcpy(&mask, &slot_masks[slot][place][first], sizeof mask);
        values[slot].top |= mask & givens[place];
      }
    }
    const Residues target{Lanes{} + givens.back(), Lanes{} + 1};
    Lanes bits{};
    (try_shape<Index>(values.data(), target, bits, passed, first), ...);
  }
};

template <std::size_t Cards>
void narrow_screen(const Givens& givens, Passed<Cards>& passed) {
#pragma GCC unroll 1
  for (std::size_t first = 0; first < 16; first += 8) Screen<Cards, 8>::run(givens, first, passed);
}

template <std::size_t Cards>
void screen(const Givens& givens, Passed<Cards>& passed) {
  narrow_screen<Cards>(givens, passed);
}

// On Windows, g++ does not align the stack for the wide registers.
#if defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)
[[gnu::target("avx2")]] inline void wide_screen(const Givens& givens, Passed<4>& passed) {
  Screen<4, 16>::run(givens, 0, passed);
}

template <>
inline void screen<4>(const Givens& givens, Passed<4>& passed) {
  __builtin_cpu_supports("avx2") ? wide_screen(givens, passed) : narrow_screen<4>(givens, passed);
}
#endif

#else
inline constexpr bool has_lanes = false;

template <std::size_t Cards>
void screen(const Givens& givens, Passed<Cards>& passed);
#endif

}  // namespace twentyfour::detail
