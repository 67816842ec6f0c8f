#pragma once

#include <cfloat>
#include <cstdint>
#include <cstring>

#include "fraction.hpp"

namespace twentyfour::detail {

#if defined(__FAST_MATH__) || defined(__RECIPROCAL_MATH__) || FLT_EVAL_METHOD != 0
inline constexpr std::int64_t exact_in_double = 0;  // These compiler settings do not round a quotient correctly.
#else
inline constexpr std::int64_t exact_in_double = std::int64_t{1} << 53;
#endif

/// A fraction that can be hashed and compared with any other, still without reducing it. IEEE division rounds
/// correctly, so 2/6 and 1/3 give the very same double. Only a pair too long for a double is reduced.
template <class Int>
class Keyed {
 public:
  [[gnu::always_inline]] explicit Keyed(const Fraction<Int>& value) : value_(value) {
    if (is_short()) [[likely]] {
      key_ = quotient_bits();
    } else {
      *this = reduced(value.top, value.bottom);
    }
  }

  [[nodiscard]] const Fraction<Int>& value() const { return value_; }
  /// Within three roundings of the value.
  [[nodiscard]] double rough() const {
    if (!is_short()) [[unlikely]]
      return static_cast<double>(value_.top) / static_cast<double>(value_.bottom);
    double quotient = 0;
    std::memcpy(&quotient, &key_, sizeof quotient);
    return quotient;
  }
  [[nodiscard]] std::uint64_t hash() const { return (key_ ^ key_ >> 32) * 0x9E3779B97F4A7C15U; }

  friend bool operator==(const Keyed& a, const Keyed& b) {
    if (a.key_ != b.key_) return false;
    const Fraction<Int>& x = a.value_;
    const Fraction<Int>& y = b.value_;
    if (!a.is_short() || !b.is_short()) return x.top == y.top && x.bottom == y.bottom;
    // With equal quotients the cross products differ by under 2^55, so comparing them modulo 2^64 is exact.
    return bits(x.top) * bits(y.bottom) == bits(y.top) * bits(x.bottom);
  }

 private:
  static std::int64_t low(const Int& value) { return static_cast<std::int64_t>(value); }
  static std::uint64_t bits(const Int& value) { return static_cast<std::uint64_t>(low(value)); }
  static std::uint64_t residue(const Int& value) { return bits(Int(value % 0x1FFFFFFFFFFFFFFF)); }

  [[nodiscard]] bool is_short() const {
    return magnitude(value_.top) < exact_in_double && value_.bottom < exact_in_double;
  }

  [[nodiscard]] std::uint64_t quotient_bits() const {
    const double quotient = static_cast<double>(low(value_.top)) / static_cast<double>(low(value_.bottom));
    std::uint64_t all = 0;
    std::memcpy(&all, &quotient, sizeof all);
    return all;
  }

  Keyed(const Int& top, const Int& bottom)
      : value_{top, bottom},
        key_(is_short() ? quotient_bits() : residue(top) * 0xC2B2AE3D27D4EB4FU + residue(bottom)) {}

  /// Out of line, so that the common case is small enough to stay in registers.
  [[gnu::noinline]] static Keyed reduced(Int top, Int bottom) {
    const Int common = detail::gcd(top, bottom);
    return {top / common, bottom / common};
  }

  Fraction<Int> value_;
  std::uint64_t key_ = 0;
};

}  // namespace twentyfour::detail
