// A solution in the form that sorts fastest: its rank and then its tokens, packed into two integers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "../../hand.hpp"
#include "../form/complexity.hpp"

namespace twentyfour::detail {

/// Sorts as the pair (rank, code) does: simplest first.
class SortKey {
 public:
  SortKey(const Complexity& complexity, CodeView code) : high_(std::uint64_t{complexity.rank()} << bits * high_tokens) {
    // A token is stored with 1 added, so that 0 marks the end.
    for (std::size_t i = 0; i < code.size() && i < packed_tokens; ++i) {
      (i < high_tokens ? high_ : low_) |= static_cast<std::uint64_t>(code[i] + 1) << shift(i);
    }
    if (code.size() > packed_tokens) rest_ = std::make_unique<const Code>(code.substr(packed_tokens));
  }

  [[nodiscard]] Code code() const {
    std::array<char, packed_tokens> tokens;
    std::size_t size = 0;
    for (; size < packed_tokens; ++size) {
      const std::uint64_t stored = (size < high_tokens ? high_ : low_) >> shift(size) & ((1U << bits) - 1);
      if (stored == 0) break;
      tokens[size] = static_cast<char>(stored - 1);
    }
    Code code(tokens.data(), size);
    if (rest_) code += *rest_;
    return code;
  }

  friend bool operator<(const SortKey& a, const SortKey& b) {
    if (a.high_ != b.high_) return a.high_ < b.high_;
    if (a.low_ != b.low_) return a.low_ < b.low_;
    return b.rest_ && (!a.rest_ || *a.rest_ < *b.rest_);
  }

 private:
  static constexpr std::size_t bits = 5;
  static constexpr std::size_t high_tokens = 8;
  static constexpr std::size_t packed_tokens = 20;
  static_assert(card_token(max_cards - 1) + 1 < 1 << bits);
  static_assert(Complexity{max_cards + 1}.rank() < 1U << (64 - bits * high_tokens));

  static constexpr std::size_t shift(std::size_t i) {
    return bits * ((i < high_tokens ? high_tokens : packed_tokens) - 1 - i);
  }

  std::uint64_t high_;
  std::uint64_t low_ = 0;
  std::unique_ptr<const Code> rest_;  // Ten cards and nine operations between them never need it.
};

}  // namespace twentyfour::detail
