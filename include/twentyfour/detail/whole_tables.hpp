// The census of a game whose steps are whole numbers. The hands of a deck have most of their sub-hands in common, so
// each sub-hand's values are listed once, sorted, and a hand only combines two such lists for each way to cut it.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../runner.hpp"
#include "hand_numbering.hpp"
#include "meter.hpp"

namespace twentyfour::detail {

class WholeTables {
 public:
  /// Whether the game is in whole numbers, and all that matter fit 31 bits.
  static bool suit(const HandNumbering& hands, const Range& targets, const Rules& rules) {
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
      charge(std::min<std::uint64_t>(hands.count(size), budget.memory) * 2 * sizeof(List));
      std::vector<List>& lists = lists_[size];
      lists.resize(static_cast<std::size_t>(hands.count(size)));
      const auto most = static_cast<Whole>(ceiling(hands, targets, size));
      run((lists.size() + lists_per_task - 1) / lists_per_task, [&](std::size_t task) {
        Meter(budget).work();
        Gatherer values;
        for (std::size_t i = task * lists_per_task; i < std::min(lists.size(), (task + 1) * lists_per_task); ++i) {
          each_value(hands.draw(i, size), most, [&](Whole value) { values.add(value); });
          lists[i] = values.take(rules.steps != Steps::positive, most);
          charge(lists[i].size() * sizeof(Whole));
        }
      });
    }
  }

  /// Sets `reached[i]` to whether the hand makes the range's `i`th target.
  void reach(const Draw& hand, std::vector<std::uint8_t>& reached) const {
    const auto last = static_cast<Whole>(targets_.last);
    reached.assign(last + 2, 0);
    each_value(hand, last, [marks = reached.data()](Whole value) { marks[value] = 1; });
    if (rules_.steps == Steps::positive) reached[0] = 0;
    reached.pop_back();
    reached.erase(reached.begin(), reached.begin() + static_cast<std::ptrdiff_t>(targets_.first));
  }

 private:
  using Whole = std::uint32_t;
  using List = std::vector<Whole>;
  static constexpr std::size_t lists_per_task = 16;

  /// Collects values without repeats. Most are small, and a bitmap sorts those for free.
  class Gatherer {
   public:
    void add(Whole value) {
      if (value < 64 * words) {
        bits_[value / 64] |= std::uint64_t{1} << value % 64;
      } else {
        large_.push_back(value);
      }
    }

    List take(bool with_zero, Whole most) {
      if (!with_zero) bits_[0] &= ~std::uint64_t{1};
      small_.clear();
      for (Whole word = 0; word < words; ++word) {
        for (std::uint64_t& bits = bits_[word]; bits != 0; bits &= bits - 1) {
          small_.push_back(word * 64 + static_cast<Whole>(std::countr_zero(bits)));
        }
      }
      std::sort(large_.begin(), large_.end());
      small_.insert(small_.end(), large_.begin(), std::unique(large_.begin(), large_.end()));
      large_.clear();
      return {small_.begin(), std::upper_bound(small_.begin(), small_.end(), most)};
    }

   private:
    static constexpr Whole words = 2048;
    std::vector<std::uint64_t> bits_ = std::vector<std::uint64_t>(words);
    List small_;
    List large_;
  };

  /// The largest value of a sub-hand that matters: it can make no more, or the other cards cannot bring more down to a
  /// target. Both follow from the overflow bound.
  static double ceiling(const HandNumbering& hands, const Range& targets, std::size_t size) {
    const double growth = static_cast<double>(hands.cards().back()) + 1;
    double makes = 1;
    double helps = static_cast<double>(targets.last) + 1;
    for (std::size_t card = 0; card < hands.hand_size(); ++card) (card < size ? makes : helps) *= growth;
    return std::min(makes, helps);
  }

  /// Marks each value up to `most` that `hand` makes. To spare a branch, `most + 1` is marked for "none".
  template <class Mark>
  void each_value(const Draw& hand, Whole most, Mark mark) const {
    if (hand.size == 1) return mark(static_cast<Whole>(std::min<std::int64_t>(hands_.cards()[hand.piles[0]], most + 1)));
    unsigned repeats = 0;
    for (std::size_t i = 1; i < hand.size; ++i) repeats |= static_cast<unsigned>(hand.piles[i] == hand.piles[i - 1]) << i;
    for (unsigned chosen = 1; chosen < 1U << hand.size; ++chosen) {
      if ((chosen & repeats & ~(chosen << 1)) != 0) continue;  // Of equal cards, the first are taken.
      std::array<std::size_t, 2> sizes{};
      std::array<std::uint64_t, 2> numbers{};
      for (std::size_t i = 0; i < hand.size; ++i) {
        const unsigned side = chosen >> i & 1;
        numbers[side] += hands_.weight(hand.piles[i], ++sizes[side]);
      }
      if (sizes[1] > sizes[0] || (sizes[1] == sizes[0] && numbers[1] > numbers[0])) continue;
      combine(lists_[sizes[1]][static_cast<std::size_t>(numbers[1])], lists_[sizes[0]][static_cast<std::size_t>(numbers[0])], most, mark,
              rules_.any_cards && sizes[1] == 1);
    }
  }

  /// The lists are sorted, so each operation visits only the stretch of `large` that stays within `most`.
  template <class Mark>
  void combine(const List& small, const List& large, Whole most, Mark mark, bool leave_out_small) const {
    const Operations operations = rules_.operations;
    const Whole* const end = large.data() + large.size();
    const auto each_up_to = [&](std::int64_t limit, const Whole* from, auto visit) {
      for (; from != end && *from <= limit; ++from) visit(*from);
    };
    // 0 times anything is 0, even times a value too large to have been listed.
    const auto has_zero = [](const List& list) { return !list.empty() && list[0] == 0; };
    if (operations.multiply && (has_zero(small) || has_zero(large))) mark(0);
    if (leave_out_small) each_up_to(most, large.data(), mark);

    for (const Whole a : small) {
      const std::int64_t wide = a;
      if (operations.add) each_up_to(most - wide, large.data(), [&](Whole b) { mark(a + b); });
      if (operations.subtract) {
        const Whole* from = a > most ? std::lower_bound(large.data(), end, a - most) : large.data();
        each_up_to(most + wide, from, [&](Whole b) { mark(a > b ? a - b : b - a); });
      }
      if (a == 0) continue;
      if (operations.multiply) each_up_to(most / a, large.data(), [&](Whole b) { mark(a * b); });
      if (operations.divide) {
        const double reciprocal = 1.0 / a;
        const Whole* from = large.data() + has_zero(large);
        for (; from != end && *from < a; ++from) mark(a % *from == 0 ? std::min(a / *from, most + 1) : most + 1);
        each_up_to(most * wide, from, [&](Whole b) {
          const auto quotient = static_cast<Whole>(static_cast<std::int64_t>(b * reciprocal + 0.5));
          mark(quotient * a == b ? quotient : most + 1);
        });
      }
    }
  }

  const HandNumbering& hands_;
  Range targets_;
  Rules rules_;
  std::vector<std::vector<List>> lists_;  // [size][number]
};

}  // namespace twentyfour::detail
