#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "detail/support/same_name.hpp"

namespace twentyfour {

/// The name of each value of one of this library's enums, in order. Each enum has its own beside it.
template <class Enum>
inline constexpr auto names = std::array<const char*, 0>{};

namespace detail {

/// The other ways in which each value is written, with a space on either side of each.
template <class Enum>
inline constexpr auto other_names = std::array<std::string_view, 0>{};

}  // namespace detail

/// One of those enums.
template <class Enum>
concept NamedEnum = !names<Enum>.empty();

template <NamedEnum Enum>
[[nodiscard]] constexpr const char* to_string(Enum value) {
  return names<Enum>[static_cast<std::size_t>(value)];
}

/// Whether two names differ only in letter case, spaces and punctuation, as `Card 1` and `card_1` do.
using detail::same_name;

/// `parse_name<Steps>("whole")`, in any letter case, or `parse_name<Operation>("+")`. Throws `InvalidPuzzle`, listing
/// the names, at any other text.
template <NamedEnum Enum>
[[nodiscard]] Enum parse_name(std::string_view typed) {
  std::size_t value = 0;
  for (const std::string_view others : detail::other_names<Enum>) {
    if (typed.find(' ') == typed.npos && others.find(' ' + std::string(typed) + ' ') != others.npos)
      return static_cast<Enum>(value);
    ++value;
  }
  return static_cast<Enum>(detail::choose(typed, names<Enum>, [](const char* name) { return name; }));
}

}  // namespace twentyfour
