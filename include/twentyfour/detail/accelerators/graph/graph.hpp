// The sub-hand graph. Pair reduction makes the same values again and again: with 1 2 3 4 5 6, it reaches 1 + 2 + 3 = 6
// and 1 * 2 * 3 = 6 by many paths, and searches on from each. Here a node stands for "this sub-hand makes this value"
// just once, with a list of the ways in which smaller nodes give it. That is dynamic programming over subsets:
//
//     values(hand) = its numerals, and { x op y : (A, B) a cut of the hand, x in values(A), y in values(B) }
//
// Small sub-hands are tabulated: every value that they make is listed. Large ones have too many values, so they are
// asked instead, which is meet in the middle. To make 24 from 3 3 8 8 with the 8 cut off, 3 3 8 must make 16, 32, 3,
// 192, 1/3 or -16; and it does make 1/3. Each answer is memoized, since chains of + - or * / ask the same in many
// orders.
//
// What the operations are is up to `Arithmetic` (arithmetic.hpp), and sub_hands.hpp lists the cuts. Both directions are
// pruned by height (heights.hpp).
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "../../support/function_ref.hpp"
#include "../../support/hash_index.hpp"
#include "../heights.hpp"
#include "arithmetic.hpp"

namespace twentyfour::detail {

/// Whether every way to a value is wanted, or just one.
enum class Keep { all_ways, one_way };

struct GraphScope {
  std::size_t depth;  // For the whole hand, sub-hands of up to so many cards, and at least one, are tabulated.
  Keep keep;
  std::int64_t least_height = 0;  // Of the values that are wanted of a solution. Lower ones may be missed.
};

/// The last step of a way to a value. A unary one has its operand on both sides.
struct Way {
  NodeId left;
  NodeId right;
  Action action;
  bool has_twins = false;  // Both operands are of the same sub-hand.
  std::uint32_t next = 0;  // In the list of its node.

  /// A numeral has no last step. Then `left` is its index in a list.
  [[nodiscard]] bool is_numeral() const { return right == no_node; }
};

template <class Arithmetic>
class Graph {
 public:
  using Value = typename Arithmetic::Value;
  /// Returns true to end the search. Few questions have an answer, so the indirect call costs nothing.
  using VisitWay = FunctionRef<bool(const Way&)>;

  Graph(const ValidPuzzle<IntOf<Value>>& puzzle, const GraphScope& scope, Meter& meter)
      : most_depth_(scope.depth),
        keep_(scope.keep),
        meter_(meter),
        digit_bytes_(puzzle.digit_bytes()),
        has_joins_(puzzle.joinable != 0 && puzzle.numeral_rules.joins),
        hands_(puzzle),
        ceilings_(puzzle, hands_),
        floor_(ceilings_.apply() ? static_cast<double>(scope.least_height) / ceilings_.growth(hands_.whole()) : 0),
        arithmetic_(puzzle),
        builder_(puzzle.template numerals<Value>()),
        nodes_of_(meter),
        nodes_(meter),
        ways_(meter),
        numerals_(meter) {
    nodes_of_.reserve(hands_.count());
    while (nodes_of_.size() < hands_.count())
      nodes_of_.push_back({HashIndex(meter), HashIndex(meter), ValueScreen(meter)});
    // Room for the nodes that so many sub-hands are likely to have. Growing to it takes a quarter of a search of ten
    // cards.
    const std::size_t likely = (std::min)(hands_.count() * hands_.count() / 8, meter.room() / 64 / sizeof(Node));
    nodes_.reserve((std::max)(likely, std::size_t{128}));
    ways_.reserve(nodes_.capacity());
    numerals_.reserve(max_cards);
    // Number 0 of each stands for none.
    nodes_.push_back({{0, 1}});
    ways_.push_back({});
  }

  [[nodiscard]] SubHands& hands() { return hands_; }
  [[nodiscard]] bool allows(const Value& value) const { return arithmetic_.allows(value); }
  [[nodiscard]] std::size_t node_count() const { return nodes_.size(); }
  [[nodiscard]] const Value& value(NodeId node) const { return nodes_[node].value; }
  [[nodiscard]] const Way& some_way(NodeId node) const { return ways_[nodes_[node].first_way]; }
  [[nodiscard]] const Code& numeral(const Way& way) const { return numerals_[way.left]; }

  /// Visits the ways of a node until `visit` returns true, and says whether it did.
  template <class Visit>
  bool each_way(NodeId node, Visit visit) const {
    for (std::uint32_t at = nodes_[node].first_way; at != 0; at = ways_[at].next) {
      if (visit(Way(ways_[at]))) return true;  // A copy, since the list may grow meanwhile.
    }
    return false;
  }

  /// The same for the ways in which a sub-hand makes `goal`, each as soon as it is found.
  template <class Visit>
  bool each_way(SubHand hand, const Value& goal, Visit visit) {
    deepen_for(hand);
    return is_tabulated(hand) ? each_way(find(hand, goal), visit) : work_back(hand, goal, visit);
  }

  /// Calls `visit(value, way)` for every way in which a sub-hand makes anything, and keeps no table of them.
  template <class Visit>
  void each_value(SubHand hand, Visit visit) {
    each_step(hand, [&](const Value& value, const Way& way) { visit_with_unary_steps(value, way, visit); });
  }

  // What a walk through a window (window_walk.hpp) shares with the rest of this class.

  /// Before a search of a sub-hand. One that leaves out two cards needs tables that are one card less deep.
  void deepen_for(SubHand hand) {
    const std::size_t spared = (hands_.size(hands_.whole()) - hands_.size(hand)) / 2;
    if (most_depth_ > depth_ + spared) depth_ = most_depth_ - spared;
  }

  [[nodiscard]] bool is_tabulated(SubHand hand) const {
    return nodes_of_[hand].end != no_node || hands_.size(hand) <= depth_;
  }

  [[nodiscard]] double ceiling(SubHand hand) const { return ceilings_[hand]; }

  /// Calls `visit(node, height)` for each value of a sub-hand, with a bound on its height.
  template <class Visit>
  void each_listed(SubHand hand, Visit visit) {
    const NodesOfHand& own = tabulated(hand);
    for (NodeId node = own.begin; node != own.end; ++node) visit(node, nodes_[node].height);
  }

  /// Calls `visit(result, way)` for the `open` steps between a node of each side. Hot loops use `each_result` instead.
  void each_result_slowly(const Cut& cut, NodeId first, NodeId second, unsigned open,
                          FunctionRef<void(const Value&, const Way&)> visit) {
    each_result(cut, first, second, open, visit);
  }

  /// The numerals that take all the cards of a sub-hand. With a `goal`, only those of that value.
  bool each_numeral(SubHand hand, const Value* goal, FunctionRef<bool(const Value&, const Way&)> visit) {
    if (hands_.size(hand) > 1 && !has_joins_) return false;
    const auto offer = [&](const Numeral<Value>& numeral) {
      meter_.work(Arithmetic::work_per_step);
      if (!allows(numeral.value)) return false;
      numerals_.push_back(numeral.code);
      return visit(numeral.value, {next_id(numerals_) - 1, no_node, {}});
    };
    if constexpr (Arithmetic::can_join) {
      return builder_.each_of_all(hands_.positions(hand), goal, offer);
    } else {
      return builder_.each_card(hands_.positions(hand), goal, offer);
    }
  }

  /// A node that no index has.
  NodeId loose_node(const Value& value, const Way& way) {
    const NodeId node = new_node(value);
    add_way(node, way);
    return node;
  }

 private:
  using Key = typename Arithmetic::Key;
  static constexpr bool is_screened = can_screen<IntOf<Value>>;
  static constexpr unsigned all_open = ~0U;

  static auto as_fraction(const Value& value) { return Fraction<IntOf<Value>>{value.top, value.bottom}; }

  struct Nothing {};
  struct Node {
    Value value;
    [[no_unique_address]] std::conditional_t<is_screened, double, Nothing> rough_size = {};
    std::uint32_t first_way = 0;
    float height = 1;  // At most. Only a listed node has it.
  };

  struct NodesOfHand {
    HashIndex listed;
    HashIndex asked;  // A question that failed is a node with no way.
    ValueScreen screen;
    NodeId begin = no_node;  // The listed nodes are consecutive.
    NodeId end = no_node;

    [[nodiscard]] std::size_t size() const { return end - begin; }
  };

  // Forwards: from the cards to all values.

  [[nodiscard]] double floor_of(SubHand hand) const { return floor_ > 0 ? floor_ * ceilings_.growth(hand) : 0; }

  const NodesOfHand& tabulated(SubHand hand) {
    if (nodes_of_[hand].end == no_node) tabulate(hand);
    return nodes_of_[hand];
  }

  void tabulate(SubHand hand) {
    // The sides come first, so that this sub-hand's nodes are consecutive.
    std::size_t pairs = 0;
    for (const Cut& cut : hands_.cuts(hand)) {
      const NodesOfHand& first = tabulated(cut.first);
      const NodesOfHand& second = tabulated(cut.second);
      pairs += std::size_t{first.end - first.begin} * (second.end - second.begin);
    }
    NodesOfHand& own = nodes_of_[hand];
    own.listed.reserve(std::min<std::size_t>(2 * pairs, 1U << 16));
    own.begin = next_id(nodes_);
    const double floor = floor_of(hand);
    each_step(hand, [&](const Value& result, const Way& way) {
      if (reaches(floor, as_fraction(result))) list(own.listed, Key(result), way);
    });
    // A unary step makes another node of the same sub-hand, which this loop comes to in its turn.
    for (NodeId node = own.begin; node != nodes_.size(); ++node) {
      arithmetic_.each_unary_result(Value(value(node)), [&](const Value& result, Action action) {
        meter_.work(Arithmetic::work_per_step);
        list(own.listed, Key(result), {node, node, action});
      });
    }
    own.end = next_id(nodes_);
    if constexpr (is_screened) {
      float ceiling = 1;
      for (Node& node : std::span(nodes_.data() + own.begin, own.size())) {
        node.rough_size = rough_size(as_fraction(node.value));
        node.height = static_cast<float>(height_at_most(as_fraction(node.value)));
        ceiling = (std::max)(ceiling, node.height);
      }
      ceilings_.lower(hand, ceiling);
    }
  }

  /// Only a search that works back needs a screen.
  const ValueScreen& screen_of(SubHand hand) {
    NodesOfHand& own = nodes_of_[hand];
    if (own.screen.is_blank()) {
      tabulated(hand);
      own.screen.reset(own.end - own.begin);
      for (NodeId node = own.begin; node != own.end; ++node) own.screen.mark(nodes_[node].rough_size);
    }
    return own.screen;
  }

  void list(HashIndex& listed, const Key& key, const Way& way) {
    const NodeId known = look_up(listed, key);
    add_way(known != no_node ? known : add_node(listed, key), way);
  }

  /// Calls `visit(value, way)` for each numeral, and each binary step across a cut.
  template <class Visit>
  void each_step(SubHand hand, Visit visit) {
    each_numeral(hand, nullptr, [&](const Value& value, const Way& way) {
      visit(value, way);
      return false;
    });
    const double floor = floor_of(hand);
    for (const Cut cut : hands_.cuts(hand)) {
      const NodesOfHand& first = tabulated(cut.first);
      const NodesOfHand& second = tabulated(cut.second);
      for (NodeId a = first.begin; a != first.end; ++a) {
        const double least = floor / nodes_[a].height;
        if (least > ceilings_[cut.second]) continue;
        meter_.work((second.end - second.begin) * Arithmetic::work_per_step);
        for (NodeId b = second.begin; b != second.end; ++b) {
          if (nodes_[b].height >= least) each_result(cut, a, b, all_open, visit);
        }
      }
    }
  }

  template <class Visit>
  void each_result(const Cut& cut, NodeId first, NodeId second, unsigned open, const Visit& visit) {
    arithmetic_.each_result(Value(value(first)), Value(value(second)), cut.has_twins(), open,
                            [&](const Value& result, Action action, bool first_is_left) {
                              visit(result, way_of(cut, first, second, action, first_is_left));
                            });
  }

  template <class Visit>
  void visit_with_unary_steps(const Value& value, const Way& way, Visit& visit) {
    visit(value, way);
    arithmetic_.each_unary_result(value, [&](const Value& result, Action action) {
      const NodeId operand = loose_node(value, way);
      visit_with_unary_steps(result, {operand, operand, action}, visit);
    });
  }

  // Backwards: from a goal to the cards.

  /// The node at which a sub-hand makes `goal`, or `no_node`.
  NodeId find(SubHand hand, const Value& goal) {
    const Key key(goal);
    return is_tabulated(hand) ? look_up(tabulated(hand).listed, key) : ask(hand, key);
  }

  /// Whether the questions to a sub-hand have by now cost as much as its table would (the ski rental problem).
  bool should_tabulate(SubHand hand) {
    if (hands_.size(hand) > most_depth_) return false;
    std::size_t pairs = 0;
    std::size_t per_question = 0;
    for (const Cut& cut : hands_.cuts(hand)) {
      if (!is_tabulated(cut.first) || !is_tabulated(cut.second)) return false;
      const std::size_t first = tabulated(cut.first).size();
      const std::size_t second = tabulated(cut.second).size();
      pairs += first * second;
      per_question += (std::min)(first, second);
    }
    return nodes_of_[hand].asked.size() * per_question > threshold::cost_of_questions_for_a_table * pairs;
  }

  NodeId ask(SubHand hand, const Key& key) {
    const bool looks_again = (nodes_of_[hand].asked.size() + 1) % threshold::questions_between_looks == 0;
    if (looks_again && should_tabulate(hand)) return look_up(tabulated(hand).listed, key);
    NodeId node = look_up(nodes_of_[hand].asked, key);
    if (node == no_node) {
      node = add_node(nodes_of_[hand].asked, key);
      work_back(hand, key.value(), [this, node](const Way& way) {
        add_way(node, way);
        return keep_ == Keep::one_way;
      });
    }
    return nodes_[node].first_way != 0 ? node : no_node;
  }

  bool work_back(SubHand hand, const Value& goal, const VisitWay& visit) {
    if (Arithmetic::can_join && has_joins_ &&
        each_numeral(hand, &goal, [&](const Value& /*goal*/, const Way& way) { return visit(way); }))
      return true;
    double height = 0;
    if constexpr (is_screened) height = ceilings_.apply() ? height_at_least(as_fraction(goal)) : 0;
    const std::span<const Cut> cuts = hands_.cuts(hand);
    for (std::size_t i = 0; i < cuts.size(); ++i) {
      if (hand == hands_.whole()) meter_.advance(i, cuts.size());
      if (work_back_across(cuts[i], goal, height, visit)) return true;
    }
    return arithmetic_.each_unary_question(goal, [&](const Value& operand, Action action) {
      const NodeId node = allows(operand) ? find(hand, operand) : no_node;
      return node != no_node && visit({node, node, action});
    });
  }

  /// Goes through the values of the smaller side, and asks the other side for what each of them needs.
  bool work_back_across(const Cut cut, const Value& goal, double height, const VisitWay& visit) {
    if (ceilings_.apply() && ceilings_[cut.first] * ceilings_[cut.second] < height) return false;
    const bool knows_first = hands_.size(cut.first) <= hands_.size(cut.second);
    const NodesOfHand& known = tabulated(knows_first ? cut.first : cut.second);
    const SubHand other = knows_first ? cut.second : cut.first;
    const auto ask_for = [&](NodeId node, unsigned open) {
      const auto needs = [&](const Value& unknown, Action action, bool first_is_left) {
        const NodeId found =
            allows(unknown) && ceilings_.admit(other, as_fraction(unknown)) ? find(other, unknown) : no_node;
        return found != no_node &&
               visit(way_of(cut, knows_first ? node : found, knows_first ? found : node, action, first_is_left));
      };
      const auto try_all = [&](unsigned ways) { return try_each_value(cut, node, knows_first, ways, goal, visit); };
      return arithmetic_.each_question(goal, Value(value(node)), knows_first, cut.has_twins(), open, needs, try_all);
    };
    const double least = height / ceilings_[other];
    if constexpr (is_screened) {
      if (is_tabulated(other)) return each_past_screen(goal, least, known, other, ask_for);
    }
    for (NodeId node = known.begin; node != known.end; ++node) {
      if (nodes_[node].height < least) continue;
      meter_.work(Arithmetic::work_per_step);
      if (ask_for(node, all_open)) return true;
    }
    return false;
  }

  /// Calls `ask_for(node, open)` for the known nodes that have `open` questions which the other side may answer.
  template <class AskFor>
  bool each_past_screen(const Value& goal, double least_height, const NodesOfHand& known, SubHand other,
                        const AskFor& ask_for) {
    const ValueScreen& screen = screen_of(other);
    meter_.work(known.end - known.begin);
    const ValueScreen::Goal rough{rough_size(as_fraction(goal))};
    for (NodeId node = known.begin; node != known.end; ++node) {
      unsigned open = nodes_[node].height < least_height ? 0 : screen.open_questions(rough, nodes_[node].rough_size);
      if ((open | arithmetic_.unscreened()) == 0 && !is_checked) continue;
      open = ValueScreen::with_signs(open, (value(node).top < 0) != (goal.top < 0));
      if constexpr (is_checked) confirm_unanswered(goal, value(node), all_questions & ~open, other);
      if (ask_for(node, open | arithmetic_.unscreened())) return true;
    }
    return false;
  }

  void confirm_unanswered(const Value& goal, const Value& known, unsigned questions, SubHand other) {
    const auto is_listed = [&](const Value& y, auto...) { return look_up(nodes_of_[other].listed, Key(y)) != no_node; };
    confirm(!arithmetic_.each_question(goal, known, true, false, questions, is_listed, [](unsigned) { return false; }));
  }

  /// Where a step cannot be worked back, as 0 * y cannot, it is worked forwards with each value of the other side.
  bool try_each_value(const Cut& cut, NodeId known, bool knows_first, unsigned open, const Value& goal,
                      const VisitWay& visit) {
    const SubHand other = knows_first ? cut.second : cut.first;
    const Key wanted(goal);
    bool is_done = false;
    const auto if_goal = [&](const Value& result, const Way& way) {
      is_done = is_done || (wanted.equals(Key(result).value()) && visit(way));
    };
    const auto try_node = [&](NodeId node) {
      meter_.work(Arithmetic::work_per_step);
      each_result_slowly(cut, knows_first ? known : node, knows_first ? node : known, open, if_goal);
      return is_done;
    };
    // If one way will do, nearly any value does. That spares a table which might not fit in memory.
    if (keep_ == Keep::one_way && !is_tabulated(other)) {
      for (const NodeId node : a_few_nodes(other)) {
        if (try_node(node)) return true;
      }
    }
    const NodesOfHand& all = tabulated(other);
    for (NodeId node = all.begin; node != all.end; ++node) {
      if (try_node(node)) return true;
    }
    return false;
  }

  /// Some values that a sub-hand makes by taking its cards one by one.
  std::vector<NodeId> a_few_nodes(SubHand hand) {
    if (hands_.size(hand) == 1) return {tabulated(hand).begin};
    const Cut cut = hands_.cut_after(hand, hands_.size(hand) - 1);
    const NodeId card = tabulated(cut.second).begin;
    std::vector<NodeId> nodes;
    const auto keep = [&](const Value& result, const Way& way) { nodes.push_back(loose_node(result, way)); };
    for (const NodeId before : a_few_nodes(cut.first)) {
      if (nodes.size() <= 8) each_result_slowly(cut, before, card, all_open, keep);
    }
    return nodes;
  }

  // The store of nodes and ways.

  static Way way_of(const Cut& cut, NodeId first, NodeId second, Action action, bool first_is_left) {
    return {first_is_left ? first : second, first_is_left ? second : first, action, cut.has_twins()};
  }

  [[nodiscard]] NodeId look_up(const HashIndex& index, const Key& key) const {
    return index.find(key.hash(), [&](NodeId node) { return key.equals(value(node)); });
  }

  NodeId new_node(const Value& value) {
    if constexpr (!is_bounded<IntOf<Value>>) meter_.charge(digit_bytes_);
    const NodeId node = next_id(nodes_);
    nodes_.push_back({value});
    return node;
  }

  NodeId add_node(HashIndex& index, const Key& key) {
    const NodeId node = new_node(key.value());
    index.insert(key.hash(), node);
    return node;
  }

  void add_way(NodeId node, Way way) {
    way.next = nodes_[node].first_way;
    if (keep_ == Keep::one_way && way.next != 0) return;
    nodes_[node].first_way = next_id(ways_);
    ways_.push_back(way);
  }

  std::size_t most_depth_;
  std::size_t depth_ = 1;
  Keep keep_;
  Meter& meter_;
  std::size_t digit_bytes_;
  bool has_joins_;
  SubHands hands_;
  Ceilings ceilings_;
  double floor_;  // As a share of a sub-hand's `growth`: what is lower is of no use.
  Arithmetic arithmetic_;
  Numerals<Value> builder_;
  MeteredVector<NodesOfHand> nodes_of_;
  MeteredVector<Node> nodes_;
  MeteredVector<Way> ways_;
  MeteredVector<Code> numerals_;
};

}  // namespace twentyfour::detail
