// A solution in the form that sorts fastest: its rank and then its tokens, as the bytes of three integers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>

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
      : words_{std::uint64_t{complexity.rank()} << 40 | word_at(head, 0) >> 24, word_at(head, 5),
               (word_at(head, 12) << 8 & ~std::uint64_t{0xFFFF}) | head.size} {}
  explicit SortKey(const Form& form) : SortKey(form.complexity(), form.code) {}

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
    if (a.words_[0] != b.words_[0]) return a.words_[0] < b.words_[0];
    if (a.words_[1] != b.words_[1]) return a.words_[1] < b.words_[1];
    if (a.words_[2] != b.words_[2]) return a.words_[2] < b.words_[2];
    return b.rest_ && (!a.rest_ || *a.rest_ < *b.rest_);
  }

 private:
  using Words = std::array<std::uint64_t, 3>;  // The rank, the tokens, and in the last byte how many those are.

  static constexpr std::size_t rank_bytes = 3;
  static constexpr std::size_t packed_tokens = sizeof(ShortCode::tokens);
  static_assert(Complexity{max_cards + 1}.rank() < 1U << 8 * rank_bytes);

  static CodeView head_in(const Words& bytes) {
    const auto* first = reinterpret_cast<const char*>(bytes.data());
    return {first + rank_bytes, static_cast<std::size_t>(first[sizeof bytes - 1])};
  }

  static std::uint64_t word_at(const ShortCode& head, std::size_t offset) {
    std::uint64_t word = 0;
    std::memcpy(&word, reinterpret_cast<const char*>(&head) + offset, sizeof word);
    return big_endian(word);
  }
  [[nodiscard]] Words in_memory_order() const {
    return {big_endian(words_[0]), big_endian(words_[1]), big_endian(words_[2])};
  }

  Words words_;
  std::unique_ptr<const Code> rest_;  // Ten cards and nine operations between them never need it.
};

}  // namespace twentyfour::detail
