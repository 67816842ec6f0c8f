// What the operations are. No switch over them has a default, and each table has its length checked, so the compiler
// lists the places that a new one must reach.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <type_traits>

#include "../../rules.hpp"
#include "../number/partial.hpp"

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

inline partial::Result partial_result(Operation operation, const partial::Value& left, const partial::Value& right) {
  switch (operation) {
    case Operation::add: return partial::sum(left, right);
    case Operation::subtract: return partial::sum(left, partial::negated(right));
    case Operation::multiply: return partial::product(left, right);
    case Operation::divide: return right.top == 0 ? std::nullopt : partial::product(left, partial::reciprocal(right));
    case Operation::power: return partial::power(left, right);
    case Operation::root: return partial::power(left, {1, 2});
    case Operation::factorial: return partial::factorial(left);
    case Operation::join: return partial::side_by_side(left, right);
  }
  std::abort();
}

/// Any operation on values in lowest terms, if it has an exact result. `in_64_bits`, which a power, root or factorial
/// always is, one that does not fit those is no result either.
template <class Value>
std::optional<Value> result_of(Operation operation, const Value& left, const Value& right, bool in_64_bits) {
  using Int = std::remove_cvref_t<decltype(left.numerator())>;
  if (divides_by_zero(operation, right)) return std::nullopt;
  if (!in_64_bits && is_arithmetic(operation)) return detail::apply(operation, left, right);
  if (!in_64_bits && operation == Operation::join) {
    Value shifted = left * Value{10, 1};
    for (Int rest = right.numerator(); rest > 9; rest /= 10) shifted = shifted * Value{10, 1};
    return shifted + right;
  }
  std::array<std::int64_t, 4> parts{};
  auto part = parts.begin();
  for (const Int* each : {&left.numerator(), &left.denominator(), &right.numerator(), &right.denominator()}) {
    if (!fits<std::int64_t>(*each)) return std::nullopt;
    *part++ = static_cast<std::int64_t>(*each);
  }
  const partial::Result made = partial_result(operation, {parts[0], parts[1]}, {parts[2], parts[3]});
  if (!made) return std::nullopt;
  return Value{checked_convert<Int>(made->top), checked_convert<Int>(made->bottom)};
}

/// A step that is known to have a result.
template <class Value>
Value evaluate(Operation operation, const Value& left, const Value& right) {
  return is_arithmetic(operation) ? detail::apply(operation, left, right)
                                  : result_of(operation, left, right, false).value();
}

}  // namespace twentyfour::detail
