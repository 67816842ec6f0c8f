// A solution in the form that sorts fastest: its rank and then its tokens, as the bytes of three integers.
#pragma once

#include <algorithm>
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
  SortKey(const Complexity& complexity, CodeView code) {
    const std::size_t size = (std::min)(code.size(), packed_tokens);
    Bytes bytes{};
    std::copy_n(code.data(), size, &bytes[rank_bytes]);
    bytes.back() = static_cast<char>(size);
    words_ = {word(bytes.data()) | std::uint64_t{complexity.rank()} << 8 * (8 - rank_bytes), word(&bytes[8]),
              word(&bytes[16])};
    if (code.size() > packed_tokens) rest_ = std::make_unique<const Code>(code.substr(packed_tokens));
  }

  [[nodiscard]] Code code() const {
    Bytes bytes;
#ifdef __GNUC__
#pragma GCC unroll 24
#endif
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(words_[i / 8] >> 8 * (7 - i % 8));
    Code code(&bytes[rank_bytes], static_cast<std::size_t>(bytes.back()));
    if (rest_) code += *rest_;
    return code;
  }

  friend bool operator<(const SortKey& a, const SortKey& b) {
    if (a.words_[0] != b.words_[0]) return a.words_[0] < b.words_[0];
    if (a.words_[1] != b.words_[1]) return a.words_[1] < b.words_[1];
    if (a.words_[2] != b.words_[2]) return a.words_[2] < b.words_[2];
    return b.rest_ && (!a.rest_ || *a.rest_ < *b.rest_);
  }

 private:
  using Bytes = std::array<char, 24>;  // The rank, the tokens, and how many those are.
  static constexpr std::size_t rank_bytes = 3;
  static constexpr std::size_t packed_tokens = 20;
  static_assert(Complexity{max_cards + 1}.rank() < 1U << 8 * rank_bytes);

  /// Compilers make one instruction of this.
  static std::uint64_t word(const char* bytes) {
    const auto at = [&](int i) { return std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * (7 - i); };
    return at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);
  }

  std::array<std::uint64_t, 3> words_;
  std::unique_ptr<const Code> rest_;  // Ten cards and nine operations between them never need it.
};

}  // namespace twentyfour::detail
