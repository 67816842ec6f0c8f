// The canonical code of a typed expression. A code has no unary minus, so where an answer has one, the sign has to be
// absorbed by a subtraction: -a + b is b - a. To that end each operand also carries the code of its negative.
#pragma once

#include "../core/canonical.hpp"

namespace twentyfour::detail {

struct SignedCode {
  Code plain;  // Empty if there is no such code, as for -a alone.
  Code negated;

  [[nodiscard]] SignedCode operator-() const { return {negated, plain}; }
};

inline Code unsigned_code(Operation operation, const SignedCode& a, const SignedCode& b) {
  const auto both = [](const Code& left, const Code& right) { return !left.empty() && !right.empty(); };
  if (both(a.plain, b.plain)) return combined(operation, a.plain, b.plain);
  if (is_product(token(operation)))
    return both(a.negated, b.negated) ? combined(operation, a.negated, b.negated) : Code();
  if (both(a.plain, b.negated)) return combined(in_family(operation, !is_inverse(operation)), a.plain, b.negated);
  const Code& added = is_inverse(operation) ? b.negated : b.plain;
  return both(added, a.negated) ? combined(Operation::subtract, added, a.negated) : Code();
}

/// In a typed code, this follows what it negates.
inline constexpr char negation_token = first_card_token - 1;

/// Takes one operand off the end of a typed code of + - * /.
inline SignedCode take_signed(CodeView& typed) {
  const char last = typed.back();
  typed.remove_suffix(1);
  if (is_card(last)) return {Code(1, last), {}};
  const SignedCode b = take_signed(typed);
  if (last == negation_token) return -b;
  const SignedCode a = take_signed(typed);
  return {unsigned_code(operation_of(last), a, b), unsigned_code(operation_of(last), -a, is_sum(last) ? -b : b)};
}

/// The canonical form of a typed code, or an empty one if it has a minus sign that cannot be absorbed.
inline Code without_negation(CodeView typed) {
  return typed.find(negation_token) == CodeView::npos ? canonical(typed) : take_signed(typed).plain;
}

}  // namespace twentyfour::detail
