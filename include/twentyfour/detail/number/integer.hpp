// Arithmetic that works alike on built-in integers, 128-bit ones and unbounded ones, and never wraps round.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>

#include "../../errors.hpp"

namespace twentyfour::detail {

// clang-cl has the type, but not the library that divides it.
#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER)
__extension__ using Int128 = __int128;
#else
using Int128 = std::int64_t;  // Whatever needs more then goes straight to an unbounded type.
#endif

template <class Type, class... Others>
inline constexpr bool is_among = (std::is_same_v<Type, Others> || ...);

template <class Int>
inline constexpr bool is_bounded = std::numeric_limits<Int>::is_bounded;

/// Whether `Int` has values that `Other` cannot hold.
template <class Int, class Other>
inline constexpr bool is_wider = is_bounded<Other> && (!is_bounded<Int> || std::numeric_limits<Int>::digits >
                                                                               std::numeric_limits<Other>::digits);

[[noreturn]] inline void refuse_overflow() {
  throw Overflow(
      "the numbers are too large for this integer type: include <twentyfour/big_int.hpp> and use twentyfour::BigInt, "
      "as in solve<BigInt>(hand, target)");
}

template <class Int>
Int magnitude(const Int& value) {
  return value < 0 ? Int(-value) : value;
}

template <class Int>
Int gcd(Int a, Int b) {
  while (b != 0) {
    a %= b;
    std::swap(a, b);
  }
  return magnitude(a);
}

template <class To, class From>
To convert(const From& value) {
  if constexpr (is_wider<From, std::int64_t> && is_wider<To, std::int64_t> && !std::is_same_v<To, From>) {
    // Two wide types need not know each other, but both know int64.
    constexpr std::int64_t base = std::int64_t{1} << 62;
    const To low = static_cast<std::int64_t>(From(value % base));
    return magnitude(value) < base ? low : To(convert<To>(From(value / base)) * base + low);
  } else {
    return static_cast<To>(value);
  }
}

/// The most negative value of a type counts as outside it, so that negating is always safe.
template <class To, class From>
bool fits(const From& value) {
  if constexpr (!is_bounded<From> && is_bounded<To> && !is_wider<To, std::int64_t>) {
    return value <= (std::numeric_limits<To>::max)() && value >= -(std::numeric_limits<To>::max)();
  } else if constexpr (is_bounded<To> && !is_wider<To, From>) {
    const From most = convert<From>((std::numeric_limits<To>::max)());
    if constexpr (std::numeric_limits<From>::is_signed) return value <= most && value >= -most;
    return value <= most;
  } else {
    return true;
  }
}

template <class To, class From>
To checked_convert(const From& value) {
  if (!fits<To>(value)) refuse_overflow();
  return convert<To>(value);
}

/// The integer type of any type of fraction.
template <class Value>
using IntOf = std::remove_cvref_t<decltype(std::declval<const Value&>().numerator())>;

/// From one type of fraction to another. Throws `Overflow` if it does not fit.
template <class To, class From>
To fraction_as(const From& value) {
  if constexpr (std::is_same_v<IntOf<To>, IntOf<From>>) {
    return To{value.numerator(), value.denominator()};
  } else {
    return To{checked_convert<IntOf<To>>(value.numerator()), checked_convert<IntOf<To>>(value.denominator())};
  }
}

/// For hashing: the number itself or, of a wide one, its remainder by the prime 2^61 - 1.
template <class Int>
std::uint64_t residue(const Int& value) {
  if constexpr (is_wider<Int, std::int64_t>) return residue(static_cast<std::int64_t>(Int(value % 0x1FFFFFFFFFFFFFFF)));
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(value));
}

template <class Int>
void append_digits(std::string& text, const Int& value) {
  if constexpr (is_wider<Int, std::int64_t>) {
    if (!fits<std::int64_t>(value)) {
      // From the last digit to the first, nine at a time: Boost divides quickly only by what fits a machine word, which
      // may have 32 bits.
      constexpr std::int64_t base = 1'000'000'000;
      std::string backwards;
      Int rest = value;
      for (; !fits<std::int64_t>(rest); rest /= base) {
        std::int64_t part = magnitude(static_cast<std::int64_t>(Int(rest % base)));
        for (int digit = 0; digit < 9; ++digit, part /= 10) backwards += static_cast<char>('0' + part % 10);
      }
      append_digits(text, static_cast<std::int64_t>(rest));
      text.append(backwards.rbegin(), backwards.rend());
      return;
    }
  }
  std::array<char, 20> digits;
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<std::int64_t>(value)).ptr;
  for (const char* digit = digits.data(); digit != end; ++digit) text += *digit;
}

}  // namespace twentyfour::detail
