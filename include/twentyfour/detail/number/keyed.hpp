// Looking a fraction up in a hash table without reducing it, which would take a greatest common divisor.
//
// 2/6 and 1/3 must have the same hash, so the hash is the quotient itself, taken modulo 2^64: the numerator times the
// modular inverse of the denominator. Only odd numbers have such an inverse, so the factors of 2 are counted apart.
#pragma once

#include <bit>
#include <cstdint>

#include "fraction.hpp"
#include "two_words.hpp"

namespace twentyfour::detail {

/// Making one and `HashIndex::find` are the heart of every table. Not inlined, five cards take up to two fifths longer.
template <class Int>
class Keyed {
 public:
  [[gnu::always_inline]] explicit Keyed(const Fraction<Int>& value) : value_(value) {
    if constexpr (is_wider<Int, std::int64_t>) {
      if (!is_short(value_)) reduce();
      if (!is_short(value_)) {
        hash_ = hash_with(scrambled(residue(value_.top)), residue(value_.bottom));
        return;
      }
    }
    const auto top = static_cast<std::int64_t>(value_.top);
    const auto bottom = static_cast<std::uint64_t>(static_cast<std::int64_t>(value_.bottom));
    const int top_twos = std::countr_zero(static_cast<std::uint64_t>(top)) & 63;
    const int bottom_twos = std::countr_zero(bottom);
    const std::uint64_t odd_part =
        wrapping_product(static_cast<std::uint64_t>(top >> top_twos), wrapping_inverse(bottom >> bottom_twos));
    hash_ = scrambled(std::rotl(odd_part, top_twos - bottom_twos));
  }

  /// What a table should keep.
  [[nodiscard]] const Fraction<Int>& value() const { return value_; }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  /// The two may share cards, so their cross products are taken in twice the width.
  [[nodiscard]] bool equals(const Fraction<Int>& kept) const {
    if (!is_short(value_) || !is_short(kept)) return value_.top == kept.top && value_.bottom == kept.bottom;
    return long_product(static_cast<std::int64_t>(value_.top), static_cast<std::int64_t>(kept.bottom)) ==
           long_product(static_cast<std::int64_t>(kept.top), static_cast<std::int64_t>(value_.bottom));
  }

 private:
  /// A fraction that is longer than 64 bits is reduced after all.
  static bool is_short(const Fraction<Int>& value) {
    return !is_wider<Int, std::int64_t> || (fits<std::int64_t>(value.top) && fits<std::int64_t>(value.bottom));
  }

  void reduce() {
    const Int common = detail::gcd(value_.top, value_.bottom);
    value_ = {value_.top / common, value_.bottom / common};
  }

  Fraction<Int> value_;
  std::uint64_t hash_ = 0;
};

}  // namespace twentyfour::detail
