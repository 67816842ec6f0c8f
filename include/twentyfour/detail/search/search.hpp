// Chooses the search that suits a puzzle. All of them find the same canonical codes.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <type_traits>

#include "../support/float_environment.hpp"
#include "house/house_search.hpp"
#include "pair_reduction.hpp"
#include "small_hands/shape_search.hpp"
#include "sub_hands/sub_hand_search.hpp"

namespace twentyfour::detail {

template <class Int>
void each_plain_solution(const ValidPuzzle<Int>& puzzle, Meter& meter, const VisitCode& visit) {
  constexpr std::size_t bytes_per_code = 96;
  const boost::rational<Int> target(puzzle.target.top, puzzle.target.bottom);
  std::set<Code> seen;
  each_tree(puzzle, meter, [&](const Tree<Int>& tree) {
    if (tree.value != target) return false;
    const auto [code, is_new] = seen.insert(as_printed(tree.code(), puzzle));
    if (is_new) meter.charge(bytes_per_code);
    return is_new && visit(*code);
  });
}

/// Visits the canonical code of each solution once, in no useful order. With `Keep::one_way`, just one solution.
/// Under house rules it is each way to print a solution, and may come again.
template <class Int>
void each_solution(const ValidPuzzle<Int>& puzzle, Keep keep, Meter& meter, const VisitCode& visit) {
  meter.work();
  if (puzzle.engine == Engine::pair_reduction) {
    return each_plain_solution(puzzle, meter, [&](CodeView code) { return visit(code) || keep == Keep::one_way; });
  }
  if (puzzle.is_house && keep == Keep::all_ways)
    return with_house_search(puzzle, keep, meter, 1,
                             [&](auto& search) { search.each_solution(puzzle.target, false, visit); });
  if (puzzle.is_house) {
    if (const std::optional<Code> code = any_house_solution(puzzle, meter)) visit(*code);
    return;
  }
  if constexpr (std::is_same_v<Int, std::int64_t>) {
    if (ShapeSearch::suits(puzzle))
      return ShapeSearch(puzzle).each_form([&](const Form& form) { return visit(form.code) || keep == Keep::one_way; });
  }
  const FloatEnvironment floats;
  SubHandSearch<Int> search(puzzle, keep, meter);
  if (keep == Keep::all_ways) {
    search.each_solution(puzzle.target, false, visit);
  } else if (const std::optional<Code> code = search.any_solution(puzzle.target)) {
    visit(*code);
  }
}

template <class Int>
std::optional<Code> any_solution(ValidPuzzle<Int> puzzle, Meter& meter) {
  puzzle.skip_moved_signs();
  std::optional<Code> found;
  each_solution(puzzle, Keep::one_way, meter, [&](CodeView code) {
    found.emplace(code);
    return true;
  });
  return found;
}

}  // namespace twentyfour::detail
