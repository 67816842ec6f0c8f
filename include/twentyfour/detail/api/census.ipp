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

  /// `missed` has the places of the targets that the hand does not make, in rising order.
  void add(const Draw& hand, const std::vector<std::size_t>& missed) {
    const double deals = numbering_.deals(hand);
    ++hands_;
    deals_ += deals;
    perfect_hands_ += missed.empty() ? 1 : 0;
    for (const std::size_t i : missed) {
      ++rows_[i].missed;
      rows_[i].lost += deals;
    }
    // So far every target has counted once for each deal of the hand.
    for (const std::size_t i : dealt_) {
      const double more = deals * (static_cast<double>(numbering_.target_deals(hand, targets_[i])) - 1);
      if (std::binary_search(missed.begin(), missed.end(), i)) rows_[i].lost += more;
      rows_[i].more_deals += more;
    }
  }

  void add(const Tally& other) {
    hands_ += other.hands_;
    deals_ += other.deals_;
    perfect_hands_ += other.perfect_hands_;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      rows_[i].missed += other.rows_[i].missed;
      rows_[i].lost += other.rows_[i].lost;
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
      result.rows.push_back(
          {targets_[i], hands_ - rows_[i].missed, (std::max)(deals - rows_[i].lost, 0.0) / (std::max)(deals, 1.0)});
      result.solvable += hands_ - rows_[i].missed;
      result.chance += result.rows.back().chance * share / static_cast<double>(rows_.size());
    }
    return result;
  }

 private:
  struct Row {
    std::uint64_t missed = 0;  // By so many hands,
    double lost = 0;           // and by so many deals.
    double more_deals = 0;     // Than `deals_`.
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
  const auto list_missed = [&](const detail::Draw& draw, std::vector<std::size_t>& missed) {
    missed.clear();
    detail::Meter meter(options.budget);
    meter.work();
    if (tables) return tables->list_missed(draw, missed);
    if (fractions) return fractions->list_missed(draw, missed);
    detail::Reached codes(target_count);
    if (const BasicHand<Int> hand = hands.hand<Int>(draw); !detail::lacked_card(hand, options.rules)) {
      detail::with_range(hand, targets, {options.rules},
                         [&](const auto& puzzle) { detail::reach_somehow(puzzle, targets, meter, codes); });
    }
    for (std::size_t i = 0; i < target_count; ++i) {
      if (codes[i].empty()) missed.push_back(i);
    }
  };

  detail::Tally total(hands, targets);
  std::mutex total_mutex;
  const std::uint64_t tasks = std::min<std::uint64_t>(hands.count(), 500);
  const std::optional<Stop> stopped = detail::until_stopped([&] {
    options.runner(static_cast<std::size_t>(tasks), [&](std::size_t task) {
      detail::Tally tally(hands, targets);
      std::vector<std::size_t> missed;
      const std::optional<Stop> stop = detail::until_stopped([&] {
        for (std::uint64_t number = hands.count() * task / tasks; number < hands.count() * (task + 1) / tasks;
             ++number) {
          const detail::Draw draw = hands.draw(number, hands.hand_size());
          if (hands.deals(draw) == 0) continue;
          list_missed(draw, missed);
          tally.add(draw, missed);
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
