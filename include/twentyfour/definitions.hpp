// With the CMake target `twentyfour::compiled`, the headers only declare the functions, which have been built for
// std::int64_t. This adds their definitions, which any other integer type needs. Header-only, it adds nothing.
#pragma once

#include "twentyfour.hpp"

template <class Int>
inline constexpr bool twentyfour::detail::has_definitions<Int, void> = true;

// They follow the declarations.
#include "detail/api/census.ipp"
#include "detail/api/check.ipp"
#include "detail/api/closest.ipp"
#include "detail/api/generate.ipp"
#include "detail/api/hint.ipp"
#include "detail/api/parse.ipp"
#include "detail/api/position.ipp"
#include "detail/api/rate.ipp"
#include "detail/api/round.ipp"
#include "detail/api/same_solution.ipp"
#include "detail/api/solve.ipp"
#include "detail/api/targets.ipp"
#include "detail/api/trace.ipp"

#ifdef TWENTYFOUR_COMPILED
#include "detail/api/compiled_searches.ipp"
#endif
