// Turns the graph into expressions. Nothing is built until its value is known to lead to the goal. The codes of a node
// are then listed once, from those of its ways' operands:
//
//     codes(node) = { left op right : a way of the node, left in codes(its left node), right in codes(its right node) }
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "../../puzzle/visit.hpp"
#include "../form.hpp"
#include "window_walk.hpp"

namespace twentyfour::detail {

template <class Arithmetic>
class GraphSearch {
 public:
  using Value = typename Arithmetic::Value;
  using Int = IntOf<Value>;

  GraphSearch(const ValidPuzzle<Int>& puzzle, const GraphScope& scope, Meter& meter)
      : puzzle_(puzzle), meter_(meter), graph_(puzzle, scope, meter), spans_(meter), codes_(meter) {}

  Graph<Arithmetic>& graph() { return graph_; }

  /// Visits the sub-hands that a solution may use, fewest cards first, until `visit` returns true.
  template <class Visit>
  bool each_hand(Visit visit) {
    const SubHands& hands = graph_.hands();
    for (std::size_t size = puzzle_.any_cards ? 1 : puzzle_.size; size <= puzzle_.size; ++size) {
      for (const SubHand hand : hands.of_size(size)) {
        if (puzzle_.may_use(puzzle_.places_at(hands.positions(hand))) && visit(hand)) return true;
      }
    }
    return false;
  }

  std::optional<Code> any_solution(const Fraction<Int>& goal) {
    std::optional<Code> found;
    each_way_to(
        goal, [](SubHand /*hand*/) { return false; },
        [&](const Way& way, bool negates) { return (found = some_solution(way, negates)).has_value(); });
    return found;
  }

  /// It needs `Keep::all_ways`.
  void each_solution(const Fraction<Int>& goal, const VisitSolution& visit) {
    HashIndex seen(meter_);
    const auto begin_hand = [&](SubHand /*hand*/) {
      seen.clear();
      return false;
    };
    each_way_to(goal, begin_hand,
                [&](const Way& way, bool negates) { return each_solution(way, negates, seen, visit); });
  }

  /// Finding the ways takes far less than writing them all out: with every operation, 2 0 0 4 make 1 in 100,000 ways.
  /// So they are written with no parentheses, then with one pair, and so on until there is a solution (iterative
  /// deepening).
  void each_simple_solution(const Fraction<Int>& goal, const VisitSolution& visit) {
    MeteredVector<std::pair<Way, bool>> ways(meter_);  // Of one number of cards.
    bool is_found = false;
    const auto note = [&](CodeView code, const Complexity& complexity) {
      is_found = true;
      return visit(code, complexity);
    };
    const auto write_out = [&] {
      for (round_ = builds_each_once ? last_round : 0; !is_found && round_ <= last_round; ++round_) {
        HashIndex seen(meter_);
        for (const auto& [way, negates] : ways) each_solution(way, negates, seen, note);
      }
      round_ = last_round;
      ways.clear();
      return is_found;
    };
    std::size_t size = 0;
    const auto begin_hand = [&](SubHand hand) {
      const std::size_t before = std::exchange(size, graph_.hands().size(hand));
      return size != before && write_out();
    };
    each_way_to(goal, begin_hand, [&](const Way& way, bool negates) {
      ways.push_back({way, negates});
      return false;
    });
    write_out();
  }

  template <class Visit>
  void each_value(Visit visit) {
    each_hand([&](SubHand hand) {
      graph_.each_value(hand, [&](const Value& value, const Way& way) { pass_on(value, way, visit); });
      return false;
    });
  }

  void each_value_in(const Window& window, const VisitValue<Int>& visit) {
    if constexpr (can_screen<Int>) {
      if (puzzle_.rule.bound == 0) return walk_through(window, visit);
    }
    each_value(visit);
  }

 private:
  /// Where a canonical form is sure to be legal, the graph has it among its ways, so only canonical pairs are combined.
  /// Otherwise every pair is combined and canonicalized, and a hash set drops the repeats.
  static constexpr bool builds_each_once = Arithmetic::is_canonical_form_legal;
  using Stored = std::conditional_t<builds_each_once, ShortCode, Code>;

  /// Each round before this allows as many pairs of parentheses as its number.
  static constexpr std::size_t last_round = 6;

  struct Span {
    std::size_t begin = 0;
    std::size_t end = SIZE_MAX;  // That means that they are not listed yet.
  };

  /// Calls `visit(way, negates)` for the last steps to a goal or, with unary minus, to its negative. It ends when that
  /// or `begin_hand` returns true.
  template <class BeginHand, class Visit>
  void each_way_to(const Fraction<Int>& goal, BeginHand begin_hand, Visit visit) {
    if (!graph_.allows(fraction_as<Value>(goal))) return;
    const int signs = !builds_each_once && puzzle_.rule.negates && goal.top != 0 ? 2 : 1;
    each_hand([&](SubHand hand) {
      bool is_done = begin_hand(hand);
      for (int sign = 0; sign < signs && !is_done; ++sign) {
        const Value wanted{sign == 0 ? goal.top : Int(-goal.top), goal.bottom};
        is_done = graph_.each_way(hand, wanted, [&](const Way& way) { return visit(way, sign == 1); });
      }
      return is_done;
    });
  }

  /// Those that end in one way, and have not been `seen`.
  bool each_solution(const Way& way, [[maybe_unused]] bool negates, [[maybe_unused]] HashIndex& seen,
                     const VisitSolution& visit) {
    return each_code(way, [&](const Stored& flat) {
      if constexpr (builds_each_once) {
        return visit(flat, puzzle_.template complexity<Value>(flat));
      } else {
        if (!keep(with_sign(flat, negates), seen)) return false;
        const Code code = puzzle_.flat_as_printed(codes_.back());
        return suits_round(code) && puzzle_.has_few_parentheses(code) &&
               visit(code, puzzle_.template complexity<Value>(code));
      }
    });
  }

  [[nodiscard]] bool suits_round(CodeView code) const { return round_ == last_round || parentheses_in(code) <= round_; }

  template <class Visit>
  void pass_on(const Value& value, const Way& way, const Visit& visit) {
    if constexpr (!builds_each_once) {
      if (puzzle_.limits_parentheses() && !some_solution(way, false)) return;
      if (puzzle_.rule.negates && value.top != 0)
        visit(fraction_as<Fraction<Int>>(-value), [&] { return some_solution(way, true).value_or(Code()); });
    }
    visit(fraction_as<Fraction<Int>>(value), [&] { return some_solution(way, false).value_or(Code()); });
  }

  void walk_through(const Window& window, const VisitValue<Int>& visit) {
    WindowWalk<Arithmetic> walk(puzzle_, graph_, meter_);
    Window mirrored = -window;  // With unary minus, the values in this count too.
    const auto take = [&](const Value& value, const Way& way) {
      pass_on(value, way, visit);
      mirrored = -window;
      return false;
    };
    each_hand([&](SubHand hand) {
      graph_.deepen_for(hand);
      return walk.each_value(hand, window, take) || (puzzle_.rule.negates && walk.each_value(hand, mirrored, take));
    });
  }

  static Code with_sign(const Code& code, bool negates) { return negates ? negation_of(code) : code; }

  /// One that ends in this way, as it is printed. Only a limit on parentheses can leave none, and needs
  /// `Keep::all_ways`.
  std::optional<Code> some_solution(const Way& way, [[maybe_unused]] bool negates) {
    if constexpr (builds_each_once) {
      return any_flat_code(way);
    } else {
      if (!puzzle_.limits_parentheses()) return puzzle_.flat_as_printed(with_sign(any_flat_code(way), negates));
      Code code;
      const auto fits = [&](const Code& flat) {
        return puzzle_.has_few_parentheses(code = puzzle_.flat_as_printed(flat));
      };
      return each_code(way, fits) ? std::optional(std::move(code)) : std::nullopt;
    }
  }

  [[nodiscard]] Code flat_code(const Action& action, const Code& left, const Code& right) const {
    if constexpr (builds_each_once) return combined(action.operation, left, right);
    if (!action.negates_left && !action.negates_right)
      return flat_step(action.operation, left, right, puzzle_.part_order());
    return flat_step(action.operation, with_sign(left, action.negates_left), with_sign(right, action.negates_right),
                     puzzle_.part_order());
  }

  [[nodiscard]] Code any_flat_code(const Way& way) const {
    if (way.is_numeral()) return graph_.numeral(way);
    const Code left = any_flat_code(graph_.some_way(way.left));
    return flat_code(way.action, left,
                     is_unary(way.action.operation) ? Code() : any_flat_code(graph_.some_way(way.right)));
  }

  /// Visits the flat codes that end in one way, until `visit` returns true.
  template <class Visit>
  bool each_code(const Way& way, const Visit& visit) {
    if (way.is_numeral()) return visit(stored(graph_.numeral(way)));
    const Span left = codes_of(way.left);
    const Span right =
        is_unary(way.action.operation) ? Span{left.begin, (std::min)(left.begin + 1, left.end)} : codes_of(way.right);
    if (each_pair(way.action, left, right, visit)) return true;
    // The graph has a + b but not b + a. If the two are as long, either may be the canonical one.
    const bool may_swap = builds_each_once && commutes(way.action.operation) && !way.has_twins &&
                          CodeView(codes_[left.begin]).size() == CodeView(codes_[right.begin]).size();
    return may_swap && each_pair(way.action, right, left, visit);
  }

  template <class Visit>
  bool each_pair(const Action& action, Span left, Span right, const Visit& visit) {
    const Operation operation = action.operation;
    for (std::size_t r = right.begin; r != right.end; ++r) {
      if (builds_each_once && same_family(CodeView(codes_[r]).back(), operation)) continue;
      for (std::size_t l = left.begin; l != left.end; ++l) {
        if constexpr (builds_each_once) {
          meter_.work();
          if (!is_canonical_pair(operation, codes_[l], codes_[r])) continue;
          ShortCode made = codes_[l];
          made.append(codes_[r], operation);
          if (visit(made)) return true;
        } else {
          meter_.work(4);
          // But for its negations, which may move, a flat code has no more parentheses than any that holds it.
          const Code flat = flat_code(action, codes_[l], codes_[r]);
          const bool negates = round_ != last_round && has_negation(flat);
          const bool fits = suits_round(negates ? CodeView(without_negations(flat)) : flat);
          if (fits && puzzle_.may_have_few_parentheses(flat) && visit(flat)) return true;
        }
      }
    }
    return false;
  }

  Span codes_of(NodeId node) {
    while (spans_.size() <= last_round - round_) spans_.push_back(MeteredVector<Span>(meter_));
    MeteredVector<Span>& spans = spans_[last_round - round_];
    if (node >= spans.size()) spans.resize(std::size_t{node} + 1);
    if (spans[node].end != SIZE_MAX) return spans[node];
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
    return spans[node] = {begin, codes_.size()};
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
  Graph<Arithmetic> graph_;
  std::size_t round_ = last_round;
  MeteredVector<MeteredVector<Span>> spans_;  // By round, from the last, and by node.
  MeteredVector<Stored> codes_;
};

template <class Int>
using UnreducedSearch = GraphSearch<UnreducedArithmetic<Int>>;
template <class Int>
using ReducedSearch = GraphSearch<ReducedArithmetic<Int>>;

}  // namespace twentyfour::detail
