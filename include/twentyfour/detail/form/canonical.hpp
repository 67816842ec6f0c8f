// The canonicalizer. `a - (b - c)`, `c + a - b` and `(a - b) + c` are one solution, so every sum is flattened into a
// list of terms, every product into a list of factors, and each list is sorted. The code of a list is its parts applied
// from left to right, which is also how it prints. Two expressions are reorderings just when their codes are equal.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "code.hpp"

namespace twentyfour::detail {

/// A term of a sum or a factor of a product. An inverse one is subtracted, or divided by.
struct Part {
  CodeView code;
  bool inverse;

  /// Inverse parts go last, so that each printed step obeys the step rule if the whole does. Longer parts go first,
  /// which reads in the order that one works: (1 + 2 + 3) * 4.
  friend constexpr bool operator<(const Part& a, const Part& b) {
    if (a.inverse != b.inverse) return b.inverse;
    if (a.code.size() != b.code.size()) return a.code.size() > b.code.size();
    return std::lexicographical_compare(a.code.begin(), a.code.end(), b.code.begin(), b.code.end());
  }
};

/// The last part of `code` seen as a list of `family`'s kind; anything else is a list of one.
constexpr Part last_part(CodeView code, Operation family) {
  if (!same_family(code.back(), family)) return {code, false};
  return {right_operand(code), is_inverse(operation_of(code.back()))};
}

/// Visits the parts of `code`, last first.
template <class Visit>
void each_part(CodeView code, Operation family, Visit visit) {
  for (;;) {
    const Part part = last_part(code, family);
    visit(part);
    if (part.code.size() == code.size()) return;
    code.remove_suffix(part.code.size() + 1);
  }
}

/// Whether `left operation right` is canonical as it stands. Each canonical code is such a pair in exactly one way, so
/// a search that keeps only these pairs meets every solution once.
constexpr bool in_order(Operation operation, CodeView left, CodeView right) {
  return !same_family(right.back(), operation) && !(Part{right, is_inverse(operation)} < last_part(left, operation));
}

/// Writes the canonical code of `left operation right` to `out`, which neither operand may overlap. With
/// `keeps_order` the list is flattened, but not sorted.
template <std::size_t MaxCards>
void join(Operation operation, CodeView left, CodeView right, char* out, bool keeps_order = false) {
  std::array<Part, MaxCards> parts;
  std::size_t count = 0;
  const auto insert = [&](const Part& part) {
    std::size_t place = count++;
    for (; place > 0 && (keeps_order || part < parts[place - 1]); --place) parts[place] = parts[place - 1];
    parts[place] = part;
  };
  each_part(right, operation, [&](const Part& part) { insert({part.code, part.inverse != is_inverse(operation)}); });
  each_part(left, operation, insert);
  for (std::size_t i = 0; i < count; ++i) {
    for (const char each : parts[i].code) *out++ = each;
    if (i > 0) *out++ = token(in_family(operation, parts[i].inverse));
  }
}

/// A power, root, factorial or joined number is one closed part, and its operands stay as they are.
inline Code joined(Operation operation, CodeView left, CodeView right, bool keeps_order = false) {
  if (!is_arithmetic(operation)) return Code(left).append(is_unary(operation) ? "" : right) += token(operation);
  Code code(left.size() + right.size() + 1, 0);
  // Clearing room for all the parts that there could be would take longer than joining a few.
  (code.size() < 16 ? join<8> : join<max_code_cards>)(operation, left, right, code.data(), keeps_order);
  return code;
}

/// Of a code in any order and grouping. Its length stays the same, so each step is put right where it stands.
inline Code canonical(CodeView typed, bool keeps_order = false) {
  Code code(typed);
  for (std::size_t end = 3; end <= code.size(); ++end) {
    const Operation operation = operation_of(code[end - 1]);
    if (!is_arithmetic(operation)) continue;
    const CodeView right = right_operand({code.data(), end});
    const CodeView left = last_operand({code.data(), end - 1 - right.size()});
    if (keeps_order || !in_order(operation, left, right))
      joined(operation, left, right, keeps_order).copy(&code[left.data() - code.data()], Code::npos);
  }
  return code;
}

}  // namespace twentyfour::detail
