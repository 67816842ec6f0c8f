// The search for all solutions of five cards and more. Each sub-hand has a table of values, with how many forms make
// each and nothing of how. A small sub-hand's table has all its values. A large one's has those that were asked for:
// the questions go down from the whole hand, size by size, and the answers come up again. The tables of one size do not
// depend on each other, so threads can share them out.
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

#include "../../../runner.hpp"
#include "../../number/keyed.hpp"
#include "../../puzzle/hash_index.hpp"
#include "../../puzzle/valid_puzzle.hpp"
#include "../questions.hpp"
#include "counts.hpp"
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

  /// A value and its negative go through the screen together.
  struct Size {
    double rough;
    std::array<NodeId, 2> entries;
  };

  /// Its entries are numbered from 1.
  struct Table {
    Meter meter;
    MeteredVector<Keyed<Int>> keys{meter};
    MeteredVector<Counts> counts{meter};
    MeteredVector<std::uint8_t> families{meter};  // If all values are listed: 1 for a sum, 2 for a product, or both.
    MeteredVector<Size> sizes{meter};
    HashIndex index{meter};
    ValueScreen screen{meter};

    explicit Table(Meter& trunk) : meter(Meter::Branch{trunk}) {}

    [[nodiscard]] const Value& value(NodeId entry) const { return keys[entry - 1].value(); }
    [[nodiscard, gnu::always_inline]] NodeId find(const Keyed<Int>& key) const {
      return index.find(key.hash(), [&](NodeId entry) TWENTYFOUR_INLINE_LAMBDA { return keys[entry - 1] == key; });
    }
    [[gnu::always_inline]] NodeId add(const Value& value) {
      const Keyed<Int> key(value);
      if (const NodeId known = find(key)) return known;
      return append(key);
    }
    [[gnu::noinline]] NodeId append(const Keyed<Int>& key) {
      keys.push_back(key);
      index.insert(key.hash(), next_id(keys));
      return next_id(keys);
    }
  };

  /// The last step of a form: an entry of the smaller side of a cut, and one of the rest.
  struct Step {
    Operation operation;
    bool smaller_is_left;
    NodeId smaller;
    NodeId larger;
  };

  /// Lists the sub-hands of up to `tabulated` cards, which must be half the hand or more. Unless it is to be `exact`,
  /// nothing is counted.
  ValueTables(const ValidPuzzle<Int>& puzzle, std::size_t tabulated, bool exact, Meter& meter, const Runner& runner)
      : puzzle_(puzzle),
        tabulated_(tabulated),
        exact_(exact),
        meter_(meter),
        runner_(runner),
        hands_({puzzle.tokens.data(), puzzle.size}) {
    for (SubHand hand = 0; hand < hands_.count(); ++hand) {
      tables_.push_back(&store_.emplace_back(meter));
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
    return exact_ ? table(hand).counts[entry - 1].least_parentheses(as_factor) : 0;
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

  /// Before `ask`: how many forms of the whole hand there are at least.
  std::uint64_t least_count(const Value& goal) {
    const Counts counts = count_steps(hands_.whole(), goal, meter_);
    return counts.forms[0] + counts.forms[1] + (counts.lists[0] + counts.lists[1]) / puzzle_.size;
  }

  /// Counting needs every last step. Building needs only those of canonical forms, with no more than so many
  /// parentheses.
  static constexpr int every_step = -1;

  /// Each last step to `goal` across one cut, but for products that come to 0.
  template <class Visit>
  void each_step(SubHand hand, SubHand side, const Value& goal, double rough, int parentheses, Meter& meter,
                 Visit visit) const {
    const Table& smaller = table(side);
    const Table& larger = table(hand - side);
    if (larger.keys.empty()) return;
    meter.work(smaller.sizes.size());
    const bool is_even = hands_.size(side) == hands_.size(hand - side);
    const bool is_safe = ValueScreen::is_safe(rough);
    for (const Size& size : smaller.sizes) {
      const unsigned open = larger.screen.open_questions(rough, size.rough, is_safe);
      if (open == 0) [[likely]]
        continue;
      for (const NodeId entry : size.entries) {
        if (entry == no_node) break;
        const Value& x = smaller.value(entry);
        unsigned asked =
            goal.top == 0 ? additive_questions : ValueScreen::with_signs(open, (x.top < 0) != (goal.top < 0));
        if (parentheses != every_step) {
          if (least_parentheses(side, entry, false) > parentheses) continue;
          asked &= canonical_questions(smaller.families[entry - 1], is_even);
        }
        each_question(goal, x, side == hand - side, asked,
                      [&](const Value& y, Operation operation, bool x_is_left) TWENTYFOUR_INLINE_LAMBDA {
                        const NodeId other = allowed(operation, y) ? larger.find(Keyed<Int>(y)) : no_node;
                        if (other != no_node) visit(Step{operation, x_is_left, entry, other});
                        return false;
                      });
      }
    }
  }

 private:
  /// What is added last is no sum, and the shortest term, so it is x unless the sides are as large. Products are alike.
  static unsigned canonical_questions(unsigned families, bool is_even) {
    const unsigned may_be_last =
        ((families & 2) != 0 ? y_plus_x | y_minus_x : 0) | ((families & 1) != 0 ? y_times_x | y_over_x : 0);
    return may_be_last | x_minus_y | x_over_y | (is_even ? y_plus_x | y_times_x : 0);
  }

  [[nodiscard]] bool allowed(Operation operation, const Value& value) const {
    return puzzle_.rule.allows(value) && (has_all_operations_ || puzzle_.operations.contains(operation));
  }

  void for_each_hand(std::size_t size, const std::function<void(SubHand)>& work) {
    const std::span<const SubHand> hands = hands_.of_size(size);
    meter_.advance(stage_++, 2 * puzzle_.size - tabulated_);
    runner_(hands.size(), [&](std::size_t index) { work(hands[index]); });
  }

  void tabulate(SubHand hand, Table& own, const std::function<const Table&(SubHand)>& table_of) {
    if (hands_.size(hand) == 1) {
      own.add(puzzle_.cards[static_cast<std::size_t>(std::countr_zero(hands_.places(hand)))]);
      own.counts.push_back({{1, 1}, {}, {0, 0}});
      own.families.push_back(3);
      return seal(own);
    }
    std::size_t pairs = 0;
    for (const SubHand side : hands_.splits(hand))
      pairs += table_of(side).keys.size() * table_of(hand - side).keys.size();
    const std::size_t expected = (std::min)(pairs * (hands_.size(hand) < 4 ? 5 : 2), std::size_t{1} << 13);
    own.index.reserve(expected);
    own.keys.reserve(expected);
    own.families.reserve(expected);
    own.counts.reserve(exact_ ? expected : 0);
    for (const SubHand side : hands_.splits(hand)) {
      const Table& smaller = table_of(side);
      const Table& larger = table_of(hand - side);
      for (NodeId s = 1; s <= smaller.keys.size(); ++s) {
        own.meter.work(larger.keys.size());
        for (NodeId l = 1; l <= larger.keys.size(); ++l) {
          each_result(smaller.value(s), larger.value(l), side == hand - side,
                      [&](const Value& result, Operation operation, bool /*x_is_left*/) {
                        if (!allowed(operation, result)) return;
                        const NodeId entry = own.add(result);
                        if (entry > own.families.size()) own.families.push_back(0);
                        own.families[entry - 1] |= 1 << Counts::family(operation);
                        if (!exact_) return;
                        if (entry > own.counts.size()) own.counts.emplace_back();
                        if (result.top == 0 && !is_sum(token(operation))) return;
                        own.counts[entry - 1].add_step(operation, smaller.counts[s - 1], hands_.size(side),
                                                       larger.counts[l - 1], hands_.size(hand - side),
                                                       side == hand - side);
                      });
        }
      }
    }
    for (NodeId entry = 1; exact_ && entry <= own.keys.size(); ++entry)
      finish(hand, own.value(entry), own.counts[entry - 1], table_of);
    seal(own);
  }

  void gather_questions(SubHand hand, std::span<const Value> goals) {
    Table& own = *tables_[hand];
    for (const Value& goal : goals) {
      if (puzzle_.may_use(hands_.places(hand)) && puzzle_.rule.allows(goal)) own.add(goal);
    }
    const SubHand others = hands_.whole() - hand;
    for (SubHand side = 1; side <= others; ++side) {
      if (!hands_.contains(others, side)) continue;
      for (const Keyed<Int>& goal : table(hand + side).keys) {
        own.meter.work(table(side).keys.size());
        if (goal.value().top == 0) own.add(goal.value());
        for (NodeId entry = 1; entry <= table(side).keys.size(); ++entry) {
          const unsigned asked = exact_ ? all_questions : canonical_questions(table(side).families[entry - 1], false);
          each_question(goal.value(), table(side).value(entry), false, asked,
                        [&](const Value& y, Operation operation, bool /*x_is_left*/) {
                          if (allowed(operation, y)) own.add(y);
                          return false;
                        });
        }
      }
    }
  }

  /// Keeps the questions whose answer is yes, and 0.
  void answer_questions(SubHand hand) {
    Table& own = *tables_[hand];
    MeteredVector<Keyed<Int>> questions(own.meter);
    questions.swap(own.keys);
    own.index.clear();
    for (const Keyed<Int>& question : questions) {
      Counts counts = count_steps(hand, question.value(), own.meter);
      if (exact_) finish(hand, question.value(), counts, [&](SubHand side) -> const Table& { return table(side); });
      if (counts.forms[0] + counts.forms[1] == 0 && question.value().top != 0) continue;
      own.add(question.value());
      if (exact_) own.counts.push_back(counts);
    }
    seal(own);
  }

  Counts count_steps(SubHand hand, const Value& goal, Meter& meter) {
    Counts counts;
    const double rough = std::abs(roughly(goal));
    for (const SubHand side : hands_.splits(hand)) {
      each_step(hand, side, goal, rough, exact_ ? every_step : 0, meter, [&](const Step& step) {
        if (!exact_) return void(counts.forms[0] = 1);
        counts.add_step(step.operation, table(side).counts[step.smaller - 1], hands_.size(side),
                        table(hand - side).counts[step.larger - 1], hands_.size(hand - side), side == hand - side);
      });
      if (!exact_ && counts.forms[0] != 0) break;
    }
    return counts;
  }

  void finish(SubHand hand, const Value& goal, Counts& counts, const std::function<const Table&(SubHand)>& table_of) {
    for (const SubHand part : has_equal_cards_ ? hands_.splits(hand) : std::span<const SubHand>()) {
      if (!hands_.contains(hand - part, part)) continue;
      for (NodeId entry = 1; entry <= table_of(part).keys.size(); ++entry) {
        const Value& x = table_of(part).value(entry);
        for (const Operation undo : {Operation::subtract, Operation::divide}) {
          const std::size_t family = Counts::family(undo);
          if (!puzzle_.operations.contains(in_family(undo, false)) || (family == 1 && (x.top == 0 || goal.top == 0)))
            continue;
          Value value = detail::apply(undo, goal, x);
          for (SubHand rest = hand - part; hands_.contains(rest, part);) {
            value = detail::apply(undo, value, x);
            std::uint64_t lists = 0;
            if ((rest -= part) == 0) {
              lists = value.top == (family == 0 ? Int(0) : value.bottom) ? 1 : 0;
            } else if (const NodeId other = table_of(rest).find(Keyed<Int>(value))) {
              lists = table_of(rest).counts[other - 1].parts_or_lists(family);
            }
            counts.add_repeat(family, table_of(part).counts[entry - 1], hands_.size(part), lists);
          }
        }
      }
    }
    counts.finish(hands_.size(hand));
  }

  void seal(Table& own) const {
    own.sizes.reserve(own.keys.size());
    for (NodeId entry = 1; entry <= own.keys.size(); ++entry) {
      const Value& value = own.value(entry);
      const NodeId opposite =
          puzzle_.rule.negatives && value.top != 0 ? own.find(Keyed<Int>(Value{-value.top, value.bottom})) : no_node;
      if (opposite == no_node || opposite > entry)
        own.sizes.push_back({std::abs(own.keys[entry - 1].rough()), {entry, opposite}});
    }
    own.screen.reset(own.sizes.size());
    for (const Size& size : own.sizes) own.screen.mark(size.rough);
  }

  void count_zero_products(std::size_t size) {
    for (const SubHand hand : hands_.of_size(size)) count_zero_products(hand, *tables_[hand]);
  }

  void count_zero_products(SubHand hand, Table& own) {
    const NodeId zero = exact_ && hands_.size(hand) > 1 ? own.find(Keyed<Int>(Value{0, 1})) : no_node;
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
    const auto [at, is_new] = whole_tables_.try_emplace(hand, meter_);
    if (is_new) {
      tabulate(hand, at->second, [this](SubHand side) -> const Table& { return whole_table(side); });
      count_zero_products(hand, at->second);
    }
    return at->second;
  }

  const ValidPuzzle<Int>& puzzle_;
  std::size_t tabulated_;
  bool exact_;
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
