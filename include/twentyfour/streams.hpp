// Whatever has a `to_string` can be streamed, and given to `std::format` where the standard library has that. The
// streams of `Rational` and `Expression` are beside those, so that the core has them too.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <version>

#ifdef __cpp_lib_format
#include <format>
#endif

#include "format.hpp"
#include "hand.hpp"
#include "names.hpp"
#include "steps.hpp"

namespace twentyfour {

template <class Traits, class Int>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const BasicHand<Int>& hand) {
  return out << to_string(hand);
}

template <class Traits, class Int>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const BasicStep<Int>& step) {
  return out << to_string(step);
}

/// `Verdict`, `Grade` and every other enum of this library.
template <class Traits, NamedEnum Enum>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Enum value) {
  return out << to_string(value);
}

}  // namespace twentyfour

#ifdef __cpp_lib_format
namespace twentyfour::detail {

/// It takes a width and an alignment, as a string does.
struct AsText : std::formatter<std::string_view> {
  template <class Value, class Context>
  auto format(const Value& value, Context& context) const {
    return std::formatter<std::string_view>::format(twentyfour::to_string(value), context);
  }
};

}  // namespace twentyfour::detail

template <class Int>
struct std::formatter<twentyfour::BasicRational<Int>> : twentyfour::detail::AsText {};
template <class Int>
struct std::formatter<twentyfour::BasicHand<Int>> : twentyfour::detail::AsText {};
template <class Int>
struct std::formatter<twentyfour::BasicExpression<Int>> : twentyfour::detail::AsText {};
template <class Int>
struct std::formatter<twentyfour::BasicStep<Int>> : twentyfour::detail::AsText {};
template <twentyfour::NamedEnum Enum>
struct std::formatter<Enum> : twentyfour::detail::AsText {};
#endif
