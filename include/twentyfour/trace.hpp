#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "format.hpp"
#include "generate.hpp"
#include "position.hpp"

namespace twentyfour {

/// The lines of a seeded search that makes wrong moves, backs up, and ends in the puzzle's own solution, or in saying
/// that there is none. Each line is true. There are at most nine for each move of the solution, and one more; with no
/// solution, at most nine in all. `options.rules` must be the puzzle's. A spent budget throws `GaveUp`.
template <Searchable Int>
[[nodiscard]] std::vector<std::string> trace(const BasicPuzzle<Int>& puzzle, std::uint64_t seed = 0,
                                             const Options& options = {}, const Style& style = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/trace.ipp"
#endif
