// The counting tables: how many solutions a hand has, without building them. The cards 1 to 10 make 100 in 821,560,427
// ways, which no list could hold.
//
// As in graph.hpp, this is dynamic programming over sub-hands that meets in the middle. Each sub-hand has a table of
// values, and for each value, the number of canonical forms that make it:
//
//     count(hand, v) comes from count(A, x) and count(B, y), for each cut (A, B) of the hand and each step x op y = v
//
// counts.hpp has the exact sum. Where the graph goes depth first, this goes through the sub-hands size by size, three
// times:
//
//   1. Up: each small sub-hand, of at most `depth` cards, lists all its values.
//   2. Down: each larger one collects only the values that it is asked for. To make 100 from 1 2 3 4 5 6 with the 5 cut
//      off, 1 2 3 4 6 is asked for 95, 105, 20, 500, 1/20 and -95. In turn it asks the large sides of its own cuts.
//      A value above its ceiling (heights.hpp) is not asked for.
//   3. Up again: each large sub-hand counts its forms for those values, and drops the values that have none.
//
// The tables of one size do not depend on each other, so threads can share them out.
//
// When every solution is to be built anyway, counts are of no use. Each value then keeps a list of its last steps
// instead; table_scope.hpp has all the choices. Either way, forms.hpp builds expressions from what is here.
//
// questions.hpp has the six ways in which two values combine, and `open` is always a set of those. Before a value is
// looked up, its absolute value as a double, or "magnitude", goes through the quick filter of value_screen.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "../../support/function_ref.hpp"
#include "../../support/share.hpp"
#include "../heights.hpp"
#include "sign_free_counts.hpp"
#include "table_scope.hpp"
#include "value_table.hpp"
#include "zero_products.hpp"

namespace twentyfour::detail {

template <class Int>
class ValueTables {
 public:
  using Value = Fraction<Int>;

  using VisitNumeral = FunctionRef<void(const Value&, CodeView)>;
  /// Visits the numbers that the cards at some positions make when all are joined. With a goal, only those of that
  /// value.
  using Joins = FunctionRef<void(unsigned positions, const Value* goal, const VisitNumeral&)>;

  /// The first pass. The runner may be empty. `joins` are only for `Kept::parentheses`, since they are not counted.
  ValueTables(const ValidPuzzle<Int>& puzzle, const TableScope& scope, Meter& meter, const Runner& runner,
              const Joins* joins = nullptr)
      : puzzle_(puzzle),
        scope_(scope),
        meter_(meter),
        runner_(runner),
        joins_(joins),
        hands_(puzzle),
        ceilings_(puzzle, hands_) {
    if (scope.kept == Kept::classes) classes_.emplace(hands_, puzzle.operations);
    for (SubHand hand = 0; hand < hands_.count(); ++hand) {
      tables_[hand] = std::make_unique<ValueTable<Int>>(meter, bool{runner});
      hands_.cuts(hand);  // They are tabulated on the first call. After this, threads only read them.
    }
    for (std::size_t size = 1; size <= depth_; ++size) {
      for_each_hand(size, [&](SubHand hand) { tabulate(hand, *tables_[hand], usual_tables()); });
      count_zero_products(size);
    }
  }

  /// The other two passes. Call it once. Afterwards `find` knows of these goals, and of all that leads to them.
  void ask(std::span<const Value> goals) {
    for (std::size_t size = depth_ + 1; size < most_cards_; ++size) {
      for (const SubHand hand : hands_.of_size(size)) {
        double ceiling = 0;
        for (const Cut& cut : hands_.cuts(hand))
          ceiling = (std::max)(ceiling, ceilings_[cut.first] * ceilings_[cut.second]);
        ceilings_.lower(hand, ceiling);
      }
    }
    for (std::size_t size = most_cards_; size > depth_; --size)
      for_each_hand(size, [&](SubHand hand) { gather_questions(hand, goals); });
    for (std::size_t size = depth_ + 1; size <= most_cards_; ++size) {
      for_each_hand(size, [&](SubHand hand) { answer_questions(hand); });
      count_zero_products(size);
    }
  }

  [[nodiscard]] SubHands& hands() { return hands_; }
  [[nodiscard]] const ValueTable<Int>& table(SubHand hand) const { return *tables_[hand]; }
  [[nodiscard]] bool has_joins() const { return joins_ != nullptr; }

  /// A lone card, or else the cards joined. With a `goal`, only if it has that value, as a lone card is known to.
  void each_numeral(SubHand hand, const Value* goal, const VisitNumeral& visit) const {
    const auto place = static_cast<std::size_t>(std::countr_zero(hands_.positions(hand)));
    if (hands_.size(hand) == 1) return visit(puzzle_.cards[place], {&puzzle_.tokens[place], 1});
    if (has_joins()) (*joins_)(hands_.positions(hand), goal, visit);
  }

  /// The number of a value's entry in a sub-hand's table, or `no_node`.
  [[nodiscard]] NodeId find(SubHand hand, const Value& value) const { return table(hand).find(Keyed<Int>(value)); }

  [[nodiscard]] std::uint64_t count(SubHand hand, const Value& goal) const {
    const NodeId entry = find(hand, goal);
    if (entry == no_node) return 0;
    const Counts& counts = table(hand).counts[entry - 1];
    return hands_.size(hand) == 1 ? 1 : counts.forms[sums] + counts.forms[products];
  }

  /// No form of an entry has fewer parentheses, counting those that it needs around itself `in_product`.
  [[nodiscard]] int least_parentheses(SubHand hand, NodeId entry, bool in_product) const {
    return counting_ ? table(hand).counts[entry - 1].least_parentheses(in_product) : 0;
  }

  /// Whether a small sub-hand alone has a solution for `goal`.
  [[nodiscard]] bool is_tabulated(const Value& goal) const {
    const Keyed<Int> key(goal);
    for (SubHand hand = 1; hand < hands_.count(); ++hand) {
      if (hands_.size(hand) <= depth_ && puzzle_.may_use(hands_.positions(hand)) && table(hand).find(key) != no_node)
        return true;
    }
    return false;
  }

  /// The cuts that the last step of a solution with `size` cards may cross. A numeral is "cut" into nothing and
  /// itself.
  std::vector<Cut> cuts_to(const Value& goal, std::size_t size) {
    std::vector<Cut> found;
    for (const SubHand hand : hands_.of_size(size)) {
      if (!puzzle_.may_use(hands_.positions(hand)) || find(hand, goal) == no_node) continue;
      if (size == 1 || has_joins()) found.push_back({0, hand});
      for (const Cut& cut : hands_.cuts(hand)) found.push_back(cut);
    }
    return found;
  }

  /// Visits the last steps to an entry, across just one cut, or across `cuts` at least. It may skip any that cannot end
  /// a canonical form with so few parentheses. Products that come to 0 are left out: see zero_products.hpp.
  template <class Visit>
  void each_step(SubHand hand, NodeId entry, std::span<const Cut> cuts, int parentheses, Meter& meter,
                 Visit visit) const {
    const ValueTable<Int>& own = table(hand);
    for (std::uint32_t at = own.origins[entry - 1].last_step; at != 0; at = own.steps[at - 1].next) {
      if (cuts.size() > 1 || own.steps[at - 1].side == cuts[0].first) visit(own.steps[at - 1]);
    }
    if (!counting_) return;
    // Tables of counts have kept no steps, so those of this one value are found again.
    const Magnitude goal{rough_size(own.value(entry)), {entry, no_node}};
    for (const Cut& cut : cuts) {
      match(cut, own, {&goal, 1}, Direction::backwards, parentheses, meter,
            [&](NodeId /*entry*/, const LastStep& step) { visit(step); });
    }
  }

 private:
  using Magnitude = typename ValueTable<Int>::Magnitude;
  /// Where to find the tables of smaller sub-hands. See `complete_table` for the one case in which that varies.
  struct TableOf {
    ValueTables& all;
    bool must_be_complete;

    const ValueTable<Int>& operator()(SubHand hand) const {
      return must_be_complete ? all.complete_table(hand) : all.table(hand);
    }
  };

  [[nodiscard]] TableOf usual_tables() { return {*this, false}; }

  void for_each_hand(std::size_t size, FunctionRef<void(SubHand)> work) {
    const std::span<const SubHand> hands = hands_.of_size(size);
    meter_.advance(stage_++, 2 * puzzle_.size - depth_);
    share(runner_, hands.size(), [&](std::size_t index) { work(hands[index]); });
  }

  [[nodiscard]] bool is_even(const Cut& cut) const { return hands_.size(cut.first) == hands_.size(cut.second); }

  [[nodiscard]] bool allowed(Operation operation, const Value& value) const {
    return puzzle_.rule.steps.allows(value) && (has_all_operations_ || puzzle_.operations.contains(operation));
  }

  /// Which of the six steps between x, of the smaller side, and y can be the last of a canonical form.
  ///
  /// a + b + c can be built by adding any of its terms last, but its canonical form ends in the term with the fewest
  /// cards: (2 * 3 + 4) + 5, and not (4 + 5) + 2 * 3. So in y + x and y - x, x is that last term, and must have a form
  /// that is no sum. Likewise a last factor must have a form that is no product. Across an even cut, y may be the last
  /// term instead, so y + x stays open. In x - y and x / y the last part is y, of which nothing is known yet.
  static unsigned canonical_steps(unsigned families_of_x, bool is_even) {
    const bool may_be_term = (families_of_x >> products & 1) != 0;
    const bool may_be_factor = (families_of_x >> sums & 1) != 0;
    return (may_be_term ? y_plus_x | y_minus_x : 0) | (may_be_factor ? y_times_x | y_over_x : 0) |
           (is_even ? y_plus_x | y_times_x : 0) | x_minus_y | x_over_y;
  }

  /// Notes one last step to an entry: in its counts, or else in its list.
  void record(const Cut& cut, ValueTable<Int>& own, NodeId entry, const LastStep& step, const ValueTable<Int>& smaller,
              const ValueTable<Int>& larger) {
    if (classes_ && (smaller.value(step.smaller).top == 0 || larger.value(step.larger).top == 0)) [[unlikely]] {
      record_zero_term(cut, own, entry, step, smaller, larger);
    } else if (counting_) {
      own.counts[entry - 1].add_step(step.operation, smaller.counts[step.smaller - 1], hands_.size(cut.first),
                                     larger.counts[step.larger - 1], hands_.size(cut.second), cut.has_twins());
    } else {
      std::uint32_t& last = own.origins[entry - 1].last_step;
      own.steps.push_back({step.side, step.operation, step.smaller_is_left, step.smaller, step.larger, last});
      last = next_id(own.steps);
    }
  }

  /// For `Kept::classes`. All the terms of 0 join a sum in one step, so what they join must have none of its own.
  void record_zero_term(const Cut& cut, ValueTable<Int>& own, NodeId entry, const LastStep& step,
                        const ValueTable<Int>& smaller, const ValueTable<Int>& larger) {
    own.counts[entry - 1].note_parentheses(sums, smaller.counts[step.smaller - 1], larger.counts[step.larger - 1]);
    const bool is_zero_first = smaller.value(step.smaller).top == 0;
    if (step.operation != Operation::add || own.value(entry).top == 0 || (cut.has_twins() && !is_zero_first)) return;
    const SubHand rest = is_zero_first ? cut.second : cut.first;
    const NodeId joined = is_zero_first ? step.larger : step.smaller;
    const Counts& counts = table(rest).counts[joined - 1];
    const std::uint64_t without_zeros =
        hands_.size(rest) == 1 ? 1 : counts.forms[sums] + counts.forms[products] - table(rest).with_zeros[joined - 1];
    const std::uint64_t more = without_zeros * classes_->zero_terms(cut.first + cut.second - rest);
    own.with_zeros[entry - 1] += more;
    own.counts[entry - 1].forms[sums] += more;
  }

  // Pass 1: all the values of a small sub-hand.

  void tabulate(SubHand hand, ValueTable<Int>& own, const TableOf& table_of) {
    own.is_complete = true;
    each_numeral(hand, nullptr, [&](const Value& value, CodeView /*code*/) {
      if (own.add(value) <= own.origins.size()) return;
      own.counts.push_back(Counts::of_numeral());
      own.origins.push_back({0, 1U << sums | 1U << products});
    });
    if (hands_.size(hand) == 1) return own.seal(false);
    std::size_t pairs = 0;
    for (const Cut& cut : hands_.cuts(hand))
      pairs += table_of(cut.first).values.size() * table_of(cut.second).values.size();
    // Of the six results of a pair, about five are new among three cards, and two among more.
    own.reserve((std::min)(pairs * (hands_.size(hand) < 4 ? 5 : 2), std::size_t{1} << 13), counting_);
    for (const Cut& cut : hands_.cuts(hand)) tabulate_across(cut, own, table_of(cut.first), table_of(cut.second));
    for (NodeId entry = 1; counting_ && entry <= own.values.size(); ++entry) finish_count(hand, own, entry, table_of);
    own.compact_steps();
    own.seal(puzzle_.rule.steps.negatives);
    if (hands_.size(hand) > depth_ || depth_ + 1 >= most_cards_) return;
    double ceiling = 1;
    for (const Value& value : own.values) ceiling = (std::max)(ceiling, height_at_most(value));
    ceilings_.lower(hand, ceiling);
  }

  void tabulate_across(const Cut cut, ValueTable<Int>& own, const ValueTable<Int>& smaller,
                       const ValueTable<Int>& larger) {
    for (NodeId s = 1; s <= smaller.values.size(); ++s) {
      own.meter.work(larger.values.size());
      // The recurrence for counts needs every step. Building forms needs only the canonical ones.
      unsigned open = counting_ ? all_questions : canonical_steps(smaller.origins[s - 1].families, is_even(cut));
      for (NodeId l = 1; l <= larger.values.size(); ++l) {
        if (scope_.limits_parentheses()) open = affordable(smaller.counts[s - 1], larger.counts[l - 1]);
        const auto note = [&](const Value& result, Operation operation, bool x_is_left) {
          if (allowed(operation, result))
            enter(cut, own, result.top, result.bottom,
                  {static_cast<std::uint16_t>(cut.first), operation, x_is_left, s, l}, smaller, larger);
        };
        each_result(smaller.value(s), larger.value(l), cut.has_twins(), open, note);
      }
    }
  }

  /// The steps between two values that keep within `most_parentheses`.
  [[nodiscard]] unsigned affordable(const Counts& a, const Counts& b) const {
    const auto fits = [&](Family family) { return Counts::parentheses_after(family, a, b) <= scope_.most_parentheses; };
    return fits(products) ? all_questions : fits(sums) ? additive_questions : 0;
  }

  /// The value comes in two parts, which stay in registers. g++ would copy a whole one through memory, and stall.
  /// It is out of line so that the loop above stays small, which is worth 5% for six cards.
  [[gnu::noinline]] void enter(const Cut& cut, ValueTable<Int>& own, Int top, Int bottom, const LastStep step,
                               const ValueTable<Int>& smaller, const ValueTable<Int>& larger) {
    const NodeId entry = own.add(Value{top, bottom});
    if (entry > own.origins.size()) {
      own.origins.push_back({});
      if (counting_) own.counts.push_back({});
      if (classes_) own.with_zeros.push_back(0);
    }
    own.origins[entry - 1].families |= 1U << family_of(step.operation);
    const bool is_zero_product = top == 0 && family_of(step.operation) == products;
    if (!is_zero_product) record(cut, own, entry, step, smaller, larger);  // See zero_products.hpp.
  }

  // Pass 2: what a large sub-hand is asked.

  /// The goals themselves, and what it must make to complete the questions of each sub-hand that contains it.
  void gather_questions(SubHand hand, std::span<const Value> goals) {
    ValueTable<Int>& own = *tables_[hand];
    const bool is_limited = scope_.limits_parentheses();
    const auto ask_for = [&](const Value& value, int allowance) {
      add_question(hand, own, value.top, value.bottom, allowance);
    };
    for (const Value& goal : goals) {
      if (puzzle_.may_use(hands_.positions(hand)) && puzzle_.rule.steps.allows(goal))
        ask_for(goal, allowance_of(scope_.most_parentheses, false));
    }
    const SubHand others = hands_.whole() - hand;
    for (SubHand side = 1; side <= others; ++side) {
      if (!hands_.contains(others, side)) continue;
      const ValueTable<Int>& known = table(side);
      const ValueTable<Int>& whole = table(hand + side);
      for (std::size_t asked = 0; asked < whole.values.size(); ++asked) {
        const Value& goal = whole.values[asked];
        const int allowance = is_limited ? whole.allowances[asked] : 0;
        own.meter.work(known.values.size());
        if (goal.top == 0) ask_for(goal, allowance);  // This sub-hand may be the zero of a product.
        for (NodeId entry = 1; entry <= known.values.size(); ++entry) {
          unsigned open = counting_ ? all_questions : canonical_steps(known.origins[entry - 1].families, false);
          std::array<int, 2> left{};  // By family: the pairs that y may still have.
          if (is_limited) {
            // A product has all the pairs of the allowance. A sum has one fewer if it needs one for itself.
            left = {(allowance + 1) / 2 - 1 - known.counts[entry - 1].least_parentheses(false),
                    allowance / 2 - known.counts[entry - 1].least_parentheses(true)};
            open = (left[sums] >= 0 ? additive_questions : 0) | (left[products] >= 0 ? ~additive_questions : 0);
          }
          const auto add = [&](const Value& y, Operation operation, bool /*x_is_left*/) {
            const Family family = family_of(operation);
            if (allowed(operation, y)) ask_for(y, allowance_of(left[family], family == products));
            return false;
          };
          each_question(goal, known.value(entry), false, open, unchecked_step, add);
        }
      }
    }
  }

  /// A value is asked for with so many pairs of parentheses to spend, of which a sum `in_product` needs one for itself.
  /// As one number, the larger of two allowances covers the smaller.
  static int allowance_of(int parentheses, bool in_product) { return 2 * parentheses + (in_product ? 0 : 1); }

  /// The value comes in two parts, and it is out of line, as for `enter`.
  [[gnu::noinline]] void add_question(SubHand hand, ValueTable<Int>& own, Int top, Int bottom, int allowance) {
    const Value value{top, bottom};
    if (!ceilings_.admit(hand, value)) return;
    const NodeId entry = own.add(value);
    if (!scope_.limits_parentheses()) return;
    if (entry > own.allowances.size()) own.allowances.push_back(0);
    own.allowances[entry - 1] = (std::max)(own.allowances[entry - 1], static_cast<std::uint8_t>(allowance));
  }

  // Pass 3: the answers.

  /// Keeps the values that the sub-hand does make. It keeps 0 in any case, since its products are counted afterwards.
  void answer_questions(SubHand hand) {
    ValueTable<Int>& own = *tables_[hand];
    find_steps(hand, own);
    const TableOf table_of = usual_tables();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < own.values.size(); ++i) {
      if (counting_) finish_count(hand, own, static_cast<NodeId>(i + 1), table_of);
      if (has_joins())
        each_numeral(hand, &own.values[i], [&](auto&&... /*numeral*/) { own.counts[i] = Counts::of_numeral(); });
      const bool is_made = !counting_ ? own.origins[i].last_step != 0
                           : scope_.limits_parentheses()
                               ? own.counts[i].least_parentheses(false) <= scope_.most_parentheses
                               : own.counts[i].forms[sums] + own.counts[i].forms[products] != 0;
      if (!is_made && own.values[i].top != 0) continue;
      if (counting_) own.counts[kept] = own.counts[i];
      if (classes_) own.with_zeros[kept] = own.with_zeros[i];
      own.origins[kept] = own.origins[i];
      own.values[kept++] = own.values[i];
    }
    own.keep_first(kept);
    own.compact_steps();
    own.seal(puzzle_.rule.steps.negatives);
  }

  /// A step x op y = v ties three tables together: those of the smaller side, the larger side and the whole. We go
  /// through two of them, and look up the third.
  enum class Direction {
    backwards,  // Through each x and v, to look up y.
    forwards    // Through each x and y, to look up v.
  };
  /// In place of a number of parentheses: not just the steps that can end a canonical form.
  static constexpr int every_step = -1;
  using VisitStep = FunctionRef<void(NodeId entry, const LastStep&)>;

  void find_steps(SubHand hand, ValueTable<Int>& own) {
    own.seal(puzzle_.rule.steps.negatives);
    own.origins.resize(own.values.size());
    own.counts.resize(counting_ ? own.values.size() : 0);
    own.with_zeros.resize(classes_ ? own.values.size() : 0);
    for (const Cut& cut : hands_.cuts(hand)) {
      // The shorter table is gone through. But a y that was itself asked for has the cards of x undone in it already,
      // and combining the two again might overflow, so forwards is only for a tabulated side.
      const ValueTable<Int>& larger = table(cut.second);
      const bool forwards = larger.is_complete && larger.magnitudes.size() < own.magnitudes.size();
      // Without counts, nothing is known of parentheses, so the 0 skips only the steps that cannot be canonical.
      match(cut, own, (forwards ? larger : own).magnitudes, forwards ? Direction::forwards : Direction::backwards,
            counting_ ? every_step : 0, own.meter,
            [&](NodeId entry, const LastStep& step) { record(cut, own, entry, step, table(cut.first), larger); });
    }
  }

  /// Visits the steps across one cut that lead to entries of `own`. `magnitudes` are the values to go through besides
  /// x: of `own` when going backwards, and of the larger side when going forwards. An x that needs more than so many
  /// `parentheses` is skipped.
  ///
  /// One loop serves both directions, since the six values that y may be for a given v are the very six that v may be
  /// for a given y: v - x, v + x, v / x, v * x, x / v, x - v. Going forwards, "y + x" is then really y - x, and so on.
  void match(const Cut cut, const ValueTable<Int>& own, std::span<const Magnitude> magnitudes, Direction direction,
             int parentheses, Meter& meter, const VisitStep& visit) const {
    const bool forwards = direction == Direction::forwards;
    const ValueTable<Int>& smaller = table(cut.first);
    const ValueTable<Int>& given = forwards ? table(cut.second) : own;
    const ValueTable<Int>& sought = forwards ? own : table(cut.second);
    const bool is_even_cut = is_even(cut);
    const auto undo = [&](Operation operation, const Value& a, const Value& b)
                          TWENTYFOUR_INLINE_LAMBDA { return step_back(own, operation, a, b); };
    const auto look_up = [&](NodeId from, NodeId x_entry, unsigned open) {
      const Value& start = given.value(from);
      const Value& x = smaller.value(x_entry);
      // From 0, a product or quotient would be 0 again, and those are left to zero_products.hpp.
      open = start.top == 0 ? additive_questions : ValueScreen::with_signs(open, (x.top < 0) != (start.top < 0));
      if (is_checked && start.top != 0) {
        confirm(!each_question(
            start, x, false, all_questions & ~open, undo,
            [&](const std::optional<Value>& y, auto...) { return y && sought.find(Keyed<Int>(*y)) != no_node; }));
      }
      if (parentheses != every_step) {
        if (least_parentheses(cut.first, x_entry, false) > parentheses) return;
        const unsigned steps = canonical_steps(smaller.origins[x_entry - 1].families, is_even_cut);
        open &= forwards ? with_inverses_swapped(steps) : steps;
      }
      const auto try_value = [&](const std::optional<Value>& value, Operation operation,
                                 bool x_is_left) TWENTYFOUR_INLINE_LAMBDA {
        if (forwards && !x_is_left) operation = in_family(operation, !is_inverse(operation));
        const NodeId found = value ? find_if_allowed(sought, operation, *value) : no_node;
        if (found != no_node) {
          visit(forwards ? found : from,
                {static_cast<std::uint16_t>(cut.first), operation, x_is_left, x_entry, forwards ? from : found});
        }
        return false;
      };
      each_question(start, x, cut.has_twins(), open, undo, try_value);
    };
    // The screen sees no signs, so each that passes stands for a value, its negative, or both.
    sought.screen_pairs(magnitudes, smaller, meter, [&](const Magnitude& start, const Magnitude& x, unsigned open) {
      for (const NodeId from : start.entries) {
        for (const NodeId x_entry : x.entries) {
          if (from != no_node && x_entry != no_node) look_up(from, x_entry, open);
        }
      }
    });
  }

  [[nodiscard]] NodeId find_if_allowed(const ValueTable<Int>& sought, Operation operation, const Value value) const {
    return allowed(operation, value) ? sought.find(Keyed<Int>(value)) : no_node;
  }

  /// Undoes a step from a value of `own`. A value that was asked for comes from the target and the other cards, so the
  /// overflow bound covers this. One that was tabulated holds these very cards already, so the step must be checked.
  /// It is one of the callbacks of `each_question`, and is inlined as they are.
  [[gnu::always_inline]] static std::optional<Value> step_back(const ValueTable<Int>& own, Operation operation,
                                                               const Value& a, const Value& b) {
    return own.is_complete ? checked_step(operation, a, b) : unchecked_step(operation, a, b);
  }

  // What the steps alone do not count.

  /// Completes the recurrence of counts.hpp for one entry, with the lists that have the same part more than once. That
  /// takes equal cards: for 13 from 5 5 3, the term 5 comes off twice, and 3 is looked up in the table of what is left.
  void finish_count(SubHand hand, ValueTable<Int>& own, NodeId entry, const TableOf& table_of) {
    if (scope_.limits_parentheses()) return;
    for (const Cut& cut : has_equal_cards_ ? hands_.cuts(hand) : std::span<const Cut>()) {
      if (!hands_.contains(cut.second, cut.first)) continue;
      for (NodeId part = 1; part <= table_of(cut.first).values.size(); ++part) {
        const bool has_zero = own.value(entry).top == 0 || table_of(cut.first).value(part).top == 0;
        if (puzzle_.operations.add && !(classes_ && has_zero)) count_repeats(cut, own, entry, part, sums, table_of);
        if (puzzle_.operations.multiply && !has_zero) count_repeats(cut, own, entry, part, products, table_of);
      }
    }
    own.counts[entry - 1].finish(hands_.size(hand));
  }

  /// Takes one `part`, an entry of the cut's first side, off the value two or more times. If the rest is a large
  /// sub-hand, pass 2 has asked it for what is left, one part at a time.
  void count_repeats(const Cut& cut, ValueTable<Int>& own, NodeId entry, NodeId part, Family family,
                     const TableOf& table_of) {
    const Operation take_off = family == sums ? Operation::subtract : Operation::divide;
    const ValueTable<Int>& parts = table_of(cut.first);
    std::optional<Value> left = step_back(own, take_off, own.value(entry), parts.value(part));
    for (SubHand rest = cut.second; left && hands_.contains(rest, cut.first);) {
      left = step_back(own, take_off, *left, parts.value(part));
      rest -= cut.first;
      std::uint64_t lists = 0;
      if (left && rest == 0) {
        lists = left->top == (family == sums ? Int(0) : left->bottom) ? 1 : 0;  // An empty sum is 0, a product 1.
      } else if (const NodeId other = left ? table_of(rest).find(Keyed<Int>(*left)) : no_node) {
        lists = classes_ && left->top == 0 ? 0 : table_of(rest).counts[other - 1].parts_or_lists(family);
      }
      own.counts[entry - 1].add_repeat(family, parts.counts[part - 1], hands_.size(cut.first), lists);
    }
  }

  void count_zero_products(std::size_t size) {
    for (const SubHand hand : hands_.of_size(size)) count_zero_products(hand, *tables_[hand]);
  }

  void count_zero_products(SubHand hand, ValueTable<Int>& own) {
    const NodeId zero = counting_ ? own.find(Keyed<Int>(Value{0, 1})) : no_node;
    // A large sub-hand that was not asked for 0 does not know its zeros. None that contains it was asked either, so
    // nothing reads its counts.
    if (classes_ && (own.is_complete || zero != no_node))
      classes_->add(hand, zero != no_node ? own.counts[zero - 1].forms[sums] : 0);
    if (zero == no_node || hands_.size(hand) == 1) return;
    own.counts[zero - 1].parentheses[products] = 0;  // Not known, and only a lower bound is needed.
    if (scope_.kept == Kept::forms) count_zero_products(hand, own.counts[zero - 1]);
  }

  void count_zero_products(SubHand hand, Counts& of_zero) {
    if (!zeros_) {
      const auto zero_sums = [this](SubHand side) {
        const NodeId entry = find(side, {0, 1});
        return entry == no_node ? 0 : table(side).counts[entry - 1].forms[sums];
      };
      const auto all_sums = [this](SubHand side) {
        std::uint64_t total = 0;
        for (const Counts& counts : complete_table(side).counts) total += counts.forms[sums];
        return total;
      };
      const bool is_any_sum_legal = puzzle_.rule.steps.fractions && puzzle_.rule.steps.negatives;
      zeros_.emplace(hands_, puzzle_.operations, zero_sums, is_any_sum_legal ? ZeroProducts::Count() : all_sums);
    }
    const std::uint64_t undivided = zeros_->undivided(hand);
    const std::uint64_t divided = zeros_->divided(hand);
    of_zero.lists[products] = undivided;
    of_zero.forms[products] = undivided + divided;
  }

  /// All values even of a large sub-hand, in a table apart. Under a rule such as whole steps only, nothing else tells
  /// how many legal forms a 0 may multiply.
  const ValueTable<Int>& complete_table(SubHand hand) {
    if (hands_.size(hand) <= depth_) return table(hand);
    complete_tables_.resize(hands_.count());
    std::unique_ptr<ValueTable<Int>>& own = complete_tables_[hand];
    if (!own) {
      own = std::make_unique<ValueTable<Int>>(meter_, false);
      tabulate(hand, *own, {*this, true});
      count_zero_products(hand, *own);
    }
    return *own;
  }

  const ValidPuzzle<Int>& puzzle_;
  TableScope scope_;
  std::size_t most_cards_ = (std::min)(scope_.most_cards, puzzle_.size);
  std::size_t depth_ = scope_.depth;
  bool counting_ = scope_.kept != Kept::steps;
  Meter& meter_;
  const Runner& runner_;
  const Joins* joins_;
  SubHands hands_;
  Ceilings ceilings_;
  bool has_all_operations_ = puzzle_.operations == Operations{};
  bool has_equal_cards_ = hands_.count() < std::size_t{1} << puzzle_.size;
  std::size_t stage_ = 0;  // For reporting progress.

  // By sub-hand. A table cannot be moved.
  std::vector<std::unique_ptr<ValueTable<Int>>> tables_{hands_.count()};
  std::vector<std::unique_ptr<ValueTable<Int>>> complete_tables_;
  std::optional<ZeroProducts> zeros_;
  std::optional<SignFreeCounts> classes_;
};

}  // namespace twentyfour::detail
