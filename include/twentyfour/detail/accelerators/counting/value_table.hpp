// The table of one sub-hand: its values, each with its counts or its last steps. value_tables.hpp fills it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include "../../number/keyed.hpp"
#include "../../support/function_ref.hpp"
#include "../../support/hash_index.hpp"
#include "../sub_hands.hpp"
#include "../value_screen.hpp"
#include "counts.hpp"

namespace twentyfour::detail {

/// The last step of a form: an entry of the smaller side of a cut, and one of the rest.
struct LastStep {
  std::uint16_t side;  // The smaller one.
  Operation operation;
  bool smaller_is_left;
  NodeId smaller;
  NodeId larger;
  std::uint32_t next = 0;  // The step to the same value that was found before it, from 1.
};

/// Its entries are numbered from 1, so that 0 can stand for none.
template <class Int>
struct ValueTable {
  using Value = Fraction<Int>;

  /// A value and its negative go through the screen together.
  struct Magnitude {
    double rough;
    std::array<NodeId, 2> entries;
  };
  struct Origin {
    std::uint32_t last_step = 0;
    unsigned families = 0;  // A bit for each `Family` that a form of it may have.
  };

  bool is_complete = false;     // It has all the values of its sub-hand, and not just those that were asked for.
  std::optional<Meter> branch;  // Its own, if another thread may fill it.
  Meter& meter;
  MeteredVector<Value> values{meter};
  MeteredVector<Origin> origins{meter};
  MeteredVector<Counts> counts{meter};
  MeteredVector<std::uint64_t> with_zeros{meter};  // For `Kept::classes`: of an entry's sums, those with a term of 0.
  MeteredVector<std::uint8_t> allowances{meter};  // For `Kept::parentheses`: the most that an entry was asked for with.
  MeteredVector<LastStep> steps{meter};
  MeteredVector<Magnitude> magnitudes{meter};
  HashIndex index{meter};
  ValueScreen screen{meter};

  ValueTable(Meter& trunk, bool is_threaded) : meter(is_threaded ? branch.emplace(Meter::Branch{trunk}) : trunk) {}

  [[nodiscard]] const Value& value(NodeId entry) const { return values[entry - 1]; }

  // A value that is passed to a call goes through memory. Inlining these saves six cards a sixth of their time.
  [[nodiscard, gnu::always_inline]] NodeId find(const Keyed<Int>& key) const {
    return index.find(key.hash(), [&](NodeId entry) { return key.equals(value(entry)); });
  }
  /// The entry of a value, which may be there already.
  [[gnu::always_inline]] NodeId add(const Value& value) {
    const Keyed<Int> key(value);
    if (const NodeId known = find(key)) return known;
    values.push_back(key.value());
    index.insert(key.hash(), next_id(values));
    return next_id(values);
  }

  void reserve(std::size_t entries, bool counting) {
    index.reserve(entries);
    values.reserve(entries);
    origins.reserve(entries);
    counting ? counts.reserve(entries) : steps.reserve(entries);
  }

  /// Drops the other entries, and gives their memory back.
  void keep_first(std::size_t kept) {
    if (kept < values.size()) {
      values.shrink_to(kept);
      origins.shrink_to(kept);
      counts.shrink_to(kept);
      with_zeros.shrink_to(kept);
    }
    magnitudes.shrink_to(0);  // `seal` lists them again.
    index.clear();
    if (kept > 0) index.reserve(kept);
    for (NodeId entry = 1; entry <= kept; ++entry) index.insert(Keyed<Int>(value(entry)).hash(), entry);
  }

  /// Moves the steps to each value next to each other. While the table is fresh in the cache, that is cheap. Following
  /// a scattered list later would wait for memory at every step, a tenth of the time for all solutions of eight
  /// cards.
  void compact_steps() {
    if (steps.size() < 1024) return;
    MeteredVector<LastStep> in_order(meter);
    in_order.reserve(steps.size());
    for (Origin& origin : origins) {
      std::uint32_t* link = &origin.last_step;
      while (*link != 0) {
        LastStep& moved = in_order.push_back(steps[*link - 1]);
        *link = next_id(in_order);
        link = &moved.next;
      }
    }
    steps.swap(in_order);
  }

  /// After the last value is added: fills in the magnitudes and the screen.
  void seal(bool has_negatives) {
    magnitudes.clear();
    magnitudes.reserve(values.size());
    for (NodeId entry = 1; entry <= values.size(); ++entry) {
      const Value& each = value(entry);
      const NodeId opposite =
          has_negatives && each.top != 0 ? find(Keyed<Int>(Value{-each.top, each.bottom})) : no_node;
      if (opposite == no_node || opposite > entry) magnitudes.push_back({rough_size(each), {entry, opposite}});
    }
    screen.reset(magnitudes.size());
    for (const Magnitude& size : magnitudes) screen.mark(size.rough);
  }

  /// Calls `visit(goal, x, open)` for each goal, and each x of `known`, that has `open` questions which this table may
  /// answer.
  void screen_pairs(std::span<const Magnitude> goals, const ValueTable& known, Meter& own_meter,
                    FunctionRef<void(const Magnitude&, const Magnitude&, unsigned)> visit) const {
    if (values.empty()) return;
    for (const Magnitude& goal : goals) {
      own_meter.work(known.magnitudes.size());
      const ValueScreen::Goal rough{goal.rough};
      for (const Magnitude& size : known.magnitudes) {
        if (const unsigned open = screen.open_questions(rough, size.rough); open != 0 || is_checked) [[unlikely]]
          visit(goal, size, open);
      }
    }
  }
};

}  // namespace twentyfour::detail
