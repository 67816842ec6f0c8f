#pragma once

#include <cstdint>
#include <type_traits>

#include "errors.hpp"

namespace twentyfour {
namespace detail {

/// Whether this file has the bodies of the library's functions. definitions.hpp makes it true.
template <class Int, class = void>
#ifdef TWENTYFOUR_COMPILED
inline constexpr bool has_definitions = false;
#else
inline constexpr bool has_definitions = true;
#endif

template <class Int>
struct RequireDefinitions : std::true_type {
  static_assert(has_definitions<Int>,
                "twentyfour::compiled has only std::int64_t: for another type, include <twentyfour/definitions.hpp>");
};

}  // namespace detail

/// The integer type of a function that `twentyfour::compiled` builds. Any will do, but one that has not been built is
/// refused by the compiler, and not left for the linker to miss.
template <class Int>
concept Searchable = std::is_same_v<Int, std::int64_t> || detail::RequireDefinitions<Int>::value;

}  // namespace twentyfour
