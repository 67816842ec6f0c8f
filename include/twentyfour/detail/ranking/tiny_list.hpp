// The list for the commonest call of all: up to four cards. Their rank and their code fit one word together, so the
// list is an array of numbers on the stack. A shortlist gives the same, but the whole call then takes a third longer.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "../accelerators/shapes/shapes.hpp"
#include "../accelerators/thresholds.hpp"
#include "shortlist.hpp"

namespace twentyfour::detail {

/// Its members do what those of `Shortlist` do.
class TinyList {
 public:
  TinyList(std::size_t limit, Meter& meter) : limit_(limit), meter_(meter) {}

  void add(const SortKey& solution) {
    if (count_ < limit_) meter_.charge(Shortlist::bytes_per_solution);
    keys_[count_++] = solution.rank() * rank_unit | solution.eight_tokens(0) >> 8;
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
  static constexpr std::size_t most_cards = threshold::most_cards_for_tiny_list;
  /// Seven tokens take the lowest 53 bits, since the first is below 32. With + - * / alone, a rank is a multiple of 64.
  static constexpr std::uint64_t rank_unit = (std::uint64_t{1} << 53) / 64;
  static_assert(card_token(most_cards) < 32 && Complexity{most_cards + 1}.rank() <= UINT64_MAX / rank_unit);

  static constexpr std::size_t most_forms = std::size_t{12} * operand_count;  // Each shape in each arrangement.

  std::size_t limit_;
  Meter& meter_;
  std::size_t count_ = 0;
  std::array<std::uint64_t, most_forms> keys_;
};

}  // namespace twentyfour::detail
