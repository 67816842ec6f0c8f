// A model of a person who searches: they try a route of steps with a chance that falls with its effort, until one makes
// the target. The chances of all winning routes are added up over the sub-hand graph, each node once, so a puzzle with
// many plain solutions is easy and one with a single odd solution is hard.
#pragma once

#include <cmath>
#include <cstddef>

#include "../accelerators/graph/graph_search.hpp"
#include "../search/plan.hpp"
#include "effort.hpp"

namespace twentyfour::detail {

struct Playthrough {
  double difficulty;
  std::size_t endings;  // The different last steps.
  Code likeliest;       // The route most likely to be found, in its own order of steps: not canonical.
};

template <class Int>
class Player {
 public:
  Player(const ValidPuzzle<Int>& puzzle, const Weights& weights, Meter& meter)
      : puzzle_(puzzle),
        weights_(weights),
        target_(puzzle.target, false),
        search_(puzzle, {depth_for_routes(puzzle), Keep::all_ways}, meter),
        routes_(meter) {}

  /// The puzzle must have a solution.
  Playthrough play() {
    Routes all;
    std::size_t endings = 0;
    const bool lone_card = search_.each_hand([&](SubHand hand) {
      if (search_.graph().hands().size(hand) == 1)
        return search_.graph().each_way(hand, puzzle_.target, [](const Way& /*card*/) { return true; });
      const double share = 1 / routes_to_choose_from(search_.graph().hands().size(hand));
      if (endings < most_endings) {
        search_.graph().each_way(hand, puzzle_.target, [&](const Way& way) {
          add(all, way, target_, share);
          return ++endings == most_endings;
        });
      }
      return false;
    });
    if (lone_card) return {0, 1, search_.any_solution(puzzle_.target).value()};
    return {look_of_hand() - weights_[rarity] * std::log(all.chance), endings, likeliest(all.best_way)};
  }

 private:
  /// A hand of nine or ten cards has more last steps than can be listed, and more than anyone would try.
  static constexpr std::size_t most_endings = 2000;

  /// Routes that are as likely differ in the last bits, and not the same way on every processor. The first is kept.
  static constexpr double clearly_more = 1 + 1e-9;

  struct Routes {
    double chance = 0;
    double best_chance = 0;
    Way best_way = {};
  };

  /// The ways to pick `used` cards, and to pair them off step by step.
  [[nodiscard]] double routes_to_choose_from(std::size_t used) const {
    auto count = static_cast<double>(puzzle_.size);
    for (std::size_t k = 2; k <= used; ++k) {
      count *= static_cast<double>(puzzle_.size + 1 - k) / static_cast<double>(k) * static_cast<double>(2 * k - 3);
    }
    return count;
  }

  [[nodiscard]] bool is_card(NodeId node) { return search_.graph().some_way(node).is_numeral(); }
  [[nodiscard]] Felt felt(NodeId node) { return {search_.graph().value(node), is_card(node)}; }

  void add(Routes& routes, const Way& way, const Felt& result, double share) {
    const Routes left = routes_to(way.left);
    const Routes right = routes_to(way.right);
    const double step = share * std::exp(-step_effort(weights_, felt(way.left), way.action.operation, felt(way.right),
                                                      result, target_, scale_));
    routes.chance += step * left.chance * right.chance;
    if (const double best = step * left.best_chance * right.best_chance; best > routes.best_chance * clearly_more) {
      routes.best_chance = best;
      routes.best_way = way;
    }
  }

  Routes routes_to(NodeId node) {
    if (is_card(node)) return {1, 1};
    if (node >= routes_.size()) routes_.resize(search_.graph().node_count());
    if (routes_[node].chance == 0) {
      Routes routes;
      search_.graph().each_way(node, [&](const Way& way) {
        add(routes, way, felt(node), 1);
        return false;
      });
      routes_[node] = routes;
    }
    return routes_[node];
  }

  Code likeliest(const Way& way) {
    if (way.is_numeral()) return search_.graph().numeral(way);
    const auto operand = [&](NodeId node) {
      return likeliest(is_card(node) ? search_.graph().some_way(node) : routes_[node].best_way);
    };
    return operand(way.left) + operand(way.right) + token(way.action.operation);
  }

  [[nodiscard]] double look_of_hand() const {
    double effort = 0;
    for (std::size_t place = 0; place < puzzle_.size; ++place) {
      effort += card_effort(weights_, {puzzle_.cards[place], true}, place_of(puzzle_.tokens[place]) != place);
    }
    return weights_[base] + effort / static_cast<double>(puzzle_.size);
  }

  const ValidPuzzle<Int>& puzzle_;
  const Weights& weights_;
  Felt target_;
  double scale_ = scale_for(target_);
  UnreducedSearch<Int> search_;
  MeteredVector<Routes> routes_;
};

/// It must be called `with_default_floats`.
template <class Int>
Playthrough play_through(ValidPuzzle<Int> puzzle, const Weights& weights, Meter& meter) {
  puzzle.engine = Engine::automatic;  // The model is the same whichever is asked for.
  puzzle.skip_moved_signs();
  return Player<Int>(puzzle, weights, meter).play();
}

}  // namespace twentyfour::detail
