// One row for each operation, with all that the library knows of it. The searches, the printer and the judge read this
// table, so a new operation is its public names in operation.hpp, a row here, and its arithmetic.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "../../operation.hpp"
#include "../number/fraction.hpp"
#include "inverses.hpp"
#include "powers.hpp"

namespace twentyfour::detail {

/// Where the sign stands. That gives the arity too: an infix operation has two operands, and the others have one.
enum class Fixity : std::uint8_t { infix, prefix, postfix, above };

/// From the loosest to the tightest.
enum class Precedence : std::uint8_t { sum, product, sign, power, unary, numeral };

template <class Int>
struct OperationRow {
  Fixity fixity;
  Precedence precedence;
  /// A unary operation ignores `right`.
  Outcome<Int> (*result)(const Reduced<Int>& left, const Reduced<Int>& right);
  /// The operation backwards: what the unknown operand must be for a step to give `goal`.
  Unknown<Int> (*inverse)(const Reduced<Int>& goal, const Reduced<Int>& known, bool known_is_left);
  Kind kind;
  const char* noun;
  std::string_view letters;               // Any of these chooses it in `parse_operations`.
  std::array<std::string_view, 3> signs;  // In each `Notation`, with their spaces.
  bool makes_fractions = false;           // From whole numbers.
};

/// In the order of `Operation`. The bytes are UTF-8 for the signs minus, multiplication, division and root, and
/// for a combining bar.
// clang-format off
template <class Int>
inline constexpr std::array<OperationRow<Int>, names<Operation>.size()> operation_table{{
    {Fixity::infix,   Precedence::sum,     sum<Int>,                   undo_sum<Int>,
     Kind::sum,       "an addition",       "+",   {" + ",  " + ",            " + "}},
    {Fixity::infix,   Precedence::sum,     difference<Int>,            undo_difference<Int>,
     Kind::sum,       "a subtraction",     "-",   {" - ",  " \xE2\x88\x92 ", " - "}},
    {Fixity::infix,   Precedence::product, product<Int>,               undo_product<Int>,
     Kind::product,   "a multiplication",  "*x",  {" * ",  " \xC3\x97 ",     " \\times "}},
    {Fixity::infix,   Precedence::product, quotient<Int>,              undo_quotient<Int>,
     Kind::product,   "a division",        "/:",  {" / ",  " \xC3\xB7 ",     " \\div "}, true},
    {Fixity::infix,   Precedence::power,   widened<Int, power>,        widened_inverse<Int, undo_power>,
     Kind::power,     "a power",           "^",   {" ^ ",  " ^ ",            "^"}, true},
    {Fixity::prefix,  Precedence::unary,   widened<Int, square_root>,  widened_inverse<Int, undo_square_root>,
     Kind::root,      "a square root",     "rR",  {"sqrt", "\xE2\x88\x9A",   "\\sqrt"}},
    {Fixity::postfix, Precedence::unary,   widened<Int, factorial<1>>, widened_inverse<Int, undo_factorial<1>>,
     Kind::factorial, "a factorial",       "!",   {"!",    "!",              "!"}},
    // The rows of numerals have no arithmetic, since that needs their digits. See digits.hpp and rules/numerals.hpp.
    {Fixity::infix,   Precedence::numeral, nullptr,                    nullptr,
     Kind::joined,    "a join",            "",    {"",     "",               ""}},
    {Fixity::postfix, Precedence::unary,   widened<Int, factorial<2>>, widened_inverse<Int, undo_factorial<2>>,
     Kind::double_factorial, "a double factorial", "dD", {"!!", "!!",        "!!"}},
    {Fixity::prefix,  Precedence::sign,    negation<Int>,              undo_negation<Int>,
     Kind::negation,  "a negation",        "",    {"-",    "\xE2\x88\x92",   "-"}},
    {Fixity::prefix,  Precedence::numeral, nullptr,                    nullptr,
     Kind::decimal,   "a decimal point",   "",    {".",    ".",              "."}, true},
    {Fixity::above,   Precedence::numeral, nullptr,                    nullptr,
     Kind::recurring, "a bar",             "",    {"~",    "\xCC\x85",       "\\overline"}},
}};
// clang-format on

/// All but the arithmetic is the same for every integer type.
template <class Int = std::int64_t>
constexpr const OperationRow<Int>& row_of(Operation operation) {
  return operation_table<Int>[static_cast<std::size_t>(operation)];
}

inline constexpr auto all_operations = [] {
  std::array<Operation, names<Operation>.size()> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Operation>(i);
  return all;
}();
static_assert(row_of(all_operations.back()).noun != nullptr, "an operation has no row");

/// One column of the table. Reading a row at run time would compile all the arithmetic into a program that has no use
/// for it.
template <auto Member>
inline constexpr auto column = [] {
  std::array<std::remove_cvref_t<decltype(row_of({}).*Member)>, all_operations.size()> entries{};
  for (std::size_t i = 0; i < entries.size(); ++i) entries[i] = row_of(all_operations[i]).*Member;
  return entries;
}();

constexpr Fixity fixity_of(Operation operation) {
  return column<&OperationRow<std::int64_t>::fixity>[static_cast<std::size_t>(operation)];
}
constexpr Precedence precedence_of(Operation operation) {
  return column<&OperationRow<std::int64_t>::precedence>[static_cast<std::size_t>(operation)];
}

/// A bit for each unary operation, so that the hot loops need not read the table.
inline constexpr unsigned unary_operations = [] {
  unsigned bits = 0;
  for (const Operation each : all_operations)
    bits |= (fixity_of(each) == Fixity::infix ? 0U : 1U) << static_cast<int>(each);
  return bits;
}();

constexpr bool is_unary(Operation operation) { return (unary_operations >> static_cast<int>(operation) & 1) != 0; }
constexpr bool has_unary_operation(const Operations& allowed) {
  bool has_any = false;
  for (const Operation each : all_operations) has_any |= is_unary(each) && allowed.contains(each);
  return has_any;
}
/// Whether it only writes cards as one number.
constexpr bool is_numeral(Operation operation) { return precedence_of(operation) == Precedence::numeral; }
/// Whether it is written as a function is, with parentheses of its own: sqrt(4).
constexpr bool is_function(Operation operation) {
  return fixity_of(operation) == Fixity::prefix && precedence_of(operation) == Precedence::unary;
}
/// Whether it is one of + - * /.
constexpr bool is_arithmetic(Operation operation) { return operation <= Operation::divide; }
/// Whether a game has one that is not, such as a power. Those can make anything from little.
constexpr bool has_other_operation(const Operations& allowed) {
  return std::any_of(all_operations.begin(), all_operations.end(),
                     [&](Operation each) { return !is_arithmetic(each) && allowed.contains(each); });
}
constexpr bool commutes(Operation operation) { return operation == Operation::add || operation == Operation::multiply; }

template <class Value>
bool divides_by_zero(Operation operation, const Value& right) {
  return operation == Operation::divide && right.numerator() == 0;
}

/// One of + - * /, in the arithmetic of `Value` itself.
template <class Value>
inline Value apply(Operation operation, const Value& left, const Value& right) {
  if (operation <= Operation::subtract) return operation == Operation::add ? left + right : left - right;
  return operation == Operation::multiply ? left * right : left / right;
}

/// The integers that the rows work in for a type of fraction: its own, but at least 64 bits.
template <class Value>
using WideOf = std::conditional_t<is_wider<IntOf<Value>, std::int64_t>, IntOf<Value>, std::int64_t>;

/// Any operation by its row, on any type of fraction that is in lowest terms.
template <class Value>
auto outcome_of(Operation operation, const Value& left, const Value& right) {
  return row_of<WideOf<Value>>(operation).result({left.numerator(), left.denominator()},
                                                 {right.numerator(), right.denominator()});
}

/// A step that is known to have a result. Throws `Overflow` if that does not fit `Value`.
template <class Value>
Value result_of_step(Operation operation, const Value& left, const Value& right) {
  if constexpr (requires { left + right; }) {
    if (is_arithmetic(operation)) return detail::apply(operation, left, right);
  }
  const auto made = outcome_of(operation, left, right);
  if (!made) refuse_overflow();
  return fraction_as<Value>(*made);
}

/// An unreduced fraction has only + - * /.
template <class Value>
inline constexpr bool has_house_operations = !std::is_same_v<Value, Fraction<IntOf<Value>>>;

template <class Int>
Fraction<Int> result_of_step(Operation operation, const Fraction<Int>& left, const Fraction<Int>& right) {
  return detail::apply(operation, left, right);
}

}  // namespace twentyfour::detail
