// The definition of what trace.hpp declares.
#pragma once

#include "../round/tracer.hpp"

namespace twentyfour {

template <Searchable Int>
std::vector<std::string> trace(const BasicPuzzle<Int>& puzzle, std::uint64_t seed, const Options& options,
                               const Style& style) {
  validate<Int>(puzzle.cards, puzzle.target, options.rules);
  const auto is_secret = [](const BasicHand<Int>& /*values*/) { return false; };
  const auto lines = detail::Tracer<Int>(puzzle.cards, puzzle.target, seed, options, style, is_secret).lines(false);
  if (!lines || (puzzle.simplest && !lines->back().starts_with("Answer")))
    throw InvalidPuzzle("the puzzle has no solution under these rules");
  return *lines;
}

}  // namespace twentyfour
