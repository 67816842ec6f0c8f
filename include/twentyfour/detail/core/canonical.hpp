// The canonicalizer. `a - (b - c)`, `c + a - b` and `(a - b) + c` are one solution, so they must get one code, their
// canonical form. Every sum is flattened into a list of terms, every product into a list of factors, and each list is
// sorted. That removes all that associativity and commutativity leave open:
//
//     as found     9 - (2 * 3 - 4)
//     flattened    +9  -(2 * 3)  +4        subtracting a list inverts each of its parts
//     sorted       +4  +9  -(2 * 3)
//     canonical    4 + 9 - 2 * 3           the parts applied from left to right
//
// Two expressions are reorderings of each other just when their canonical codes are equal.
#pragma once

#include <functional>
#include <vector>

#include "../support/insertion_sort.hpp"
#include "parts.hpp"

namespace twentyfour::detail {

/// The parts of `left operation right` as one list, where the two operands are flat already.
inline std::vector<Part> merged_parts(Operation operation, CodeView left, CodeView right) {
  std::vector<Part> parts;
  parts.reserve((left.size() + right.size()) / 2 + 1);
  each_part(left, operation, [&](const Part& part) { parts.push_back(part); });
  each_part(right, operation, [&](const Part& part) {
    parts.push_back({part.code, part.inverse != is_inverse(operation)});
  });
  return parts;
}

/// The code that applies the parts from left to right. The first needs no sign, and must not be inverse.
inline Code code_of(const std::vector<Part>& parts, Operation family) {
  Code code;
  for (const Part& part : parts) {
    for (const char each : part.code) code += each;
    if (&part != &parts.front()) code += token(in_family(family, part.inverse));
  }
  return code;
}

/// The canonical code of `left operation right`, for one of + - * /, where the two operands are canonical already.
inline Code combined(Operation operation, CodeView left, CodeView right) {
  std::vector<Part> parts = merged_parts(operation, left, right);
  insertion_sort(parts, std::less());  // Inverse parts sort last, and the left operand has one that is not.
  return code_of(parts, operation);
}

/// The canonical form of any code of + - * /, built from the inside out.
inline Code canonical(CodeView code) {
  const auto card = [](CodeView alone) { return Code(alone); };
  const auto step = [](CodeView whole, const Code& left, const Code& right) {
    return combined(operation_of(whole.back()), left, right);
  };
  return fold(code, card, step);
}

}  // namespace twentyfour::detail
