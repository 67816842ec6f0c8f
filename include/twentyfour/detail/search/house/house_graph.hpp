// The search under house rules, for any set of operations. As in sub_hands/value_graph.hpp, a node stands for "this
// sub-hand makes this value", small sub-hands are tabulated, and large ones are asked. Here a sub-hand is a sequence of
// cards, values are in lowest terms, and all that is known of an operation is `MoveRule::play` and `other_operands`.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "../../puzzle/hash_index.hpp"
#include "../visit.hpp"
#include "other_operand.hpp"

namespace twentyfour::detail {

/// The last step of a way to a value. A numeral has none: it is a `join`, whose `left` is its number in a list.
struct Link {
  NodeId left;
  NodeId right;
  Operation operation;
  std::uint32_t next = 0;
};

template <class Int>
class HouseGraph {
 public:
  using Value = Fraction<Int>;
  /// Each returns true to end the search.
  using VisitLink = std::function<bool(const Link&)>;
  using VisitValue = std::function<bool(const Value&, const Link&)>;

  struct SubHand {
    Code cards;
    HashIndex listed;
    HashIndex asked;     // A question that failed is a node with no link.
    std::string digits;  // Sorted, if the cards can be joined.
    std::vector<std::array<SubHand*, 2>> cuts = {};
    NodeId begin = no_node;
    NodeId end = no_node;
  };

  /// Sub-hands of up to `tabulated` cards are listed, larger ones asked.
  HouseGraph(const ValidPuzzle<Int>& puzzle, std::size_t tabulated, Keep keep, Meter& meter)
      : puzzle_(puzzle),
        rule_(puzzle.moves),
        tabulated_(tabulated),
        keep_(keep),
        meter_(meter),
        nodes_(1, Node{}, meter),
        links_(1, Link{}, meter) {
    for (const Operation operation : all_operations) {
      if (!puzzle.operations.contains(operation)) continue;
      (is_unary(operation) ? unary_ : binary_).push_back({operation, false});
      if (!is_unary(operation) && !commutes(operation) && !puzzle.in_order) binary_.push_back({operation, true});
    }
  }

  [[nodiscard]] const Code& numeral(const Link& link) const { return numerals_[link.left]; }

  SubHand& sub_hand(const Code& cards) {
    if (const auto known = hands_.find(cards); known != hands_.end()) return known->second;
    SubHand made{cards, HashIndex(meter_), HashIndex(meter_), {}};
    if (std::all_of(cards.begin(), cards.end(),
                    [&](char card) { return (puzzle_.joinable >> place_of(card) & 1) != 0; })) {
      for (const char card : cards) append_digits(made.digits, puzzle_.cards[place_of(card)].top);
      std::sort(made.digits.begin(), made.digits.end());
    }
    return hands_.emplace(cards, std::move(made)).first->second;
  }

  bool each_link(NodeId node, const VisitLink& visit) const {
    for (std::uint32_t at = nodes_[node].first_link; at != 0; at = links_[at].next) {
      if (visit(Link(links_[at]))) return true;
    }
    return false;
  }

  /// The ways in which a sub-hand makes `goal`, each as soon as it is found.
  bool each_link(SubHand& hand, const Value& goal, const VisitLink& visit) {
    return is_listed(hand) ? each_link(find(hand, goal), visit) : work_back(hand, goal, visit);
  }

  /// Every way to make anything, with no table of it.
  bool each_value(SubHand& hand, const VisitValue& visit) {
    const VisitValue with_runs = [&](const Value& value, const Link& link) {
      return visit(value, link) || std::any_of(unary_.begin(), unary_.end(), [&](const Turn& turn) {
               const std::optional<Value> made = rule_.play(turn.operation, value, value);
               const NodeId node = made ? loose_node(value, link) : no_node;
               return made && with_runs(*made, {node, node, turn.operation});
             });
    };
    return each_step(hand, with_runs);
  }

 private:
  struct Node {
    Value value;
    std::uint32_t first_link = 0;
  };

  struct Turn {
    Operation operation;
    bool swapped;
  };

  static bool same(const Value& a, const Value& b) { return a.top == b.top && a.bottom == b.bottom; }
  static std::uint64_t hash(const Value& value) {
    return hash_with(scrambled(residue(value.top)), residue(value.bottom));
  }

  [[nodiscard]] bool is_listed(const SubHand& hand) const {
    return hand.end != no_node || hand.cards.size() <= (std::max)(tabulated_, std::size_t{1});
  }

  /// Even cuts come first: they find most solutions for least work.
  const auto& cuts(SubHand& hand) {
    const std::size_t size = hand.cards.size();
    for (std::size_t side = hand.cuts.empty() ? size / 2 : 0; side > 0; --side) {
      const auto add = [&](const Code& first, const Code& second) {
        const std::array cut{&sub_hand(first), &sub_hand(second)};
        if (std::find(hand.cuts.begin(), hand.cuts.end(), cut) == hand.cuts.end()) hand.cuts.push_back(cut);
      };
      for (const std::size_t at : {side, size - side}) {
        if (puzzle_.in_order) add(hand.cards.substr(0, at), hand.cards.substr(at));
      }
      for (unsigned chosen = 1; !puzzle_.in_order && chosen < 1U << size; ++chosen) {
        if (static_cast<std::size_t>(std::popcount(chosen)) != side) continue;
        std::array<Code, 2> sides;
        for (std::size_t i = 0; i < size; ++i) sides[chosen >> i & 1] += hand.cards[i];
        add((std::min)(sides[0], sides[1]), (std::max)(sides[0], sides[1]));
      }
    }
    return hand.cuts;
  }

  /// The whole sub-hand as one number.
  bool each_numeral(const SubHand& hand, const VisitValue& visit) {
    if (hand.cards.size() > 1 && hand.digits.empty()) return false;
    Code cards = hand.cards;
    do {
      meter_.work(8 * operation_cost<Int>);
      Code code(1, cards[0]);
      std::optional<Value> value = puzzle_.cards[place_of(cards[0])];
      for (std::size_t i = 1; i < cards.size() && value; ++i) {
        value = rule_.play(Operation::join, *value, puzzle_.cards[place_of(cards[i])]);
        (code += cards[i]) += token(Operation::join);
      }
      if (!value) continue;
      meter_.charge(2 * sizeof(Code));
      numerals_.push_back(std::move(code));
      if (visit(*value, {static_cast<NodeId>(numerals_.size() - 1), no_node, Operation::join})) return true;
    } while (!puzzle_.in_order && std::next_permutation(cards.begin(), cards.end()));
    return false;
  }

  /// Every way that ends in no root or factorial.
  bool each_step(SubHand& hand, const VisitValue& visit) {
    if (each_numeral(hand, visit)) return true;
    for (const auto& [first, second] : cuts(hand)) {
      tabulate(*first);
      tabulate(*second);
      for (NodeId a = first->begin; a != first->end; ++a) {
        for (NodeId b = second->begin; b != second->end; ++b) {
          if (each_turn(a, b, visit)) return true;
        }
      }
    }
    return false;
  }

  bool each_turn(NodeId a, NodeId b, const VisitValue& visit) {
    meter_.work(8 * operation_cost<Int>);
    return std::any_of(binary_.begin(), binary_.end(), [&](const Turn& turn) {
      const Link link{turn.swapped ? b : a, turn.swapped ? a : b, turn.operation};
      const std::optional<Value> made = rule_.play(turn.operation, nodes_[link.left].value, nodes_[link.right].value);
      return made && visit(*made, link);
    });
  }

  void tabulate(SubHand& hand) {
    if (hand.end != no_node) return;
    // The sides come first, so that this table's nodes are consecutive.
    for (const auto& cut : cuts(hand)) {
      for (SubHand* side : cut) tabulate(*side);
    }
    hand.begin = next_id(nodes_);
    const VisitValue keep = [&](const Value& value, const Link& link) {
      const NodeId known = look_up(hand.listed, value);
      add_link(known != no_node ? known : add_node(hand.listed, value), link);
      return false;
    };
    each_step(hand, keep);
    for (NodeId node = hand.begin; node != nodes_.size(); ++node) {
      meter_.work(operation_cost<Int>);
      for (const Turn& turn : unary_) {
        if (const auto made = rule_.play(turn.operation, nodes_[node].value, nodes_[node].value))
          keep(*made, {node, node, turn.operation});
      }
    }
    hand.end = next_id(nodes_);
  }

  NodeId find(SubHand& hand, const Value& goal) {
    if (is_listed(hand)) {
      tabulate(hand);
      return look_up(hand.listed, goal);
    }
    NodeId node = look_up(hand.asked, goal);
    if (node == no_node) {
      node = add_node(hand.asked, goal);
      work_back(hand, goal, [this, node](const Link& link) {
        add_link(node, link);
        return keep_ == Keep::one_way;
      });
    }
    return nodes_[node].first_link != 0 ? node : no_node;
  }

  bool work_back(SubHand& hand, const Value& goal, const VisitLink& visit) {
    const VisitValue if_goal = [&](const Value& value, const Link& link) { return same(value, goal) && visit(link); };
    if (!hand.digits.empty() && is_joinable(goal)) {
      std::string digits;
      append_digits(digits, goal.top);
      std::sort(digits.begin(), digits.end());
      if (digits == hand.digits && each_numeral(hand, if_goal)) return true;
    }
    for (const auto& cut : cuts(hand)) {
      if (hand.cards.size() == puzzle_.size)
        meter_.advance(static_cast<std::size_t>(&cut - hand.cuts.data()), hand.cuts.size());
      const bool knows_first = cut[0]->cards.size() <= cut[1]->cards.size();
      SubHand& known = *cut[knows_first ? 0 : 1];
      tabulate(known);
      for (NodeId node = known.begin; node != known.end; ++node) {
        meter_.work(8 * operation_cost<Int>);
        for (const auto [operation, swapped] : binary_) {
          if (complete(operation, node, knows_first != swapped, *cut[knows_first ? 1 : 0], goal, visit)) return true;
        }
      }
    }
    return std::any_of(unary_.begin(), unary_.end(), [&](const Turn& turn) {
      const std::optional<Value> operand = only_operand(rule_, turn.operation, goal);
      const NodeId node = operand && rule_.allows(*operand) && !same(*operand, goal) ? find(hand, *operand) : no_node;
      return node != no_node && visit({node, node, turn.operation});
    });
  }

  /// Visits each step from `known`, and a value of the `other` sub-hand, to `goal`.
  bool complete(Operation operation, NodeId known, bool is_left, SubHand& other, const Value& goal,
                const VisitLink& visit) {
    const auto link_to = [&](NodeId node) { return Link{is_left ? known : node, is_left ? node : known, operation}; };
    const Operands<Int> wanted = other_operands(rule_, operation, goal, nodes_[known].value, is_left);
    for (const std::optional<Value>& value : wanted.values) {
      const NodeId node = value && rule_.allows(*value) ? find(other, *value) : no_node;
      if (node != no_node && visit(link_to(node))) return true;
    }
    if (!wanted.are_many) return false;
    const auto try_node = [&](NodeId node) {
      meter_.work(operation_cost<Int>);
      const Link link = link_to(node);
      const std::optional<Value> made = rule_.play(operation, nodes_[link.left].value, nodes_[link.right].value);
      return made && same(*made, goal) && visit(link);
    };
    if (keep_ == Keep::one_way && !is_listed(other)) {
      for (const NodeId node : some_nodes(other.cards)) {
        if (try_node(node)) return true;
      }
    }
    tabulate(other);
    for (NodeId node = other.begin; node != other.end; ++node) {
      if (try_node(node)) return true;
    }
    return false;
  }

  /// A few values of a sub-hand whose table might not fit in memory.
  std::vector<NodeId> some_nodes(const Code& cards) {
    SubHand& last = sub_hand(cards.substr(cards.size() - 1));
    tabulate(last);
    if (cards.size() == 1) return {last.begin};
    std::vector<NodeId> nodes;
    for (const NodeId before : some_nodes(cards.substr(0, cards.size() - 1))) {
      if (nodes.size() > 8) break;
      each_turn(before, last.begin, [&](const Value& value, const Link& link) {
        nodes.push_back(loose_node(value, link));
        return false;
      });
    }
    return nodes;
  }

  [[nodiscard]] NodeId look_up(const HashIndex& index, const Value& value) const {
    return index.find(hash(value), [&](NodeId node) { return same(nodes_[node].value, value); });
  }

  NodeId new_node(const Value& value) {
    if constexpr (!is_bounded<Int>) meter_.charge(digit_bytes_);
    nodes_.push_back({value});
    return next_id(nodes_) - 1;
  }

  NodeId add_node(HashIndex& index, const Value& value) {
    const NodeId node = new_node(value);
    index.insert(hash(value), node);
    return node;
  }

  /// One that is in no table.
  NodeId loose_node(const Value& value, const Link& link) {
    const NodeId node = new_node(value);
    add_link(node, link);
    return node;
  }

  void add_link(NodeId node, Link link) {
    link.next = nodes_[node].first_link;
    if (keep_ == Keep::one_way && link.next != 0) return;
    nodes_[node].first_link = next_id(links_);
    links_.push_back(link);
  }

  const ValidPuzzle<Int>& puzzle_;
  MoveRule rule_;
  std::size_t tabulated_;
  Keep keep_;
  Meter& meter_;
  std::size_t digit_bytes_ = puzzle_.digit_bytes();
  std::vector<Turn> unary_;
  std::vector<Turn> binary_;
  std::map<Code, SubHand> hands_;
  std::vector<Code> numerals_;
  MeteredVector<Node> nodes_;
  MeteredVector<Link> links_;
};

}  // namespace twentyfour::detail
