#pragma once

namespace twentyfour {

enum class Notation {
  ascii,    ///< 8 / (3 - 8 / 3)
  unicode,  ///< 8 ÷ (3 − 8 ÷ 3), in UTF-8
  latex     ///< 8 \div \left(3 - 8 \div 3\right)
};

enum class Parentheses {
  minimal,
  full  ///< Around every step but the last: 8 / (3 - (8 / 3))
};

struct Style {
  Notation notation = Notation::ascii;
  Parentheses parentheses = Parentheses::minimal;
};

}  // namespace twentyfour
