// The solver that anyone would write first, sharing no code with the library: the tests' yardstick, and the
// benchmarks'.
#pragma once

#include <algorithm>
#include <boost/rational.hpp>
#include <cstddef>
#include <cstdint>
#include <twentyfour/rules.hpp>
#include <vector>

namespace textbook {

using Value = boost::rational<std::int64_t>;

inline bool allowed(const Value& value, twentyfour::Steps steps) {
  using twentyfour::Steps;
  if (steps == Steps::any) return true;
  return value.denominator() == 1 && (steps == Steps::integer || value.numerator() >= (steps == Steps::whole ? 0 : 1));
}

/// Visits the result of every sequence of moves until `visit` returns true.
template <class Visit>
bool each_result(const std::vector<Value>& values, const twentyfour::Rules& rules, Visit visit) {
  if ((values.size() == 1 || rules.any_cards) && std::any_of(values.begin(), values.end(), visit)) return true;
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = 0; j < values.size(); ++j) {
      if (i == j) continue;
      std::vector<Value> next(1);
      for (std::size_t k = 0; k < values.size(); ++k) {
        if (k != i && k != j) next.push_back(values[k]);
      }
      const auto play = [&](const Value& result) {
        next[0] = result;
        return allowed(result, rules.steps) && each_result(next, rules, visit);
      };
      const Value& a = values[i];
      const Value& b = values[j];
      const twentyfour::Operations& can = rules.operations;
      if ((can.add && i < j && play(a + b)) || (can.multiply && i < j && play(a * b)) ||
          (can.subtract && play(a - b)) || (can.divide && b.numerator() != 0 && play(a / b))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace textbook
