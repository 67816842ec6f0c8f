// A shape (shapes.hpp) has the slots a b c d e in place of cards. An arrangement says which card is in which slot, by
// its place in the sorted hand. For 3 3 8 8, the arrangement 1 2 0 3 has a 3 in a, an 8 in b, a 3 in c and an 8 in d.
//
// The shapes have both a - b and b - a, so the card in a always comes before the card in b. That leaves 60 of the 120
// ways to arrange five cards, and 12 of the 24 for four.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace twentyfour::detail {

inline constexpr std::uint8_t slot_count = 5;

/// A set of pairs of slots, or of places, with a bit for each.
using Pairs = std::uint16_t;
constexpr Pairs pair_of(std::size_t first, std::size_t second) {
  return static_cast<Pairs>(1U << (second * (second - 1) / 2 + first));
}
/// All whose second is this one or a later one.
constexpr Pairs pairs_from(std::size_t second) { return static_cast<Pairs>(0x1'0000U - pair_of(0, second)); }

/// A number for each of 16 arrangements, which just fills a vector register. Its place there is its "lane".
using Row = std::array<std::uint16_t, 16>;

struct Arrangements {
  std::array<Row, slot_count> places{};  // By slot.
  // Its inversions: the pairs of slots whose cards are not in the order of the hand, and the places of those cards.
  Row inverted_slots{};
  Row inverted_places{};
};

/// Four cards need only the first of these. The last has four lanes to spare, in which everything is inverted.
inline constexpr std::array<Arrangements, 4> all_arrangements = [] {
  std::array<Arrangements, 4> all{};
  all.back().inverted_places.fill(UINT16_MAX);
  std::size_t count = 0;
  std::array<std::uint16_t, slot_count> from_last{4, 3, 2, 1, 0};
  do {
    if (from_last[slot_count - 1] > from_last[slot_count - 2]) continue;
    Arrangements& some = all[count / 16];
    const std::size_t lane = count++ % 16;
    some.inverted_places[lane] = 0;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
      const std::uint16_t place = some.places[slot][lane] = from_last[slot_count - 1 - slot];
      for (std::size_t before = 0; before < slot; ++before) {
        if (some.places[before][lane] < place) continue;
        some.inverted_slots[lane] |= pair_of(before, slot);
        some.inverted_places[lane] |= pair_of(place, some.places[before][lane]);
      }
    }
  } while (std::prev_permutation(from_last.begin(), from_last.end()));
  return all;
}();

/// The arrangements that a search wants are those that invert none of these.
struct KeptInOrder {
  Pairs slots;
  Pairs places;

  [[nodiscard]] bool holds(const Arrangements& some, std::size_t lane) const {
    return ((some.inverted_slots[lane] & slots) | (some.inverted_places[lane] & places)) == 0;
  }
};

/// Only the wanted arrangements, side by side. With a pair of equal cards, 33 of the 60 are left, and with two
/// pairs 18.
class PackedArrangements {
 public:
  explicit PackedArrangements(KeptInOrder wanted) {
    for (const Arrangements& some : all_arrangements) {
      for (std::size_t lane = 0; lane < 16; ++lane) {
        // One that is not wanted is written over by the next.
        Arrangements& own = packed_[count_ / 16];
        for (std::size_t slot = 0; slot < slot_count; ++slot) own.places[slot][count_ % 16] = some.places[slot][lane];
        own.inverted_slots[count_ % 16] = some.inverted_slots[lane];
        count_ += wanted.holds(some, lane) ? 1U : 0U;
      }
    }
    Row& last = packed_[count_ / 16].inverted_places;
    std::fill(last.begin() + static_cast<std::ptrdiff_t>(count_ % 16), last.end(), UINT16_MAX);
  }

  [[nodiscard]] const Arrangements* begin() const { return packed_.data(); }
  [[nodiscard]] const Arrangements* end() const { return packed_.data() + (count_ + 15) / 16; }

 private:
  std::array<Arrangements, all_arrangements.size()> packed_{};
  std::size_t count_ = 0;
};

}  // namespace twentyfour::detail
