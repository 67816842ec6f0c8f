// What the operations are. No switch over them has a default, and each table has its length checked, so the compiler
// lists the places that a new one must reach.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <type_traits>

#include "../../rules.hpp"
#include "../number/fraction.hpp"
#include "../number/powers.hpp"

namespace twentyfour::detail {

inline constexpr std::array all_operations{Operation::add,       Operation::subtract, Operation::multiply,
                                           Operation::divide,    Operation::power,    Operation::root,
                                           Operation::factorial, Operation::join};
static_assert(all_operations.size() == names<Operation>.size());

/// A table with an entry for each operation, in their order.
template <class Entry>
struct ForEachOperation {
  std::array<Entry, all_operations.size()> entries;

  template <class... Each>
  requires(sizeof...(Each) == all_operations.size()) constexpr ForEachOperation(Each... each) : entries{each...} {}

  constexpr const Entry& operator[](Operation operation) const { return entries[static_cast<std::size_t>(operation)]; }
};

constexpr bool commutes(Operation operation) { return operation == Operation::add || operation == Operation::multiply; }
/// Such an operation ignores its right operand.
constexpr bool is_unary(Operation operation) {
  return operation == Operation::root || operation == Operation::factorial;
}
constexpr bool is_arithmetic(Operation operation) { return operation <= Operation::divide; }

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

template <class Int>
Outcome<Int> exact_result(Operation operation, const Reduced<Int>& left, const Reduced<Int>& right) {
  if (operation == Operation::add) return sum(left, right);
  if (operation == Operation::subtract) return difference(left, right);
  if (operation == Operation::multiply) return product(left, right);
  if (operation == Operation::divide) return quotient(left, right);
  if (operation == Operation::join) return side_by_side(left, right);
  if constexpr (std::is_same_v<Int, std::int64_t>) {
    if (operation == Operation::factorial) return factorial(left);
    return power(left, operation == Operation::root ? Reduced64{1, 2} : right);
  } else {
    for (const Int* each : {&left.top, &left.bottom, &right.top, &right.bottom}) {
      if (!fits<std::int64_t>(*each)) return Failure::too_large;
    }
    const auto in_64_bits = [](const Reduced<Int>& value) {
      return Reduced64{static_cast<std::int64_t>(value.top), static_cast<std::int64_t>(value.bottom)};
    };
    const Outcome64 made = exact_result(operation, in_64_bits(left), in_64_bits(right));
    if (!made) return made.failure();
    return {{made->top, made->bottom}};
  }
}

/// The same for any type of fraction in lowest terms.
template <class Value>
auto outcome_of(Operation operation, const Value& left, const Value& right) {
  using Given = std::remove_cvref_t<decltype(left.numerator())>;
  using Int = std::conditional_t<is_wider<Given, std::int64_t>, Given, std::int64_t>;
  return exact_result<Int>(operation, {left.numerator(), left.denominator()}, {right.numerator(), right.denominator()});
}

/// Any operation on values in lowest terms, if it has an exact result. Where the rules have a bound, one that is too
/// large for `Value` is no result either.
template <class Value>
std::optional<Value> result_of(Operation operation, const Value& left, const Value& right, bool has_bound) {
  if (divides_by_zero(operation, right)) return std::nullopt;
  if constexpr (requires { left + right; }) {
    if (!has_bound && is_arithmetic(operation)) return detail::apply(operation, left, right);
  }
  const auto made = outcome_of(operation, left, right);
  using Int = std::remove_cvref_t<decltype(left.numerator())>;
  if (made) return Value{checked_convert<Int>(made->top), checked_convert<Int>(made->bottom)};
  if (!has_bound && made.failure() == Failure::too_large) refuse_overflow();
  return std::nullopt;
}

/// A step that is known to have a result.
template <class Value>
Value evaluate(Operation operation, const Value& left, const Value& right) {
  return is_arithmetic(operation) ? detail::apply(operation, left, right)
                                  : result_of(operation, left, right, false).value();
}

}  // namespace twentyfour::detail
