// A solution in the form that sorts fastest: its rank and then its tokens, as the bytes of three integers.
#pragma once

#include <algorithm>
#include <array>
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
  SortKey(const Complexity& complexity, CodeView code) : SortKey(complexity, ShortCode::of(code)) {
    if (code.size() > packed_tokens) rest_ = std::make_unique<const Code>(code.substr(packed_tokens));
  }
  SortKey(const Complexity& complexity, const ShortCode& head)
      : words_{std::uint64_t{complexity.rank()} << 40 | word_at<0>(head) >> 24,
               word_at<0>(head) << 40 | word_at<8>(head) >> 24,
               word_at<8>(head) << 40 | word_at<16>(head) >> 24 | head.size} {}

  [[nodiscard]] SortKey copy() const {
    SortKey made({}, ShortCode());
    made.words_ = words_;
    if (rest_) made.rest_ = std::make_unique<const Code>(*rest_);
    return made;
  }

  template <class Use>
  void with_code(Use&& use) const {
    if (rest_) [[unlikely]]
      return use(CodeView(code()));
    const Words bytes = in_memory_order();
    use(head_in(bytes));
  }

  [[nodiscard]] std::uint64_t rank() const { return words_[0] >> 40; }
  [[nodiscard]] bool uses_heap() const { return rest_ != nullptr; }
  [[nodiscard]] Code code() const { return Code(head_in(in_memory_order())).append(rest_ ? *rest_ : Code()); }

  friend bool operator<(const SortKey& a, const SortKey& b) {
    // The first two words nearly always decide, and are compared with no branch for the processor to guess wrong.
    if (((a.words_[0] ^ b.words_[0]) | (a.words_[1] ^ b.words_[1])) != 0) [[likely]]
      return a.words_[0] < b.words_[0] + (a.words_[1] < b.words_[1] ? 1 : 0);
    if (a.words_[2] != b.words_[2]) return a.words_[2] < b.words_[2];
    return b.rest_ && (!a.rest_ || *a.rest_ < *b.rest_);
  }

  friend void swap(SortKey& a, SortKey& b) noexcept {
    std::swap(a.words_, b.words_);
    a.rest_.swap(b.rest_);
  }

 private:
  using Words = std::array<std::uint64_t, 3>;  // The rank, the tokens, and in the last byte how many those are.

  static constexpr std::size_t rank_bytes = 3;
  static constexpr std::size_t packed_tokens = sizeof(ShortCode::tokens);
  static_assert(Complexity{max_cards + 1}.rank() < 1U << 8 * rank_bytes);

  static CodeView head_in(const Words& bytes) {
    const auto* first = reinterpret_cast<const char*>(bytes.data());
    return {first, static_cast<std::size_t>(first[sizeof bytes - 1])};
  }

  /// Eight tokens, or as many as there are, with the first as the highest byte.
  template <std::size_t First>
  static std::uint64_t word_at(const ShortCode& head) {
    std::uint64_t word = 0;
    std::memcpy(&word, &head.tokens[First], (std::min)(sizeof word, packed_tokens - First));
    return big_endian(word);
  }
  /// Without the rank, so the tokens come first.
  [[nodiscard]] Words in_memory_order() const {
    return {big_endian(words_[0] << 24 | words_[1] >> 40), big_endian(words_[1] << 24 | words_[2] >> 40),
            big_endian(words_[2] >> 16 << 40 | (words_[2] & 0xFF))};
  }

  Words words_;
  std::unique_ptr<const Code> rest_;  // Ten cards and nine operations between them never need it.
};

/// The simplest of the solutions that it is offered.
struct SimplestSoFar {
  std::optional<SortKey> best;

  void offer(SortKey&& solution) {
    if (!best || solution < *best) best = std::move(solution);
  }
  [[nodiscard]] Code code() const { return best ? best->code() : Code(); }
};

}  // namespace twentyfour::detail
