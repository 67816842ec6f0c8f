// The plain solver, and the definition of what every other search must find: pick two values on the table, replace
// them by their sum, difference, product or quotient, and go on until one is left. House rules only add to the moves.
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
  char token;       // The card, or the last operation.
  unsigned places;  // A bit for each card in it.
  const Tree* left = nullptr;
  const Tree* right = nullptr;

  [[nodiscard]] Code code() const {
    if (is_card(token)) return {token};
    return (is_unary(token) ? left->code() : left->code() + right->code()) + token;
  }
};

/// Returns true to end the search.
template <class Int>
using VisitTree = std::type_identity_t<std::function<bool(const Tree<Int>&)>>;

template <class Int>
struct PairReduction {
  using Table = std::vector<const Tree<Int>*>;

  const ValidPuzzle<Int>& puzzle;
  Meter& meter;
  const VisitTree<Int>& visit;

  bool reduce(const Table& table) const {
    for (std::size_t i = 0; i < table.size(); ++i) {
      for (std::size_t j = 0; j < table.size(); ++j) {
        if (i == j || (puzzle.in_order && (j < i || (j > i + 1 && !puzzle.any_cards)))) continue;
        Table next;  // In order, what lies between the two can no longer be used.
        for (std::size_t k = 0; k < table.size(); ++k) {
          if (k != j && !(puzzle.in_order && i < k && k < j)) next.push_back(table[k]);
        }
        const auto go_on = [&](const Tree<Int>& made) {
          next[i < j ? i : i - 1] = &made;
          return offer(made) || reduce(next);
        };
        for (const Operation operation : all_operations) {
          if (is_unary(operation) || (commutes(operation) && i > j)) continue;  // b + a is a + b.
          if (play(operation, *table[i], *table[j], go_on)) return true;
        }
      }
    }
    return false;
  }

  bool offer(const Tree<Int>& tree) const { return puzzle.may_use(tree.places) && each_run(tree, visit); }

  /// Either operand may first go through roots and factorials.
  bool play(Operation operation, const Tree<Int>& a, const Tree<Int>& b, const VisitTree<Int>& then) const {
    if (operation == Operation::join)
      return is_joinable(a) && is_card(b.token) && is_joinable(b) && step(operation, a, b, then);
    return puzzle.operations.contains(operation) && each_run(a, [&](const Tree<Int>& left) {
             return each_run(b, [&](const Tree<Int>& right) { return step(operation, left, right, then); });
           });
  }

  /// Visits a tree, and what each run of roots and factorials makes of it.
  bool each_run(const Tree<Int>& tree, const VisitTree<Int>& then) const {
    const auto run_on = [&](Operation operation) {
      return puzzle.operations.contains(operation) &&
             step(operation, tree, tree, [&](const Tree<Int>& made) { return each_run(made, then); });
    };
    return then(tree) || run_on(Operation::root) || run_on(Operation::factorial);
  }

  bool step(Operation operation, const Tree<Int>& left, const Tree<Int>& right, const VisitTree<Int>& then) const {
    meter.work(operation_cost<Int>);
    const auto value = puzzle.moves.play(operation, left.value, right.value);
    return value && then({*value, token(operation), left.places | right.places, &left, &right});
  }

  bool is_joinable(const Tree<Int>& tree) const {
    return is_numeral(tree.token) && (tree.places & ~puzzle.joinable) == 0;
  }
};

/// Visits every tree that a solution could be, many of them more than once.
template <class Int>
void each_tree(const ValidPuzzle<Int>& puzzle, Meter& meter, const VisitTree<Int>& visit) {
  const PairReduction<Int> search{puzzle, meter, visit};
  std::array<Tree<Int>, max_cards> cards{};
  std::vector<const Tree<Int>*> table;
  for (std::size_t i = 0; i < puzzle.size; ++i) {
    const std::size_t place = puzzle.places[i];
    cards[i] = {{puzzle.cards[place].top, puzzle.cards[place].bottom}, puzzle.tokens[place], 1U << place};
    table.push_back(&cards[i]);
    if (search.offer(cards[i])) return;
  }
  search.reduce(table);
}

}  // namespace twentyfour::detail
