// Turns the graph of a game with house rules into expressions. One order or grouping of a sum may be legal and another
// not, so every link is followed, and each node's flat codes are kept once.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "house_graph.hpp"

namespace twentyfour::detail {

template <class Int>
class HouseSearch {
 public:
  using Value = Fraction<Int>;
  using SubHand = typename HouseGraph<Int>::SubHand;

  /// `goals` is how many values will be searched for: the more questions, the more it pays to tabulate.
  HouseSearch(const ValidPuzzle<Int>& puzzle, Keep keep, Meter& meter, std::size_t goals = 1)
      : puzzle_(puzzle),
        meter_(meter),
        graph_(puzzle, (std::min)({puzzle.size / 2 + (goals > 4) + (goals > 200), puzzle.size - 1, std::size_t{5}}),
               keep, meter),
        spans_(meter),
        codes_(1, Code(), meter) {
    for (unsigned chosen = 1; chosen < 1U << puzzle.size; ++chosen) {
      if (!puzzle.any_cards) chosen = (1U << puzzle.size) - 1;
      Code cards;
      unsigned places = 0;
      for (std::size_t i = 0; i < puzzle.size; ++i) {
        if ((chosen >> i & 1) == 0) continue;
        cards += puzzle.tokens[puzzle.places[i]];
        places |= 1U << puzzle.places[i];
      }
      if (!puzzle.may_use(places)) continue;
      SubHand* hand = &graph_.sub_hand(cards);
      std::vector<SubHand*>& alike = hands_[cards.size()];
      if (std::find(alike.begin(), alike.end(), hand) == alike.end()) alike.push_back(hand);
    }
  }

  /// Visits each way to `goal`, as it is printed. With `only_fewest`, none that uses more cards than another.
  void each_solution(const Value& goal, bool only_fewest, const VisitCode& visit) {
    const LegalWriting<Value> write(puzzle_.cards.data(), puzzle_.moves, puzzle_.in_order);
    std::size_t found_with = 0;
    each_hand(goal, [&](SubHand& hand) {
      if (only_fewest && found_with != 0 && found_with < hand.cards.size()) return true;
      HashIndex seen(meter_);
      return graph_.each_link(hand, goal, [&](const Link& link) {
        found_with = hand.cards.size();
        return each_code(link, [&](Code&& code) { return keep(seen, std::move(code)) && visit(write(codes_.back())); });
      });
    });
  }

  std::optional<Code> any_solution(const Value& goal) {
    std::optional<Code> found;
    each_hand(goal, [&](SubHand& hand) {
      return graph_.each_link(
          hand, goal, [&](const Link& link) { return found.emplace(as_printed(any_code(link), puzzle_)), true; });
    });
    return found;
  }

  /// Calls `visit(value, make_code)` for every way to make anything.
  template <class Visit>
  void each_value(Visit visit) {
    each_hand(std::nullopt, [&](SubHand& hand) {
      return graph_.each_value(hand, [&](const Value& value, const Link& link) {
        visit(value, [&] { return as_printed(any_code(link), puzzle_); });
        return false;
      });
    });
  }

 private:
  struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;  // Every node has a code, so 0 means that they are not listed yet.
  };

  /// Fewest cards first, until `visit` returns true.
  void each_hand(const std::optional<Value>& goal, const std::function<bool(SubHand&)>& visit) {
    if (goal && !puzzle_.moves.allows(*goal)) return;
    for (const std::vector<SubHand*>& alike : hands_) {
      if (std::any_of(alike.begin(), alike.end(), [&](SubHand* hand) { return visit(*hand); })) return;
    }
  }

  [[nodiscard]] Code any_code(const Link& link) const {
    if (link.operation == Operation::join) return graph_.numeral(link);
    Code code;
    const auto append = [&](const Link& operand) { return code += any_code(operand), true; };
    graph_.each_link(link.left, append);
    if (!is_unary(link.operation)) graph_.each_link(link.right, append);
    return code + token(link.operation);
  }

  bool each_code(const Link& link, const std::function<bool(Code&&)>& visit) {
    if (link.operation == Operation::join) return visit(Code(graph_.numeral(link)));
    const Span left = codes_of(link.left);
    const Span right = is_unary(link.operation) ? Span{0, 1} : codes_of(link.right);
    for (std::size_t l = left.begin; l != left.end; ++l) {
      for (std::size_t r = right.begin; r != right.end; ++r) {
        meter_.work(4);
        if (visit(joined(link.operation, codes_[l], codes_[r], puzzle_.in_order))) return true;
      }
    }
    return false;
  }

  /// Adds a code to `codes_` if it is new.
  bool keep(HashIndex& seen, Code&& code) {
    const std::uint64_t hash = scrambled(std::uint64_t{std::hash<Code>()(code)});
    if (seen.find(hash, [&](NodeId known) { return codes_[known] == code; }) != no_node) return false;
    if (code.size() > 15) meter_.charge(code.size() + 16);
    seen.insert(hash, next_id(codes_));
    codes_.push_back(std::move(code));
    return true;
  }

  Span codes_of(NodeId node) {
    if (node >= spans_.size()) spans_.resize(std::size_t{node} + 1);
    if (spans_[node].end != 0) return spans_[node];
    // The operands come first, so that this node's codes are consecutive.
    graph_.each_link(node, [&](const Link& link) {
      if (link.operation != Operation::join) codes_of(link.left), codes_of(link.right);
      return false;
    });
    const std::size_t begin = codes_.size();
    HashIndex seen(meter_);
    graph_.each_link(node, [&](const Link& link) {
      return each_code(link, [&](Code&& code) { return keep(seen, std::move(code)), false; });
    });
    return spans_[node] = {begin, codes_.size()};
  }

  const ValidPuzzle<Int>& puzzle_;
  Meter& meter_;
  HouseGraph<Int> graph_;
  std::array<std::vector<SubHand*>, max_cards + 1> hands_;  // Those that a solution may use, by size.
  MeteredVector<Span> spans_;
  MeteredVector<Code> codes_;
};

/// Calls `use(search)`.
template <class Int, class Use>
void with_house_search(const ValidPuzzle<Int>& puzzle, Keep keep, Meter& meter, std::size_t goals, Use use) {
  if constexpr (searches_house_rules<Int>) {
    HouseSearch<Int> search(puzzle, keep, meter, goals);
    use(search);
  } else {
    refuse_overflow();
  }
}

/// The tables of a large hand may not fit in memory, but nearly always it has a solution in modest whole numbers.
template <class Int>
std::optional<Code> any_house_solution(const ValidPuzzle<Int>& puzzle, Meter& meter) {
  std::optional<Code> found;
  const auto search_in = [&](const ValidPuzzle<Int>& game) {
    with_house_search(game, Keep::one_way, meter, 1, [&](auto& search) { found = search.any_solution(game.target); });
  };
  Int largest = magnitude(puzzle.target.top);
  for (const Fraction<Int>& card : puzzle.cards)
    largest = card.bottom > 1 ? INT32_MAX : (std::max)(largest, magnitude(card.top));
  if (puzzle.size > 5 && largest < INT32_MAX) {
    ValidPuzzle<Int> modest = puzzle;
    modest.moves.steps.fractions = false;
    modest.moves.bound = 2 * static_cast<std::int64_t>(largest) + 200;
    search_in(modest);
    if (found) return as_printed(*found, puzzle);
  }
  search_in(puzzle);
  return found;
}

}  // namespace twentyfour::detail
