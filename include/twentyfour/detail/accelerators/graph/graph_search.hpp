// Turns the graph into expressions. Nothing is built until its value is known to lead to the goal. The codes of a node
// are then listed once, from those of its ways' operands:
//
//     codes(node) = { left op right : a way of the node, left in codes(its left node), right in codes(its right node) }
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <type_traits>

#include "../../puzzle/visit.hpp"
#include "../form.hpp"
#include "graph.hpp"
#include "sequences.hpp"

namespace twentyfour::detail {

template <class Arithmetic, class Cuts>
class GraphSearch {
 public:
  using Value = typename Arithmetic::Value;
  using Int = IntOf<Value>;

  GraphSearch(const ValidPuzzle<Int>& puzzle, const GraphScope& scope, Meter& meter)
      : puzzle_(puzzle), meter_(meter), graph_(puzzle, scope, meter), spans_(meter), codes_(meter) {}

  Graph<Arithmetic, Cuts>& graph() { return graph_; }

  /// Visits the sub-hands that a solution may use, fewest cards first, until `visit` returns true.
  template <class Visit>
  bool each_hand(Visit visit) {
    const Cuts& hands = graph_.hands();
    for (std::size_t size = puzzle_.any_cards ? 1 : puzzle_.size; size <= puzzle_.size; ++size) {
      for (const SubHand hand : hands.of_size(size)) {
        if (puzzle_.may_use(hands.places(hand)) && visit(hand)) return true;
      }
    }
    return false;
  }

  std::optional<Code> any_solution(const Fraction<Int>& goal) {
    std::optional<Code> found;
    if (!graph_.allows(fraction_as<Value>(goal))) return found;
    each_hand([&](SubHand hand) {
      return graph_.each_way(hand, fraction_as<Value>(goal), [&](const Way& way) {
        found = any_code(way);
        return true;
      });
    });
    return found;
  }

  /// It needs `Keep::all_ways`.
  void each_solution(const Fraction<Int>& goal, bool only_fewest, const VisitSolution& visit) {
    if (!graph_.allows(fraction_as<Value>(goal))) return;
    std::size_t fewest = max_cards;
    each_hand([&](SubHand hand) {
      const std::size_t size = graph_.hands().size(hand);
      if (only_fewest && size > fewest) return true;
      HashIndex seen(meter_);
      const auto offer = [&](const Stored& flat) {
        fewest = size;
        if constexpr (builds_each_once) {
          return visit(flat, puzzle_.template complexity<Value>(flat));
        } else {
          if (!keep(flat, seen)) return false;
          const Code code = puzzle_.legally_written(flat);
          return visit(code, puzzle_.template complexity<Value>(code));
        }
      };
      return graph_.each_way(hand, fraction_as<Value>(goal), [&](const Way& way) { return each_code(way, offer); });
    });
  }

  template <class Visit>
  void each_value(Visit visit) {
    each_hand([&](SubHand hand) {
      graph_.each_value(hand, [&](const Value& value, const Way& way) {
        visit(fraction_as<Fraction<Int>>(value), [&] { return any_code(way); });
      });
      return false;
    });
  }

 private:
  /// Where a canonical form is sure to be legal, the graph has it among its ways, so only canonical pairs are combined.
  /// Otherwise every pair is combined and canonicalized, and a hash set drops the repeats.
  static constexpr bool builds_each_once = Arithmetic::is_canonical_form_legal;
  using Stored = std::conditional_t<builds_each_once, ShortCode, Code>;

  struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;  // Every node has a code, so 0 means that they are not listed yet.
  };

  /// As it is printed.
  [[nodiscard]] Code any_code(const Way& way) const {
    if constexpr (builds_each_once) {
      return any_flat_code(way);
    } else {
      return puzzle_.legally_written(any_flat_code(way));
    }
  }

  [[nodiscard]] Code any_flat_code(const Way& way) const {
    if (way.is_numeral()) return graph_.numeral(way);
    const Code left = any_flat_code(graph_.some_way(way.left));
    const Code right = is_unary(way.operation) ? Code() : any_flat_code(graph_.some_way(way.right));
    return combined(way.operation, left, right, puzzle_.part_order());
  }

  /// Visits the flat codes that end in one way, until `visit` returns true.
  template <class Visit>
  bool each_code(const Way& way, const Visit& visit) {
    if (way.is_numeral()) return visit(stored(graph_.numeral(way)));
    const Span left = codes_of(way.left);
    const Span right = is_unary(way.operation) ? Span{left.begin, left.begin + 1} : codes_of(way.right);
    if (each_pair(way.operation, left, right, visit)) return true;
    // The graph has a + b but not b + a. If the two are as long, either may be the canonical one.
    const bool may_swap = builds_each_once && commutes(way.operation) && !way.has_twins &&
                          CodeView(codes_[left.begin]).size() == CodeView(codes_[right.begin]).size();
    return may_swap && each_pair(way.operation, right, left, visit);
  }

  template <class Visit>
  bool each_pair(Operation operation, Span left, Span right, const Visit& visit) {
    for (std::size_t r = right.begin; r != right.end; ++r) {
      if (builds_each_once && same_family(CodeView(codes_[r]).back(), operation)) continue;
      for (std::size_t l = left.begin; l != left.end; ++l) {
        if constexpr (builds_each_once) {
          meter_.work();
          if (is_canonical_pair(operation, codes_[l], codes_[r]) && visit(codes_[l].then(codes_[r], operation)))
            return true;
        } else {
          meter_.work(4);
          if (visit(combined(operation, codes_[l], codes_[r], puzzle_.part_order()))) return true;
        }
      }
    }
    return false;
  }

  Span codes_of(NodeId node) {
    if (node >= spans_.size()) spans_.resize(std::size_t{node} + 1);
    if (spans_[node].end != 0) return spans_[node];
    // The operands come first, so that this node's codes are consecutive.
    graph_.each_way(node, [&](const Way& way) {
      if (way.is_numeral()) return false;
      codes_of(way.left);
      codes_of(way.right);
      return false;
    });
    const std::size_t begin = codes_.size();
    HashIndex seen(meter_);
    const auto add = [&](const Stored& code) {
      keep(code, seen);
      return false;
    };
    graph_.each_way(node, [&](const Way& way) { return each_code(way, add); });
    return spans_[node] = {begin, codes_.size()};
  }

  /// Adds a code to `codes_`, unless it has been `seen`.
  bool keep(const Stored& code, [[maybe_unused]] HashIndex& seen) {
    if constexpr (!builds_each_once) {
      const std::uint64_t hash = scrambled(std::uint64_t{std::hash<Code>()(code)});
      if (seen.find(hash, [&](NodeId known) { return codes_[known - 1] == code; }) != no_node) return false;
      if (code.size() > 15) meter_.charge(code.size() + 16);  // Too long to be held in the string itself.
      seen.insert(hash, next_id(codes_) + 1);
    }
    codes_.push_back(code);
    return true;
  }

  static Stored stored(const Code& code) {
    if constexpr (builds_each_once) {
      return ShortCode::of(code);
    } else {
      return code;
    }
  }

  const ValidPuzzle<Int>& puzzle_;
  Meter& meter_;
  Graph<Arithmetic, Cuts> graph_;
  MeteredVector<Span> spans_;
  MeteredVector<Stored> codes_;
};

template <class Int>
using UnreducedSearch = GraphSearch<UnreducedArithmetic<Int>, SubHands>;
template <class Int>
using ReducedSearch = GraphSearch<ReducedArithmetic<Int>, Sequences>;

}  // namespace twentyfour::detail
