// The definitions of what census.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <mutex>

#include "../census/whole_tables.hpp"
#include "../queries/reachable.hpp"

namespace twentyfour {
namespace detail {

/// Running totals. Deals are counted, and become chances only at the end, so the order of adding does not matter.
struct Tally {
  std::uint64_t hands = 0;
  std::uint64_t perfect_hands = 0;
  double deals = 0;
  std::vector<std::uint64_t> hands_by_target;
  std::vector<double> deals_by_target;

  explicit Tally(std::size_t targets) : hands_by_target(targets), deals_by_target(targets) {}

  void add(const std::vector<std::uint8_t>& reached, double hand_deals) {
    ++hands;
    deals += hand_deals;
    perfect_hands += std::find(reached.begin(), reached.end(), 0) == reached.end();
    for (std::size_t i = 0; i < reached.size(); ++i) {
      hands_by_target[i] += reached[i];
      deals_by_target[i] += reached[i] * hand_deals;
    }
  }

  void add(const Tally& other) {
    hands += other.hands;
    deals += other.deals;
    perfect_hands += other.perfect_hands;
    for (std::size_t i = 0; i < hands_by_target.size(); ++i) {
      hands_by_target[i] += other.hands_by_target[i];
      deals_by_target[i] += other.deals_by_target[i];
    }
  }

  [[nodiscard]] Census census(const Range& targets) const {
    Census result;
    result.hands = hands;
    result.games = hands * hands_by_target.size();
    result.perfect_hands = perfect_hands;
    for (std::size_t i = 0; i < hands_by_target.size(); ++i) {
      result.rows.push_back({targets[i], hands_by_target[i], deals_by_target[i] / (std::max)(deals, 1.0)});
      result.solvable += hands_by_target[i];
      result.chance += result.rows.back().chance / static_cast<double>(hands_by_target.size());
    }
    return result;
  }
};

}  // namespace detail

template <class Int>
Census census(const Deck& deck, const Range& targets, const CensusOptions& options) {
  const detail::HandNumbering hands(deck, options.rules);
  if (hands.count() > 1'000'000'000) throw InvalidPuzzle("the deck has more than a billion hands");
  const std::size_t target_count = targets.size();

  // If the shared tables do not fit the budget, each hand is searched by itself.
  std::optional<detail::WholeTables> tables;
  if (detail::WholeTables::suit(hands, targets, options.rules)) {
    detail::until_stopped([&] { tables.emplace(hands, targets, options.rules, options.budget, options.runner); });
  }
  const auto reach = [&](const detail::Draw& draw, std::vector<std::uint8_t>& reached) {
    detail::Meter meter(options.budget);
    meter.work();
    if (tables) return tables->reach(draw, reached);
    detail::Reached codes(target_count);
    detail::with_range(hands.hand<Int>(draw), targets, {options.rules}, [&](const auto& puzzle, const auto& /*cards*/) {
      detail::reach_somehow(puzzle, targets, meter, codes);
    });
    reached.resize(target_count);
    std::transform(codes.begin(), codes.end(), reached.begin(), [](const detail::Code& code) { return !code.empty(); });
  };

  detail::Tally total(target_count);
  std::mutex total_mutex;
  const std::uint64_t tasks = std::min<std::uint64_t>(hands.count(), 500);
  const std::optional<Stop> stopped = detail::until_stopped([&] {
    options.runner(static_cast<std::size_t>(tasks), [&](std::size_t task) {
      detail::Tally tally(target_count);
      std::vector<std::uint8_t> reached;
      const std::optional<Stop> stop = detail::until_stopped([&] {
        for (std::uint64_t number = hands.count() * task / tasks; number < hands.count() * (task + 1) / tasks;
             ++number) {
          const detail::Draw draw = hands.draw(number, hands.hand_size());
          reach(draw, reached);
          tally.add(reached, hands.deals(draw));
        }
      });
      const std::lock_guard lock(total_mutex);
      total.add(tally);
      if (stop) throw GaveUp(*stop);
    });
  });
  Census result = total.census(targets);
  result.stopped = stopped;
  return result;
}

}  // namespace twentyfour
