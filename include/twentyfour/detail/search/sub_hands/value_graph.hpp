// The search for five cards and more. Pair reduction makes the same values again and again; here a node stands for
// "this sub-hand makes this value" once, with a list of the ways in which two smaller nodes give it.
//
// Small sub-hands are tabulated: every value that they make is listed. Large ones have too many values, so they are
// asked instead. To make t from a small side x and a large side, the large side must make t - x, t + x, x - t, t / x,
// t * x or x / t. Each answer is remembered, since chains of + - or * / ask the same questions in many orders.
#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "../../number/keyed.hpp"
#include "../../puzzle/hash_index.hpp"
#include "../../puzzle/meter.hpp"
#include "../../puzzle/valid_puzzle.hpp"
#include "../questions.hpp"
#include "../sub_hands.hpp"
#include "../visit.hpp"

namespace twentyfour::detail {

struct Way {
  NodeId left;
  NodeId right;
  Operation operation;
  bool swappable;  // The sides differ but are as large, so either may come first in canonical order.
  std::uint32_t next = 0;
};

template <class Int>
class ValueGraph {
 public:
  using Value = Fraction<Int>;

  /// Sub-hands of up to `tabulated` cards are listed, larger ones asked.
  ValueGraph(const ValidPuzzle<Int>& puzzle, std::size_t tabulated, Keep keep, Meter& meter)
      : puzzle_(puzzle),
        tabulated_(tabulated),
        keep_(keep),
        meter_(meter),
        hands_({puzzle.tokens.data(), puzzle.size}),
        tables_(hands_.count(), Table{HashIndex(meter), HashIndex(meter), ValueScreen(meter)}),
        nodes_(meter),
        ways_(meter) {
    nodes_.reserve(128);
    ways_.reserve(128);
    nodes_.push_back({{0, 1}});
    ways_.emplace_back();
    // From 2 on, a sum is no more than a product.
    for (SubHand hand = 1; !puzzle.rule.fractions && hand < hands_.count(); ++hand) {
      for (unsigned places = hands_.places(hand); places != 0; places &= places - 1) {
        const Value& card = puzzle.cards[static_cast<std::size_t>(std::countr_zero(places))];
        tables_[hand].ceiling *= magnitude(card.top) == 1 ? Int(2) : (std::max)(magnitude(card.top), Int(1));
      }
    }
  }

  [[nodiscard]] SubHands& hands() { return hands_; }
  [[nodiscard]] const SubHands& hands() const { return hands_; }
  [[nodiscard]] std::size_t node_count() const { return nodes_.size(); }
  [[nodiscard]] const Value& value(NodeId node) const { return nodes_[node].value; }
  /// The token of a node that is a single card, else 0.
  [[nodiscard]] char card(NodeId node) const { return nodes_[node].card; }

  /// Visits the ways of a node until `visit` returns true, and says whether it did.
  template <class Visit>
  bool each_way(NodeId node, Visit visit) const {
    for (std::uint32_t at = nodes_[node].first_way; at != 0; at = ways_[at].next) {
      if (visit(Way(ways_[at]))) return true;
    }
    return false;
  }

  /// The same for the ways in which two or more cards make `goal`, each as soon as it is found.
  template <class Visit>
  bool each_way(SubHand hand, const Value& goal, Visit visit) {
    if (hands_.size(hand) > tabulated_) return work_back(hand, goal, std::ref(visit));
    return each_way(look_up(table(hand).listed, Keyed<Int>(goal)), visit);
  }

  /// Calls `visit(value, way)` for every way to make anything from two or more cards.
  template <class Visit>
  void each_value(SubHand hand, Visit visit) {
    for (const SubHand side : hands_.splits(hand)) {
      const Split split = split_at(hand, side);
      const Table& smaller = table(split.smaller);
      const Table& larger = table(split.larger);
      for (NodeId s = smaller.begin; s != smaller.end; ++s) {
        const Value x = value(s);
        for (NodeId l = larger.begin; l != larger.end; ++l) {
          meter_.work(operation_cost<Int>);
          each_result(x, Value(value(l)), split.twins, all_questions,
                      [&](const Value& result, Operation operation, bool x_is_left) {
                        if (allowed(operation, result)) visit(result, way_of(split, s, l, operation, x_is_left));
                      });
        }
      }
    }
  }

 private:
  struct Node {
    Value value;
    double size = 0;  // For the screen.
    std::uint32_t first_way = 0;
    char card = 0;
  };

  struct Table {
    HashIndex listed;
    HashIndex asked;  // A question that failed is a node with no way.
    ValueScreen screen;
    NodeId begin = no_node;
    NodeId end = no_node;
    Int ceiling = 1;  // With whole steps, no value is larger.
  };

  struct Split {
    SubHand smaller;
    SubHand larger;
    bool twins;  // Both sides are the same sub-hand, so each pair of values turns up in both orders anyway.
    bool swappable;
  };

  [[nodiscard]] Split split_at(SubHand hand, SubHand side) const {
    const SubHand rest = hand - side;
    return {side, rest, side == rest, side != rest && hands_.size(side) == hands_.size(rest)};
  }

  static Way way_of(const Split& split, NodeId smaller, NodeId larger, Operation operation, bool smaller_is_left) {
    return {smaller_is_left ? smaller : larger, smaller_is_left ? larger : smaller, operation,
            split.swappable && !is_inverse(operation)};
  }

  [[nodiscard]] bool allowed(Operation operation, const Value& value) const {
    return puzzle_.operations.contains(operation) && puzzle_.rule.allows(value);
  }

  [[nodiscard, gnu::always_inline]] NodeId look_up(const HashIndex& index, const Keyed<Int>& key) const {
    return index.find(key.hash(), [&](NodeId node) { return key.equals(value(node)); });
  }

  NodeId add_node(HashIndex& index, const Keyed<Int>& key) {
    if constexpr (!is_bounded<Int>) meter_.charge(digit_bytes_);
    const NodeId node = next_id(nodes_);
    nodes_.push_back({key.value()});
    index.insert(key.hash(), node);
    return node;
  }

  void add_way(NodeId node, Way way) {
    way.next = nodes_[node].first_way;
    if (keep_ == Keep::one_way && way.next != 0) return;
    nodes_[node].first_way = next_id(ways_);
    ways_.push_back(way);
  }

  const Table& table(SubHand hand) {
    if (tables_[hand].end == no_node) tabulate(hand);
    return tables_[hand];
  }

  void tabulate(SubHand hand) {
    // The sides come first, so that this table's nodes are consecutive.
    std::size_t pairs = 0;
    for (const SubHand side : hands_.splits(hand)) {
      const Table& smaller = table(side);
      const Table& larger = table(hand - side);
      pairs += std::size_t{smaller.end - smaller.begin} * (larger.end - larger.begin);
    }
    Table& own = tables_[hand];
    own.listed.reserve(std::min<std::size_t>(2 * pairs, 1U << 16));
    own.begin = next_id(nodes_);
    if (hands_.size(hand) == 1) {
      const auto place = static_cast<std::size_t>(std::countr_zero(hands_.places(hand)));
      nodes_[add_node(own.listed, Keyed<Int>(puzzle_.cards[place]))].card = puzzle_.tokens[place];
    }
    each_value(hand, [&](const Value& result, const Way& way) {
      const Keyed<Int> key(result);
      const NodeId known = look_up(own.listed, key);
      add_way(known != no_node ? known : add_node(own.listed, key), way);
    });
    own.end = next_id(nodes_);
    if constexpr (is_screened<Int>) {
      own.screen.reset(own.end - own.begin);
      for (NodeId node = own.begin; node != own.end; ++node)
        own.screen.mark(nodes_[node].size = rough_size(value(node)));
    }
  }

  NodeId ask(SubHand hand, const Keyed<Int>& key) {
    NodeId node = look_up(tables_[hand].asked, key);
    if (node == no_node) {
      node = add_node(tables_[hand].asked, key);
      work_back(hand, key.value(), [&](const Way& way) {
        add_way(node, way);
        return keep_ == Keep::one_way;
      });
    }
    return nodes_[node].first_way != 0 ? node : no_node;
  }

  /// Few questions have an answer, so an indirect call costs nothing, and this large function is compiled just once.
  using VisitWay = std::function<bool(const Way&)>;

  bool work_back(SubHand hand, const Value& goal, const VisitWay& visit) {
    const double rough = is_screened<Int> ? rough_size(goal) : 0;
    const bool is_safe = ValueScreen::is_safe(rough);
    const std::span<const SubHand> sides = hands_.splits(hand);
    for (const SubHand& side : sides) {
      const Split split = split_at(hand, side);
      const Table& smaller = table(split.smaller);
      const Table* listed = hands_.size(split.larger) <= tabulated_ ? &table(split.larger) : nullptr;
      if (hand == hands_.whole()) meter_.advance(static_cast<std::size_t>(&side - sides.data()), sides.size());
      meter_.work(smaller.end - smaller.begin);
      for (NodeId s = smaller.begin; s != smaller.end; ++s) {
        if constexpr (!is_bounded<Int>) meter_.work(operation_cost<Int>);
        unsigned open = all_questions;
        if (is_screened<Int> && listed != nullptr) {
          open = listed->screen.open_questions(rough, nodes_[s].size, is_safe);
          if (open == 0 && !is_checked) continue;
          open = ValueScreen::with_signs(open, (value(s).top < 0) != (goal.top < 0));
          if constexpr (is_checked) {
            confirm(!each_question(
                goal, value(s), false, all_questions & ~open, unchecked_step,
                [&](const Value& y, auto...) { return look_up(listed->listed, Keyed<Int>(y)) != no_node; }));
          }
        }
        const Value x = value(s);
        const auto needs = [&](const Value& y, Operation operation, bool x_is_left) {
          if (!allowed(operation, y)) return false;
          if (!puzzle_.rule.fractions && magnitude(y.top) > tables_[split.larger].ceiling * y.bottom) return false;
          const Keyed<Int> key(y);
          const NodeId l = listed != nullptr ? look_up(listed->listed, key) : ask(split.larger, key);
          return l != no_node && visit(way_of(split, s, l, operation, x_is_left));
        };
        if (each_question(goal, x, split.twins, open, unchecked_step, needs)) return true;
        if (x.top == 0 && goal.top == 0 && zero_absorbs(s, split, visit)) return true;
      }
    }
    return false;
  }

  /// 0 * y and 0 / y cannot be worked back: they are 0 whatever the other side makes.
  bool zero_absorbs(NodeId zero, const Split& split, const VisitWay& visit) {
    if (!puzzle_.operations.multiply) return false;
    const Table& larger = table(split.larger);
    for (NodeId l = larger.begin; l != larger.end; ++l) {
      if (visit(Way{l, zero, Operation::multiply, split.swappable})) return true;
      const bool divides = puzzle_.operations.divide && !split.twins && value(l).top != 0;
      if (divides && visit(Way{zero, l, Operation::divide, false})) return true;
    }
    return false;
  }

  const ValidPuzzle<Int>& puzzle_;
  std::size_t tabulated_;
  Keep keep_;
  Meter& meter_;
  std::size_t digit_bytes_ = puzzle_.digit_bytes();
  SubHands hands_;
  std::vector<Table> tables_;
  MeteredVector<Node> nodes_;
  MeteredVector<Way> ways_;
};

}  // namespace twentyfour::detail
