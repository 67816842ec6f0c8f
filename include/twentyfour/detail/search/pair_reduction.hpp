// The plain solver, and the definition of what every other search must find: pick two values on the table, replace
// them by their sum, difference, product or quotient, and go on until one is left.
#pragma once

#include <array>
#include <boost/rational.hpp>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

#include "../form/canonical.hpp"
#include "../puzzle/meter.hpp"
#include "../puzzle/valid_puzzle.hpp"

namespace twentyfour::detail {

/// A value on the table, and how it was made.
template <class Int>
struct Tree {
  boost::rational<Int> value;
  char token;  // The card, or the last operation.
  const Tree* left = nullptr;
  const Tree* right = nullptr;

  [[nodiscard]] Code canonical() const {
    return is_card(token) ? Code(1, token) : joined(operation_of(token), left->canonical(), right->canonical());
  }
};

/// Returns true to end the search.
template <class Int>
using VisitTree = std::type_identity_t<std::function<bool(const Tree<Int>&)>>;

template <class Int>
bool reduce_pairs(const std::vector<const Tree<Int>*>& table, const ValidPuzzle<Int>& puzzle, Meter& meter,
                  const VisitTree<Int>& visit) {
  meter.work(operation_cost<Int>);
  for (const Tree<Int>* tree : table) {
    if ((table.size() == 1 || puzzle.any_cards) && visit(*tree)) return true;
  }
  for (std::size_t i = 0; i < table.size(); ++i) {
    for (std::size_t j = 0; j < table.size(); ++j) {
      if (i == j) continue;
      const Tree<Int>* left = table[i];
      const Tree<Int>* right = table[j];
      std::vector<const Tree<Int>*> next = table;
      std::erase(next, left);
      std::erase(next, right);
      for (const Operation operation : all_operations) {
        if (commutes(operation) && i > j) continue;  // b + a is a + b.
        if (!puzzle.operations.contains(operation) || !is_defined(operation, left->value, right->value)) continue;
        const Tree<Int> made{detail::apply(operation, left->value, right->value), token(operation), left, right};
        if (!puzzle.rule.allows(made.value)) continue;
        next.push_back(&made);
        if (reduce_pairs(next, puzzle, meter, visit)) return true;
        next.pop_back();
      }
    }
  }
  return false;
}

/// Visits every tree that the cards make, many of them more than once.
template <class Int>
void each_tree(const ValidPuzzle<Int>& puzzle, Meter& meter, const VisitTree<Int>& visit) {
  std::array<Tree<Int>, max_cards> cards{};
  std::vector<const Tree<Int>*> table;
  for (std::size_t place = 0; place < puzzle.size; ++place) {
    cards[place] = {{puzzle.cards[place].top, puzzle.cards[place].bottom}, puzzle.tokens[place]};
    table.push_back(&cards[place]);
  }
  reduce_pairs(table, puzzle, meter, visit);
}

}  // namespace twentyfour::detail
