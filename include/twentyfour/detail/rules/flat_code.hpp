// The canonical form under house rules, which we call a flat code. It differs from the core's in three ways. A power, a
// root or a factorial keeps its operands as they are. Where the cards must stay in order, lists are flattened but not
// sorted. And unary minus is moved out of the way.
//
// A minus sign can move through + - * /, so a stretch of those never needs more than one, in front:
//
//     a + (-b)  ->  a - b          (-a) * (-b)  ->  a * b          -a - b  ->  -(a + b)
//
// In a flat code, therefore, only the whole or an operand of a power, root or factorial is ever negated, and the graph
// tries no other place. legal_writing.hpp moves the sign back to where people write it.
#pragma once

#include "../core/canonical.hpp"

namespace twentyfour::detail {

/// Whether lists are sorted. In a game whose cards must stay in order, they are only flattened.
enum class PartOrder { sorted, as_given };

/// The flat code of `left operation right`, where the two operands are flat already. It moves no negation.
inline Code flat_step(Operation operation, CodeView left, CodeView right, PartOrder order) {
  if (!is_arithmetic(operation)) return Code(left).append(is_unary(operation) ? "" : right) + token(operation);
  if (order == PartOrder::sorted) return combined(operation, left, right);
  return code_of(merged_parts(operation, left, right), operation);
}

constexpr bool has_negation(CodeView code) { return has_step(code, Operation::negate); }
inline Code negation_of(CodeView code) { return Code(code) + token(Operation::negate); }
inline Code without_negations(Code code) {
  std::erase(code, token(Operation::negate));
  return code;
}

/// An operand and its negative, each as a flat code with no negation in front. One may be empty, as for a lone card.
struct SignedCode {
  Code plain;
  Code negated;

  [[nodiscard]] SignedCode operator-() const { return {negated, plain}; }
  [[nodiscard]] Code best() const { return plain.empty() ? negation_of(negated) : plain; }
};

/// `a operation b` with no negation in front, or else an empty code.
inline Code unsigned_code(Operation operation, const SignedCode& a, const SignedCode& b, PartOrder order) {
  const auto both = [](const Code& left, const Code& right) { return !left.empty() && !right.empty(); };
  if (both(a.plain, b.plain)) return flat_step(operation, a.plain, b.plain, order);
  if (is_product(token(operation)))
    return both(a.negated, b.negated) ? flat_step(operation, a.negated, b.negated, order) : Code();
  if (both(a.plain, b.negated))
    return flat_step(in_family(operation, !is_inverse(operation)), a.plain, b.negated, order);
  const Code& added = is_inverse(operation) ? b.negated : b.plain;  // -a + b is b - a.
  return order == PartOrder::sorted && both(added, a.negated) ? combined(Operation::subtract, added, a.negated)
                                                              : Code();
}

/// The flat form of any code, with as few negations as moving them can leave.
inline Code flattened(CodeView code, PartOrder order) {
  const bool moves_signs = has_negation(code);
  const auto numeral = [](CodeView cards) { return SignedCode{Code(cards), {}}; };
  const auto step = [&](CodeView whole, const SignedCode& a, const SignedCode& b) -> SignedCode {
    const char last = whole.back();
    const Operation operation = operation_of(last);
    if (is_negation(last)) return -a;
    if (!is_arithmetic(operation) || !moves_signs) return {flat_step(operation, a.best(), b.best(), order), {}};
    return {unsigned_code(operation, a, b, order), unsigned_code(operation, -a, is_sum(last) ? -b : b, order)};
  };
  return fold(code, numeral, step).best();
}

}  // namespace twentyfour::detail
