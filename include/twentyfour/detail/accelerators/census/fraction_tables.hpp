// The census of a game whose steps may be fractions. Each sub-hand's values are listed once for all hands, without
// their signs, which can always be moved. A hand then tries every last step in floating point, and only one that comes
// near a target that it has not made yet is worked out exactly.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "../../deck/hand_numbering.hpp"
#include "../../number/keyed.hpp"
#include "../../support/float_environment.hpp"
#include "../../support/hash_index.hpp"
#include "../../support/share.hpp"
#include "../value_screen.hpp"

namespace twentyfour::detail {

class FractionTables {
 public:
  /// Throws `GaveUp` if the lists outgrow the budget.
  FractionTables(const HandNumbering& hands, const Range& targets, const Rules& rules, const Budget& budget,
                 const Runner& runner)
      : hands_(hands), targets_(targets), allowed_(rules.operations), lists_(hands.hand_size()) {
    std::atomic<std::uint64_t> bytes = 0;
    for (std::size_t size = 1; size < hands.hand_size(); ++size) {
      if ((bytes += std::min<std::uint64_t>(hands.count(size), budget.memory) * sizeof(Values)) > budget.memory)
        throw GaveUp(Stop::memory);
      std::vector<Values>& lists = lists_[size];
      lists.resize(static_cast<std::size_t>(hands.count(size)));
      share(runner, (lists.size() + 15) / 16, [&](std::size_t task) {
        const FloatEnvironment floats;
        Meter meter(budget);
        for (std::size_t i = task * 16; i < (std::min)(lists.size(), task * 16 + 16); ++i) {
          lists[i] = tabulate(hands.draw(i, size), meter);
          if ((bytes += std::uint64_t{lists[i].all.size()} * sizeof(Entry)) > budget.memory) throw GaveUp(Stop::memory);
        }
      });
    }
  }

  /// Lists the places in the range of the targets that the hand does not make.
  void list_missed(const Draw& hand, std::vector<std::size_t>& missed) const {
    // A place at each end, which counts as reached, stands for all that is out of range.
    std::size_t missing = targets_.size();
    std::vector<std::uint8_t> reached(missing + 2);
    reached.front() = reached.back() = 1;
    // A sum is cut at its shortest term, which is no sum. Nor is the rest, unless it has room for two terms as long.
    hands_.each_cut(hand, [&](std::size_t side, std::uint64_t smaller, std::uint64_t larger) {
      const Values& first = lists_[side][static_cast<std::size_t>(smaller)];
      const Values& rest = lists_[hand.size - side][static_cast<std::size_t>(larger)];
      const bool is_one_part = hand.size < 3 * side;
      for (const Entry& x : first.terms())
        missing -= mark_with<true>(x, is_one_part ? rest.terms() : rest.all, reached);
      for (const Entry& x : first.factors())
        missing -= mark_with<false>(x, is_one_part ? rest.factors() : rest.all, reached);
      return missing == 0;
    });
    for (std::size_t i = 0; missed.size() < missing; ++i) {
      if (reached[i + 1] == 0) missed.push_back(i);
    }
  }

 private:
  using Value = Fraction<std::int64_t>;

  struct Entry {
    double rough;
    std::int32_t top;
    std::int32_t bottom;

    static Entry of(const Value& value) {
      return {rough_size(value), narrowed<std::int32_t>(value.top), narrowed<std::int32_t>(value.bottom)};
    }
    [[nodiscard]] Value value() const { return {top, bottom}; }
  };

  /// First the values that only a sum makes, and last those that only a product does.
  struct Values {
    std::vector<Entry> all;
    std::size_t only_sums = 0;
    std::size_t sums = 0;

    [[nodiscard]] std::span<const Entry> terms() const { return std::span(all).subspan(only_sums); }
    [[nodiscard]] std::span<const Entry> factors() const { return std::span(all).first(sums); }
  };

  template <class Visit>
  [[gnu::always_inline]] void each_step(const Entry& x, const Entry& y, Visit visit) const {
    each_result(x.value(), y.value(), false, all_questions,
                [&](const Value& result, Operation operation, bool /*x_is_left*/) TWENTYFOUR_INLINE_LAMBDA {
                  if (result.top >= 0 && allowed_.contains(operation)) visit(result, operation);
                });
  }

  /// Both return how many targets are new.
  template <bool Adds>
  std::size_t mark_with(const Entry& x, std::span<const Entry> others, std::vector<std::uint8_t>& reached) const {
    const double origin = static_cast<double>(targets_.first - 1);
    const std::uint64_t end = reached.size() - 1;
    const std::uint8_t* const marks = reached.data();
    const auto is_known = [&](double value) {
      // Adding this rounds to 14 bits of fraction. Rotated, all but a whole number in range lands past the end.
      constexpr double shifter = 0x1p38;
      const double shifted = (value - origin) + shifter;
      std::uint64_t place = 0;
      std::memcpy(&place, &shifted, sizeof place);
      return marks[(std::min)(std::rotr(place ^ (std::uint64_t{1023 + 38} << 52), 14), end)];
    };
    const double a = x.rough;
    const double inverse = 1 / a;
    std::size_t count = 0;
    for (const Entry& y : others) {
      const double b = y.rough;
      const int known = Adds ? is_known(a + b) & is_known(std::abs(a - b))
                             : is_known(a * b) & is_known(a / b) & is_known(b * inverse);
      if (known == 0) [[unlikely]]
        count += mark(x, y, &reached[1]);
      if constexpr (is_checked) {
        each_step(x, y, [&](const Value& result, Operation operation) {
          const std::optional<std::size_t> place = place_in_range(result);
          confirm((operation <= Operation::subtract) != Adds || !place || marks[*place + 1] != 0);
        });
      }
    }
    return count;
  }

  [[nodiscard]] std::optional<std::size_t> place_in_range(const Value& value) const {
    const std::int64_t whole = value.top / value.bottom;
    if (whole * value.bottom != value.top || whole < targets_.first || whole > targets_.last) return std::nullopt;
    return static_cast<std::size_t>(whole - targets_.first);
  }

  std::size_t mark(const Entry& x, const Entry& y, std::uint8_t* marks) const {
    std::size_t count = 0;
    each_step(x, y, [&](const Value& result, Operation /*any*/) TWENTYFOUR_INLINE_LAMBDA {
      if (const auto place = place_in_range(result)) count += std::exchange(marks[*place], 1) ^ 1U;
    });
    return count;
  }

  /// Whether one more card can make a whole number of a value: the last of the lists is combined with nothing else.
  [[nodiscard]] bool may_matter(const Value& value) const {
    const std::int64_t card = hands_.cards().back();
    const std::int64_t common = common_factor(value.top, value.bottom);
    const auto is_short = [&](std::int64_t a, std::int64_t b) {
      return a <= card * common && b <= targets_.last * common;
    };
    return common == value.bottom || hands_.cards().front() == 0 || is_short(value.bottom, value.top) ||
           is_short(value.top, value.bottom);
  }

  [[nodiscard]] Values tabulate(const Draw& hand, Meter& meter) const {
    MeteredVector<Value> values(meter);
    HashIndex index(meter);
    index.reserve(hand.size < 4 ? 64 : 1024);
    if (hand.size == 1) return {{Entry::of({hands_.cards()[hand.piles[0]], 1})}, 0, 1};
    std::vector<std::uint8_t> families;  // 1 for a sum, 2 for a product, or both.
    hands_.each_cut(hand, [&](std::size_t side, std::uint64_t smaller, std::uint64_t larger) {
      const std::vector<Entry>& others = lists_[hand.size - side][static_cast<std::size_t>(larger)].all;
      for (const Entry& x : lists_[side][static_cast<std::size_t>(smaller)].all) {
        meter.work(others.size());
        for (const Entry& y : others) {
          each_step(x, y, [&](const Value& result, Operation operation) TWENTYFOUR_INLINE_LAMBDA {
            const Keyed<std::int64_t> key(result);
            NodeId known = index.find(key.hash(), [&](NodeId each) { return key.equals(values[each - 1]); });
            if (known == no_node) {
              values.push_back(result);
              families.push_back(0);
              index.insert(key.hash(), known = next_id(values));
            }
            families[known - 1] |= operation <= Operation::subtract ? 1 : 2;
          });
        }
      }
      return false;
    });
    Values list;
    for (const int family : {1, 3, 2}) {
      list.only_sums = std::exchange(list.sums, list.all.size());
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (families[i] == family && (hand.size + 1 < hands_.hand_size() || may_matter(values[i])))
          list.all.push_back(Entry::of(values[i]));
      }
    }
    list.all.shrink_to_fit();
    return list;
  }

  const HandNumbering& hands_;
  Range targets_;
  Operations allowed_;
  std::vector<std::vector<Values>> lists_;  // [size][number]
};

}  // namespace twentyfour::detail
