// Turns the value graph into expressions. Nothing is built until its value is known to lead to the target.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <optional>

#include "../../form/canonical.hpp"
#include "value_graph.hpp"

namespace twentyfour::detail {

template <class Int>
class SubHandSearch {
 public:
  using Value = Fraction<Int>;

  /// `goals` is how many values will be searched for: the more questions, the more it pays to tabulate.
  SubHandSearch(const ValidPuzzle<Int>& puzzle, Keep keep, Meter& meter, std::size_t goals = 1)
      : puzzle_(puzzle),
        meter_(meter),
        graph_(puzzle,
               std::min<std::size_t>((puzzle.size + (goals > 1 ? 2 : 1)) / 2 + (goals > 20) + (goals > 2000),
                                     goals > 1 ? 6 : 5),
               keep, meter),
        spans_(meter),
        codes_(meter) {}

  ValueGraph<Int>& graph() { return graph_; }

  /// Visits the sub-hands that a solution may use, fewest cards first, until `visit` returns true.
  template <class Visit>
  bool each_hand(Visit visit) {
    const SubHands& hands = graph_.hands();
    if (!puzzle_.any_cards) return visit(hands.whole());
    for (std::size_t size = 1; size <= puzzle_.size; ++size) {
      for (const SubHand hand : hands.of_size(size)) {
        if (puzzle_.may_use(hands.places(hand)) && visit(hand)) return true;
      }
    }
    return false;
  }

  /// Visits the canonical code of each way to `goal`, once, until `visit` returns true. With `only_fewest`, none that
  /// uses more cards than another.
  void each_solution(const Value& goal, bool only_fewest, const VisitCode& visit) {
    std::size_t found_with = 0;
    if (!puzzle_.rule.allows(goal)) return;
    each_hand([&](SubHand hand) {
      const std::size_t size = graph_.hands().size(hand);
      if (only_fewest && found_with != 0 && found_with < size) return true;
      const VisitCode found = [&](CodeView code) { return found_with = size, visit(code); };
      if (const auto place = lone_card(hand))
        return puzzle_.cards[*place] == goal && found(Code(1, puzzle_.tokens[*place]));
      return graph_.each_way(hand, goal, [&](const Way& way) { return each_code(way, found); });
    });
  }

  std::optional<Code> any_solution(const Value& goal) {
    std::optional<Code> found;
    if (!puzzle_.rule.allows(goal)) return found;
    each_hand([&](SubHand hand) {
      if (const auto place = lone_card(hand)) {
        if (puzzle_.cards[*place] == goal) found = Code(1, puzzle_.tokens[*place]);
        return found.has_value();
      }
      return graph_.each_way(hand, goal, [&](const Way& way) {
        found = any_code(way);
        return true;
      });
    });
    return found;
  }

  [[nodiscard]] Code any_code(const Way& way) const {
    return joined(way.operation, any_code(way.left), any_code(way.right));
  }

  /// The place of a sub-hand's card, if it has only one.
  [[nodiscard]] std::optional<std::size_t> lone_card(SubHand hand) const {
    if (graph_.hands().size(hand) > 1) return std::nullopt;
    return static_cast<std::size_t>(std::countr_zero(graph_.hands().places(hand)));
  }

 private:
  using Stored = ShortCode<max_cards>;

  struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;  // Every node has a code, so 0 means that they are not listed yet.
  };

  [[nodiscard]] Code any_code(NodeId node) const {
    Code code(1, graph_.card(node));
    graph_.each_way(node, [&](const Way& way) {
      code = any_code(way);
      return true;
    });
    return code;
  }

  template <class Visit>
  bool each_code(const Way& way, Visit& visit) {
    const Span left = codes_of(way.left);
    const Span right = codes_of(way.right);
    return each_pair(way.operation, left, right, visit) ||
           (way.swappable && each_pair(way.operation, right, left, visit));
  }

  template <class Visit>
  bool each_pair(Operation operation, Span left, Span right, Visit& visit) {
    for (std::size_t r = right.begin; r != right.end; ++r) {
      if (same_family(CodeView(codes_[r]).back(), operation)) continue;
      for (std::size_t l = left.begin; l != left.end; ++l) {
        meter_.work();
        if (!in_order(operation, codes_[l], codes_[r])) continue;
        if (visit(codes_[l].then(codes_[r], operation))) return true;
      }
    }
    return false;
  }

  Span codes_of(NodeId node) {
    if (node >= spans_.size()) spans_.resize(graph_.node_count());
    if (spans_[node].end != 0) return spans_[node];
    // The operands come first, so that this node's codes are consecutive.
    graph_.each_way(node, [&](const Way& way) {
      codes_of(way.left);
      codes_of(way.right);
      return false;
    });
    const std::size_t begin = codes_.size();
    auto keep = [&](const Stored& code) {
      codes_.push_back(code);
      return false;
    };
    if (graph_.card(node) != 0) keep({{graph_.card(node)}, 1});
    graph_.each_way(node, [&](const Way& way) { return each_code(way, keep); });
    return spans_[node] = {begin, codes_.size()};
  }

  const ValidPuzzle<Int>& puzzle_;
  Meter& meter_;
  ValueGraph<Int> graph_;
  MeteredVector<Span> spans_;
  MeteredVector<Stored> codes_;
};

}  // namespace twentyfour::detail
