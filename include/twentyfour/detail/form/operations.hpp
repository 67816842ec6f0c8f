// What the operations are. No switch over them has a default, and each table has its length checked, so the compiler
// lists the places that a new one must reach.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>

#include "../../rules.hpp"

namespace twentyfour::detail {

inline constexpr std::array all_operations{Operation::add, Operation::subtract, Operation::multiply, Operation::divide};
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

/// Whether the operation has a result.
template <class Value>
bool is_defined(Operation operation, const Value& /*left*/, const Value& right) {
  return operation != Operation::divide || right.numerator() != 0;
}

template <class Value>
inline Value apply(Operation operation, const Value& left, const Value& right) {
  switch (operation) {
    case Operation::add: return left + right;
    case Operation::subtract: return left - right;
    case Operation::multiply: return left * right;
    case Operation::divide: return left / right;
  }
  std::abort();
}

}  // namespace twentyfour::detail
