// The search for all solutions of five cards and more. Each sub-hand has a table of values: with how many forms make
// each, or else with the last steps of those forms. A small sub-hand's table has all its values. A large one's has
// those that were asked for: the questions go down from the whole hand, size by size, and the answers come up again.
// The tables of one size do not depend on each other, so threads can share them out.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "../../puzzle/valid_puzzle.hpp"
#include "../../support/float_environment.hpp"
#include "../../support/share.hpp"
#include "value_table.hpp"
#include "zero_products.hpp"

namespace twentyfour::detail {

/// A sub-hand, and the smaller side of its last step. A lone card has the side 0.
struct Cut {
  SubHand hand;
  SubHand side;
};

template <class Int>
class ValueTables {
 public:
  using Value = Fraction<Int>;
  using Table = ValueTable<Int>;

  /// Lists the sub-hands of up to `tabulated` cards, which must be half the hand or more. The steps are kept only if it
  /// is not `counting`. The runner may be empty.
  ValueTables(const ValidPuzzle<Int>& puzzle, std::size_t tabulated, bool counting, Meter& meter, const Runner& runner)
      : puzzle_(puzzle),
        tabulated_(tabulated),
        counting_(counting),
        meter_(meter),
        runner_(runner),
        hands_({puzzle.tokens.data(), puzzle.size}) {
    for (SubHand hand = 0; hand < hands_.count(); ++hand) {
      tables_.push_back(&store_.emplace_back(meter, bool{runner}));
      hands_.splits(hand);  // Threads then only read.
    }
    for (std::size_t size = 1; size <= tabulated; ++size) {
      for_each_hand(size, [&](SubHand hand) {
        tabulate(hand, *tables_[hand], [&](SubHand side) -> const Table& { return table(side); });
      });
      count_zero_products(size);
    }
  }

  /// Call it once. Afterwards `find` knows of these goals, and of all that leads to them.
  void ask(std::span<const Value> goals) {
    for (std::size_t size = puzzle_.size; size > tabulated_; --size)
      for_each_hand(size, [&](SubHand hand) { gather_questions(hand, goals); });
    for (std::size_t size = tabulated_ + 1; size <= puzzle_.size; ++size) {
      for_each_hand(size, [&](SubHand hand) { answer_questions(hand); });
      count_zero_products(size);
    }
  }

  /// No form of an entry has fewer parentheses, with those that it needs itself as a factor.
  [[nodiscard]] int least_parentheses(SubHand hand, NodeId entry, bool as_factor) const {
    return counting_ ? table(hand).counts[entry - 1].least_parentheses(as_factor) : 0;
  }
  [[nodiscard]] SubHands& hands() { return hands_; }
  [[nodiscard]] const Table& table(SubHand hand) const { return *tables_[hand]; }
  [[nodiscard]] NodeId find(SubHand hand, const Value& value) const { return table(hand).find(Keyed<Int>(value)); }

  [[nodiscard]] std::uint64_t count(SubHand hand, const Value& goal) const {
    const NodeId entry = find(hand, goal);
    if (entry == no_node) return 0;
    const Counts& counts = table(hand).counts[entry - 1];
    return hands_.size(hand) == 1 ? 1 : counts.forms[0] + counts.forms[1];
  }

  /// Whether a solution for `goal` is in the small sub-hands.
  [[nodiscard]] bool is_listed(const Value& goal) const {
    const Keyed<Int> key(goal);
    for (SubHand hand = 1; hand < hands_.count(); ++hand) {
      if (hands_.size(hand) <= tabulated_ && puzzle_.may_use(hands_.places(hand)) && table(hand).find(key) != no_node)
        return true;
    }
    return false;
  }

  /// Where to look for the solutions of `size` cards.
  std::vector<Cut> cuts_to(const Value& goal, std::size_t size) {
    std::vector<Cut> cuts;
    for (const SubHand hand : hands_.of_size(size)) {
      if (!puzzle_.may_use(hands_.places(hand)) || find(hand, goal) == no_node) continue;
      if (size == 1) cuts.push_back({hand, 0});
      for (const SubHand side : hands_.splits(hand)) cuts.push_back({hand, side});
    }
    return cuts;
  }

  /// The last steps to an entry that its canonical forms with no more than so many parentheses may have, across the
  /// cuts with these smaller `sides`, which are all or one. Products that come to 0 are left out.
  template <class Visit>
  void each_step(SubHand hand, NodeId entry, std::span<const SubHand> sides, int parentheses, Meter& meter,
                 Visit visit) const {
    const Table& own = table(hand);
    for (std::uint32_t at = own.origins[entry - 1].last_step; at != 0; at = own.steps[at - 1].next) {
      if (sides.size() > 1 || own.steps[at - 1].side == sides[0]) visit(own.steps[at - 1]);
    }
    if (!counting_) return;
    const typename Table::Size goal{rough_size(own.value(entry)), {entry, no_node}};
    for (const SubHand side : sides) {
      match(hand, side, own, {&goal, 1}, false, parentheses, meter,
            [&](NodeId /*entry*/, const LastStep& step) { visit(step); });
    }
  }

 private:
  /// Counting needs every last step.
  static constexpr int every_step = -1;
  using VisitStep = std::function<void(NodeId, const LastStep&)>;

  /// The steps across one cut to the entries of `own`. Going `forward`, the sizes are those of the larger side, and
  /// each result is looked up in `own`. Else they are of `own`, and each operand that they need is looked up.
  void match(SubHand hand, SubHand side, const Table& own, std::span<const typename Table::Size> sizes, bool forward,
             int parentheses, Meter& meter, const VisitStep& visit) const {
    const Table& smaller = table(side);
    const Table& given = forward ? table(hand - side) : own;
    const Table& sought = forward ? own : table(hand - side);
    const bool is_even = hands_.size(side) == hands_.size(hand - side);
    const auto ask = [&](NodeId from, NodeId entry, unsigned open) {
      const Value& goal = given.value(from);
      const Value& x = smaller.value(entry);
      open = goal.top == 0 ? additive_questions : ValueScreen::with_signs(open, (x.top < 0) != (goal.top < 0));
      const auto undo = [&](Operation operation, const Value& a, const Value& b)
                            TWENTYFOUR_INLINE_LAMBDA { return step_back(own, operation, a, b); };
      if (is_checked && goal.top != 0) {
        confirm(!each_question(
            goal, x, false, all_questions & ~open, undo,
            [&](const std::optional<Value>& y, auto...) { return y && sought.find(Keyed<Int>(*y)) != no_node; }));
      }
      if (parentheses != every_step) {
        if (least_parentheses(side, entry, false) > parentheses) return;
        open &= canonical_questions(smaller.origins[entry - 1].families, is_even, forward);
      }
      each_question(goal, x, side == hand - side, open, undo,
                    [&](const std::optional<Value>& y, Operation operation, bool x_is_left) TWENTYFOUR_INLINE_LAMBDA {
                      if (forward && !x_is_left) operation = in_family(operation, !is_inverse(operation));
                      if (const NodeId found = y && allowed(operation, *y) ? sought.find(Keyed<Int>(*y)) : no_node) {
                        visit(forward ? found : from,
                              {static_cast<std::uint16_t>(side), operation, x_is_left, entry, forward ? from : found});
                      }
                      return false;
                    });
    };
    sought.match(sizes, smaller, meter, [&](const auto& goal, const auto& known, unsigned open) {
      for (const NodeId from : goal.entries) {
        for (const NodeId entry : known.entries) {
          if (from != no_node && entry != no_node) ask(from, entry, open);
        }
      }
    });
  }

  /// A step back from a value of `own`. In a whole table that value holds the sub-hand's cards already.
  [[gnu::always_inline]] static std::optional<Value> step_back(const Table& own, Operation operation, const Value& a,
                                                               const Value& b) {
    return own.is_whole ? checked_step(operation, a, b) : unchecked_step(operation, a, b);
  }

  void record(SubHand hand, Table& own, NodeId entry, const LastStep& step, const Table& smaller, const Table& larger) {
    if (counting_) {
      own.counts[entry - 1].add_step(step.operation, smaller.counts[step.smaller - 1], hands_.size(step.side),
                                     larger.counts[step.larger - 1], hands_.size(hand - step.side),
                                     step.side == hand - step.side);
    } else {
      own.steps.push_back(step);
      own.steps.back().next = std::exchange(own.origins[entry - 1].last_step, next_id(own.steps));
    }
  }

  /// What is added last is no sum, and the shortest term, so it is x unless the sides are as large. Products are alike.
  static unsigned canonical_questions(unsigned families, bool is_even, bool forward = false) {
    const unsigned may_be_last =
        ((families & 2) != 0 ? y_plus_x | y_minus_x : 0) | ((families & 1) != 0 ? y_times_x | y_over_x : 0);
    const unsigned commuting = forward ? y_minus_x | y_over_x : y_plus_x | y_times_x;
    return may_be_last | x_minus_y | x_over_y | (is_even ? commuting : 0);
  }

  [[nodiscard]] bool allowed(Operation operation, const Value& value) const {
    return puzzle_.rule.allows(value) && (has_all_operations_ || puzzle_.operations.contains(operation));
  }

  void for_each_hand(std::size_t size, const std::function<void(SubHand)>& work) {
    const std::span<const SubHand> hands = hands_.of_size(size);
    meter_.advance(stage_++, 2 * puzzle_.size - tabulated_);
    share(runner_, hands.size(), [&](std::size_t index) {
      std::optional<FloatEnvironment> on_another_thread;
      if (runner_) on_another_thread.emplace();
      work(hands[index]);
    });
  }

  void tabulate(SubHand hand, Table& own, const std::function<const Table&(SubHand)>& table_of) {
    own.is_whole = true;
    if (hands_.size(hand) == 1) {
      own.add(puzzle_.cards[static_cast<std::size_t>(std::countr_zero(hands_.places(hand)))]);
      own.counts.push_back({{1, 1}, {}, {0, 0}});
      own.origins.push_back({0, 3});
      return own.seal(false);
    }
    std::size_t pairs = 0;
    for (const SubHand side : hands_.splits(hand))
      pairs += table_of(side).values.size() * table_of(hand - side).values.size();
    const std::size_t expected = (std::min)(pairs * (hands_.size(hand) < 4 ? 5 : 2), std::size_t{1} << 13);
    own.index.reserve(expected);
    own.values.reserve(expected);
    own.origins.reserve(expected);
    own.steps.reserve(counting_ ? 0 : expected);
    own.counts.reserve(counting_ ? expected : 0);
    for (const SubHand side : hands_.splits(hand)) {
      const Table& smaller = table_of(side);
      const Table& larger = table_of(hand - side);
      for (NodeId s = 1; s <= smaller.values.size(); ++s) {
        own.meter.work(larger.values.size());
        const bool is_even = hands_.size(side) == hands_.size(hand - side);
        const unsigned open = counting_ ? all_questions : canonical_questions(smaller.origins[s - 1].families, is_even);
        for (NodeId l = 1; l <= larger.values.size(); ++l) {
          each_result(smaller.value(s), larger.value(l), side == hand - side, open,
                      [&](const Value& result, Operation operation, bool x_is_left) {
                        if (!allowed(operation, result)) return;
                        const NodeId entry = own.add(result);
                        if (entry > own.origins.size()) {
                          own.origins.emplace_back();
                          if (counting_) own.counts.emplace_back();
                        }
                        own.origins[entry - 1].families |= 1U << Counts::family(operation);
                        if (result.top == 0 && !is_sum(token(operation))) return;
                        record(hand, own, entry, {static_cast<std::uint16_t>(side), operation, x_is_left, s, l},
                               smaller, larger);
                      });
        }
      }
    }
    for (NodeId entry = 1; counting_ && entry <= own.values.size(); ++entry) finish(hand, own, entry, table_of);
    own.seal(puzzle_.rule.negatives);
  }

  void gather_questions(SubHand hand, std::span<const Value> goals) {
    Table& own = *tables_[hand];
    for (const Value& goal : goals) {
      if (puzzle_.may_use(hands_.places(hand)) && puzzle_.rule.allows(goal)) own.add(goal);
    }
    const SubHand others = hands_.whole() - hand;
    for (SubHand side = 1; side <= others; ++side) {
      if (!hands_.contains(others, side)) continue;
      for (const Value& goal : table(hand + side).values) {
        own.meter.work(table(side).values.size());
        if (goal.top == 0) own.add(goal);
        for (NodeId entry = 1; entry <= table(side).values.size(); ++entry) {
          const unsigned asked =
              counting_ ? all_questions : canonical_questions(table(side).origins[entry - 1].families, false);
          each_question(goal, table(side).value(entry), false, asked, unchecked_step,
                        [&](const Value& y, Operation operation, bool /*x_is_left*/) {
                          if (allowed(operation, y)) own.add(y);
                          return false;
                        });
        }
      }
    }
  }

  void find_steps(SubHand hand, Table& own) {
    own.seal(puzzle_.rule.negatives);
    own.origins.resize(own.values.size());
    own.counts.resize(counting_ ? own.values.size() : 0);
    for (const SubHand side : hands_.splits(hand)) {
      const Table& larger = table(hand - side);
      // Whichever is shorter is gone through. But a question has the cards of `side` in it, and might overflow.
      const bool forward = hands_.size(hand - side) <= tabulated_ && larger.sizes.size() < own.sizes.size();
      match(hand, side, own, (forward ? larger : own).sizes, forward, counting_ ? every_step : 0, own.meter,
            [&](NodeId entry, const LastStep& step) { record(hand, own, entry, step, table(side), larger); });
    }
  }

  /// Keeps the questions whose answer is yes, and 0.
  void answer_questions(SubHand hand) {
    Table& own = *tables_[hand];
    find_steps(hand, own);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < own.values.size(); ++i) {
      const Value& value = own.values[i];
      if (counting_)
        finish(hand, own, static_cast<NodeId>(i + 1), [&](SubHand side) -> const Table& { return table(side); });
      const bool is_made =
          counting_ ? own.counts[i].forms[0] + own.counts[i].forms[1] != 0 : own.origins[i].last_step != 0;
      if (!is_made && value.top != 0) continue;
      if (counting_) own.counts[kept] = own.counts[i];
      own.origins[kept] = own.origins[i];
      own.values[kept++] = own.values[i];
    }
    own.keep_first(kept);
    own.seal(puzzle_.rule.negatives);
  }

  void finish(SubHand hand, Table& own, NodeId own_entry, const std::function<const Table&(SubHand)>& table_of) {
    const Value& goal = own.value(own_entry);
    Counts& counts = own.counts[own_entry - 1];
    for (const SubHand part : has_equal_cards_ ? hands_.splits(hand) : std::span<const SubHand>()) {
      if (!hands_.contains(hand - part, part)) continue;
      for (NodeId entry = 1; entry <= table_of(part).values.size(); ++entry) {
        const Value& x = table_of(part).value(entry);
        for (const Operation undo : {Operation::subtract, Operation::divide}) {
          const std::size_t family = Counts::family(undo);
          if (!puzzle_.operations.contains(in_family(undo, false)) || (family == 1 && (x.top == 0 || goal.top == 0)))
            continue;
          std::optional<Value> value = step_back(own, undo, goal, x);
          for (SubHand rest = hand - part; value && hands_.contains(rest, part);) {
            if (!(value = step_back(own, undo, *value, x))) break;
            std::uint64_t lists = 0;
            if ((rest -= part) == 0) {
              lists = value->top == (family == 0 ? Int(0) : value->bottom) ? 1 : 0;
            } else if (const NodeId other = table_of(rest).find(Keyed<Int>(*value))) {
              lists = table_of(rest).counts[other - 1].parts_or_lists(family);
            }
            counts.add_repeat(family, table_of(part).counts[entry - 1], hands_.size(part), lists);
          }
        }
      }
    }
    counts.finish(hands_.size(hand));
  }

  void count_zero_products(std::size_t size) {
    for (const SubHand hand : hands_.of_size(size)) count_zero_products(hand, *tables_[hand]);
  }

  void count_zero_products(SubHand hand, Table& own) {
    const NodeId zero = counting_ && hands_.size(hand) > 1 ? own.find(Keyed<Int>(Value{0, 1})) : no_node;
    if (zero == no_node) return;
    if (!zeros_) {
      const auto zero_sums = [this](SubHand part) {
        const NodeId entry = find(part, {0, 1});
        return entry == no_node ? 0 : table(part).counts[entry - 1].forms[0];
      };
      const auto all_sums = [this](SubHand part) {
        std::uint64_t total = 0;
        for (const Counts& counts : whole_table(part).counts) total += counts.forms[0];
        return total;
      };
      zeros_.emplace(hands_, puzzle_.operations, zero_sums,
                     puzzle_.rule.fractions && puzzle_.rule.negatives ? ZeroProducts::Count() : all_sums);
    }
    const std::uint64_t undivided = zeros_->undivided(hand);
    const std::uint64_t divided = zeros_->divided(hand);
    own.counts[zero - 1].parentheses[1] = 0;
    own.counts[zero - 1].lists[1] = undivided;
    own.counts[zero - 1].forms[1] = undivided + divided;
  }

  /// All values even of a large sub-hand.
  const Table& whole_table(SubHand hand) {
    if (hands_.size(hand) <= tabulated_) return table(hand);
    const auto [at, is_new] = whole_tables_.try_emplace(hand, meter_, false);
    if (is_new) {
      tabulate(hand, at->second, [this](SubHand side) -> const Table& { return whole_table(side); });
      count_zero_products(hand, at->second);
    }
    return at->second;
  }

  const ValidPuzzle<Int>& puzzle_;
  std::size_t tabulated_;
  bool counting_;
  Meter& meter_;
  const Runner& runner_;
  SubHands hands_;
  bool has_all_operations_ = puzzle_.operations == Operations{};
  bool has_equal_cards_ = hands_.count() < std::size_t{1} << puzzle_.size;
  std::size_t stage_ = 0;
  std::deque<Table> store_;
  std::vector<Table*> tables_;
  std::map<SubHand, Table> whole_tables_;
  std::optional<ZeroProducts> zeros_;
};

}  // namespace twentyfour::detail
