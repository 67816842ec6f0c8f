// The canonical code of a typed expression. A code has no unary minus, so where an answer has one, the sign has to be
// absorbed by a subtraction: -a + b is b - a. To that end each operand also carries the code of its negative.
#pragma once

#include "canonical.hpp"

namespace twentyfour::detail {

struct SignedCode {
  Code plain;  // Empty if there is no such code, as for -a alone.
  Code negated;

  [[nodiscard]] SignedCode operator-() const { return {negated, plain}; }
};

inline Code unsigned_code(Operation operation, const SignedCode& a, const SignedCode& b) {
  const auto both = [](const Code& left, const Code& right) { return !left.empty() && !right.empty(); };
  if (both(a.plain, b.plain)) return joined(operation, a.plain, b.plain);
  if (is_product(token(operation)))
    return both(a.negated, b.negated) ? joined(operation, a.negated, b.negated) : Code();
  if (both(a.plain, b.negated)) return joined(in_family(operation, !is_inverse(operation)), a.plain, b.negated);
  const Code& added = is_inverse(operation) ? b.negated : b.plain;
  return both(added, a.negated) ? joined(Operation::subtract, added, a.negated) : Code();
}

inline SignedCode joined(Operation operation, const SignedCode& a, const SignedCode& b, bool with_negative) {
  SignedCode result{unsigned_code(operation, a, b), {}};
  if (with_negative) result.negated = unsigned_code(operation, -a, is_sum(token(operation)) ? -b : b);
  return result;
}

}  // namespace twentyfour::detail
