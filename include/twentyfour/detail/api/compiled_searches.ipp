// Any integer type is searched in std::int64_t where a puzzle fits that. `twentyfour::compiled` has those searches, so
// a file that uses another type need not build them again.
#pragma once

#include "../difficulty/player.hpp"
#include "../queries/nearest.hpp"
#include "../queries/reachable.hpp"
#include "../ranking/rank.hpp"
#include "census.ipp"

#ifndef TWENTYFOUR_EXTERN
#define TWENTYFOUR_EXTERN extern
#endif

namespace twentyfour::detail {

using Narrow = ValidPuzzle<std::int64_t>;
TWENTYFOUR_EXTERN template std::optional<Stop> each_distinct(Narrow&, Distinct, Meter&, const VisitKey&);
TWENTYFOUR_EXTERN template Ranked rank<false>(Narrow&, Distinct, Shortlist&, Meter&, const Runner&);
TWENTYFOUR_EXTERN template Ranked rank<true>(Narrow&, Distinct, Shortlist&, Meter&, const Runner&);
TWENTYFOUR_EXTERN template std::optional<Code> any_solution(Narrow&, Meter&);
TWENTYFOUR_EXTERN template std::optional<Code> simplest_solution(Narrow, Meter&);
TWENTYFOUR_EXTERN template NearestFound find_nearest(Narrow, Meter&);
TWENTYFOUR_EXTERN template void reach_somehow(const Narrow&, const Range&, Meter&, Reached&);
TWENTYFOUR_EXTERN template void reach_simply(const Narrow&, const Range&, Meter&, Reached&);
TWENTYFOUR_EXTERN template Playthrough play_through(Narrow, const Weights&, Meter&);
TWENTYFOUR_EXTERN template std::optional<Stop> rank_tiny<true>(Narrow&, Distinct, TinyList&, Meter&);
TWENTYFOUR_EXTERN template Census take_census<std::int64_t>(const Deck&, const Range&, const CensusOptions&,
                                                            ReachTargets);

}  // namespace twentyfour::detail
