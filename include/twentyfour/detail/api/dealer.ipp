// For generate.ipp: deals hands and targets, and keeps those that make the puzzles that are wanted.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <span>
#include <string>
#include <variant>

#include "../../rate.hpp"
#include "../deck/hand_numbering.hpp"
#include "../deck/obstacles.hpp"
#include "../deck/shuffle.hpp"
#include "../difficulty/hardest.hpp"
#include "../queries/needs_fraction.hpp"
#include "../queries/simplest_solution.hpp"
#include "../round/tracer.hpp"
#include "../support/function_ref.hpp"
#include "rate.ipp"

namespace twentyfour::detail {

/// How far each deal has got through the filters.
struct FilterCounts {
  std::array<std::uint64_t, names<Filter>.size()> failed{};
  std::uint64_t passed = 0;

  /// The filter with the lowest chance of being passed. By Laplace's rule of succession, one that has failed the only
  /// deal that it saw has a chance of 1/3, and is not taken for stricter than one that passed 1 in 1,000.
  [[nodiscard]] std::optional<Filter> strictest() const {
    std::optional<Filter> found;
    std::uint64_t most = 0;
    std::uint64_t seen = std::accumulate(failed.begin(), failed.end(), passed);
    for (std::size_t filter = 0; filter < failed.size(); seen -= failed[filter++]) {
      const std::uint64_t deals_for_1000_passes = 1000 * (seen + 2) / (seen - failed[filter] + 1);
      if (failed[filter] == 0 || deals_for_1000_passes <= most) continue;
      most = deals_for_1000_passes;
      found = static_cast<Filter>(filter);
    }
    return found;
  }

  /// The last filter that any deal failed. If none passed, it is the one that stood in the way of the best.
  [[nodiscard]] std::optional<Filter> last() const {
    std::optional<Filter> found;
    for (std::size_t filter = 0; filter < failed.size(); ++filter) {
      if (failed[filter] > 0) found = static_cast<Filter>(filter);
    }
    return found;
  }
};

/// Walks through all hands of one size and all targets in a seeded order, so nothing repeats, and hands out those that
/// suit. They are examined in batches but handed out in order, so the runner makes no difference to the result.
template <class Int>
class Dealer {
 public:
  Dealer(const HandNumbering& hands, const GenerateOptions& options, bool solvable)
      : hands_(hands),
        order_(hands.count() * options.targets.size(), options.seed),
        options_(options),
        solvable_(solvable) {
    obstacle_ = obstacle_to_required_cards(options.deck, hands.hand_size(), options.rules);
    if (!obstacle_.empty() || !solvable) return;
    obstacle_ = obstacle_to_targets(options.deck, hands.hand_size(), options.solution_rules(), options.targets);
    obstructed_ = Filter::targets;
    if (!obstacle_.empty() || !options.min_difficulty) return;
    obstacle_ =
        obstacle_to_score(options.deck, hands.hand_size(), options.rules, options.targets, *options.min_difficulty);
    obstructed_ = Filter::difficulty;
  }

  std::optional<BasicPuzzle<Int>> next(FilterCounts& counts, FunctionRef<void()> before_batch) {
    while (has_more() && in_vain_ / looks_per_search < options_.patience) {
      if (at_ == batch_.size()) {
        before_batch();
        examine_batch();
      }
      Examined& examined = batch_[at_++];
      if (auto* puzzle = std::get_if<BasicPuzzle<Int>>(&examined)) {
        in_vain_ = 0;
        ++counts.passed;
        return std::move(*puzzle);
      }
      const Filter* failed = std::get_if<Filter>(&examined);
      if (failed != nullptr) ++counts.failed[static_cast<std::size_t>(*failed)];
      in_vain_ += failed != nullptr && *failed >= Filter::targets ? looks_per_search : 1;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_more() const {
    return obstacle_.empty() && (at_ < batch_.size() || examined_ < order_.size());
  }
  [[nodiscard]] std::uint64_t tried() const { return examined_ - (batch_.size() - at_); }
  [[nodiscard]] std::uint64_t untried() const { return order_.size() - tried(); }
  [[nodiscard]] const std::string& obstacle() const { return obstacle_; }
  [[nodiscard]] Filter obstructed() const { return obstructed_; }

 private:
  /// A number that stands for no deal of the deck, the first filter that a deal fails, or its puzzle.
  using Examined = std::variant<std::monostate, Filter, BasicPuzzle<Int>>;
  static constexpr std::uint64_t looks_per_search = 100;

  void examine_batch() {
    const std::uint64_t most = hands_.hand_size() <= 4 ? 4096 : hands_.hand_size() <= 6 ? 128 : 8;
    const std::uint64_t size = (std::min)({examined_ + 2, most, options_.patience / 4 + 1, order_.size() - examined_});
    batch_.clear();
    batch_.resize(static_cast<std::size_t>(size));
    // Starting a task takes as long as examining four cards does, so those go several to a task.
    const std::size_t per_task = hands_.hand_size() <= 4 ? 16 : 1;
    share(options_.runner, (batch_.size() + per_task - 1) / per_task, [&](std::size_t task) {
      for (std::size_t i = task * per_task; i < (std::min)((task + 1) * per_task, batch_.size()); ++i)
        batch_[i] = examine(order_[examined_ + i]);
    });
    examined_ += size;
    at_ = 0;
  }

  /// By a hash of the cards, from the lowest up.
  template <class CardAt>
  [[nodiscard]] Split split_of(std::size_t size, const CardAt& card_at) const {
    std::uint64_t hash = 0;
    for (std::size_t place = 0; place < size; ++place)
      hash = random_at(hash, static_cast<std::uint64_t>(card_at(place)));
    return static_cast<double>(hash >> 11) < options_.test_share * 0x1p53 ? Split::test : Split::train;
  }

  /// The tests that need no search come first.
  [[nodiscard]] Examined examine(std::uint64_t number) const {
    Meter(options_.budget).work();
    const Draw draw = hands_.draw(number % hands_.count(), hands_.hand_size());
    const std::int64_t target = options_.targets[static_cast<std::size_t>(number / hands_.count())];
    if ((options_.rules.in_order || options_.deck.large) && hands_.deals(draw) == 0) return {};
    if (hands_.target_deals(draw, target) == 0) return {};
    Draw sorted = draw;
    if (options_.rules.in_order) {
      std::span piles(sorted.piles.data(), sorted.size);
      insertion_sort(piles, std::less());
    }
    const auto card_at = [&](std::size_t place) { return hands_.cards()[sorted.piles[place]]; };
    if (options_.split != Split::all && options_.split != split_of(sorted.size, card_at)) return Filter::split;
    if (!options_.exclude.empty() && options_.exclude.contains(hands_.hand<std::int64_t>(sorted)))
      return Filter::exclude;
    BasicHand<Int> cards = hands_.hand<Int>(draw);
    if (lacked_card(cards, options_.rules)) return Filter::require;
    if (options_.shuffle_cards && !options_.rules.in_order) shuffle(cards, random_at(options_.seed, number));
    Examined examined = search(cards, target);
    auto* const puzzle = std::get_if<BasicPuzzle<Int>>(&examined);
    if (puzzle != nullptr && options_.trace && !add_trace(*puzzle, *options_.trace)) return Filter::trace;
    return examined;
  }

  /// With several sizes, one move on 2 5 50 74 leaves 10 50 74, which may be a test hand. With one size, only a move
  /// such as 3! = 6 can leave another hand. That is no reason to change the puzzles that the seed gives.
  [[nodiscard]] bool add_trace(BasicPuzzle<Int>& puzzle, const Style& style) const {
    const auto is_secret = [&](const BasicHand<Int>& values) { return is_kept_from_traces(values); };
    Tracer<Int> tracer(puzzle.cards, puzzle.target, options_.seed, game_, style, is_secret);
    auto lines = tracer.lines(false);
    if (!lines && options_.max_hand_size <= options_.deck.hand_size) lines = tracer.lines(true);
    if (lines) puzzle.trace = std::move(*lines);
    return lines.has_value();
  }

  [[nodiscard]] bool is_kept_from_traces(const BasicHand<Int>& values) const {
    if (values.size() < std::max<std::size_t>(options_.deck.hand_size, 2)) return false;
    if (options_.split != Split::train && options_.exclude.empty()) return false;
    Hand hand;
    try {
      for (const BasicRational<Int>& value : values) hand.push_back(fraction_as<Rational>(value));
    } catch (const Overflow&) {
      return false;  // No deck has such a card.
    }
    hand = sorted_hand(std::move(hand));
    const auto card_at = [&](std::size_t place) { return hand[place].numerator(); };
    const bool is_whole = std::all_of(hand.begin(), hand.end(), [](const Rational& card) { return card.is_integer(); });
    return options_.exclude.contains(hand) ||
           (options_.split == Split::train && is_whole && split_of(hand.size(), card_at) == Split::test);
  }

  [[nodiscard]] Examined search(const BasicHand<Int>& cards, std::int64_t target) const {
    if (solve_one<Int>(cards, target, game_).has_value() != solvable_) return Filter::targets;
    if (!solvable_) return BasicPuzzle<Int>{cards, target, {}, {}};

    if (options_.unsolvable_under && !needs_rules(cards, target, *options_.unsolvable_under))
      return Filter::needs_rules;
    if (options_.needs_fraction && !needs_fraction<Int>(cards, target, game_)) return Filter::needs_fraction;
    if (options_.unique && count_solutions<Int>(cards, target, game_) != 1) return Filter::unique;
    std::optional<Rating> rating =
        game_.rules.has_house_rules() ? std::nullopt : std::optional(rate_solvable<Int>(cards, target, game_));
    if (options_.grade && options_.grade != rating.value().grade) return Filter::grade;
    if (options_.min_difficulty && rating.value().score < *options_.min_difficulty) return Filter::difficulty;
    if (options_.max_difficulty && rating.value().score > *options_.max_difficulty) return Filter::difficulty;
    auto simplest =
        expression_to_show<Int>(cards, target, {.rules = options_.solution_rules(), .budget = options_.budget});
    if (!simplest) return Filter::whole_steps;
    return BasicPuzzle<Int>{cards, target, std::move(simplest), std::move(rating)};
  }

  [[nodiscard]] bool needs_rules(const BasicHand<Int>& cards, const BasicRational<Int>& target,
                                 const Rules& plainer) const {
    const bool is_a_card = game_.rules.any_cards && may_use(BasicHand<Int>{target}, game_.rules) &&
                           std::find(cards.begin(), cards.end(), target) != cards.end();
    return !is_a_card && !solve_one<Int>(cards, target, {.rules = plainer, .budget = options_.budget});
  }

  const HandNumbering& hands_;
  Shuffle order_;
  const GenerateOptions& options_;
  Options game_{options_.rules, options_.distinct, 0, options_.budget};
  bool solvable_;
  std::string obstacle_;
  Filter obstructed_ = Filter::require;
  std::uint64_t examined_ = 0;
  std::uint64_t in_vain_ = 0;  // Since the last puzzle, in looks.
  std::vector<Examined> batch_;
  std::size_t at_ = 0;
};

/// A dealer for each size of hand. All have a turn in each round, in a seeded order.
template <class Int>
class Dealers {
 public:
  Dealers(const std::vector<HandNumbering>& sizes, const GenerateOptions& options, bool solvable)
      : seed_(options.seed), solvable_(solvable) {
    for (const HandNumbering& hands : sizes) {
      turns_.push_back(all_.size());
      all_.emplace_back(hands, options, solvable);
    }
  }

  /// A size that has run out is passed over. One that has only run out of patience is not, since with more of that the
  /// next puzzle would be its.
  std::optional<BasicPuzzle<Int>> next(FunctionRef<void()> before_batch) {
    for (std::size_t tried = 0; tried < 2 * all_.size(); ++tried) {
      if (turn_ % all_.size() == 0) shuffle(turns_, random_at(seed_, turn_));
      Dealer<Int>& dealer = all_[turns_[turn_++ % all_.size()]];
      if (auto puzzle = dealer.next(counts_, before_batch); puzzle || dealer.has_more()) return puzzle;
    }
    return std::nullopt;
  }

  /// Once `next` has given nothing, or while it looks.
  void explain_shortage(Generated& made) const {
    const auto is_obstructed = [](const Dealer<Int>& each) { return !each.obstacle().empty(); };
    const bool is_known = std::all_of(all_.begin(), all_.end(), is_obstructed);
    made.obstacle = is_known ? all_.back().obstacle() : "";
    made.out_of_patience = std::any_of(all_.begin(), all_.end(), [](const auto& each) { return each.has_more(); });
    const bool has_none = counts_.passed == 0 && !made.out_of_patience;
    made.strictest = is_known ? all_.back().obstructed() : has_none ? counts_.last() : counts_.strictest();
    made.lacks_unsolvable = !solvable_;
    made.tried = made.untried = 0;
    for (const Dealer<Int>& each : all_) {
      made.tried += each.tried();
      made.untried += is_obstructed(each) ? 0 : each.untried();
    }
  }

 private:
  std::uint64_t seed_;
  bool solvable_;
  std::vector<Dealer<Int>> all_;
  std::vector<std::size_t> turns_;
  std::size_t turn_ = 0;
  FilterCounts counts_;
};

}  // namespace twentyfour::detail
