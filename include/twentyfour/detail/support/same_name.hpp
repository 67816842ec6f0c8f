#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "../../errors.hpp"

namespace twentyfour::detail {

constexpr bool is_name_filler(char c) { return c == ' ' || c == '_' || c == '-' || c == '#' || c == ':' || c == '\t'; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool same_letters(std::string_view a, std::string_view b) {
  for (;; a.remove_prefix(1), b.remove_prefix(1)) {
    while (!a.empty() && is_name_filler(a[0])) a.remove_prefix(1);
    while (!b.empty() && is_name_filler(b[0])) b.remove_prefix(1);
    if (a.empty() || b.empty()) return a.empty() && b.empty();
    if (lower_case(a[0]) != lower_case(b[0])) return false;
  }
}

/// Whether two names differ only in letter case, spaces and punctuation, as `Card 1` and `card_1` do. Each row of a
/// file asks it a hundred times, and the first letter mostly tells.
constexpr bool same_name(std::string_view a, std::string_view b) {
  return (a.empty() || b.empty() || a[0] < 'a' || b[0] < 'a' || a[0] == b[0]) && same_letters(a, b);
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
