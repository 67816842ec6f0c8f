// Tries shapes on 16 arrangements at once. An equation between integers still holds modulo 2^16, so no solution is
// lost, and 8 or 16 such residues fit a vector register.
//
// The last step of a shape is undone on the target instead. To try (a + b) * c - d for 24, the screen compares
// (a + b) * c with 24 + d. The first is worked out once for all the shapes that begin with it, and the second once for
// all that end in - d. So a shape costs only the two products that compare those fractions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../number/fraction.hpp"
#include "lanes.hpp"
#include "shapes.hpp"

namespace twentyfour::detail {

struct Givens {
  const Fraction<std::int64_t>* cards;  // By place. There are five, though the hand may have fewer.
  Fraction<std::int64_t> target;
  KeptInOrder wanted;
  bool is_whole;  // All the cards are.
};

/// A row for each 16 shapes. Each lane has a bit for the shapes that may make the target.
using Passed = std::array<Row, (ShapeList::count - operand_count + 15) / 16>;

/// The commonest hands, up to four whole cards, go through the screen in these batches. Four cards take two, so that a
/// search for one solution can stop early. Most need only the first, in which the last step is + d, * d or - d.
inline constexpr std::size_t first_batch_end = all_shapes.of_cards[4].begin + 48;
inline constexpr std::array<ShapeRange, 4> batches{{all_shapes.of_cards[2],
                                                    all_shapes.of_cards[3],
                                                    {all_shapes.of_cards[4].begin, first_batch_end},
                                                    {first_batch_end, all_shapes.of_cards[4].end}}};

/// The work for as many lanes as a register has, from the `first`.
template <std::size_t Bytes>
class ScreenLanes {
 public:
  using Residues = FractionLanes<std::uint16_t, Bytes>;
  using Operands = std::array<Residues, operand_count>;

  [[gnu::always_inline]] ScreenLanes(const Givens& givens, const Arrangements& some, std::size_t first,
                                     std::size_t cards, bool is_whole, Operands& values)
      : first_(first),
        target_{Lanes{} + residue(givens.target.top), Lanes{} + residue(givens.target.bottom)},
        values_(values) {
    Lanes slots, places;
    read(some.inverted_slots, slots);
    read(some.inverted_places, places);
    wanted_ = Lanes(((slots & givens.wanted.slots) | (places & givens.wanted.places)) == 0);
#pragma GCC unroll 5
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
      if (slot >= cards) break;
      read(some.places[slot], places);
      values_[slot] = {Lanes{}, Lanes{} + 1};
      spread(givens.cards, &Fraction<std::int64_t>::top, places, values_[slot].top);
      if (!is_whole) spread(givens.cards, &Fraction<std::int64_t>::bottom, places, values_[slot].bottom);
    }
  }

  [[gnu::always_inline]] void add_operand(std::size_t shape) { values_[shape] = value_of_shape(shape, values_); }

  /// It must be called for each of `shapes` in turn.
  [[gnu::always_inline]] void try_shape(std::size_t shape, ShapeRange shapes, Passed& passed) {
    const LastShapeStep& step = all_shapes.last_steps[shape];
    if (step.begins_run || shape == shapes.begin) {
      const Residues& known = values_[step.smaller];
      needed_ = step.smaller_is_left
                    ? result_of(step.operation, known, target_)
                    : result_of(in_family(step.operation, !is_inverse(step.operation)), target_, known);
    }
    const Residues& made = values_[step.larger];
    bits_ |= Lanes(made.top * needed_.bottom == needed_.top * made.bottom) & own_bit_;
    own_bit_ += own_bit_;
    const std::size_t index = shape - shapes.begin;
    if (index % 16 != 15 && shape + 1 != shapes.end) return;
    bits_ &= wanted_;
    std::memcpy(&passed[index / 16][first_], &bits_, sizeof bits_);
    bits_ = Lanes{};
    own_bit_ = Lanes{} + 1;
  }

 private:
  using Lanes = typename Residues::Lanes;

  static std::uint16_t residue(std::int64_t number) { return static_cast<std::uint16_t>(number); }

  /// Gives each lane the top, or the bottom, of the card at its place.
  [[gnu::always_inline]] static void spread(const Fraction<std::int64_t>* cards,
                                            std::int64_t Fraction<std::int64_t>::*part, const Lanes& places,
                                            Lanes& lanes) {
    lanes = Lanes{};
#pragma GCC unroll 5
    for (std::uint16_t place = 0; place < slot_count; ++place)
      lanes |= Lanes(places == place) & residue(cards[place].*part);
  }

  [[gnu::always_inline]] void read(const Row& row, Lanes& lanes) const {
    std::memcpy(&lanes, &row[first_], sizeof lanes);
  }

  std::size_t first_;
  Residues target_;
  Residues needed_{};
  Lanes wanted_;
  Lanes bits_{};  // Of the row of `Passed` that is being filled.
  Lanes own_bit_ = Lanes{} + 1;
  Operands& values_;  // As a member, it would make clang keep all the others in memory, which takes twice as long.
};

/// All the shapes of some number of cards.
struct ShapeScreen {
  const Givens& givens;
  std::size_t cards;
  const Arrangements& some;
  Passed& passed;

  template <std::size_t Bytes>
  [[gnu::always_inline]] void run() const {
    const ShapeRange range = all_shapes.of_cards[cards];
#pragma GCC unroll 1
    for (std::size_t first = 0; first < 16; first += Bytes / 2) {
      typename ScreenLanes<Bytes>::Operands values;
      ScreenLanes<Bytes> lanes(givens, some, first, cards, givens.is_whole, values);
      for (std::size_t shape = slot_count; shape != range.begin; ++shape) lanes.add_operand(shape);
      for (std::size_t shape = range.begin; shape != range.end; ++shape) lanes.try_shape(shape, range, passed);
    }
  }
};

/// The same for one of the `batches`. With the loops unrolled each shape is a constant, and no whole card is multiplied
/// by its bottom.
template <std::size_t Batch>
struct BatchScreen {
  const Givens& givens;
  Passed& passed;

  template <std::size_t Bytes>
  [[gnu::always_inline]] void run() const {
    constexpr ShapeRange range = batches[Batch];
    constexpr std::size_t cards = all_shapes.shapes[range.begin].cards;
    constexpr std::size_t operands = all_shapes.of_cards[cards].begin;
#pragma GCC unroll 1
    for (std::size_t first = 0; first < 16; first += Bytes / 2) {
      typename ScreenLanes<Bytes>::Operands values;
      ScreenLanes<Bytes> lanes(givens, all_arrangements[0], first, cards, true, values);
#pragma GCC unroll 40
      for (std::size_t shape = slot_count; shape != operands; ++shape) lanes.add_operand(shape);
#pragma GCC unroll 100
      for (std::size_t shape = range.begin; shape != range.end; ++shape) lanes.try_shape(shape, range, passed);
    }
  }
};

}  // namespace twentyfour::detail
