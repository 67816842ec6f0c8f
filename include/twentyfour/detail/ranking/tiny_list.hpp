// The ranking for the commonest call of all: up to four whole cards, at the default level. Nothing is to be
// deduplicated, and a rank and a code fit one word together, so the list is an array of numbers on the stack. The way
// through a deduplicator and a shortlist gives the same, but takes a sixth longer.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <optional>
#include <span>

#include "../accelerators/shapes/shape_search.hpp"
#include "shortlist.hpp"

namespace twentyfour::detail {

/// Its members do what those of `Shortlist` do.
class TinyList {
 public:
  TinyList(std::size_t limit, Meter& meter) : limit_(limit), meter_(meter) {}

  void add(const Form& form) {
    if (count_ < limit_) meter_.charge(Shortlist::bytes_per_solution);
    std::uint64_t tokens = 0;
    std::memcpy(&tokens, form.code.tokens.data(), sizeof tokens);
    keys_[count_++] = form.complexity().rank() * rank_unit | big_endian(tokens) >> 8;
  }

  [[nodiscard]] std::size_t limit() const { return limit_; }
  [[nodiscard]] std::size_t count() const { return count_; }

  template <class Visit>
  void each(Visit visit) {
    std::span keys(keys_.data(), count_);
    insertion_sort(keys, std::less());
    for (const std::uint64_t key : keys.first((std::min)(count_, limit_))) {
      const std::uint64_t tokens = big_endian(key % (64 * rank_unit) << 8);
      const auto cards = static_cast<std::size_t>(key / (Complexity{1}.rank() * rank_unit));
      visit(CodeView(reinterpret_cast<const char*>(&tokens), 2 * cards - 1));
    }
  }

 private:
  /// Seven tokens take the lowest 53 bits, since the first is below 32. With + - * / alone, a rank is a multiple of 64.
  static constexpr std::uint64_t rank_unit = (std::uint64_t{1} << 53) / 64;
  static_assert(card_token(slot_count) < 32 && Complexity{slot_count + 1}.rank() <= UINT64_MAX / rank_unit);

  static constexpr std::size_t most_forms =
      arrangements.size() * (shapes_of<4>.size + shapes_of<3>.size + shapes_of<2>.size + 1);

  std::size_t limit_;
  Meter& meter_;
  std::size_t count_ = 0;
  std::array<std::uint64_t, most_forms> keys_;
};

/// Returns what ended the search early, if the budget did.
template <class Int>
std::optional<Stop> rank_shapes(const ValidPuzzle<Int>& puzzle, TinyList& simplest, Meter& meter) {
  return until_stopped([&] {
    meter.work();
    ShapeSearch(puzzle).each_form(puzzle.target, [&](const Form& form) {
      simplest.add(form);
      return false;
    });
  });
}

}  // namespace twentyfour::detail
