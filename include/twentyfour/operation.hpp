// The public names of the operations. What each one does is its row in detail/operations/operation_table.hpp.
#pragma once

#include <array>
#include <cstdint>

#include "names.hpp"

namespace twentyfour {

enum class Operation : std::uint8_t { add, subtract, multiply, divide, power, root, factorial, join };
template <>
inline constexpr auto names<Operation> =
    std::array{"add", "subtract", "multiply", "divide", "power", "root", "factorial", "join"};

/// What an expression is at its outermost.
enum class Kind { card, sum, product, power, root, factorial, joined };
template <>
inline constexpr auto names<Kind> = std::array{"card", "sum", "product", "power", "root", "factorial", "joined"};

/// The operations that a game allows. `subtract` needs `add`, and `divide` needs `multiply`.
struct Operations {
  bool add = true;
  bool subtract = true;
  bool multiply = true;
  bool divide = true;
  // With any of the rest, a step is exact, and its numerator and denominator are below 10^18.
  bool power = false;
  bool root = false;  ///< The square root.
  bool factorial = false;

  /// Never `Operation::join`, which is for `Rules` to allow.
  [[nodiscard]] constexpr bool contains(Operation operation) const;

  friend bool operator==(const Operations&, const Operations&) = default;
};

namespace detail {

/// The member of `Operations` that allows an operation, if there is one.
constexpr bool Operations::*flag_of(Operation operation) {
  switch (operation) {
    case Operation::add: return &Operations::add;
    case Operation::subtract: return &Operations::subtract;
    case Operation::multiply: return &Operations::multiply;
    case Operation::divide: return &Operations::divide;
    case Operation::power: return &Operations::power;
    case Operation::root: return &Operations::root;
    case Operation::factorial: return &Operations::factorial;
    case Operation::join: break;
  }
  return nullptr;
}

}  // namespace detail

constexpr bool Operations::contains(Operation operation) const {
  return operation != Operation::join && this->*detail::flag_of(operation);
}

}  // namespace twentyfour
