// The census of a game whose steps are whole numbers. The hands of a deck have most of their sub-hands in common, so
// each sub-hand's values are listed once, sorted, and a hand only combines two such lists for each way to cut it.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../../runner.hpp"
#include "../deck/hand_numbering.hpp"
#include "../puzzle/meter.hpp"
#include "whole_set.hpp"

namespace twentyfour::detail {

class WholeTables {
 public:
  /// Whether the game is in whole numbers, and all that matter fit 31 bits.
  static bool suit(const HandNumbering& hands, const Range& targets, const Rules& rules) {
    if (has_house_rules(rules) || limits_cards(rules)) return false;
    if (rules.steps == Steps::any || hands.cards().front() < 0 || targets.first < 0) return false;
    if (targets.last > static_cast<std::int64_t>(Range::max_size)) return false;
    for (std::size_t size = 1; size <= hands.hand_size(); ++size) {
      if (ceiling(hands, targets, size) >= 0x1p31) return false;
    }
    return true;
  }

  /// Throws `GaveUp` if the lists outgrow the budget.
  WholeTables(const HandNumbering& hands, const Range& targets, const Rules& rules, const Budget& budget,
              const Runner& run)
      : hands_(hands), targets_(targets), rules_(rules), lists_(hands.hand_size()) {
    std::atomic<std::uint64_t> bytes = 0;
    const auto charge = [&](std::uint64_t more) {
      if ((bytes += more) > budget.memory) throw GaveUp(Stop::memory);
    };
    for (std::size_t size = 1; size < hands.hand_size(); ++size) {
      charge(std::min<std::uint64_t>(hands.count(size), budget.memory) * 2 * sizeof(WholeSet));
      std::vector<WholeSet>& lists = lists_[size];
      lists.resize(static_cast<std::size_t>(hands.count(size)));
      const auto most = static_cast<Whole>(ceiling(hands, targets, size));
      run((lists.size() + lists_per_task - 1) / lists_per_task, [&](std::size_t task) {
        Meter(budget).work();
        Gatherer values(least_step(), most, 1U << 17);
        for (std::size_t i = task * lists_per_task; i < (std::min)(lists.size(), (task + 1) * lists_per_task); ++i) {
          const auto made_by = [&](const Operations& last_step, bool any_cards) {
            gather(hands.draw(i, size), last_step, any_cards, values);
            return values.take();
          };
          const Operations& all = rules.operations;
          lists[i] = made_by(all, rules.any_cards);
          if (2 * size <= hands.hand_size()) {
            lists[i].terms = made_by({false, false, all.multiply, all.divide}, false).values;
            lists[i].factors = made_by({all.add, all.subtract, false, false}, false).values;
          }
          charge(lists[i].bytes());
        }
      });
    }
  }

  /// Sets `reached[i]` to whether the hand makes the range's `i`th target.
  void reach(const Draw& hand, std::vector<std::uint8_t>& reached) const {
    const auto last = static_cast<Whole>(targets_.last);
    const auto first = static_cast<Whole>(targets_.first);
    Gatherer values(first, last, last);
    gather(hand, rules_.operations, rules_.any_cards, values);
    reached.assign(last - first + 1, 1);
    values.each_gap(first, last, [&](Whole target) { reached[target - first] = 0; });
    if (first < least_step()) reached[0] = 0;
  }

 private:
  static constexpr std::size_t lists_per_task = 16;

  [[nodiscard]] Whole least_step() const { return rules_.steps == Steps::positive ? 1 : 0; }

  /// The largest value of a sub-hand that matters: it can make no more, or the other cards cannot bring more down to a
  /// target. Both follow from the overflow bound.
  static double ceiling(const HandNumbering& hands, const Range& targets, std::size_t size) {
    const double growth = static_cast<double>(hands.cards().back()) + 1;
    double makes = 1;
    double helps = static_cast<double>(targets.last) + 1;
    for (std::size_t card = 0; card < hands.hand_size(); ++card) (card < size ? makes : helps) *= growth;
    return (std::min)(makes, helps);
  }

  void gather(const Draw& hand, const Operations& last_step, bool any_cards, Gatherer& values) const {
    if (hand.size == 1)
      return values.add(static_cast<Whole>((std::min)(hands_.cards()[hand.piles[0]], values.most() + 1)));
    // The first cuts reach most targets, which leaves less for the others to look for.
    hands_.each_cut(hand, [&](std::size_t side, std::uint64_t smaller, std::uint64_t rest) {
      if (hand.size == hands_.hand_size() && !values.narrow()) return true;
      const WholeSet& larger = lists_[hand.size - side][static_cast<std::size_t>(rest)];
      const WholeSet& other = lists_[side][static_cast<std::size_t>(smaller)];
      if (any_cards && side == 1) values.add_shifted(larger, 0);
      if (any_cards && hand.size == 2) values.add_shifted(other, 0);
      combine(other, larger, last_step, values);
      return false;
    });
  }

  /// The sets are sorted, so each operation visits only the stretch of `large` that gives a value in range. As in
  /// canonical form, what is added or subtracted last need not be a sum, and likewise for products.
  static void combine(const WholeSet& smaller, const WholeSet& larger, const Operations& operations, Gatherer& values) {
    const std::int64_t least = values.least();
    const std::int64_t most = values.most();
    const std::int64_t least_positive = std::max<std::int64_t>(least, 1);
    // 0 times anything is 0, even times a value too large to have been listed.
    if (operations.multiply && (smaller.has_zero() || larger.has_zero())) values.add(0);

    for (const std::int64_t a : smaller.terms) {
      if (operations.add && a <= most) values.add_shifted(larger, a);
      if (operations.subtract) values.add_shifted(larger, -a);
    }
    for (const Whole a : smaller.factors) {
      if (a == 0 || !operations.multiply) continue;
      if (a == 1) {
        values.add_shifted(larger, 0);
        continue;
      }
      for (const Whole b : between(larger.values, least_positive / a, most / a)) values.add(a * b);
      if (operations.divide) add_quotients(between(larger.values, least_positive * a, most * a), a, values);
    }
    for (const Whole a : between(smaller.values, least, INT32_MAX)) {
      if (operations.subtract) {
        for (const Whole b : between(larger.values, a - most, a - least)) values.add(a - b);
      }
      if (!operations.divide) continue;
      for (const Whole b : between(larger.values, 1, a / static_cast<Whole>(least_positive))) {
        if (a % b == 0) values.add(a / b);
      }
    }
  }

  /// Whether a number divides is too random for the processor to guess, so the multiples are picked out without a
  /// branch. b is a multiple of a just when b * ceil(2^64 / a) wraps round to less than that factor.
  static void add_quotients(std::span<const Whole> dividends, Whole divisor, Gatherer& values) {
    if (dividends.empty()) return;
    const std::uint64_t factor = UINT64_MAX / divisor + 1;
    std::array<Whole, 256> multiples;
    for (std::size_t at = 0; at < dividends.size();) {
      std::size_t count = 0;
      for (const std::size_t end = (std::min)(at + multiples.size(), dividends.size()); at < end; ++at) {
        multiples[count] = dividends[at];
        count += dividends[at] * factor < factor ? 1 : 0;
      }
      for (std::size_t i = 0; i < count; ++i) values.add(multiples[i] / divisor);
    }
  }

  const HandNumbering& hands_;
  Range targets_;
  Rules rules_;
  std::vector<std::vector<WholeSet>> lists_;  // [size][number]
};

}  // namespace twentyfour::detail
