// `Engine::pair_reduction`: the core's recursion, given the moves of any game. The tests hold every accelerator to it.
#pragma once

#include <bit>
#include <boost/rational.hpp>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "../accelerators/window.hpp"
#include "../core/pair_reduction.hpp"
#include "../puzzle/valid_puzzle.hpp"
#include "../puzzle/visit.hpp"
#include "../support/function_ref.hpp"
#include "../support/meter.hpp"

namespace twentyfour::detail {

template <class Int>
class PlainSearch {
 public:
  PlainSearch(const ValidPuzzle<Int>& puzzle, Meter& meter)
      : puzzle_(puzzle), meter_(meter), numerals_(puzzle.template numerals<Value>()) {
    for (const Operation operation : all_operations) {
      if (puzzle.signs.contains(operation) || (is_negation(token(operation)) && puzzle.rule.negates))
        (is_unary(operation) ? unary_ : binary_).push_back(operation);
    }
  }

  std::optional<Code> any_solution(const Fraction<Int>& goal) const {
    const auto wanted = fraction_as<Value>(goal);
    std::optional<Code> found;
    each_finished([&](const Item& item) {
      if (item.value == wanted) found = as_printed(item);
      return found.has_value();
    });
    return found;
  }

  void each_solution(const Fraction<Int>& goal, const VisitSolution& visit) const {
    constexpr std::size_t bytes_per_code = 96;
    const auto wanted = fraction_as<Value>(goal);
    std::set<Code> seen;
    each_finished([&](const Item& item) {
      std::optional<Code> printed = item.value == wanted ? as_printed(item) : std::nullopt;
      if (!printed) return false;
      const auto [code, is_new] = seen.insert(std::move(*printed));
      if (is_new) meter_.charge(bytes_per_code);
      return is_new && visit(*code, puzzle_.template complexity<Reduced<Int>>(*code));
    });
  }

  void each_simple_solution(const Fraction<Int>& goal, const VisitSolution& visit) const { each_solution(goal, visit); }

  template <class Visit>
  void each_value(Visit visit) const {
    each_finished([&](const Item& item) {
      // Most values are not wanted, so only a limit on parentheses has a code printed at once.
      const std::optional<Code> printed = puzzle_.limits_parentheses() ? as_printed(item) : std::nullopt;
      if (printed || !puzzle_.limits_parentheses())
        visit(fraction_as<Fraction<Int>>(item.value),
              [&] { return printed ? *printed : puzzle_.as_printed(item.code); });
      return false;
    });
  }

  void each_value_in(const Window& /*window*/, const VisitValue<Int>& visit) const { each_value(visit); }

 private:
  using Value = boost::rational<Int>;
  using Item = Numeral<Value>;  // As the core's, with the positions of its cards.
  using VisitItem = FunctionRef<bool(const Item&)>;

  /// Visits every expression that a solution could be, many of them more than once, until `visit` returns true.
  void each_finished(const VisitItem& visit) const {
    const auto look_at = [&](const std::vector<Item>& position) {
      for (const Item& item : position) {
        // Unless the rules limit the choice of cards, it only matters whether all are used, and positions tell that
        // too.
        const unsigned places = puzzle_.usable.empty() ? item.positions : puzzle_.places_at(item.positions);
        if (puzzle_.may_use(places) && with_unary_steps(item, visit)) return true;
      }
      return false;
    };
    std::vector<Item> start;
    start.reserve(puzzle_.size);
    each_start((1U << puzzle_.size) - 1, start, [&] {
      return reduce_pairs(
          start, [&](const Item& a, const Item& b) { return moves(a, b); }, look_at);
    });
  }

  /// Each way to add the `free` cards to `start` as numerals. Unless cards may be joined, there is just one.
  bool each_start(unsigned free, std::vector<Item>& start, FunctionRef<bool()> search) const {
    if (free == 0) return search();
    const unsigned first = 1U << std::countr_zero(free);
    return numerals_.each(free, nullptr, [&](const Item& numeral) {
      meter_.work();
      if ((numeral.positions & first) == 0 || !puzzle_.rule.allows(numeral.value)) return false;
      // In order, the cards that a numeral skips can no longer be used.
      const unsigned taken = puzzle_.in_order ? free & (2 * std::bit_floor(numeral.positions) - 1) : numeral.positions;
      if (taken != numeral.positions && !puzzle_.any_cards) return false;
      start.push_back(numeral);
      const bool is_done = each_start(free & ~taken, start, search);
      start.pop_back();
      return is_done;
    });
  }

  /// All that two items make. Either may first go through unary steps.
  [[nodiscard]] std::vector<Item> moves(const Item& a, const Item& b) const {
    std::vector<Item> made;
    if (puzzle_.in_order && !is_left_of(a, b)) return made;
    made.reserve(2 * binary_.size());
    const auto add = [&](Operation operation, const Item& left, const Item& right) {
      if (std::optional<Item> result = step(operation, left, right)) made.push_back(std::move(*result));
    };
    with_unary_steps(a, [&](const Item& left) {
      return with_unary_steps(b, [&](const Item& right) {
        for (const Operation operation : binary_) {
          add(operation, left, right);
          if (!commutes(operation) && !puzzle_.in_order) add(operation, right, left);
        }
        return false;
      });
    });
    return made;
  }

  /// With no card in between, unless cards may be left out.
  [[nodiscard]] bool is_left_of(const Item& a, const Item& b) const {
    const int gap = std::countr_zero(b.positions) - static_cast<int>(std::bit_width(a.positions));
    return gap == 0 || (gap > 0 && puzzle_.any_cards);
  }

  /// Visits an item, and what each run of unary steps makes of it.
  template <class Visit>
  bool with_unary_steps(const Item& item, const Visit& visit) const {
    if (visit(item)) return true;
    for (const Operation operation : unary_) {
      if (is_negation(token(operation)) && is_negation(item.code.back())) continue;
      const std::optional<Item> made = step(operation, item, item);
      if (made && with_unary_steps(*made, visit)) return true;
    }
    return false;
  }

  [[nodiscard]] std::optional<Item> step(Operation operation, const Item& left, const Item& right) const {
    meter_.work(operation_cost<Int>);
    const std::optional<Value> value = puzzle_.rule.result(operation, left.value, right.value);
    if (!value) return std::nullopt;
    Item made{*value, left.code, left.positions | right.positions};
    if (!is_unary(operation)) made.code += right.code;
    made.code += token(operation);
    return made;
  }

  /// Nothing if that has too many parentheses.
  [[nodiscard]] std::optional<Code> as_printed(const Item& item) const {
    Code code = puzzle_.as_printed(item.code);
    return puzzle_.has_few_parentheses(code) ? std::optional(std::move(code)) : std::nullopt;
  }

  const ValidPuzzle<Int>& puzzle_;
  Meter& meter_;
  Numerals<Value> numerals_;
  std::vector<Operation> binary_;
  std::vector<Operation> unary_;
};

}  // namespace twentyfour::detail
