#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "format.hpp"
#include "generate.hpp"
#include "position.hpp"

namespace twentyfour {

/// The log of a depth-first search, which ends in the solution that it finds, or in saying that there is none. Its
/// order of moves is seeded, and leans as a player's does. Each line is true. Dead ends that are proven are summed up,
/// so there are at most 62 lines, and two for each move of the solution. `options.rules` must be the puzzle's. A spent
/// budget throws `GaveUp`. For a whole set, `GenerateOptions::trace` also keeps the test hands out of the traces.
template <Searchable Int>
[[nodiscard]] std::vector<std::string> trace(const BasicPuzzle<Int>& puzzle, std::uint64_t seed = 0,
                                             const Options& options = {}, const Style& style = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/trace.ipp"
#endif
