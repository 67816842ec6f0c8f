// What must hold for a puzzle with a planted solution. Every question agrees that it can be solved, and different ways
// of asking agree with each other (metamorphic testing). None of this needs an oracle.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <twentyfour/detail/deck/shuffle.hpp>
#include <twentyfour/detail/ranking/rank.hpp>
#include <vector>

#include "answers.hpp"
#include "planted.hpp"

namespace planted {

/// A law does not hold. `what()` names it, and the puzzle.
struct Broken : std::logic_error {
  using std::logic_error::logic_error;
};

/// How often each law was tested to the end, so that a test can tell that none is always given up.
using Tested = std::map<std::string, int>;

inline std::string describe(const Puzzle& puzzle) {
  const tf::Rules& rules = puzzle.rules;
  std::ostringstream text;
  for (const auto& card : puzzle.hand) text << card << ' ';
  text << "--target=" << puzzle.target << " --ops='" << tf::to_string(rules.operations)
       << "' --steps=" << tf::to_string(rules.steps) << (rules.any_cards ? " --any-cards" : "")
       << (rules.join ? " --join" : "") << (rules.in_order ? " --in-order" : "")
       << (rules.decimals ? " --decimals" : "") << (rules.repeating ? " --repeating" : "")
       << (rules.unary_minus ? " --unary-minus" : "");
  if (rules.max_parens < SIZE_MAX) text << " --max-parens=" << rules.max_parens;
  for (const auto& [top, bottom] : rules.require) text << " --require=" << tf::Rational(top, bottom);
  if (rules.max_cards < SIZE_MAX) text << " --min-cards=" << rules.min_cards << " --max-cards=" << rules.max_cards;
  return text.str() + "\nplanted: " + puzzle.solution + '\n' + puzzle.working;
}

inline void backwards_on_two_threads(std::size_t count, const tf::Task& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t done = next++; done < count; done = next++) task(count - 1 - done);
  };
  std::future<void> other = std::async(std::launch::async, work);
  work();
  other.get();
}

template <class Int>
class Laws {
 public:
  /// A search is given up after its watcher has been called `patience` times, which unlike a deadline is repeatable.
  Laws(const Puzzle& puzzle, int patience, Tested& tested)
      : puzzle_(puzzle), target_(puzzle.target), patience_(patience), tested_(tested) {
    for (const auto& card : puzzle.hand) hand_.emplace_back(card);
  }

  /// Throws `Broken`, or `InvalidPuzzle` if the puzzle is too large for `Int`.
  void test_all() {
    test_judge();
    test("solve_one", &Laws::has_one_solution);
    test("no solution", &Laws::refutes_a_claim);
    if (hand_.size() > 8) return;
    test("count", &Laws::is_counted);
    if (simplest_.count == 0) return;
    test("threads", &Laws::is_the_same_on_threads);
    test("order", &Laws::is_the_same_in_any_order);
    test("widths", &Laws::is_the_same_in_wider_integers);
    test("list", &Laws::lists_what_it_counts);
    test("stream", &Laws::streams_what_it_counts);
    test("levels", &Laws::has_classes);
    test("simplest", &Laws::has_a_simplest);
    test("targets_one", &Laws::is_in_a_range);
    test("hints", &Laws::hints_at_a_solution);
    test("closest", &Laws::is_closest);
    test("targets", &Laws::is_among_the_targets);
    if (hand_.size() > 6) return;
    test("turns", &Laws::can_be_played);
    if (hand_.size() > 5) return;
    test("plain engine", &Laws::is_the_same_by_the_plain_engine);
  }

  /// Those that make no search.
  void test_judge() {
    test("check", &Laws::is_judged_correct);
    test("printed", &Laws::is_correct_however_printed);
    test("spoiled", &Laws::is_spoiled_by_more);
  }

 private:
  using Number = tf::BasicRational<Int>;
  using Expression = tf::BasicExpression<Int>;
  using Solutions = tf::BasicSolutions<Int>;

  static constexpr std::size_t few = 5;
  static constexpr std::size_t most_to_list = 5000;

  /// Each law returns false if it does not apply.
  void test(const char* name, bool (Laws::*law)()) {
    law_ = name;
    try {
      if ((this->*law)()) ++tested_[name];
    } catch (const tf::GaveUp&) {  // That says nothing either way.
    }
  }

  void require(bool holds, const std::string& what) const {
    if (!holds) throw Broken(law_ + ": " + what + '\n' + describe(puzzle_));
  }

  tf::Options options(std::size_t limit = SIZE_MAX) {
    calls_ = 0;
    cancel_ = false;
    return {.rules = puzzle_.rules, .limit = limit, .budget = {.cancel = &cancel_, .watch = &watch_}};
  }

  static Solutions whole(Solutions found) {
    if (found.stopped) throw tf::GaveUp(*found.stopped);
    return found;
  }

  void require_same(const Solutions& found) const {
    require(found.count == simplest_.count, std::to_string(found.count) + ", not " + std::to_string(simplest_.count));
    require(found.expressions == simplest_.expressions, "other solutions come first");
  }

  void require_correct(const std::string& answer) {
    const auto judged = tf::check<Int>(answer, hand_, target_, {puzzle_.rules, false, options().budget});
    require(judged.verdict == tf::Verdict::correct, answer + ": " + judged.message);
  }

  void require_solution(const Expression& solution) {
    require(solution.value() == target_, tf::to_string(solution) + " has another value");
    require_correct(tf::to_string(solution));
    std::string working;
    for (const std::string& step : tf::explain(solution)) working += step + '\n';
    if (!working.empty()) require_correct(working);
  }

  [[nodiscard]] bool has_house_rules() const { return puzzle_.rules.has_house_rules(); }

  bool has_one_solution() {
    const std::optional<Expression> found = tf::solve_one<Int>(hand_, target_, options());
    require(found.has_value(), "none found");
    require_solution(*found);
    return true;
  }

  bool is_judged_correct() {
    require_correct(puzzle_.solution);
    if (!puzzle_.working.empty()) require_correct(puzzle_.working);
    return true;
  }

  [[nodiscard]] Expression planted_expression() const {
    return tf::check<Int>(puzzle_.solution, hand_, target_, {puzzle_.rules}).expression.value();
  }

  bool is_correct_however_printed() {
    for (const std::string& answer : printings(planted_expression(), puzzle_.rules)) require_correct(answer);
    return true;
  }

  bool is_spoiled_by_more() {
    const Expression solution = planted_expression();
    const std::size_t seed = std::hash<Expression>()(solution);
    for (std::size_t round = 0; round < 24; ++round) {
      const tf::Notation notation = all_notations[round % 3];
      // An equation may go on truly: 4 * 0 = 0 * 7.
      const std::string result =
          round % 4 == 0 && target_ != 0 && abs(target_) != 1 ? " = " + tf::to_string(target_, notation) : "";
      const auto choice = static_cast<std::size_t>(tf::detail::random_at(seed, round));
      const std::string answer = spoiled(tf::to_string(solution, {notation}) + result, choice);
      require(tf::check<Int>(answer, hand_, target_, {puzzle_.rules}).verdict != tf::Verdict::correct, answer);
    }
    return true;
  }

  bool refutes_a_claim() {
    const auto judged = tf::check<Int>("no solution", hand_, target_, {puzzle_.rules, false, options().budget});
    require(judged.verdict == tf::Verdict::solution_exists, judged.message);
    return true;
  }

  bool is_counted() {
    simplest_ = whole(tf::solve<Int>(hand_, target_, options(few)));
    require(simplest_.count > 0, "none counted");
    require(simplest_.expressions.size() == std::min(few, simplest_.count), "too few listed");
    for (const Expression& solution : simplest_.expressions) require_solution(solution);
    require(tf::count_solutions<Int>(hand_, target_, options()) == simplest_.count, "count_solutions differs");
    return true;
  }

  bool is_the_same_on_threads() {
    if (hand_.size() < 8) return false;  // Smaller hands are not shared out.
    tf::Options shared = options(few);
    shared.runner = backwards_on_two_threads;
    require_same(whole(tf::solve<Int>(hand_, target_, shared)));
    return true;
  }

  bool is_the_same_in_any_order() {
    if (puzzle_.rules.in_order) return false;
    const tf::BasicHand<Int> reversed = std::vector(hand_.rbegin(), hand_.rend());
    require_same(whole(tf::solve<Int>(reversed, target_, options(few))));
    return true;
  }

  /// `solve<BigInt>` would choose the narrowest type by itself, so each wider search is also called by name.
  bool is_the_same_in_wider_integers() {
    const auto found = tf::solve<Big>(puzzle_.hand, puzzle_.target, options(few));
    if (found.stopped) return false;
    require(found.count == simplest_.count, "BigInt has another count");
    for (std::size_t i = 0; i < found.expressions.size(); ++i)
      require(tf::to_string(found.expressions[i]) == tf::to_string(simplest_.expressions[i]), "BigInt has others");
    if (std::is_same_v<Int, std::int64_t> && !has_house_rules()) require_same_count_in<tf::detail::Int128>();
    if (!is_bounded(puzzle_.rules)) require_same_count_in<Big>();
    return true;
  }

  template <class Wide>
  void require_same_count_in() {
    const tf::Options asked = options();
    tf::detail::ValidPuzzle<Wide> puzzle(puzzle_.hand, puzzle_.target, asked);
    tf::detail::Meter meter(asked.budget);
    tf::detail::Shortlist none(0, meter);
    const auto [count, stopped, to_hold] = tf::detail::rank<true>(puzzle, asked.distinct, none, meter, nullptr);
    require(stopped || count == simplest_.count, "a wider search counts " + std::to_string(count));
  }

  bool lists_what_it_counts() {
    if (simplest_.count > most_to_list) return false;
    Solutions all = whole(tf::solve<Int>(hand_, target_, options()));
    require(all.expressions.size() == all.count, "the list is not whole");
    const auto own = tf::check<Int>(puzzle_.solution, hand_, target_, {puzzle_.rules}).expression;
    require(own && std::any_of(all.expressions.begin(), all.expressions.end(),
                               [&](const Expression& each) { return tf::same_solution(each, *own); }),
            "the planted solution is not listed");
    all.expressions.erase(all.expressions.begin() + std::ptrdiff_t(std::min(few, all.count)), all.expressions.end());
    require_same(all);
    return true;
  }

  bool streams_what_it_counts() {
    const tf::Visited visited = tf::for_each_solution<Int>(hand_, target_, options(), [](const Expression&) {});
    require(visited.stopped || visited.count == simplest_.count, "streams " + std::to_string(visited.count));
    return !visited.stopped;
  }

  bool has_classes() {
    if (has_house_rules() || simplest_.count > most_to_list) return false;
    std::size_t finer = simplest_.count;
    for (const tf::Distinct level : {tf::Distinct::algebraic, tf::Distinct::essential}) {
      tf::Options coarser = options(1);
      coarser.distinct = level;
      const Solutions found = whole(tf::solve<Int>(hand_, target_, coarser));
      require(found.count > 0 && found.count <= finer, "a coarser level has " + std::to_string(found.count));
      require(found.simplest() == simplest_.simplest(), "a coarser level has another simplest");
      coarser.limit = SIZE_MAX;
      const tf::Visited visited = tf::for_each_solution<Int>(hand_, target_, coarser, [](const Expression&) {});
      require(visited.stopped || visited.count == found.count, "streams " + std::to_string(visited.count));
      finer = found.count;
    }
    return true;
  }

  bool has_a_simplest() {
    require(tf::solve_simplest<Int>(hand_, target_, options()) == simplest_.simplest(), "another is the simplest");
    return true;
  }

  /// The range is narrow enough to work back from, or so wide that it takes a walk through all values.
  bool is_in_a_range() {
    if (!target_.is_integer() || weight(puzzle_.target) > INT64_MAX) return false;
    const auto target = static_cast<std::int64_t>(puzzle_.target.numerator());
    const std::int64_t near = simplest_.count % 2 == 0 ? target / 2 : target - target % 4;
    const auto found = tf::targets_one<Int>(hand_, {std::min(near, target), std::max(near, target)}, options());
    if (found.stopped) return false;
    require(!found.reached.empty(), "none is reached");
    require_solution((target < 0 ? found.reached.front() : found.reached.back()).simplest);
    return true;
  }

  bool hints_at_a_solution() {
    const std::vector<std::string> said = tf::hints<Int>(hand_, target_, options());
    require(said.size() > 1, said[0]);
    require_correct(said.back());
    return true;
  }

  bool is_closest() {
    const auto hit = tf::closest<Int>(hand_, target_, options(few));
    require_same(whole(hit.solutions));
    require(hit.reached == target_, "another value is reached");
    if (hand_.size() > 6) return true;
    const tf::BasicRational<Big> beside = puzzle_.target + tf::BasicRational<Big>(hand_.size() % 2 == 0 ? 1 : -1, 7);
    const auto miss = tf::closest<Big>(puzzle_.hand, beside, options(1));
    if (miss.solutions.stopped) return false;
    const auto distance = [&](const tf::BasicRational<Big>& value) { return std::max(value - beside, beside - value); };
    require(miss.reached && distance(*miss.reached) <= distance(puzzle_.target), "the planted value is nearer");
    return true;
  }

  /// The range ends at the target, so that it is within the same bound.
  bool is_among_the_targets() {
    if (!target_.is_integer() || weight(puzzle_.target) > INT64_MAX) return false;
    const auto last = static_cast<std::int64_t>(puzzle_.target.numerator());
    const std::int64_t span = std::min<std::int64_t>(std::abs(last), hand_.size() % 2 == 0 ? 24 : 11);
    const tf::Range range = last < 0 ? tf::Range{last, last + span} : tf::Range{last - span, last};
    const tf::BasicTargets<Int> found = tf::targets<Int>(hand_, range, options());
    if (found.stopped) return false;
    require(!found.reached.empty(), "none is reached");
    const auto& [value, solution] = last < 0 ? found.reached.front() : found.reached.back();
    require(value == last && solution == simplest_.simplest(), "not the simplest");
    if (agrees_with_a_census(range, found)) ++tested_["census"];
    return true;
  }

  /// Of a deck that has just these cards.
  bool agrees_with_a_census(const tf::Range& range, const tf::BasicTargets<Int>& found) {
    tf::Deck deck{{}, hand_.size()};
    for (const auto& card : puzzle_.hand) {
      if (!card.is_integer() || weight(card) > INT64_MAX || puzzle_.rules.in_order) return false;
      ++deck.copies[static_cast<std::int64_t>(card.numerator())];
    }
    const tf::Census census = tf::census<Int>(deck, range, {puzzle_.rules, options().budget, backwards_on_two_threads});
    if (census.stopped) return false;
    require(census.hands == 1 && census.solvable == found.reached.size(), "the census has other targets");
    for (const auto& each : found.reached)
      require(census.rows[static_cast<std::size_t>(each.target - range.first)].solvable == 1, "the census misses one");
    return true;
  }

  bool can_be_played() {
    const auto start = tf::BasicPosition<Int>::of(hand_);
    require(tf::is_solvable<Int>(start, target_, options()), "the start is lost");
    const auto turns = tf::turns<Int>(start, target_, options());
    require(simplest_.expressions[0].kind() == tf::Kind::card ||
                std::any_of(turns.begin(), turns.end(), [](const auto& turn) { return turn.solvable; }),
            "every turn is a dead end");
    return true;
  }

  bool is_the_same_by_the_plain_engine() {
    tf::Options plain = options(few);
    plain.engine = tf::Engine::pair_reduction;
    require_same(whole(tf::solve<Int>(hand_, target_, plain)));
    return true;
  }

  const Puzzle& puzzle_;
  tf::BasicHand<Int> hand_;
  Number target_;
  int patience_;
  Tested& tested_;
  std::string law_;
  Solutions simplest_;
  std::atomic<int> calls_ = 0;
  std::atomic<bool> cancel_ = false;
  std::function<void(double)> watch_ = [this](double /*done*/) { cancel_ = ++calls_ > patience_; };
};

/// Plants a puzzle by these bytes, and tests it in 64 bits or, if those are refused, in `BigInt`. Throws `Broken`.
inline void test_planted(std::span<const std::uint8_t> bytes, int patience, Tested& tested) {
  Choices choices(bytes);
  const std::optional<Puzzle> puzzle = Planter(choices).plant();
  if (!puzzle) return;
  try {
    Laws<std::int64_t>(*puzzle, patience, tested).test_all();
    ++tested["64 bits"];
  } catch (const tf::InvalidPuzzle&) {
    Laws<Big>(*puzzle, patience, tested).test_all();
    ++tested["BigInt"];
  }
}

}  // namespace planted
