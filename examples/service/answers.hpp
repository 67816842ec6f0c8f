// Each command as calls of the library in one integer type, with the results put into a record.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "demonstration.hpp"
#include "drawing.hpp"
#include "own_rules.hpp"
#include "position_text.hpp"
#include "prompt.hpp"
#include "round_text.hpp"
#include "service.hpp"
#include "shortage.hpp"
#include "transcript.hpp"
#include "wording.hpp"

namespace service {

template <class Int>
class Answers {
 public:
  Answers(const Request& request, const tf::Options& options)
      : request_(request), settings_(request.settings), style_(settings_.style), options_(options) {}

  Reply reply() && {
    if (request_.command == Command::census) return census();
    if (request_.command == Command::generate) return generate();
    if (settings_.moves && is_position(request_.cards))
      position_ = parse_position<Int>(request_.cards, settings_.rules.faces);
    hand_ = position_           ? position_->values()
            : request_.is_exact ? exact_hand(request_.cards)
                                : tf::parse_hand<Int>(request_.cards, settings_.rules.faces);
    reply_.record.reserve(12);
    add("cards", cards(hand_));
    if (request_.command == Command::targets) return targets();
    target_ = request_.is_exact ? exact(request_.target) : tf::parse_number<Int>(request_.target);
    add("target", number(target_));
    if (request_.command == Command::check) return check();
    if (request_.command == Command::hint) return settings_.moves ? moves() : hints();
    if (request_.command == Command::play) return play();
    return request_.command == Command::rate ? rate() : solve();
  }

 private:
  using Number = tf::BasicRational<Int>;
  using Hand = tf::BasicHand<Int>;
  using Expression = tf::BasicExpression<Int>;

  /// A node of the map in a deck. A million different cards come out of the budget too.
  static constexpr std::size_t bytes_per_pile = 64;

  /// In characters. Python refuses to read a far longer integer, even in JSON.
  static constexpr std::size_t longest_value = 1000;

  static Value number(const Number& value) { return {Value::number, tf::to_string(value)}; }
  static Value cards(const Hand& hand) { return list(shared(hand), number, " "); }

  /// As `to_string` wrote it, so it needs none of the rules for typed text, and may have any number of digits.
  static Number exact(std::string_view numeral) {
    const std::size_t bar = numeral.find('/');
    if (bar != std::string_view::npos) return exact(numeral.substr(0, bar)) / exact(numeral.substr(bar + 1));
    if constexpr (std::numeric_limits<Int>::is_bounded) {
      Int integer = 0;
      if (std::from_chars(numeral.data(), numeral.data() + numeral.size(), integer).ec != std::errc())
        throw tf::Overflow("the number needs wider integers");
      return integer;
    } else {
      return Int(std::string(numeral));
    }
  }
  static Hand exact_hand(std::string_view numerals) {
    Hand hand;
    hand.reserve(4);
    for (std::size_t end = 0; (end = numerals.find(' ')) != std::string_view::npos; numerals.remove_prefix(end + 1))
      hand.push_back(exact(numerals.substr(0, end)));
    return hand;
  }

  /// A list's items are printed after the settings are gone, so this has what it needs of them.
  struct Printer {
    tf::Style style;
    bool describes;
    bool draws;

    Value operator()(const Expression& expression) const {
      if (draws) {
        const auto with = [&](tf::Parentheses pairs) { return drawing(expression, pairs); };
        return object({{"minimal", with(tf::Parentheses::minimal)}, {"full", with(tf::Parentheses::full)}});
      }
      Value value = text(tf::to_string(expression, style));
      if (describes) value.item = [self = *this, expression](std::size_t) { return self.describe(expression); };
      return value;
    }
    [[nodiscard]] Value steps(const Expression& expression) const {
      return draws ? step_drawings(expression) : texts(tf::explain(expression, style.notation));
    }
    [[nodiscard]] Value describe(const Expression& expression) const {
      Record about;
      put(about, "value", number(expression.value()));
      put(about, "cards", cards(expression.cards()));
      put(about, "parentheses", whole(expression.parentheses()));
      put(about, "steps", steps(expression));
      put(about, "ascii", text(tf::to_string(expression)));
      put(about, "latex", text(tf::to_string(expression, {tf::Notation::latex, style.parentheses})));
      return object(std::move(about));
    }
  };
  [[nodiscard]] Value printed(const std::optional<Expression>& expression) const {
    return expression ? print_(*expression) : Value{};
  }
  void add_steps(const std::optional<Expression>& expression) {
    if (settings_.explain) add("steps", expression ? print_.steps(*expression) : texts({}));
  }

  void add(std::string_view name, Value&& value) { put(reply_.record, name, std::move(value)); }
  void note(std::string_view name, Value&& value) { put(reply_.notes, name, std::move(value)); }
  void add_bound() {
    if (const auto bound = options_.rules.bound()) add("bound", number(*bound));
  }
  Reply finish(bool succeeded, const std::optional<tf::Stop>& stopped = std::nullopt) {
    add_bound();
    reply_.succeeded = succeeded;
    reply_.stopped = stopped;
    reply_.deadline = options_.budget.deadline;
    return std::move(reply_);
  }

  [[nodiscard]] bool wants_one() const { return settings_.first || settings_.simplest; }

  [[nodiscard]] tf::BasicClosest<Int> search() const {
    tf::Options options = options_;
    options.limit = std::max<std::size_t>(options.limit, 1);
    tf::BasicSolutions<Int> found;
    if (wants_one()) {
      try {
        const auto solve_for_one = settings_.simplest ? tf::solve_simplest<Int> : tf::solve_one<Int>;
        if (auto one = solve_for_one(hand_, target_, options)) found = {{*one}, 1, std::nullopt};
      } catch (const tf::GaveUp& stop) {
        found = {{}, 0, stop.reason()};
      }
    } else if (!settings_.closest) {
      found = tf::solve<Int>(hand_, target_, options);
    }
    if (found.count > 0) return {target_, std::move(found)};
    const bool out_of_reach = found.complete() && (wants_one() || !settings_.closest);
    if (!settings_.closest || found.stopped) return {std::nullopt, std::move(found), out_of_reach};
    tf::BasicClosest<Int> nearest = tf::closest<Int>(hand_, target_, options);
    nearest.out_of_reach |= out_of_reach;
    return nearest;
  }

  Reply solve() {
    auto [reached, found, out_of_reach] = search();
    const bool solved = reached == target_;
    const bool is_first = wants_one() && solved;  // There may be more.
    const std::optional<Expression> simplest = found.simplest();
    if (options_.limit == 0) found.expressions.clear();
    const auto listed = shared(std::move(found.expressions));

    add("count", whole(found.count));
    add("complete", boolean(found.complete() && !is_first));
    reply_.notes.reserve(5);
    put(settings_.closest ? reply_.record : reply_.notes, "reached", reached ? number(*reached) : Value{});
    add_steps(simplest);
    add("simplest", printed(simplest));
    add("solutions", list(listed, print_));
    reply_.rows = list(listed, [print = print_, explain = settings_.explain](const Expression& each) {
      Record row;
      put(row, "solution", print(each));
      if (explain) put(row, "steps", print.steps(each));
      return object(std::move(row));
    });
    if (settings_.closest) add("solvable", solved || out_of_reach ? boolean(solved) : Value{});
    const bool is_only_counted = found.stopped && found.counted;
    put(is_only_counted ? reply_.record : reply_.notes, "counted", boolean(is_only_counted));
    note("out_of_reach", boolean(out_of_reach));
    if (reached) note("value", text(tf::to_string(*reached, style_.notation)));
    note("first", boolean(is_first));
    return finish(solved, found.stopped);
  }

  Reply check() {
    const auto judged = check_response<Int>(request_.answer, hand_, target_, request_.check_options(options_.budget));
    if (judged.overflowed) throw tf::Overflow("the answer needs wider integers");
    add("answer", text(request_.answer));
    add("verdict", text(tf::to_string(judged.verdict)));
    add("message", text(judged.message));
    add("position", whole(judged.position));
    add("length", whole(judged.length));
    add("canonical", printed(judged.expression));
    Value value = judged.answer_value ? number(*judged.answer_value) : Value{};
    add("answer_value", value.content.size() <= longest_value ? std::move(value) : Value{});
    add("bad_step", judged.bad_step ? whole(*judged.bad_step) : Value{});
    if (!settings_.answer_tag.empty()) note("tag", text(tf::to_string(judged.tag)));
    return finish(judged.verdict == tf::Verdict::correct);
  }

  [[nodiscard]] tf::BasicRound<Int> round() const {
    tf::BasicRound<Int> resumed(hand_, target_, options_.rules);
    if (const std::string refusal = replay(resumed, settings_.played); !refusal.empty()) throw BadInput(refusal);
    return resumed;
  }

  Reply hints() {
    std::vector<std::string> all = round().hints(style_, options_.budget);
    const bool solvable = all.size() > 1;
    note("has_more", boolean(all.size() > settings_.level));
    all.resize(std::min(all.size(), settings_.level));
    add("solvable", boolean(solvable));
    add("hints", texts(std::move(all), " "));
    return finish(solvable);
  }

  Reply moves() {
    auto all = position_ ? tf::moves<Int>(*position_, target_, options_) : tf::moves<Int>(hand_, target_, options_);
    const bool solvable =
        tf::is_solvable<Int>(position_.value_or(tf::BasicPosition<Int>::of(hand_)), target_, options_);
    reply_.rows = list(shared(std::move(all)),
                       [notation = style_.notation, with_position = needs_position(options_.rules),
                        with_recipes = options_.rules.max_parens < SIZE_MAX](const tf::BasicMove<Int>& move) {
                         Record row;
                         row.reserve(4);
                         put(row, "move", text(tf::to_string(move.step, notation)));
                         put(row, "remaining", cards(move.remaining));
                         put(row, "solvable", boolean(move.solvable));
                         if (with_position) put(row, "position", text(position_text(move.next, with_recipes)));
                         return object(std::move(row));
                       });
    add("solvable", boolean(solvable));
    add("moves", Value(reply_.rows));
    return finish(solvable);
  }

  /// Why the target on the table is no win, such as "leaves out 5, which is required". Empty if that is not how it
  /// stands.
  [[nodiscard]] std::string objection(const tf::BasicRound<Int>& round) const {
    const auto& items = round.position().items;
    for (std::size_t item = 0; !round.won() && item < items.size(); ++item) {
      if (items[item].value == target_ && (options_.rules.any_cards || items.size() == 1))
        return tf::check<Int>(tf::to_string(round.expression(item)), hand_, target_, {options_.rules}).message;
    }
    return {};
  }

  /// Plays the answer after the moves so far. An empty one is refused, so it only asks how the round stands.
  Reply play() {
    const tf::BasicRound<Int> before = round();
    tf::BasicRound<Int> after = before;
    const tf::BasicPlayed<Int> played =
        after.play(own_text<Int>(request_.answer, hand_, target_, {options_.rules}), options_.budget);
    std::vector<std::string> steps;  // Those that are new.
    for (std::size_t at = 0; at < after.history().size(); ++at) {
      const tf::BasicPlayed<Int>& move = after.history()[at];
      const bool is_old = at < before.history().size() && move.next == before.history()[at].next;
      if (!is_old || !steps.empty()) steps.push_back(tf::to_string(move.step, style_.notation));
    }
    Hand remaining = after.position().values();
    if (!options_.rules.in_order) std::sort(remaining.begin(), remaining.end());
    add("refusal", played ? Value{} : text(played.refusal));
    add("steps", texts(std::move(steps)));
    add("played", text(moves_text(after)));
    add("remaining", cards(remaining));
    add("won", boolean(after.won()));
    add("objection", text(objection(after)));
    add("has_move", boolean(after.has_move()));
    add("points", whole(static_cast<std::uint64_t>(after.points())));
    add("rules", text(rules_in_words(options_.rules)));
    try {
      add("solvable", settings_.looks_ahead ? boolean(after.solvable(options_.budget)) : Value{});
    } catch (const tf::GaveUp&) {  // The move is made all the same.
      add("solvable", {});
    }
    return finish(after.won());
  }

  void add_rating(const std::optional<tf::Rating>& rating) {
    add("difficulty", rating ? decimal(rating->score, 2) : Value{});
    add("grade", rating ? text(tf::to_string(rating->grade)) : Value{});
  }

  Reply rate() {
    const std::optional<tf::Rating> rating = tf::rate<Int>(hand_, target_, options_);
    add_rating(rating);
    add("reasons", rating ? texts(rating->reasons) : texts({"has no solution"}));
    return finish(rating.has_value());
  }

  Reply targets() {
    const tf::Range range = request_.targets();
    tf::BasicTargets<Int> found = (settings_.first ? tf::targets_one<Int> : tf::targets<Int>)(hand_, range, options_);
    const auto reached = shared(std::move(found.reached));
    // The i-th missing target comes after those that have no more than i missing before them.
    const auto missing = [reached, range](std::size_t i) {
      const auto after = std::partition_point(reached->begin(), reached->end(), [&](const auto& each) {
        return each.target - range.first - (&each - reached->data()) <= static_cast<std::int64_t>(i);
      });
      return number(range[i] + (after - reached->begin()));
    };
    reply_.rows = list(reached, [print = print_, key = settings_.first ? "solution" : "simplest"](const auto& each) {
      return object({{"target", number(each.target)}, {key, print(each.simplest)}});
    });
    add("count", whole(reply_.rows.size));
    add("complete", boolean(found.complete()));
    add("reached", Value(reply_.rows));
    const Number width = Number(range.last) - range.first;
    const bool is_wide = width >= static_cast<std::int64_t>(tf::Range::max_size);
    add("missing",
        is_wide ? Value{} : Value{Value::list, "; ", found.complete() ? range.size() - reached->size() : 0, missing});
    note("targets", number(width + 1));
    return finish(reply_.rows.size > 0, found.stopped);
  }

  /// Refuses a deck whose heaviest puzzle is too large for `Int` now, and not half-way through the output.
  [[nodiscard]] tf::Deck fitting_deck() {
    std::size_t bytes = 0;
    for (const Piles& each : settings_.piles) bytes += each.cards.size() * bytes_per_pile;
    if (bytes > options_.budget.memory) throw tf::GaveUp(tf::Stop::memory);
    options_.budget.memory -= bytes;
    tf::Deck deck = request_.deck();
    if constexpr (std::numeric_limits<Int>::is_bounded) {
      const tf::Range range = request_.targets();
      const Number card = std::max(-Number(deck.copies.begin()->first), Number(deck.copies.rbegin()->first));
      tf::validate<Int>(std::vector(std::max(deck.hand_size, settings_.generate.max_hand_size), card),
                        std::max(-Number(range.first), Number(range.last)),
                        {.operations = options_.rules.operations,
                         .join = options_.rules.join,
                         .decimals = options_.rules.allows(tf::Operation::point)});
    }
    return deck;
  }

  Reply census() {
    const tf::Deck deck = fitting_deck();
    tf::Census found = tf::census<Int>(deck, request_.targets(), {options_.rules, options_.budget, settings_.runner});
    const auto rows = shared(std::move(found.rows));
    reply_.rows = list(rows, [](const tf::Census::Row& row) {
      return object(
          {{"target", number(row.target)}, {"solvable", whole(row.solvable)}, {"chance", decimal(row.chance, 8)}});
    });
    add("hands", whole(found.hands));
    add("games", whole(found.games));
    add("solvable", whole(found.solvable));
    add("perfect_hands", whole(found.perfect_hands));
    add("chance", decimal(found.chance, 8));
    add("complete", boolean(found.complete()));
    add("rows", Value(reply_.rows));
    note("percent", text(percent(found.chance)));
    note("percents", list(rows, [](const tf::Census::Row& row) { return text(percent(row.chance)); }));
    return finish(true, found.stopped);
  }

  Reply generate() {
    tf::GenerateOptions options = settings_.generate;
    options.deck = fitting_deck();
    options.targets = request_.targets();
    options.rules = options_.rules;
    options.distinct = options_.distinct;
    options.budget = options_.budget;
    options.runner = settings_.runner;
    if (settings_.needs_rules && !(options.unsolvable_under = request_.plainer_rules()))
      throw BadInput("needs-rules: it takes some of + - * /, and a house rule that allows more than the game does");
    if (settings_.trace) options.trace = style_;
    const std::string rules = rules_text(request_);
    Lookout lookout(request_, options);
    const tf::Generated made = tf::generate<Int>(settings_.count, options, [&](const tf::BasicPuzzle<Int>& puzzle) {
      add("cards", cards(puzzle.cards));
      add("target", number(puzzle.target));
      add_rating(puzzle.rating);
      add("simplest", printed(puzzle.simplest));
      add("game", text(std::string(request_.game().name)));
      if (!rules.empty()) add("rules", text(rules));
      add_steps(puzzle.simplest);
      if (!settings_.prompt.empty()) add("prompt", text(prompt_for(reply_.record, request_)));
      if (settings_.trace) add("trace", texts(puzzle.trace));
      if (settings_.trace && !settings_.prompt.empty())
        add("demonstration", text(demonstration(settings_.prompt, puzzle.trace)));
      add_bound();
      request_.take(reply_.record);
      reply_.record.clear();
      lookout.has_a_puzzle();
    });
    note("solvable", whole(made.solvable));
    note("shortage", text(shortage(made, settings_)));
    note("out_of_patience", boolean(made.out_of_patience));
    if (made.strictest) note("strictest", text(tf::to_string(*made.strictest)));
    note("obstacle", text(made.obstacle));
    note("cause", text(cause(made, settings_)));
    return finish(made.solvable + made.unsolvable == settings_.count, made.stopped);
  }

  const Request& request_;
  const Settings& settings_;
  tf::Style style_;
  Printer print_{style_, settings_.describes, settings_.draws};
  tf::Options options_;
  std::optional<tf::BasicPosition<Int>> position_;
  Hand hand_;
  Number target_;
  Reply reply_;
};

}  // namespace service
