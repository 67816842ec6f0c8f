#pragma once

#include "names.hpp"

namespace twentyfour {

enum class Notation {
  ascii,    ///< 8 / (3 - 8 / 3)
  unicode,  ///< The same with the signs that schools use, in UTF-8
  latex     ///< 8 \div \left(3 - 8 \div 3\right)
};
template <>
inline constexpr auto names<Notation> = std::array{"ascii", "unicode", "latex"};

enum class Parentheses {
  minimal,
  full  ///< Around every step but the last: 8 / (3 - (8 / 3))
};
template <>
inline constexpr auto names<Parentheses> = std::array{"minimal", "full"};

struct Style {
  Notation notation = Notation::ascii;
  Parentheses parentheses = Parentheses::minimal;
};

}  // namespace twentyfour
