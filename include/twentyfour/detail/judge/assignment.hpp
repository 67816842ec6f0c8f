// The third stage: which card, or which earlier result, each number stands for. No greedy choice is right. With the
// cards 2 3 5 and decimal points,
//
//     .3 + .2 = 1/2;  .5 * 0.5 = 1/4
//
// the .5 could be the result 1/2, but then nothing is left for the 0.5. Only a later number can tell.
//
// So this follows all readings at once, as a matcher of regular expressions follows all its states. It goes through the
// steps a single time, and each number turns a reading so far into one for each thing that the number can be, or into
// none. Readings that leave the same cards and results are merged (dynamic programming), so equal cards cost nothing.
// A fresh reading starts at each step, since all before that may be rough work. A single expression is simply a working
// of one step.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "../core/evaluate.hpp"
#include "response.hpp"

namespace twentyfour::detail {

/// One reading of a working, as far as it has got.
struct Reading {
  static constexpr std::size_t unused = SIZE_MAX;

  /// A step that has been taken.
  struct Result {
    std::size_t step;
    const Side* work;
    Code code;                     // With those of the results that it uses written into it.
    std::uint64_t cards_left;      // After it.
    std::size_t used_in = unused;  // The later step.
  };
  /// A number that has no reading.
  struct Stray {
    std::size_t step;
    std::size_t term;
  };

  std::uint64_t cards_left = 0;  // A bit for each place in the sorted hand.
  bool is_attempt = false;       // It began where the response's `attempt` does.
  bool may_end = true;           // It can be an answer in its own right.
  std::vector<Result> results = {};
  Code code = {};  // Of the step that is being read.
  std::optional<Stray> stray = std::nullopt;

  [[nodiscard]] bool has_used_all() const {
    const auto is_unused = [](const Result& result) { return result.used_in == unused; };
    return cards_left == 0 && std::count_if(results.begin(), results.end(), is_unused) == 1;
  }
};

template <class Int>
class Assignment {
 public:
  /// Throws `Unreadable` if there are too many readings to follow.
  explicit Assignment(const Response<Int>& response)
      : response_(response), puzzle_(response.puzzle), rules_(puzzle_.rules) {
    if (NumeralRules::of(rules_).apply()) {
      NumeralRules in_any_order = NumeralRules::of(rules_);
      in_any_order.in_order = false;
      Numerals<Number>& numerals = numerals_.emplace(in_any_order);
      for (std::size_t place = 0; place < puzzle_.sorted.size(); ++place)
        numerals.add_card(puzzle_.sorted[place], token_at(puzzle_.sorted, place), is_joinable(puzzle_.sorted[place]));
    }
    for (at_ = response.first; at_ < response.size(); ++at_) next_calculation();
  }

  /// Each whole working, in the order in which they end. Of those that end at one step, it is the one that begins
  /// first. Whether its arithmetic is right plays no part, or listing guesses would pay.
  std::vector<Reading> workings;
  /// The reading of the response's attempt that gets furthest.
  Reading attempt;

 private:
  using Number = BasicRational<Int>;
  using Readings = std::vector<Reading>;

  /// A wordy step, such as "take 8 and 3: 8 / 3 = 8/3, which leaves 3, 8 and 8/3", brings other calculations with it.
  static constexpr std::size_t most_between_steps = 32;
  /// In results that are copied, which is a few tenths of a second. No working of ten cards that we print comes near.
  static constexpr std::size_t most_work = 2'000'000;

  [[nodiscard]] const WrittenStep<Int>& step() const { return response_.step(at_); }

  void next_calculation() {
    const std::optional<StepRange>& tried = response_.attempt;
    const bool is_attempt = tried && tried->first == at_;
    const bool is_step = response_.is_step(at_);
    if (is_step || is_attempt) {
      // Where cards may be left out, the tail of some working could pass for the whole of it.
      const bool is_tail = rules_.any_cards && response_.is_fed(at_);
      readings_.push_back({UINT64_MAX >> (64 - puzzle_.hand.size()), is_attempt, !is_tail});
    }
    if (!is_step) return;

    const Side* other = step().other_work();
    const bool is_check = is_rounded();
    Readings next;
    for (Reading& reading : readings_) {
      const std::size_t before = next.size();
      if (!reading.results.empty() && at_ - reading.results.back().step > most_between_steps) continue;
      take(reading, step().work(), next);
      if (other != nullptr) take(reading, *other, next);
      for (std::size_t i = before; i < next.size(); ++i) next[i].may_end &= !is_check;
      if (next.size() == before && response_.is_aside(at_) && !reading.results.empty())
        next.push_back(std::move(reading));
    }
    merge(next);
    readings_ = std::move(next);

    Reading* whole = best([&](const Reading& reading) { return is_whole(reading); });
    if (whole != nullptr && !response_.is_withdrawn(at_)) {
      at_ + 1 == response_.size() ? workings.push_back(std::move(*whole)) : workings.push_back(*whole);
    } else if (tried && tried->last == at_) {
      if (const Reading* read = best([](const Reading& reading) { return reading.is_attempt; })) attempt = *read;
    }
  }

  /// Whether the step just taken finishes the game: it uses up the cards or, where some may be left out, is said to
  /// make the target. A root or a factorial needs no card, so it may still follow, but not to spoil the target.
  [[nodiscard]] bool is_whole(const Reading& reading) const {
    const std::size_t steps = reading.results.size();
    if (!reading.may_end) return false;
    if (response_.makes_target(at_))
      return rules_.any_cards ? steps == 1 || reading.results[0].used_in != Reading::unused : reading.has_used_all();
    return reading.has_used_all() &&
           !(steps > 1 && step().work().numbers == 1 && response_.makes_target(reading.results[steps - 2].step));
  }

  /// Of the readings that have taken this step and `qualify`, the first that breaks no rule about cards, or the first.
  template <class Qualify>
  [[nodiscard]] Reading* best(const Qualify& qualify) {
    Reading* found = nullptr;
    for (Reading& reading : readings_) {
      if (reading.results.back().step != at_ || !qualify(reading)) continue;
      const Code& code = reading.results.back().code;
      if ((rules_.any_cards || reading.has_used_all()) && puzzle_.card_fault(code).empty() &&
          puzzle_.parentheses(code) <= rules_.max_parens)
        return &reading;
      if (found == nullptr) found = &reading;
    }
    return found;
  }

  /// Adds to `out` each way in which a reading can go on with this step.
  void take(const Reading& start, const Side& work, Readings& out) {
    if (step().illegal) return note_stray(start, work.first);
    before_.assign(1, start);
    for (std::size_t index = work.first; index <= work.root && !before_.empty(); ++index) {
      const Term<Int>& term = step().terms[index];
      if (term.is_number()) {
        after_.clear();
        for (const Reading& reading : before_) read_number(reading, index, after_);
        merge(after_);
        before_.swap(after_);
      } else if (!term.is_in_fraction && !changes_nothing(term)) {
        for (Reading& reading : before_) append(reading.code, term.operation);
      }
    }
    for (Reading& reading : before_) {
      reading.results.push_back({at_, &work, std::move(reading.code), reading.cards_left});
      reading.code.clear();
      out.push_back(std::move(reading));
    }
  }

  /// As in 1!, which an answer may have and a code does not.
  [[nodiscard]] bool changes_nothing(const Term<Int>& term) const {
    return term.type == Syntax::unary && term.value == step().terms[term.left].value;
  }

  /// Steps in rounded decimals, as in `8 / 3 = 2.67`, check an answer and do not replace it.
  [[nodiscard]] bool is_rounded() const {
    const Calculation& each = response_.calculations[at_];
    return each.numbers < puzzle_.hand.size() && !step().is_true() &&
           response_.passage.text.folded(each.span).find('.') != std::string_view::npos;
  }

  /// Two minus signs in a row cancel.
  static void append(Code& code, Operation operation) {
    const bool cancels = operation == Operation::negate && code.back() == token(operation);
    cancels ? code.pop_back() : code.push_back(token(operation));
  }

  /// Adds a reading for each thing that a number can be, the likeliest first. That order gives the very expression that
  /// `explain` wrote down.
  void read_number(const Reading& reading, std::size_t index, Readings& out) {
    const Term<Int>& term = step().terms[index];
    const std::size_t before = out.size();
    const bool is_spaced = term.is_fraction && !step().is_tight(step().terms[term.left], step().terms[term.right]);
    if (is_spaced) read_as_division(reading, term, out);
    if (term.value && !term.has_leading_zero) {
      // -3 is a card or result of that value or, with unary minus, 3 negated. -0 can only be negated.
      const bool is_settled = !(term.minus && term.value == 0) && read_as_one(reading, index, false, out);
      if (!is_settled && term.minus && rules_.unary_minus) read_as_one(reading, index, true, out);
    }
    if (term.is_fraction && !is_spaced) read_as_division(reading, term, out);
    if (out.size() == before) note_stray(reading, index);
  }

  void read_as_division(const Reading& reading, const Term<Int>& fraction, Readings& out) {
    if (!rules_.operations.divide) return;
    const std::size_t before = out.size();
    Readings tops;
    read_number(reading, fraction.left, tops);
    for (const Reading& top : tops) read_number(top, fraction.right, out);
    for (std::size_t i = before; i < out.size(); ++i) append(out[i].code, Operation::divide);
  }

  /// As a result or as cards. `explain` boxes a card, as in [4], where there is an equal result. True if no further
  /// reading is needed.
  bool read_as_one(const Reading& reading, std::size_t index, bool negates, Readings& out) {
    const Term<Int>& term = step().terms[index];
    const Number value = negates ? -term.value.value() : term.value.value();
    const auto add = [&](CodeView code, std::uint64_t cards, std::size_t result) {
      if ((work_ += 1 + reading.results.size()) > most_work)
        throw Unreadable{"has too many equal values to tell which is which: write it as one expression", {}};
      Reading& next = out.emplace_back(reading);
      for (const char each : code) next.code += each;
      if (negates) append(next.code, Operation::negate);
      next.cards_left &= ~cards;
      if (result != Reading::unused) next.results[result].used_in = at_;
      return are_equals_alike_;
    };
    const auto as_result = [&] {
      if (reading.results.empty()) return false;
      const std::vector<std::size_t> equal = equal_results(reading, index, value);
      return std::any_of(equal.begin(), equal.end(), [&](std::size_t i) { return add(reading.results[i].code, 0, i); });
    };
    const auto as_cards = [&] {
      return each_numeral(reading.cards_left, term, value,
                          [&](CodeView code, std::uint64_t cards) { return add(code, cards, Reading::unused); });
    };
    return term.bracket == '[' ? as_cards() || as_result() : as_result() || as_cards();
  }

  /// The unused results of that value, newest first. But in `4 - 4`, the newest is the second 4.
  [[nodiscard]] std::vector<std::size_t> equal_results(const Reading& reading, std::size_t index,
                                                       const Number& value) const {
    std::vector<std::size_t> equal;
    for (std::size_t i = reading.results.size(); i-- > 0;) {
      if (reading.results[i].used_in == Reading::unused && response_.step(reading.results[i].step).result() == value)
        equal.push_back(i);
    }
    if (equal.size() > 1 && index + 2 <= step().work().root) {
      const Term<Int>& second = step().terms[step().terms[step().work().root].right];
      if (&second != &step().terms[index] && second.value == value && second.bracket != '[')
        std::swap(equal[0], equal[1]);
    }
    return equal;
  }

  /// Visits each way in which the `free` cards can write a number, until `visit(code, cards)` returns true.
  template <class Visit>
  bool each_numeral(std::uint64_t free, const Term<Int>& term, const Number& value, const Visit& visit) const {
    const BasicHand<Int>& cards = puzzle_.sorted;
    if (!numerals_) {
      for (std::size_t place = 0; place < cards.size(); ++place) {
        if ((free >> place & 1) != 0 && cards[place] == value)
          return visit(Code(1, token_at(cards, place)), std::uint64_t{1} << place);
      }
      return false;
    }
    return numerals_->each(static_cast<unsigned>(free), &value, [&](const Numeral<Number>& numeral) {
      // Every digit comes from a card, so 2.0 takes a 2 and a 0. But Q, 3/4 and -3 are cards however they are written.
      const bool is_named = numeral.code.size() == 1 && (!term.digits || !is_joinable(value));
      const auto card = [&](char each) { return cards[place_of(each)]; };
      return (is_named || (term.digits && digits_of(numeral.code, card) == term.digits)) &&
             visit(numeral.code, numeral.positions);
    });
  }

  /// The attempt's furthest failure is the one to report, as with a parser that backtracks.
  void note_stray(const Reading& reading, std::size_t index) {
    const std::size_t place = step().terms[index].span.begin;
    if (!reading.is_attempt || at_ > response_.attempt.value().last || index < step().work().first ||
        index > step().work().root || (attempt.stray && place <= furthest_))
      return;
    furthest_ = place;
    attempt = reading;
    attempt.stray = {at_, index};
  }

  /// All of a reading that can matter to what follows.
  [[nodiscard]] std::string future_of(const Reading& reading) const {
    const auto cards_in = [&](Code code) {
      std::erase_if(code, [&](char token) { return !is_card(token) || !(rules_.in_order || limits_cards(rules_)); });
      return code;
    };
    const bool counts_pairs = rules_.max_parens != SIZE_MAX;
    std::vector<std::string> parts;
    for (const Reading::Result& result : reading.results) {
      const std::optional<Number>& value = response_.step(result.step).result();
      if (result.used_in != Reading::unused) continue;
      parts.push_back((value ? to_string(*value) : "") + '\n' + cards_in(result.code));
      if (counts_pairs) parts.back() += '\n' + std::to_string(puzzle_.parentheses(result.code)) + result.code.back();
    }
    std::sort(parts.begin(), parts.end());
    const bool has_waste = !reading.results.empty() && reading.results[0].used_in == Reading::unused;
    std::string future{static_cast<char>(reading.is_attempt), static_cast<char>(reading.may_end),
                       static_cast<char>(has_waste)};
    future += std::to_string(reading.cards_left) + '\n' + (counts_pairs ? reading.code : cards_in(reading.code));
    for (const std::string& part : parts) (future += '\n') += part;
    return future;
  }

  /// Keeps the first of those that have the same future. A handful are sooner followed than compared.
  void merge(Readings& readings) const {
    if (readings.size() <= 8) return;
    std::unordered_set<std::string> seen;
    std::erase_if(readings, [&](const Reading& reading) { return !seen.insert(future_of(reading)).second; });
  }

  const Response<Int>& response_;
  const JudgedPuzzle<Int>& puzzle_;
  const Rules& rules_;
  /// Where no rule asks what a number is made of, equal cards and results can stand in for each other, and the first
  /// reading is as good as any. It must also do for more cards than a search takes.
  bool are_equals_alike_ = puzzle_.hand.size() > max_cards || !(NumeralRules::of(rules_).apply() || rules_.in_order ||
                                                                limits_cards(rules_) || rules_.max_parens != SIZE_MAX);
  std::optional<Numerals<Number>> numerals_;  // Only if a number may take more than a lone card.
  std::size_t at_ = 0;                        // The calculation that is being read.
  Readings readings_;                         // After the steps before it.
  Readings before_;                           // Within it, before and after one number.
  Readings after_;
  std::size_t work_ = 0;
  std::size_t furthest_ = 0;
};

}  // namespace twentyfour::detail
