#pragma once

#include <cstdint>

#include "names.hpp"

namespace twentyfour {

enum class Operation : std::uint8_t { add, subtract, multiply, divide };
template <>
inline constexpr auto names<Operation> = std::array{"add", "subtract", "multiply", "divide"};

/// The operations that a game allows. `subtract` needs `add`, and `divide` needs `multiply`.
struct Operations {
  bool add = true;
  bool subtract = true;
  bool multiply = true;
  bool divide = true;

  [[nodiscard]] constexpr bool contains(Operation operation) const {
    switch (operation) {
      case Operation::add: return add;
      case Operation::subtract: return subtract;
      case Operation::multiply: return multiply;
      case Operation::divide: return divide;
    }
    return false;
  }

  friend bool operator==(const Operations&, const Operations&) = default;
};

/// What every card and every intermediate value must be.
enum class Steps {
  any,
  integer,
  whole,    ///< 0, 1, 2, ...
  positive  ///< 1, 2, 3, ...
};
template <>
inline constexpr auto names<Steps> = std::array{"any", "integer", "whole", "positive"};

struct Rules {
  bool any_cards = false;  ///< A solution may leave cards unused.
  Steps steps = Steps::any;
  Operations operations = {};

  static constexpr Rules classic() { return {}; }
  static constexpr Rules countdown() { return {.any_cards = true, .steps = Steps::positive}; }
  static constexpr Rules krypto() { return {.steps = Steps::whole}; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// When two solutions count as one. Each level includes those before it.
enum class Distinct {
  reordering,  ///< The order and grouping of terms and factors do not matter.
  algebraic,   ///< Nor do moved minus signs: (1 - 3) * (2 - 4) is (3 - 1) * (4 - 2).
  essential    ///< Nor does padding such as * 1 or + 5 - 5.
};
template <>
inline constexpr auto names<Distinct> = std::array{"reordering", "algebraic", "essential"};

}  // namespace twentyfour
