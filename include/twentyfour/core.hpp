// The whole idea of the library, with no options and no accelerator. Start reading here.
//
//     #include <twentyfour/core.hpp>
//     const twentyfour::Solutions found = twentyfour::core::solve({3, 3, 8, 8}, 24);
//     std::cout << *found.simplest();   // 8 / (3 - 8 / 3)
//
// It defines what `twentyfour::solve` must give. Four cards take under a millisecond and six over a second, and each
// card more takes a hundred times as long: that is what the accelerators are for.
#pragma once

#include <algorithm>
#include <boost/rational.hpp>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "format.hpp"
#include "solutions.hpp"

// The stages, in the order to read them.
// clang-format off
#include "detail/core/validate.hpp"        // Refuse what cannot be solved exactly.
#include "detail/core/code.hpp"            // An expression as a short string, in postfix.
#include "detail/core/pair_reduction.hpp"  // Try every way to combine the cards.
#include "detail/core/parts.hpp"           // See a sum as a list of terms, and a product as a list of factors.
#include "detail/core/canonical.hpp"       // Sort those lists, so that 4 * 6 and 6 * 4 are the same string.
#include "detail/core/evaluate.hpp"        // Find the value of each step.
#include "detail/core/complexity.hpp"      // Say which of two solutions is the simpler.
#include "detail/core/printer.hpp"         // Write one as people do.
// clang-format on

namespace twentyfour::core {

/// Every distinct way to make `target` from all of `hand` with + - * /, simplest first.
template <class Int = std::int64_t>
[[nodiscard]] BasicSolutions<Int> solve(const HandArgument<Int>& hand, const NumberArgument<Int>& target = 24) {
  using Item = detail::Item<Int>;
  detail::validate_size(hand.size(), max_cards);
  detail::overflow_bound(hand, target);  // Throws if the numbers are too large.

  // At the start, each card is an item of its own.
  const detail::SharedCards<Int> cards = detail::sorted_cards(hand);
  std::vector<Item> start;
  for (std::size_t place = 0; place < cards->size(); ++place)
    start.push_back({(*cards)[place], {detail::token_at(*cards, place)}});

  // Search, and canonicalize each hit. Reorderings then have the same code, so the set deduplicates them.
  const boost::rational<Int> goal = target;
  std::set<detail::Code> distinct;
  detail::reduce_pairs(start, detail::four_operations<Int>, [&](const std::vector<Item>& position) {
    if (position.size() == 1 && position[0].value == goal) distinct.insert(detail::canonical(position[0].code));
    return false;
  });

  // Rank. Expressions compare by their complexity, and then by their codes.
  BasicSolutions<Int> found;
  for (const detail::Code& code : distinct) found.expressions.push_back(detail::ExpressionAccess::make(cards, code));
  std::sort(found.expressions.begin(), found.expressions.end());
  found.count = distinct.size();
  return found;
}

}  // namespace twentyfour::core
