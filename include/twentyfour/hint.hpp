#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "format.hpp"
#include "position.hpp"
#include "solve.hpp"
#include "steps.hpp"

namespace twentyfour {

/// Sentences that give away more and more of one solution: that it exists, its last operation, its first step, all of
/// it. A puzzle with no solution has just the one that says so. A spent budget throws `GaveUp`.
template <Searchable Int = std::int64_t>
[[nodiscard]] std::vector<std::string> hints(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24,
                                             const Options& options = {}, const Style& style = {});

/// The same part-way through. The solution is written with the numbers that are left.
template <Searchable Int>
[[nodiscard]] std::vector<std::string> hints(const BasicPosition<Int>& position, const NumberArgument<Int>& target = 24,
                                             const Options& options = {}, const Style& style = {});

/// The moves that win from a position, by the route that the model of a player behind `rate` finds most readily. That
/// need not be the simplest to write. House rules have no model, and take the simplest solution whose numbers stay
/// small. Nothing at a dead end; a spent budget throws `GaveUp`.
template <Searchable Int>
[[nodiscard]] std::optional<std::vector<BasicMove<Int>>> easiest_route(const BasicPosition<Int>& position,
                                                                       const NumberArgument<Int>& target = 24,
                                                                       const Options& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/hint.ipp"
#endif
