// Under house rules a solution is written as the rules demand, not in canonical order, and 12 may be one card or two.
// This names what it is at the level `reordering`, however it is written.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "../core/parts.hpp"
#include "../support/short_sort.hpp"

namespace twentyfour::detail {

/// `spell(text, token)` appends a card.
using SpellCard = std::function<void(std::string&, char)>;

inline std::string solution_name(CodeView code, const SpellCard& spell);

inline void name_parts(const Part& whole, Operation family, const SpellCard& spell, std::vector<std::string>& names) {
  if (!same_family(whole.code.back(), family))
    return names.push_back(solution_name(whole.code, spell) += token(in_family(family, whole.inverse)));
  for (const Part& part : Parts(whole.code, family))
    name_parts({part.code, part.inverse != whole.inverse}, family, spell, names);
}

inline std::string solution_name(CodeView code, const SpellCard& spell) {
  std::string name = "(";
  const Operation last = operation_of(code.back());
  if (is_card(code.back()) || last == Operation::join) {
    name.clear();
    for (const char token : code) {
      if (is_card(token)) spell(name, token);
    }
  } else if (is_arithmetic(last)) {
    std::vector<std::string> parts;
    name_parts({code, false}, last, spell, parts);
    short_sort(parts, std::less());
    for (const std::string& part : parts) name += part;
  } else {
    const auto [left, right] = operands_of(code);
    if (!is_unary(last)) name += solution_name(left, spell);
    (name += solution_name(right, spell)) += code.back();
  }
  return name += ')';
}

}  // namespace twentyfour::detail
