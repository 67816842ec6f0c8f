// The canonicalizer. `a - (b - c)`, `c + a - b` and `(a - b) + c` are one solution, so every sum is flattened into a
// list of terms, every product into a list of factors, and each list is sorted. The code of a list is its parts applied
// from left to right, which is also how it prints. Two expressions are reorderings just when their codes are equal.
#pragma once

#include <algorithm>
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

/// Makes the canonical `code` into the canonical code of `code operation right`.
inline void join(Code& code, Operation operation, CodeView right) {
  each_part(right, operation, [&](Part part) {
    part.inverse = part.inverse != is_inverse(operation);
    // One step of an insertion sort. Every part but the first is followed by its operation.
    std::size_t place = code.size();
    while (place > 0) {
      const Part before = last_part({code.data(), place}, operation);
      if (!(part < before)) break;
      place -= std::min(place, before.code.size() + 1);
    }
    if (place == 0) {
      std::size_t first_size = 0;
      each_part(code, operation, [&](const Part& old) { first_size = old.code.size(); });
      code.insert(first_size, 1, token(in_family(operation, false)));
      code.insert(0, part.code);
    } else {
      const auto old_size = static_cast<std::ptrdiff_t>(code.size());
      for (const char each : part.code) code += each;
      code += token(in_family(operation, part.inverse));
      std::rotate(code.begin() + static_cast<std::ptrdiff_t>(place), code.begin() + old_size, code.end());
    }
  });
}

inline Code joined(Operation operation, Code left, CodeView right) {
  join(left, operation, right);
  return left;
}

}  // namespace twentyfour::detail
