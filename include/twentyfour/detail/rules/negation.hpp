// Unary minus. A minus sign can move through + - * /, so a stretch of those never needs more than one, in front:
//
//     a + (-b)  ->  a - b          (-a) * (-b)  ->  a * b          -a - b  ->  -(a + b)
//
// In a flat code, therefore, only the whole or an operand of a power, root or factorial is ever negated, and the graph
// tries no other place. legal_writing.hpp moves the sign back to where people write it.
#pragma once

#include "../core/canonical.hpp"

namespace twentyfour::detail {

constexpr bool has_negation(CodeView code) { return code.find(token(Operation::negate)) != CodeView::npos; }

/// An operand and its negative, each as a flat code with no negation in front. One may be empty, as for a lone card.
struct SignedCode {
  Code plain;
  Code negated;

  [[nodiscard]] SignedCode operator-() const { return {negated, plain}; }
  [[nodiscard]] Code best() const { return plain.empty() ? negated + token(Operation::negate) : plain; }
};

/// `a operation b` with no negation in front, or else an empty code.
inline Code unsigned_code(Operation operation, const SignedCode& a, const SignedCode& b, PartOrder order) {
  const auto both = [](const Code& left, const Code& right) { return !left.empty() && !right.empty(); };
  if (both(a.plain, b.plain)) return combined(operation, a.plain, b.plain, order);
  if (is_product(token(operation)))
    return both(a.negated, b.negated) ? combined(operation, a.negated, b.negated, order) : Code();
  if (both(a.plain, b.negated))
    return combined(in_family(operation, !is_inverse(operation)), a.plain, b.negated, order);
  const Code& added = is_inverse(operation) ? b.negated : b.plain;  // -a + b is b - a.
  return order == PartOrder::sorted && both(added, a.negated) ? combined(Operation::subtract, added, a.negated)
                                                              : Code();
}

/// Takes one operand off the end of a code.
inline SignedCode take_signed(CodeView& code, PartOrder order) {
  const char last = code.back();
  code.remove_suffix(1);
  if (is_card(last)) return {Code(1, last), {}};
  const Operation operation = operation_of(last);
  const SignedCode b = take_signed(code, order);
  if (operation == Operation::negate) return -b;
  const SignedCode a = is_unary(operation) ? b : take_signed(code, order);
  if (!is_arithmetic(operation)) return {combined(operation, a.best(), b.best()), {}};
  return {unsigned_code(operation, a, b, order), unsigned_code(operation, -a, is_sum(last) ? -b : b, order)};
}

/// The canonical form of a code, with as few negations as moving them can leave.
inline Code flattened(CodeView code, PartOrder order) {
  return has_negation(code) ? take_signed(code, order).best() : canonical(code, order);
}

}  // namespace twentyfour::detail
