// The census of a game whose steps are whole numbers. The hands of a deck have most of their sub-hands in common, so
// each sub-hand's values are listed once, sorted, and a hand only combines two such lists for each way to cut it.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "../../deck/hand_numbering.hpp"
#include "../../support/meter.hpp"
#include "../../support/share.hpp"
#include "../sub_hands.hpp"
#include "whole_set.hpp"

namespace twentyfour::detail {

/// Being a template, it is compiled only where a census is taken.
template <class Whole>
class WholeTables {
  static_assert(std::is_same_v<Whole, std::uint32_t>, "the limits of a deck, and `add_quotients`, are for 32 bits");
  using Set = WholeSet<Whole>;
  using Values = Gatherer<Whole>;

 public:
  /// Throws `GaveUp` if the lists outgrow the budget.
  WholeTables(const HandNumbering& hands, const Range& targets, const Rules& rules, const Budget& budget,
              const Runner& runner)
      : hands_(hands), targets_(targets), rules_(rules), lists_(hands.hand_size()) {
    std::atomic<std::uint64_t> bytes = 0;
    const auto charge = [&](std::uint64_t more) {
      if ((bytes += more) > budget.memory) throw GaveUp(Stop::memory);
    };
    for (std::size_t size = 1; size < hands.hand_size(); ++size) {
      charge(std::min<std::uint64_t>(hands.count(size), budget.memory) * 2 * sizeof(Set));
      std::vector<Set>& lists = lists_[size];
      lists.resize(static_cast<std::size_t>(hands.count(size)));
      const auto most = static_cast<Whole>(hands.limits().ceiling(targets, size));
      share(runner, (lists.size() + lists_per_task - 1) / lists_per_task, [&](std::size_t task) {
        Meter(budget).work();
        Values values(least_step(), most, 1U << 17);
        for (std::size_t i = task * lists_per_task; i < (std::min)(lists.size(), (task + 1) * lists_per_task); ++i) {
          const auto made_by = [&](const Operations& last_step) {
            gather(hands.draw(i, size), last_step, values);
            return values.take();
          };
          const Operations& all = rules.operations;
          lists[i] = made_by(all);
          if (2 * size <= hands.hand_size()) {
            lists[i].terms = made_by({false, false, all.multiply, all.divide}).values;
            lists[i].factors = made_by({all.add, all.subtract, false, false}).values;
          }
          charge(lists[i].bytes());
        }
      });
    }
  }

  /// Lists the places in the range of the targets that the hand does not make.
  void list_missed(const Draw& hand, std::vector<std::size_t>& missed) const {
    const auto last = static_cast<Whole>(targets_.last);
    const auto first = static_cast<Whole>(targets_.first);
    Values values((std::max)(first, least_step()), last, last);
    gather(hand, rules_.operations, values);
    if (first < least_step()) missed.push_back(0);
    values.each_gap([&](Whole target) { missed.push_back(target - first); });
  }

 private:
  static constexpr std::size_t lists_per_task = 16;

  [[nodiscard]] Whole least_step() const { return rules_.steps == Steps::positive ? 1 : 0; }

  struct Sides {
    const Set& smaller;
    const Set& larger;
    bool is_even;
  };

  /// As in canonical form, what is added or subtracted last need not be a sum, and likewise for products. The sets are
  /// sorted, so each operation visits only the stretch of the larger that gives a value in range.
  void gather(const Draw& hand, const Operations& last_step, Values& values) const {
    if (hand.size == 1)
      return values.add(static_cast<Whole>((std::min)(hands_.cards()[hand.piles[0]], values.most() + 1)));
    std::array<char, max_cards> tokens{};
    for (std::size_t at = 0; at < hand.size; ++at) tokens[at] = token_at(hand.piles, at);
    SubHands sub_hands(tokens, hand.size);
    const std::span<const Cut> all = sub_hands.cuts(sub_hands.whole());
    std::vector<Sides> cuts;
    cuts.reserve(all.size());
    for (auto cut = all.rbegin(); cut != all.rend(); ++cut) {  // Here, cutting off one card finds most.
      const std::size_t side = sub_hands.size(cut->first);
      const auto [smaller, rest] = hands_.apart(hand, sub_hands.positions(cut->first));
      cuts.push_back({lists_[side][static_cast<std::size_t>(smaller)],
                      lists_[hand.size - side][static_cast<std::size_t>(rest)], 2 * side == hand.size});
      if (rules_.any_cards && side == 1) values.add_shifted(cuts.back().larger, 0);
      if (rules_.any_cards && hand.size == 2) values.add_shifted(cuts.back().smaller, 0);
    }
    // Where fewer cards make a value, they can stand in for these in any solution, so no step need start from it.
    values.set_aside();
    // The cheapest steps reach most targets, which leaves less for the others to look for.
    const auto across_cuts = [&](bool is_allowed, auto add) {
      for (const Sides& sides : cuts) {
        if (!is_allowed || (hand.size == hands_.hand_size() && !values.narrow())) return;
        add(sides);
      }
    };
    across_cuts(last_step.add, [&](const Sides& sides) { add_sums(sides, last_step.subtract, values); });
    across_cuts(last_step.multiply, [&](const Sides& sides) { add_products(sides, values); });
    across_cuts(last_step.divide, [&](const Sides& sides) { add_quotients(sides, values); });
  }

  static void add_sums(const Sides& sides, bool subtracts, Values& values) {
    for (const std::int64_t a : sides.smaller.terms) {
      if (a <= values.most()) values.add_shifted(sides.larger, a);
      if (!subtracts) continue;
      values.add_shifted(sides.larger, -a);
      if (a < values.least()) continue;
      values.add_each(sides.is_even ? sides.larger.terms : sides.larger.values, a - values.most(), a - values.least(),
                      [=](Whole b) { return a - b; });
    }
  }

  static void add_products(const Sides& sides, Values& values) {
    // 0 times anything is 0, even times a value too large to have been listed.
    if (sides.smaller.has_zero() || sides.larger.has_zero()) values.add(0);
    for (const Whole a : sides.smaller.factors) {
      if (a == 1) values.add_shifted(sides.larger, 0);
      if (a <= 1) continue;
      values.add_each(sides.is_even ? sides.larger.factors : sides.larger.values,
                      static_cast<Whole>(values.least()) / a, static_cast<Whole>(values.most()) / a,
                      [=](Whole b) { return a * b; });
    }
  }

  static void add_quotients(const Sides& sides, Values& values) {
    const std::int64_t least = std::max<std::int64_t>(values.least(), 1);
    const std::span<const Whole> larger = sides.larger.values;
    for (const Whole a : sides.smaller.factors) {
      if (larger.empty() || larger.back() < least * a) break;
      if (a > 1) add_quotients(between<Whole>(larger, least * a, values.most() * a), a, values);
    }
    // With whole steps the divisor comes last, though it may be the longest factor.
    for (const Whole a : between<Whole>(sides.smaller.values, least, INT32_MAX)) {
      for (const Whole b : larger) {
        if (b * least > a) break;
        if (b != 0 && a % b == 0) values.add(a / b);
      }
    }
  }

  /// Whether a number divides is too random for the processor to guess, so the multiples are picked out without a
  /// branch. b is a multiple of a just when b * ceil(2^64 / a) wraps round to less than that factor.
  static void add_quotients(std::span<const Whole> dividends, Whole divisor, Values& values) {
    if (dividends.empty()) return;
    const std::uint64_t factor = UINT64_MAX / divisor + 1;
    std::array<Whole, 256> multiples;
    for (std::size_t at = 0; at < dividends.size();) {
      std::size_t count = 0;
      for (const std::size_t end = (std::min)(at + multiples.size(), dividends.size()); at < end; ++at) {
        multiples[count] = dividends[at];
        count += wrapping_product(dividends[at], factor) < factor ? 1U : 0U;
      }
      for (std::size_t i = 0; i < count; ++i) values.add(multiples[i] / divisor);
    }
  }

  const HandNumbering& hands_;
  Range targets_;
  Rules rules_;
  std::vector<std::vector<Set>> lists_;  // [size][number]
};

}  // namespace twentyfour::detail
