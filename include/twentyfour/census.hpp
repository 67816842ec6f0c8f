#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "budget.hpp"
#include "deck.hpp"
#include "hand.hpp"
#include "rules.hpp"
#include "runner.hpp"
#include "searchable.hpp"

namespace twentyfour {

struct CensusOptions {
  Rules rules = {};
  Budget budget = {};
  Runner runner = run_in_order;
};

struct Census {
  struct Row {
    std::int64_t target = 0;
    std::uint64_t solvable = 0;  ///< Different hands that make it.
    double chance = 0;           ///< That a deal from the shuffled deck makes it.
  };

  std::uint64_t hands = 0;
  std::uint64_t games = 0;  ///< Hands times targets.
  std::uint64_t solvable = 0;
  std::uint64_t perfect_hands = 0;  ///< Those that make every target.
  double chance = 0;                ///< That a deal makes a target picked at random, or dealt if the deck does that.
  std::vector<Row> rows;
  std::optional<Stop> stopped;  ///< Why it ended early, if it did. Then every figure is for `hands` hands only.

  [[nodiscard]] bool complete() const { return !stopped; }
};

/// How many of the different hands of `deck`, at most a billion, make each of `targets`.
template <Searchable Int = std::int64_t>
[[nodiscard]] Census census(const Deck& deck, const Range& targets, const CensusOptions& options = {});

}  // namespace twentyfour

#ifndef TWENTYFOUR_COMPILED
#include "detail/api/census.ipp"
#endif
