// The definitions of what census.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <mutex>

#include "../census/fraction_tables.hpp"
#include "../census/whole_tables.hpp"
#include "../queries/reachable.hpp"

namespace twentyfour {
namespace detail {

/// Running totals. Deals are counted, and become chances only at the end, so the order of adding does not matter.
class Tally {
 public:
  Tally(const HandNumbering& hands, const Range& targets)
      : numbering_(hands), targets_(targets), rows_(targets.size()) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (hands.pile_of_target(targets[i])) dealt_.push_back(i);
    }
  }

  void add(const Draw& hand, const std::vector<std::uint8_t>& reached) {
    const double deals = numbering_.deals(hand);
    ++hands_;
    deals_ += deals;
    perfect_hands_ += std::find(reached.begin(), reached.end(), 0) == reached.end();
    for (std::size_t i = 0; i < reached.size(); ++i) {
      rows_[i].hands += reached[i];
      rows_[i].won += reached[i] * deals;
    }
    // So far every target has counted once for each deal of the hand.
    for (const std::size_t i : dealt_) {
      const double more = deals * (static_cast<double>(numbering_.target_deals(hand, targets_[i])) - 1);
      rows_[i].won += reached[i] * more;
      rows_[i].more_deals += more;
    }
  }

  void add(const Tally& other) {
    hands_ += other.hands_;
    deals_ += other.deals_;
    perfect_hands_ += other.perfect_hands_;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      rows_[i].hands += other.rows_[i].hands;
      rows_[i].won += other.rows_[i].won;
      rows_[i].more_deals += other.rows_[i].more_deals;
    }
  }

  [[nodiscard]] Census census() const {
    Census result;
    result.hands = hands_;
    result.games = hands_ * rows_.size();
    result.perfect_hands = perfect_hands_;
    // Each target has an equal share of the chance, but those that are dealt pool theirs, and split it by their deals.
    double pooled = 0;
    for (const std::size_t i : dealt_) pooled += deals_ + rows_[i].more_deals;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const double deals = deals_ + rows_[i].more_deals;
      const double share = numbering_.pile_of_target(targets_[i])
                               ? deals * static_cast<double>(dealt_.size()) / (std::max)(pooled, 1.0)
                               : 1;
      result.rows.push_back({targets_[i], rows_[i].hands, rows_[i].won / (std::max)(deals, 1.0)});
      result.solvable += rows_[i].hands;
      result.chance += result.rows.back().chance * share / static_cast<double>(rows_.size());
    }
    return result;
  }

 private:
  struct Row {
    std::uint64_t hands = 0;
    double won = 0;
    double more_deals = 0;  // Than `deals_`.
  };

  const HandNumbering& numbering_;
  Range targets_;
  std::vector<Row> rows_;
  std::vector<std::size_t> dealt_;
  std::uint64_t hands_ = 0;
  std::uint64_t perfect_hands_ = 0;
  double deals_ = 0;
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
  std::optional<detail::FractionTables> fractions;
  if (detail::FractionTables::suit(hands, targets, options.rules)) {
    detail::until_stopped([&] { fractions.emplace(hands, targets, options.rules, options.budget, options.runner); });
  }
  const auto reach = [&](const detail::Draw& draw, std::vector<std::uint8_t>& reached) {
    detail::Meter meter(options.budget);
    meter.work();
    if (tables) return tables->reach(draw, reached);
    if (fractions) return fractions->reach(draw, reached);
    detail::Reached codes(target_count);
    if (const BasicHand<Int> hand = hands.hand<Int>(draw); !detail::lacked_card(hand, options.rules)) {
      detail::with_range(hand, targets, {options.rules},
                         [&](const auto& puzzle) { detail::reach_somehow(puzzle, targets, meter, codes); });
    }
    reached.resize(target_count);
    std::transform(codes.begin(), codes.end(), reached.begin(), [](const detail::Code& code) { return !code.empty(); });
  };

  detail::Tally total(hands, targets);
  std::mutex total_mutex;
  const std::uint64_t tasks = std::min<std::uint64_t>(hands.count(), 500);
  const std::optional<Stop> stopped = detail::until_stopped([&] {
    options.runner(static_cast<std::size_t>(tasks), [&](std::size_t task) {
      detail::Tally tally(hands, targets);
      std::vector<std::uint8_t> reached;
      const std::optional<Stop> stop = detail::until_stopped([&] {
        for (std::uint64_t number = hands.count() * task / tasks; number < hands.count() * (task + 1) / tasks;
             ++number) {
          const detail::Draw draw = hands.draw(number, hands.hand_size());
          if (hands.deals(draw) == 0) continue;
          reach(draw, reached);
          tally.add(draw, reached);
        }
      });
      const std::lock_guard lock(total_mutex);
      total.add(tally);
      if (stop) throw GaveUp(*stop);
    });
  });
  Census result = total.census();
  result.stopped = stopped;
  return result;
}

}  // namespace twentyfour
