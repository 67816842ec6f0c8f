// The definitions of what census.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>

#include "../accelerators/census/deck_tables.hpp"
#include "../accelerators/census/whole_tables.hpp"
#include "../queries/reachable.hpp"

namespace twentyfour {
namespace detail {

/// Running totals. Deals are counted, and become chances only at the end, so the order of adding does not matter.
class Tally {
 public:
  Tally(const HandNumbering& hands, const Range& targets, Meter& meter)
      : numbering_(hands), targets_(targets), rows_(targets.size(), Row{}, meter), dealt_(meter) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (hands.pile_of_target(targets[i])) dealt_.push_back(i);
    }
  }

  /// `missed` has the places of the targets that the hand does not make, in rising order.
  void add(const Draw& hand, const std::vector<std::size_t>& missed) {
    const double deals = numbering_.deals(hand);
    ++hands_;
    deals_ += deals;
    perfect_hands_ += missed.empty() ? 1U : 0U;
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
    result.rows.reserve(rows_.size());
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
  MeteredVector<Row> rows_;
  MeteredVector<std::size_t> dealt_;
  std::uint64_t hands_ = 0;
  std::uint64_t perfect_hands_ = 0;
  double deals_ = 0;
};

/// Searches one hand for all the targets.
using ReachTargets = FunctionRef<void(const Hand&, Meter&, Reached&)>;

/// Throws `GaveUp` if there is no room even to begin. Decks and their tables have 64 bits, whatever type `reach` works
/// in. It is a template so that it is compiled only where a census is taken.
template <class Int>
Census take_census(const Deck& deck, const Range& targets, const CensusOptions& options, ReachTargets reach) {
  Meter trunk(options.budget);
  const HandNumbering hands(deck, deck.hand_size, options.rules, trunk);
  if (hands.count() > 1'000'000'000) throw InvalidPuzzle("the deck has more than a billion hands");
  const std::size_t target_count = targets.size();
  trunk.charge(target_count * sizeof(Census::Row));
  Tally total(hands, targets, trunk);
  Budget budget = options.budget;
  budget.memory = trunk.room();

  // If the shared tables do not fit the budget, each hand is searched by itself.
  const CensusMethod method = plan(hands.limits(), targets, options.rules);
  std::optional<WholeTables<std::uint32_t>> tables;
  std::optional<DeckTables<Int>> index;
  until_stopped([&] {
    if (method == CensusMethod::whole_tables) tables.emplace(hands, targets, options.rules, budget, options.runner);
    if (method == CensusMethod::deck_tables) index.emplace(hands, targets, options.rules, budget, options.runner);
  });
  const auto list_missed = [&](std::uint64_t number, const Draw& draw, std::vector<std::size_t>& missed) {
    missed.clear();
    if (tables) return tables->list_missed(draw, missed);
    if (index) return index->list_missed(number, missed);
    Meter meter(budget);
    Reached reached(meter);
    if (const Hand hand = hands.hand<Int>(draw); !lacked_card(hand, options.rules)) reach(hand, meter, reached);
    for (std::size_t i = 0; i < target_count; ++i) {
      if (!reached.has(targets[i])) missed.push_back(i);
    }
  };

  std::mutex total_mutex;
  const std::uint64_t tasks = std::min<std::uint64_t>(hands.count(), 500);
  const std::optional<Stop> stopped = until_stopped([&] {
    share(options.runner, static_cast<std::size_t>(tasks), [&](std::size_t task) {
      Meter meter(Meter::Branch{trunk});
      meter.charge(target_count * sizeof(std::size_t));
      Tally tally(hands, targets, meter);
      std::vector<std::size_t> missed;
      const std::optional<Stop> stop = until_stopped([&] {
        for (std::uint64_t number = hands.count() * task / tasks; number < hands.count() * (task + 1) / tasks;
             ++number) {
          const Draw draw = hands.draw(number, hands.hand_size());
          if (hands.deals(draw) == 0) continue;
          meter.work(target_count);
          list_missed(number, draw, missed);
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

}  // namespace detail

template <Searchable Int>
Census census(const Deck& deck, const Range& targets, const CensusOptions& options) {
  const auto reach = [&](const Hand& hand, detail::Meter& meter, detail::Reached& reached) {
    BasicHand<Int> cards;
    for (const Rational& card : hand) cards.emplace_back(card.numerator());
    detail::with_range(cards, targets, {options.rules},
                       [&](const auto& puzzle) { detail::reach_somehow(puzzle, targets, meter, reached); });
  };
  Census result;
  const auto take = [&] { result = detail::take_census<std::int64_t>(deck, targets, options, reach); };
  if (const auto stopped = detail::until_stopped([&] { detail::with_default_floats(take); })) result.stopped = stopped;
  return result;
}

}  // namespace twentyfour
