// A code seen as a flat list. To a person, 9 + 4 - 2 * 3 is not two steps but one sum of three terms:
//
//     code     9 4 + 2 3 * -
//     parts    9,  4,  2 3 * (inverse)
//
// A "part" is a term of a sum or a factor of a product, and an "inverse" part is one that is subtracted or divided by.
// + and - make up one "family" of operations, and * and / the other.
#pragma once

#include <algorithm>
#include <cstddef>

#include "code.hpp"

namespace twentyfour::detail {

// The tokens of + - * / are 0, 1, 2 and 3. So the low bit says "inverse", and the next says which family.
constexpr bool is_sum(char token) { return token < 2; }
constexpr bool is_product(char token) { return token == 2 || token == 3; }
constexpr bool is_inverse(Operation operation) { return (token(operation) & 1) != 0; }
constexpr bool same_family(char token, Operation operation) { return token >> 1 == static_cast<char>(operation) >> 1; }
/// The operation of the same family that is, or is not, the inverse one.
constexpr Operation in_family(Operation operation, bool inverse) {
  return static_cast<Operation>((token(operation) & 2) | static_cast<int>(inverse));
}

struct Part {
  CodeView code;
  bool inverse;

  /// The order of a sorted list. Inverse parts go last, so that no step is negative without need: 9 + 4 - 12, and
  /// not 9 - 12 + 4. Longer parts go first, which reads in the order that one works: (1 + 2 + 3) * 4. The codes
  /// settle the rest.
  friend constexpr bool operator<(const Part& a, const Part& b) {
    if (a.inverse != b.inverse) return b.inverse;
    if (a.code.size() != b.code.size()) return a.code.size() > b.code.size();
    return std::lexicographical_compare(a.code.begin(), a.code.end(), b.code.begin(), b.code.end());
  }
};

/// The last part of a sum, or of a product. A code of another family is a list of one part: as a sum, 2 * 3 has just
/// the term 2 * 3. The code must be flat, as a canonical one is: in 9 - (6 - 4), it would take 6 - 4 for one part.
constexpr Part last_part(CodeView code, Operation family) {
  if (!same_family(code.back(), family)) return {code, false};
  return {operands_of(code).right, is_inverse(operation_of(code.back()))};
}

/// The parts before that one. Empty if there are none.
constexpr CodeView parts_before(const Part& last, CodeView code) {
  return {code.data(), static_cast<std::size_t>(last.code.data() - code.data())};
}

/// Visits all the parts, from the first to the last.
template <class Visit>
void each_part(CodeView code, Operation family, const Visit& visit) {
  const Part last = last_part(code, family);
  if (const CodeView earlier = parts_before(last, code); !earlier.empty()) each_part(earlier, family, visit);
  visit(last);
}

}  // namespace twentyfour::detail
