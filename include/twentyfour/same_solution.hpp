#pragma once

#include "expression.hpp"
#include "rules.hpp"
#include "searchable.hpp"

namespace twentyfour {

/// Whether two expressions count as one solution at `level`. Finding padding means trying every group of terms, so
/// `Distinct::essential` takes at most `max_cards` cards.
template <Searchable Int>
[[nodiscard]] bool same_solution(const BasicExpression<Int>& a, const BasicExpression<Int>& b,
                                 Distinct level = Distinct::reordering);

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/same_solution.ipp"
#endif
