// How a search hands over what it finds. Every search but the counting tables answers the same calls:
//
//     any_solution(goal)                  one code, or nothing
//     each_solution(goal, visit)          each code
//     each_simple_solution(goal, visit)   the same, but it may skip any with more cards or parentheses than another
//     each_value(visit)                   visit(value, make_code) for every way to make anything; not the shapes
//     each_value_in(window, visit)        the same, but it may skip what is outside a window, which may shrink
#pragma once

#include "../core/complexity.hpp"
#include "../number/fraction.hpp"
#include "../support/function_ref.hpp"

namespace twentyfour::detail {

/// Gets a solution as it is printed. Returns true to end the search.
using VisitSolution = FunctionRef<bool(CodeView, const Complexity&)>;

using MakeCode = FunctionRef<Code()>;
template <class Int>
using VisitValue = FunctionRef<void(const Fraction<Int>&, const MakeCode&)>;

}  // namespace twentyfour::detail
