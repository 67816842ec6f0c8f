#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "../../errors.hpp"

namespace twentyfour::detail {

/// Whether two names differ only in letter case, spaces and punctuation, as `Card 1` and `card_1` do.
constexpr bool same_name(std::string_view a, std::string_view b) {
  const auto take = [](std::string_view& rest) {
    while (!rest.empty()) {
      const char c = rest.front();
      rest.remove_prefix(1);
      if (c >= 'A' && c <= 'Z') return c - 'A' + 'a';
      if (c != ' ' && c != '_' && c != '-' && c != '#' && c != ':' && c != '\t') return c & 0xFF;
    }
    return -1;
  };
  for (int mine = take(a); mine == take(b); mine = take(a)) {
    if (mine < 0) return true;
  }
  return false;
}

/// The index of the choice that `typed` names. Throws `InvalidPuzzle`, listing them all, if there is none.
template <class Choices, class NameOf>
std::size_t choose(std::string_view typed, const Choices& choices, NameOf name_of) {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (same_name(typed, name_of(choices[i]))) return i;
  }
  std::string all;
  for (const auto& choice : choices) (all += all.empty() ? "" : ", ") += name_of(choice);
  throw InvalidPuzzle('"' + std::string(typed) + "\" is not one of " + all);
}

}  // namespace twentyfour::detail
