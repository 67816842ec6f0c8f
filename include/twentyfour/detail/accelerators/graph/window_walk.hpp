// All the values of a hand that lie within a window, without a look at the others. The graph works back from one goal;
// this works back from a stretch of them. For a value between 3.14 and 3.15 with a 7 cut off, the other cards must make
//
//     -3.86 to -3.85,   10.14 to 10.15,   3.85 to 3.86,   0.448 to 0.450,   21.98 to 22.05,   or   2.22 to 2.23.
//
// A small sub-hand answers that by a binary search of its sorted values. A large one is asked in the same way in turn,
// unless every fraction in the window is too high for it (heights.hpp). The windows are doubles, and only choose what
// to try: each value that is visited has been worked out exactly, step by step, by the graph.
//
// The visitor may narrow the window as it goes. That is branch and bound, and it is how the closest value is found.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "graph.hpp"
#include "sorted_values.hpp"

namespace twentyfour::detail {

/// For + - * / and any numerals, in at most 128 bits.
template <class Arithmetic>
class WindowWalk {
 public:
  using Value = typename Arithmetic::Value;
  /// Returns true to end the walk.
  using Visit = FunctionRef<bool(const Value&, const Way&)>;

  WindowWalk(const ValidPuzzle<IntOf<Value>>& puzzle, Graph<Arithmetic>& graph, Meter& meter)
      : puzzle_(puzzle), graph_(graph), hands_(graph.hands()), meter_(meter), sorted_(meter) {
    while (sorted_.size() < hands_.count()) sorted_.push_back(SortedValues(meter));
  }

  /// Visits at least one way to each value of the sub-hand in the window, and perhaps a few outside it.
  bool each_value(SubHand hand, const Window& window, const Visit& visit) {
    return each_value(hand, window, {}, visit);
  }

 private:
  using Entry = SortedValues::Entry;

  /// The step that a value is wanted for, and the side of its x. The whole hand's value is for none.
  struct Purpose {
    unsigned question = 0;
    SubHand side = 0;
  };

  /// One x, while values of the other side are found for it.
  struct Pairing {
    Cut cut;
    bool x_is_first;
    const Entry& x;
    const Visit& visit;
    bool is_done = false;  // The visitor has ended the walk.
  };

  bool each_value(SubHand hand, const Window& window, Purpose purpose, const Visit& visit) {
    const bool may_be_numeral = puzzle_.numeral_rules.points || std::ceil(window.low) <= window.high;
    if ((may_be_numeral || hands_.size(hand) == 1) && graph_.each_numeral(hand, nullptr, visit)) return true;
    double height = 0;  // Worked out once, but for the whole hand, whose window may shrink.
    for (const Cut& cut : hands_.cuts(hand)) {
      if (height == 0 || purpose.question == 0) height = legal_part(window).least_height();
      if (height > graph_.ceiling(hand)) return false;
      if (height <= graph_.ceiling(cut.first) * graph_.ceiling(cut.second) &&
          across(cut, window, height, questions_of(puzzle_.operations) & ~repeats(cut, purpose), visit))
        return true;
    }
    return false;
  }

  /// The questions across a cut that would only reorder a sum or a product. With no memo, a - b + c would else be
  /// reached as a + c - b, c - (b - a) and more. As in a canonical form, inverse parts come last and short parts after
  /// long ones, and each part is of the other family.
  [[nodiscard]] unsigned repeats(const Cut& cut, Purpose purpose) const {
    if (!Arithmetic::is_canonical_form_legal || purpose.question == 0) return 0;
    const unsigned family = (purpose.question & additive_questions) != 0 ? additive_questions : ~additive_questions;
    if (purpose.question == x_over_y || purpose.question == x_minus_y) return family;
    // Of a + b + c, the last term must be on the least side, by its size and then by its number. So the x across this
    // cut may be no less than the x that comes after it. Across an even cut, either side may be that term.
    const bool is_even = hands_.size(cut.first) == hands_.size(cut.second);
    const bool is_in_order = std::pair(hands_.size(cut.first), is_even ? cut.second : cut.first) >=
                             std::pair(hands_.size(purpose.side), purpose.side);
    const bool is_inverse = (purpose.question & (y_minus_x | y_over_x)) != 0;
    return (is_inverse ? 0 : family & ~purpose.question) | (is_in_order ? 0 : purpose.question);
  }

  /// As far as the step rule goes.
  [[nodiscard]] Window legal_part(Window window) const {
    window = window & Window{puzzle_.rule.steps.negatives ? -Window::far_away : 0};
    return puzzle_.rule.steps.fractions ? window : Window{std::ceil(window.low), std::floor(window.high)};
  }

  const SortedValues& sorted(SubHand hand) {
    SortedValues& own = sorted_[hand];
    if (own.size() > 0) return own;
    graph_.each_listed(hand, [&](NodeId node, double height) {
      const Value& value = graph_.value(node);
      own.add({static_cast<double>(value.top) / static_cast<double>(value.bottom), height, node});
    });
    own.sort();
    return own;
  }

  /// Goes through the values x of the smaller side, and asks the other side for each y that may bring x into the
  /// window. No value in the window is lower than `height`.
  bool across(const Cut cut, const Window& window, double height, unsigned open, const Visit& visit) {
    const bool knows_first = hands_.size(cut.first) <= hands_.size(cut.second);
    const SubHand side = knows_first ? cut.first : cut.second;
    const SubHand other = knows_first ? cut.second : cut.first;
    const SortedValues& known = sorted(side);
    const SortedValues* const table = graph_.is_tabulated(other) ? &sorted(other) : nullptr;
    const double least = height / graph_.ceiling(other);
    meter_.work(known.size());
    Window seen = window;
    Window goal = legal_part(window);
    for (const Entry& x : known) {
      if (x.height < least) continue;
      if (window != seen) goal = legal_part(seen = window);
      if (goal.is_empty()) return false;
      Pairing pairing{cut, knows_first, x, visit};
      each_window(goal, x.value, [&](unsigned question, const Window& needed) {
        if (pairing.is_done || (open & question) == 0) return;
        const auto pair_with = [&](NodeId y) { return take_step(pairing, question, y); };
        if (table != nullptr) return table->each_in(needed, pair_with);
        each_value(other, needed, {question, side},
                   [&](const Value& y, const Way& way) { return pair_with(graph_.loose_node(y, way)); });
      });
      if (pairing.is_done) return true;
    }
    return false;
  }

  /// Visits the result of x and one y, if the rules allow it. True if no other y is of use for that question.
  bool take_step(Pairing& pairing, unsigned question, NodeId y) {
    const NodeId x = pairing.x.node;
    bool is_made = false;
    meter_.work(Arithmetic::work_per_step);
    graph_.each_result_slowly(pairing.cut, pairing.x_is_first ? x : y, pairing.x_is_first ? y : x, ~0U,
                              [&](const Value& result, const Way& way) {
                                if (x != y && question_of(way.action.operation, way.left == x) != question) return;
                                is_made = true;
                                pairing.is_done = pairing.is_done || pairing.visit(result, way);
                              });
    // 0 * y is the same for every y, though with a limit on parentheses not every y will do.
    const bool is_zero_product = pairing.x.value == 0 && (question & additive_questions) == 0;
    return pairing.is_done || (is_made && is_zero_product && !puzzle_.limits_parentheses());
  }

  /// Calls `ask(question, window)` with the window that y must be in, for each way to combine it with x.
  template <class Ask>
  static void each_window(const Window& goal, double x, const Ask& ask) {
    const Window less_x = Window::around(goal.low - x, goal.high - x, x);
    ask(y_plus_x, less_x);
    ask(x_minus_y, -less_x);
    ask(y_minus_x, Window::around(goal.low + x, goal.high + x, x));
    if (x == 0) {
      if (goal.holds(0)) ask(y_times_x, Window());
      if (goal.holds(0)) ask(x_over_y, Window());
      return;
    }
    ask(y_times_x, Window::around(goal.low / x, goal.high / x));
    ask(y_over_x, Window::around(goal.low * x, goal.high * x));
    // x / y is never 0, so the two sides of that are taken apart.
    constexpr double tiny = 1 / Window::far_away;
    if (goal.high > 0) ask(x_over_y, Window::around(x / (std::max)(goal.low, tiny), x / goal.high));
    if (goal.low < 0) ask(x_over_y, Window::around(x / goal.low, x / (std::min)(goal.high, -tiny)));
  }

  const ValidPuzzle<IntOf<Value>>& puzzle_;
  Graph<Arithmetic>& graph_;
  SubHands& hands_;
  Meter& meter_;
  MeteredVector<SortedValues> sorted_;  // By sub-hand.
};

}  // namespace twentyfour::detail
