// The public names of the operations. What each one does is its row in detail/operations/operation_table.hpp.
#pragma once

#include <array>
#include <cstdint>

#include "names.hpp"

namespace twentyfour {

enum class Operation : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  power,
  root,
  factorial,
  join,
  double_factorial,
  negate,  ///< Unary minus.
  point,   ///< A decimal point before a numeral.
  recur    ///< A bar over digits that recur.
};
template <>
inline constexpr auto names<Operation> =
    std::array{"add",       "subtract", "multiply",         "divide", "power", "root",
               "factorial", "join",     "double_factorial", "negate", "point", "recur"};
/// Their signs. The bytes are UTF-8 for minus, multiplication, division and root.
template <>
inline constexpr auto detail::other_names<Operation> = std::array<std::string_view, 12>{" + ",
                                                                                        " - \xE2\x88\x92 ",
                                                                                        " * x \xC3\x97 ",
                                                                                        " / : \xC3\xB7 ",
                                                                                        " ^ ** ",
                                                                                        " r sqrt \xE2\x88\x9A ",
                                                                                        " ! ",
                                                                                        "",
                                                                                        " !! d ",
                                                                                        "",
                                                                                        " . ",
                                                                                        " ~ "};

/// What an expression is at its outermost.
enum class Kind { card, sum, product, power, root, factorial, joined, double_factorial, negation, decimal, recurring };
template <>
inline constexpr auto names<Kind> =
    std::array{"card",     "sum",     "product",  "power", "root", "factorial", "joined", "double_factorial",
               "negation", "decimal", "recurring"};

/// The operations that a game allows. As written, a solution has no other sign.
struct Operations {
  bool add = true;
  bool subtract = true;
  bool multiply = true;
  bool divide = true;
  // With any of the rest, a step is exact, and its numerator and denominator are below 10^18.
  bool power = false;
  bool root = false;  ///< The square root.
  bool factorial = false;
  bool double_factorial = false;  ///< 5!! is 5 * 3 * 1.

  /// Never `join`, `negate`, `point` or `recur`, which are for `Rules` to allow.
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
    case Operation::double_factorial: return &Operations::double_factorial;
    default: return nullptr;
  }
}

}  // namespace detail

constexpr bool Operations::contains(Operation operation) const {
  return detail::flag_of(operation) != nullptr && this->*detail::flag_of(operation);
}

}  // namespace twentyfour
