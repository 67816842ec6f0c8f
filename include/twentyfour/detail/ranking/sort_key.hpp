// A solution in the form that sorts fastest: its rank and its tokens side by side, with no pointer to follow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>

#include "../../hand.hpp"
#include "../accelerators/form.hpp"
#include "../support/big_endian.hpp"

namespace twentyfour::detail {

/// Sorts as the pair (rank, code) does: simplest first.
class SortKey {
 public:
  SortKey(const Complexity& complexity, const ShortCode& code)
      : head_{static_cast<std::uint32_t>(complexity.rank()), code} {}
  SortKey(const Complexity& complexity, CodeView code) : SortKey(complexity, ShortCode::of(code)) {
    if (code.size() > head_.code.size) whole_ = std::make_unique<const Code>(code);
  }

  [[nodiscard]] SortKey copy() const {
    SortKey made({}, code());
    made.head_.rank = head_.rank;
    return made;
  }

  [[nodiscard]] std::uint32_t rank() const { return head_.rank; }
  [[nodiscard]] bool uses_heap() const { return whole_ != nullptr; }
  [[nodiscard]] CodeView code() const { return whole_ ? CodeView(*whole_) : head_.code; }

  /// As the number that sorts as they do.
  [[nodiscard]] std::uint64_t eight_tokens(std::size_t first) const {
    std::uint64_t word = 0;
    std::memcpy(&word, &head_.code.tokens[first], sizeof word);
    return big_endian(word);
  }

  friend bool operator<(const SortKey& a, const SortKey& b) {
    // The rank and twelve tokens nearly always decide, and are compared with no branch to guess wrong.
    const std::uint64_t a_first = std::uint64_t{a.rank()} << 32 | a.eight_tokens(0) >> 32;
    const std::uint64_t b_first = std::uint64_t{b.rank()} << 32 | b.eight_tokens(0) >> 32;
    if (((a_first ^ b_first) | (a.eight_tokens(4) ^ b.eight_tokens(4))) == 0) [[unlikely]]
      return a.code() < b.code();
    return a_first < b_first + (a.eight_tokens(4) < b.eight_tokens(4) ? 1 : 0);
  }

  friend void swap(SortKey& a, SortKey& b) noexcept {
    std::swap(a.head_, b.head_);
    a.whole_.swap(b.whole_);
  }

 private:
  struct Head {
    std::uint32_t rank;
    ShortCode code;  // As much as fits.
  };

  Head head_;
  std::unique_ptr<const Code> whole_;  // Ten cards and nine operations between them never need it.
};

/// The simplest of the solutions that it is offered.
struct SimplestSoFar {
  std::optional<SortKey> best;

  void offer(SortKey&& solution) {
    if (!best || solution < *best) best = std::move(solution);
  }
  [[nodiscard]] Code code() const { return Code(best ? best->code() : CodeView()); }
};

}  // namespace twentyfour::detail
