// The definitions of what generate.hpp declares.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <span>
#include <string>

#include "../../rate.hpp"
#include "../deck/hand_numbering.hpp"
#include "../deck/shuffle.hpp"
#include "../queries/needs_fraction.hpp"
#include "../queries/simplest_solution.hpp"
#include "rate.ipp"

namespace twentyfour {
namespace detail {

using SortedHands = std::set<std::vector<Rational>>;

/// Walks through all hands of one size and all targets in a seeded order, so nothing repeats, and hands out those that
/// suit. They are examined in batches but handed out in order, so the runner makes no difference to the result.
template <class Int>
class Dealer {
 public:
  Dealer(const HandNumbering& hands, const SortedHands& excluded, const GenerateOptions& options, bool solvable)
      : hands_(hands),
        excluded_(excluded),
        order_(hands.count() * options.targets.size(), options.seed),
        options_(options),
        solvable_(solvable) {}

  std::optional<BasicPuzzle<Int>> next() {
    for (;;) {
      while (at_ < batch_.size()) {
        if (auto& puzzle = batch_[at_++]) return std::move(puzzle);
      }
      if (examined_ == order_.size()) return std::nullopt;
      const std::uint64_t most = hands_.hand_size() <= 4 ? 4096 : hands_.hand_size() <= 6 ? 128 : 8;
      batch_.assign(static_cast<std::size_t>((std::min)({examined_ + 2, most, order_.size() - examined_})),
                    std::nullopt);
      share(options_.runner, batch_.size(), [&](std::size_t i) { batch_[i] = examine(order_[examined_ + i]); });
      examined_ += batch_.size();
      at_ = 0;
    }
  }

 private:
  [[nodiscard]] bool in_split(const Draw& draw) const {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < draw.size; ++i)
      hash = random_at(hash, static_cast<std::uint64_t>(hands_.cards()[draw.piles[i]]));
    const bool is_test = static_cast<double>(hash >> 11) < options_.test_share * 0x1p53;
    return options_.split != (is_test ? Split::train : Split::test);
  }

  /// The cheapest tests come first.
  [[nodiscard]] std::optional<BasicPuzzle<Int>> examine(std::uint64_t number) const {
    Meter(options_.budget).work();
    const Draw draw = hands_.draw(number % hands_.count(), hands_.hand_size());
    if ((options_.rules.in_order || options_.deck.large) && hands_.deals(draw) == 0) return std::nullopt;
    Draw sorted = draw;
    if (options_.rules.in_order) {
      std::span piles(sorted.piles.data(), sorted.size);
      short_sort(piles, std::less());
    }
    if (options_.split != Split::all && !in_split(sorted)) return std::nullopt;
    if (!excluded_.empty() && excluded_.contains(hands_.hand<std::int64_t>(sorted))) return std::nullopt;
    BasicHand<Int> cards = hands_.hand<Int>(draw);
    if (lacked_card(cards, options_.rules)) return std::nullopt;
    if (options_.shuffle_cards && !options_.rules.in_order) shuffle(cards, random_at(options_.seed, number));
    const std::int64_t target = options_.targets[static_cast<std::size_t>(number / hands_.count())];
    if (hands_.target_deals(draw, target) == 0) return std::nullopt;
    if (solve_one<Int>(cards, target, game_).has_value() != solvable_) return std::nullopt;
    if (!solvable_) return BasicPuzzle<Int>{cards, target, {}, {}};

    if (options_.needs_fraction && !needs_fraction<Int>(cards, target, game_)) return std::nullopt;
    if (options_.unique && count_solutions<Int>(cards, target, game_) != 1) return std::nullopt;
    std::optional<Rating> rating =
        game_.rules.has_house_rules() ? std::nullopt : std::optional(rate_solvable<Int>(cards, target, game_));
    if (options_.grade && options_.grade != rating.value().grade) return std::nullopt;
    if (options_.min_difficulty && rating.value().score < *options_.min_difficulty) return std::nullopt;
    if (options_.max_difficulty && rating.value().score > *options_.max_difficulty) return std::nullopt;
    auto simplest =
        expression_to_show<Int>(cards, target, {.rules = options_.solution_rules(), .budget = options_.budget});
    if (!simplest) return std::nullopt;
    return BasicPuzzle<Int>{cards, target, std::move(simplest), std::move(rating)};
  }

  const HandNumbering& hands_;
  const SortedHands& excluded_;
  Shuffle order_;
  const GenerateOptions& options_;
  Options game_{options_.rules, options_.distinct, 0, options_.budget};
  bool solvable_;
  std::uint64_t examined_ = 0;
  std::vector<std::optional<BasicPuzzle<Int>>> batch_;
  std::size_t at_ = 0;
};

/// A dealer for each size of hand. All have a turn in each round, in a seeded order.
template <class Int>
class Dealers {
 public:
  Dealers(const std::vector<HandNumbering>& sizes, const SortedHands& excluded, const GenerateOptions& options,
          bool solvable)
      : seed_(options.seed) {
    for (const HandNumbering& hands : sizes) {
      turns_.push_back(all_.size());
      all_.emplace_back(hands, excluded, options, solvable);
    }
  }

  std::optional<BasicPuzzle<Int>> next() {
    for (std::size_t tried = 0; tried < 2 * all_.size(); ++tried) {
      if (turn_ % all_.size() == 0) shuffle(turns_, random_at(seed_, turn_));
      if (auto puzzle = all_[turns_[turn_++ % all_.size()]].next()) return puzzle;
    }
    return std::nullopt;
  }

 private:
  std::uint64_t seed_;
  std::vector<Dealer<Int>> all_;
  std::vector<std::size_t> turns_;
  std::size_t turn_ = 0;
};

inline std::uint64_t share_of(std::uint64_t count, double share) {
  const FloatEnvironment floats;
  return (std::min)(count, static_cast<std::uint64_t>(std::llround(share * static_cast<double>(count))));
}

/// Refuses at once what could only fail after a long search.
inline void validate_request(const GenerateOptions& options, const std::vector<HandNumbering>& sizes,
                             std::uint64_t count) {
  const FloatEnvironment floats;
  for (const double share : {options.unsolvable_share, options.test_share}) {
    if (!(share >= 0 && share <= 1)) throw InvalidPuzzle("a share must be between 0 and 1");
  }
  if (options.split != Split::all && options.test_share == (options.split == Split::test ? 0 : 1)) {
    throw InvalidPuzzle(std::string("with that test share, no hand is in ") + to_string(options.split));
  }
  if (options.grade && options.rules.has_house_rules()) refuse_under_house_rules("a grade");
  if ((options.min_difficulty || options.max_difficulty) && options.rules.has_house_rules())
    refuse_under_house_rules("a difficulty");
  if (options.max_difficulty && options.min_difficulty.value_or(0) > *options.max_difficulty)
    throw InvalidPuzzle("the range of difficulties is empty: give the lower end first");
  if (options.needs_fraction && (options.whole_steps || options.rules.steps != Steps::any ||
                                 !(options.rules.operations.divide || options.rules.operations.power ||
                                   options.rules.allows(Operation::point)))) {
    throw InvalidPuzzle("no puzzle needs a fraction where fractions are ruled out");
  }
  if (options.whole_steps) validate_card(sizes[0].cards().front(), Rules::krypto());
  std::uint64_t all = 0;
  for (const HandNumbering& hands : sizes) {
    if (hands.count() > (HandNumbering::too_many - all) / options.targets.size())
      throw InvalidPuzzle("there are more than 2^62 puzzles to choose from: use fewer cards or targets");
    all += hands.count() * options.targets.size();
  }
  // A small game is searched through instead, which gives the exact number.
  if (count > all && all > (sizes.back().hand_size() <= 4 ? 200'000 : 10'000)) {
    throw InvalidPuzzle("there are only " + std::to_string(all) + " different puzzles, unsolvable ones included");
  }
}

}  // namespace detail

template <class Int>
Generated generate(std::uint64_t count, const GenerateOptions& options,
                   const std::type_identity_t<std::function<void(const BasicPuzzle<Int>&)>>& take) {
  Generated result;
  detail::Meter meter(options.budget);
  std::vector<detail::HandNumbering> sizes;
  result.stopped = detail::until_stopped([&] {
    for (std::size_t size = options.deck.hand_size; sizes.empty() || size <= options.max_hand_size; ++size)
      sizes.emplace_back(options.deck, size, options.rules, meter);
  });
  if (result.stopped) return result;
  detail::validate_request(options, sizes, count);
  detail::SortedHands excluded;
  for (const Hand& hand : options.exclude) excluded.insert(*detail::sorted_cards(hand));
  count = (std::min)(count, detail::HandNumbering::too_many);
  const std::uint64_t unsolvable_count = detail::share_of(count, options.unsolvable_share);

  struct Share {
    detail::Dealers<Int> dealers;
    std::uint64_t wanted;
    std::uint64_t& made;
  };
  Share solvable{{sizes, excluded, options, true}, count - unsolvable_count, result.solvable};
  Share unsolvable{{sizes, excluded, options, false}, unsolvable_count, result.unsolvable};
  result.stopped = detail::until_stopped([&] {
    // Drawing the kind as from an urn gives the exact share, with no pattern to learn from the order.
    while (const std::uint64_t left = solvable.wanted + unsolvable.wanted) {
      Share& share = detail::random_at(~options.seed, left) % left < unsolvable.wanted ? unsolvable : solvable;
      const std::optional<BasicPuzzle<Int>> puzzle = share.dealers.next();
      share.wanted = puzzle ? share.wanted - 1 : 0;
      if (!puzzle) continue;
      take(*puzzle);
      ++share.made;
    }
  });
  return result;
}

}  // namespace twentyfour
