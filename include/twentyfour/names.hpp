#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "detail/support/same_name.hpp"

namespace twentyfour {

/// The name of each value of one of this library's enums, in order. Each enum has its own beside it.
template <class Enum>
inline constexpr auto names = std::array<const char*, 0>{};

/// One of those enums.
template <class Enum>
concept NamedEnum = !names<Enum>.empty();

template <NamedEnum Enum>
constexpr const char* to_string(Enum value) {
  return names<Enum>[static_cast<std::size_t>(value)];
}

/// Whether two names differ only in letter case, spaces and punctuation, as `Card 1` and `card_1` do.
using detail::same_name;

/// `parse_name<Steps>("whole")`, in any letter case. Throws `InvalidPuzzle`, listing the names, at any other text.
template <NamedEnum Enum>
Enum parse_name(std::string_view typed) {
  return static_cast<Enum>(detail::choose(typed, names<Enum>, [](const char* name) { return name; }));
}

}  // namespace twentyfour
