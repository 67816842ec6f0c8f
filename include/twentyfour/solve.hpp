#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>

#include "expression.hpp"
#include "options.hpp"
#include "solutions.hpp"

namespace twentyfour {

/// Every distinct way to make `target` from `hand`.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicSolutions<Int> solve(const HandArgument<Int>& hand, const NumberArgument<Int>& target,
                                        const Options& options);

/// The same with the default options. It compiles sooner, since it leaves out the searches that only options can reach.
template <Searchable Int = std::int64_t>
[[nodiscard]] BasicSolutions<Int> solve(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24);

/// Any one solution, as fast as possible. Nothing means that there is none; a spent budget throws `GaveUp`.
template <Searchable Int = std::int64_t>
[[nodiscard]] std::optional<BasicExpression<Int>> solve_one(const HandArgument<Int>& hand,
                                                            const NumberArgument<Int>& target = 24,
                                                            const Options& options = {});

/// The first that `solve` lists, without the work of counting the others. Otherwise it is as `solve_one`.
template <Searchable Int = std::int64_t>
[[nodiscard]] std::optional<BasicExpression<Int>> solve_simplest(const HandArgument<Int>& hand,
                                                                 const NumberArgument<Int>& target = 24,
                                                                 const Options& options = {});

/// How many distinct solutions there are. A spent budget throws `GaveUp`.
template <Searchable Int = std::int64_t>
[[nodiscard]] std::uint64_t count_solutions(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24,
                                            const Options& options = {});

struct Visited {
  std::uint64_t count = 0;
  std::optional<Stop> stopped;  ///< Set if the budget ran out.
  bool cut_short = false;       ///< The visitor or the limit ended the search.

  [[nodiscard]] bool complete() const { return !stopped && !cut_short; }
};

namespace detail {
template <class Int>
Visited visit_solutions(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Options& options,
                        const std::function<bool(const BasicExpression<Int>&)>& wants_more);
}

/// Calls `visit(expression)` for the solutions that `solve` lists, in no useful order, until it returns false or has
/// had `options.limit` of them. It need not return anything. At the default level each solution comes as soon as it is
/// found and is not kept; at the others, which one stands for a class may be known only at the end.
template <Searchable Int = std::int64_t, class Visit>
Visited for_each_solution(const HandArgument<Int>& hand, const NumberArgument<Int>& target, const Options& options,
                          Visit&& visit) {
  return detail::visit_solutions<Int>(hand, target, options, [&](const BasicExpression<Int>& solution) {
    if constexpr (std::is_void_v<decltype(visit(solution))>) {
      visit(solution);
      return true;
    } else {
      return static_cast<bool>(visit(solution));
    }
  });
}

template <Searchable Int = std::int64_t, class Visit>
Visited for_each_solution(const HandArgument<Int>& hand, const NumberArgument<Int>& target, Visit&& visit) {
  return for_each_solution<Int>(hand, target, Options{}, visit);
}

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/solve.ipp"
#endif
