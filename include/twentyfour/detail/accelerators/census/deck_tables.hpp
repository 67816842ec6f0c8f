// The census of a game with fractions, joined cards or cards in order. Searching each hand asks the same of the same
// few cards again and again. So this turns the question round, and keeps an inverted index for the whole deck: for each
// number of cards and each value, the sub-hands that make it.
//
//     makers(n cards, v) = { A with B : x op y = v, A in makers(k cards, x), B in makers(n - k cards, y) }
//
// 24 is 3 * 8, so any pair that makes 3, together with any pair that makes 8, is a solvable hand. No work is spent on
// the hands that have no solution.
//
// As in the other tables, small sizes list all their values, and large ones only those that they are asked for. Values
// are answered 64 at a time, with a bit for each, since the dearest step is to find the number of A with B.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

#include "../../deck/hand_numbering.hpp"
#include "../../support/function_ref.hpp"
#include "../../support/share.hpp"
#include "../counting/value_table.hpp"
#include "../heights.hpp"

namespace twentyfour::detail {

/// It works in `std::int64_t`. Being a template, it is compiled only where a census is taken.
template <class Int>
class DeckTables {
 public:
  /// Throws `GaveUp` if the tables outgrow the budget.
  DeckTables(const HandNumbering& hands, const Range& targets, const Rules& rules, const Budget& budget,
             const Runner& runner)
      : hands_(hands), rules_(rules), steps_(rules.steps), budget_(budget), meter_(budget) {
    const std::size_t top = hands.hand_size();
    for (std::size_t size = 0; size <= top; ++size) levels_.emplace_back(meter_);
    // See `ValidPuzzle::skip_moved_signs`.
    if (!rules.in_order && hands.cards().front() >= 0 && targets.first >= 0) steps_.negatives = false;

    const auto words = std::min<std::uint64_t>(blocks_of(targets.size()) * hands.count(), SIZE_MAX / 8);
    meter_.charge(static_cast<std::size_t>(words) * sizeof(Word));
    for (std::size_t index = 0; index < targets.size(); ++index) levels_[top].table.add(Value{targets[index], 1});
    // A bidirectional search: up from the cards or down from the targets, whichever is less work.
    for (std::size_t low = 0, high = top; low + 1 < high;) {
      const bool goes_up = 2 * (low + 1) <= top || pairs_below(low + 1) <= pairs_above(high - 1);
      goes_up ? list_results(++low) : list_questions(--high);
    }
    solved_.resize(blocks_of(targets.size()));
    for (std::size_t size = 1; size <= top; ++size) find_makers(size, runner);
  }

  /// Lists the places in the range of the targets that the hand of this number does not make.
  void list_missed(std::uint64_t hand, std::vector<std::size_t>& missed) const {
    const std::size_t targets = levels_.back().table.values.size();
    for (std::size_t block = 0; block < solved_.size(); ++block) {
      for (Word bits = ~solved_[block][static_cast<std::size_t>(hand)]; bits != 0; bits &= bits - 1) {
        const std::size_t place = 64 * block + static_cast<std::size_t>(std::countr_zero(bits));
        if (place >= targets) return;
        missed.push_back(place);
      }
    }
  }

 private:
  using Value = Fraction<Int>;
  using Word = std::uint64_t;  // A bit for each value of a block.
  using Numbers = std::vector<std::uint32_t>;

  /// All the sub-hands of one size.
  struct Level {
    ValueTable<Int> table;
    std::vector<Numbers> makers = {};  // By value.
    std::vector<Draw> draws = {};      // By sub-hand.

    explicit Level(Meter& meter) : table(meter, false) {}
  };

  static std::size_t blocks_of(std::size_t values) { return (values + 63) / 64; }
  [[nodiscard]] std::size_t count(std::size_t size) const { return static_cast<std::size_t>(hands_.count(size)); }
  [[nodiscard]] const MeteredVector<Value>& values(std::size_t size) const { return levels_[size].table.values; }
  [[nodiscard]] bool allows(Operation operation, const Value& value) const {
    return rules_.operations.contains(operation) && steps_.allows(value);
  }

  // Which values each size has.

  [[nodiscard]] std::uint64_t pairs_below(std::size_t size) const {
    std::uint64_t pairs = 0;
    for (std::size_t side = 1; 2 * side <= size; ++side)
      pairs += std::uint64_t{values(side).size()} * values(size - side).size();
    return pairs;
  }

  [[nodiscard]] std::uint64_t pairs_above(std::size_t size) const {
    std::uint64_t pairs = 0;
    for (std::size_t side = 1; size + side < levels_.size(); ++side)
      pairs += std::uint64_t{values(side).size()} * values(size + side).size();
    return pairs;
  }

  void list_results(std::size_t size) {
    ValueTable<Int>& own = levels_[size].table;
    each_numeral(size, [&](const Value& value, std::uint32_t /*hand*/) { own.add(value); });
    for (std::size_t side = 1; 2 * side <= size; ++side) {
      for (const Value& x : values(side)) {
        meter_.work(values(size - side).size());
        for (const Value& y : values(size - side)) {
          each_result(x, y, 2 * side == size, all_questions, [&](const Value& result, Operation operation, bool) {
            if (allows(operation, result)) own.add(result);
          });
        }
      }
    }
  }

  void list_questions(std::size_t size) {
    const double ceiling = hands_.limits().growth(size, rules_.join) * height_margin;
    const auto ask_for = [&](const Value& y, Operation operation, bool /*x_is_left*/) {
      if (allows(operation, y) && is_within(ceiling, y)) levels_[size].table.add(y);
      return false;
    };
    for (std::size_t side = 1; size + side < levels_.size(); ++side) {
      for (const Value& goal : values(size + side)) {
        meter_.work(values(side).size());
        for (const Value& x : values(side)) each_question(goal, x, false, all_questions, unchecked_step, ask_for);
      }
    }
  }

  /// Calls `visit(value, number of the sub-hand)` for each numeral that takes all the cards of a sub-hand.
  void each_numeral(std::size_t size, FunctionRef<void(const Value&, std::uint32_t)> visit) {
    for (std::uint32_t number = 0; (size == 1 || rules_.join) && number < count(size); ++number) {
      meter_.work(size);
      const Draw draw = hands_.draw(number, size);
      Numerals<Reduced<Int>> numerals(NumeralRules::of(rules_));
      for (std::size_t at = 0; at < size; ++at) {
        const Reduced<Int> card{hands_.cards()[draw.piles[at]], 1};
        numerals.add_card(card, token_at(draw.piles, at), is_joinable(card));
      }
      numerals.each_of_all((1U << size) - 1, nullptr, [&](const Numeral<Reduced<Int>>& numeral) {
        visit(fraction_as<Value>(numeral.value), number);
        return false;
      });
    }
  }

  // Which sub-hands make them.

  void find_makers(std::size_t size, const Runner& runner) {
    Level& own = levels_[size];
    const bool is_top = size + 1 == levels_.size();
    own.table.seal(false);
    meter_.charge(own.table.values.size() * sizeof(Numbers));
    own.makers.resize(own.table.values.size());
    each_numeral(size, [&](const Value& value, std::uint32_t hand) {
      if (const NodeId entry = own.table.find(Keyed<Int>(value))) own.makers[entry - 1].push_back(hand);
    });
    for (std::size_t number = 0; !is_top && number < count(size); ++number) {
      meter_.charge(2 * sizeof(Draw));
      own.draws.push_back(hands_.draw(number, size));
    }
    std::mutex charging;
    share(runner, blocks_of(own.makers.size()), [&](std::size_t block) {
      std::vector<Word> made = answer_block(size, block);
      if (is_top) return solved_[block].swap(made);
      std::size_t bytes = 0;
      for (std::size_t i = 64 * block; i < (std::min)(64 * block + 64, own.makers.size()); ++i) own.makers[i].clear();
      for (std::uint32_t hand = 0; hand < made.size(); ++hand) {
        for (Word bits = made[hand]; bits != 0; bits &= bits - 1, bytes += 2 * sizeof hand)
          own.makers[64 * block + static_cast<std::size_t>(std::countr_zero(bits))].push_back(hand);
      }
      const std::lock_guard lock(charging);
      meter_.charge(bytes);
    });
  }

  /// For one value x of one side: which goals of a block each sub-hand of the other side completes.
  struct Partners {
    std::vector<Word> goals;  // By sub-hand.
    Numbers hands = {};       // Those that complete any.

    void add(std::uint32_t hand, Word goal) {
      if (goals[hand] == 0) hands.push_back(hand);
      goals[hand] |= goal;
    }
  };

  /// For each sub-hand, which values of one block it makes.
  [[nodiscard]] std::vector<Word> answer_block(std::size_t size, std::size_t block) const {
    Meter meter(budget_);
    const Level& own = levels_[size];
    const std::size_t first = 64 * block;
    const std::size_t end = (std::min)(first + 64, own.makers.size());
    std::vector<Word> made(count(size));
    for (std::size_t goal = first; goal < end; ++goal) {
      for (const std::uint32_t hand : own.makers[goal]) made[hand] |= Word{1} << goal % 64;  // Its numerals.
    }
    for (std::size_t side = 1; 2 * side <= size; ++side) {
      const Level& known = levels_[side];
      const Level& other = levels_[size - side];
      Partners partners{std::vector<Word>(count(size - side))};
      for (const unsigned open :
           {y_plus_x | y_times_x | x_minus_y | x_over_y, all_questions & ~(x_minus_y | x_over_y)}) {
        // In order, x stands first on the left and then on the right. Otherwise one pass does for both.
        const bool x_is_left = (open & x_minus_y) != 0;
        if (!x_is_left && (!rules_.in_order || 2 * side == size)) break;
        for (std::size_t x = 0; x < known.makers.size(); ++x) {
          meter.work(end - first);
          for (std::size_t goal = first; goal < end; ++goal)
            find_partners(own, goal, known, x, other, rules_.in_order ? open : all_questions, partners);
          for (const std::uint32_t b : partners.hands) {
            meter.work(known.makers[x].size());
            const Word goals = std::exchange(partners.goals[b], 0);
            for (const std::uint32_t a : known.makers[x]) {
              const auto both = x_is_left ? hands_.together(known.draws[a], other.draws[b])
                                          : hands_.together(other.draws[b], known.draws[a]);
              if (both) made[static_cast<std::size_t>(*both)] |= goals;
            }
          }
          partners.hands.clear();
        }
      }
    }
    return made;
  }

  void find_partners(const Level& own, std::size_t goal_index, const Level& known, std::size_t x_index,
                     const Level& other, unsigned open, Partners& partners) const {
    const unsigned passed = other.table.screen.open_questions({own.table.magnitudes[goal_index].rough},
                                                              known.table.magnitudes[x_index].rough);
    if (passed == 0 && !is_checked) return;
    const Value& goal = own.table.values[goal_index];
    const Value& x = known.table.values[x_index];
    if (!steps_.allows(goal)) return;
    const Word bit = Word{1} << goal_index % 64;
    const auto entry_of = [&](const std::optional<Value>& y, Operation operation, bool /*x_is_left*/) {
      return y && allows(operation, *y) ? other.table.find(Keyed<Int>(*y)) : no_node;
    };
    const unsigned likely = ValueScreen::with_signs(passed, (x.top < 0) != (goal.top < 0));
    if constexpr (is_checked) confirm(!each_question(goal, x, false, open & ~likely, checked_step<Int>, entry_of));
    each_question(goal, x, false, open & likely, checked_step<Int>, [&](const auto&... question) {
      if (const NodeId entry = entry_of(question...)) {
        for (const std::uint32_t hand : other.makers[entry - 1]) partners.add(hand, bit);
      }
      return false;
    });
    // 0 times anything is 0, and any cards can be multiplied.
    if (x.top != 0 || goal.top != 0 || !rules_.operations.multiply) return;
    for (std::uint32_t hand = 0; hand < partners.goals.size(); ++hand) partners.add(hand, bit);
  }

  const HandNumbering& hands_;
  Rules rules_;
  StepRule steps_;
  Budget budget_;
  Meter meter_;
  std::deque<Level> levels_;               // By size.
  std::vector<std::vector<Word>> solved_;  // By block of targets, and by hand.
};

}  // namespace twentyfour::detail
