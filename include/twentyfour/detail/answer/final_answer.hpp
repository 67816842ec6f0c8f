// Decides which calculations or claim of a text are its answer, and has them judged. docs/checking.md gives the rules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../budget.hpp"
#include "afterthought.hpp"
#include "claim.hpp"
#include "judge.hpp"

namespace twentyfour::detail {

template <class Int>
struct Question {
  const BasicHand<Int>& hand;
  const BasicHand<Int>& sorted_cards;
  const BasicRational<Int>& target;
  const Rules& rules;
  bool unary_minus;
  std::function<bool(const BasicHand<Int>&)> is_solvable;
};

template <class Int>
class FinalAnswer {
 public:
  /// A text that was `in_tag` is one statement. In any other, each sentence is.
  FinalAnswer(const TypedText& text, const Question<Int>& question, bool in_tag, bool is_strict)
      : question_(question),
        in_tag_(in_tag),
        reading_(text,
                 {question.rules.any_cards || question.rules.join ? 0 : question.sorted_cards.size(),
                  is_strict || question.unary_minus || question.sorted_cards[0] < 0},
                 question.rules.operations),
        all_(reading_.calculations) {}

  /// Both throw `Unreadable`.
  Finding strictly() {
    const auto& sentences = reading_.sentences;
    const auto says_something = [&](const Sentence& each) { return each.has_words; };
    if (const auto words = std::find_if(sentences.begin(), sentences.end(), says_something); words != sentences.end()) {
      const bool is_alone =
          std::count_if(words, sentences.end(), says_something) == 1 &&
          std::all_of(all_.begin(), all_.end(), [](const Calculation& each) { return each.in_prose; });
      if (is_alone && claim(*words) == Claim::clear) return judge_claim(words->span);
    }
    const Parsed parsed = only_calculation(reading_);
    const std::size_t numbers_in_target = question_.target.is_integer() ? 1 : 2;
    if (parsed.sides.size() > 2 ||
        (parsed.sides.size() == 2 && (parsed.sides[1].root - parsed.sides[1].first >= 2 * numbers_in_target - 1 ||
                                      !new_judge().is_target(parsed, parsed.sides[1])))) {
      throw Unreadable{"only \"= " + to_string(question_.target) + "\" may follow the expression",
                       parsed.nodes[parsed.sides[1].root].span};
    }
    Judge<Int> judge = new_judge();
    judge.follow(parsed);
    judge.conclude();
    return std::move(judge).finding();
  }

  Finding tolerantly() {
    parsed_.resize(all_.size());
    const std::optional<Working> last =
        all_.size() == 1 && all_[0].has_operation && !is_withdrawn(0) ? Working{0, 0} : last_answer(all_.size());
    if (const Sentence* claimed = claim_after(last ? all_[last->last].sentence + 1 : 0))
      return judge_claim(claimed->span);
    const Working working = last ? *last : last_attempt();
    Finding finding = judge(working, true);
    if (finding.verdict != Verdict::correct) return finding;
    if (is_withdrawn(working.last)) {
      const Span sentence = reading_.sentences[all_[working.last].sentence].span;
      throw Unreadable{"takes its answer back, or gives it another value", sentence};
    }
    refuse_rivals(working, finding.code);
    return finding;
  }

  /// Whether the text begins with the calculation that `span` is in.
  [[nodiscard]] bool begins_with(Span span) const {
    return !all_.empty() && !all_[0].in_prose && span.begin < all_[0].span.end;
  }

 private:
  /// The calculations from `first` to `last`.
  struct Working {
    std::size_t first;
    std::size_t last;
  };

  [[nodiscard]] Judge<Int> new_judge() const {
    return {reading_.text,    question_.hand,  question_.sorted_cards,
            question_.target, question_.rules, question_.unary_minus};
  }

  /// Null if it cannot be read.
  const Parsed* parsed(std::size_t index) {
    if (!parsed_[index]) {
      try {
        parsed_[index] = reading_.parse(all_[index]);
        for (const Side& side : parsed_[index]->sides) terms_of<Int>(reading_.text, *parsed_[index], side);
      } catch (const Unreadable&) {
        parsed_[index].emplace();
      }
    }
    return parsed_[index]->sides.empty() ? nullptr : &*parsed_[index];
  }

  /// An equation that does not say that it makes the target, and so is a step on the way, or an attempt that failed.
  bool states_other_value(std::size_t index) {
    const Parsed* step = parsed(index);
    if (step == nullptr || step->sides.size() == 1) return false;
    return !new_judge().is_target(*step, step->sides[0].is_number() ? step->sides[0] : step->sides.back());
  }

  /// An expression is not the answer when the rest of its sentence gives it another value, or takes it back.
  bool is_withdrawn(std::size_t index) {
    const Afterthought said = all_[index].in_prose ? afterthought_on(reading_, index) : Afterthought::none;
    if (said == Afterthought::none || said == Afterthought::takes_back) return said == Afterthought::takes_back;
    const Parsed* value = parsed(index + 1);
    return value != nullptr && new_judge().is_target(*value, value->sides[0]) == (said == Afterthought::denies_value);
  }

  /// Whether a calculation is offered as the answer, whatever numbers it has.
  bool is_offered(std::size_t index) {
    const Calculation& each = all_[index];
    const BasicHand<Int>& cards = question_.sorted_cards;
    if (each.has_operation)
      return (each.is_marked || each.numbers >= cards.size()) && !states_other_value(index) && !is_withdrawn(index);
    if (!each.is_marked) return false;
    // A marked 24 only stresses the result of what came before, unless a card will do.
    const bool card_will_do = (question_.rules.any_cards || cards.size() == 1) &&
                              std::count(cards.begin(), cards.end(), question_.target) > 0;
    return card_will_do || parsed(index) == nullptr || !new_judge().is_target(*parsed(index), parsed(index)->sides[0]);
  }

  /// Follows the steps from `first` for as long as they fit the cards, and returns the last that finishes the game.
  std::optional<std::size_t> finish_from(std::size_t first, std::size_t end) {
    if (!all_[first].has_operation || parsed(first) == nullptr || (question_.rules.any_cards && is_fed(first)))
      return std::nullopt;
    Judge<Int> judge = new_judge();
    std::optional<std::size_t> finish;
    // A root or a factorial needs no card.
    const bool has_unary = question_.rules.operations.root || question_.rules.operations.factorial;
    const auto is_over = [&] { return judge.has_used_all() && (!has_unary || judge.stated() == question_.target); };
    for (std::size_t at = first; at < (std::min)(end, first + reach()) && !is_over(); ++at) {
      if (!all_[at].has_operation || parsed(at) == nullptr) continue;
      if (!judge.follow(*parsed(at), true)) {
        if (at == first || !is_aside(at)) break;
      } else if (judge.has_fault() && all_[at].numbers < question_.sorted_cards.size() &&
                 reading_.text.folded(all_[at].span).find('.') != std::string_view::npos) {
        break;  // Steps in rounded decimals check an answer, and do not replace it.
      } else if (judge.has_used_all() || (question_.rules.any_cards && judge.stated() == question_.target)) {
        if (!is_withdrawn(at)) finish = at;
      }
    }
    return finish;
  }

  /// How many calculations one piece of working may span, with the numbers and asides among its steps.
  [[nodiscard]] std::size_t reach() const {
    return 8 * (std::min)(question_.sorted_cards.size(), max_cards) + question_.sorted_cards.size();
  }

  [[nodiscard]] bool is_aside(std::size_t index) const { return all_[index].in_prose && !all_[index].has_equals; }

  /// Whether a step takes up the result of the one before, which may happen to equal a card.
  [[nodiscard]] bool is_fed(std::size_t index) const {
    if (index == 0 || !all_[index - 1].has_equals || all_[index].in_prose) return false;
    const auto is_equals = [](const Token& token) { return token.symbol == Symbol::equals; };
    const auto tokens = [&](std::size_t at) { return reading_.tokens.begin() + static_cast<std::ptrdiff_t>(at); };
    const auto end = tokens(all_[index - 1].end);
    auto result = end;
    while (!is_equals(result[-1]) && end - result < 12) --result;
    const auto work_end = std::find_if(tokens(all_[index].first), tokens(all_[index].end), is_equals);
    return std::search(tokens(all_[index].first), work_end, result, end, [&](const Token& a, const Token& b) {
             return reading_.text.folded(a.span) == reading_.text.folded(b.span);
           }) != work_end;
  }

  /// Of the answers that end before `end`, the one that ends last.
  std::optional<Working> last_answer(std::size_t end) {
    std::optional<Working> best;
    bool is_last = true;
    for (std::size_t first = end; first-- > 0 && (!best || first + reach() > best->last);) {
      const std::optional<std::size_t> finish = finish_from(first, end);
      if (finish && (!best || *finish >= best->last)) best = {first, *finish};
      if (!best && is_offered(first)) best = {first, first};
      // Working that began sooner could end no later than a whole expression after which nothing is worked out.
      if (finish == first && is_last && all_[first].numbers >= question_.sorted_cards.size()) break;
      is_last &= !all_[first].has_operation;
    }
    return best;
  }

  /// With no answer to be found, the last stretch of calculations is judged, which names what is wrong with it.
  Working last_attempt() {
    std::size_t last = all_.size();
    while (last > 0 && !all_[last - 1].has_operation) --last;
    for (std::size_t at = all_.size(); last == 0 && at > 0; --at) {
      if (all_[at - 1].is_marked || (!all_[at - 1].in_prose && all_.size() == 1)) last = at;
    }
    if (last-- == 0)
      throw Unreadable{"has no expression, and does not say that there is no solution",
                       {0, reading_.text.folded().size()}};
    std::size_t first = last;
    while (first > 0 && last - first + 1 < question_.sorted_cards.size() && all_[first - 1].has_operation &&
           all_[first - 1].has_equals && !all_[first].is_marked &&
           (!all_[first - 1].in_prose || all_[first - 1].sentence == all_[first].sentence || is_fed(first)))
      --first;
    return {first, last};
  }

  Finding judge(const Working& working, bool with_remarks) {
    Judge<Int> judge = new_judge();
    judge.names_steps = working.first < working.last;
    std::vector<std::pair<Span, BasicHand<Int>>> positions;
    for (std::size_t at = working.first; at <= working.last; ++at) {
      if (at == working.last) {
        judge.follow(reading_.parse(all_[at]));
      } else if (all_[at].has_operation && parsed(at) != nullptr && judge.follow(*parsed(at), is_aside(at)) &&
                 !judge.has_fault()) {
        positions.emplace_back(all_[at].span, judge.position());
      }
    }
    const bool has_false_step = judge.has_fault();
    if (!has_false_step && !positions.empty()) positions.emplace_back(all_[working.last].span, judge.position());
    judge.conclude();
    if (judge.has_fault()) return with_dead_end(std::move(judge).finding(), positions, has_false_step);
    judge.names_steps = true;
    for (std::size_t at = working.last + 1; with_remarks && at < all_.size(); ++at) {
      if (is_remark(at, working)) judge.remark(*parsed(at));
    }
    return std::move(judge).finding();
  }

  /// Prose quotes parts of the answer, and cuts equations short: "the sum of 5 and 3 = 8".
  bool is_remark(std::size_t index, const Working& answer) {
    const Calculation& each = all_[index];
    if (!each.in_prose) return (each.has_operation || each.has_equals) && parsed(index) != nullptr;
    if (!each.has_operation || parsed(index) == nullptr || is_withdrawn(index)) return false;
    if (each.has_equals) return true;
    const auto bare = [&](Span span) {
      std::string text(reading_.text.folded(span));
      std::erase(text, ' ');
      return text;
    };
    if (bare(each.span).starts_with(to_string(question_.target)) &&
        parsed(index)->nodes[0].own.end - each.span.begin == to_string(question_.target).size())
      return true;
    const Span whole{all_[answer.first].span.begin, all_[answer.last].span.end};
    return question_.rules.any_cards &&
           (whole.end - whole.begin > 1000 || bare(whole).find(bare(each.span)) == std::string::npos);
  }

  /// Adds the first step after which the target was out of reach. That takes a search, so the hand must be small.
  Finding with_dead_end(Finding finding, const std::vector<std::pair<Span, BasicHand<Int>>>& positions,
                        bool has_false_step) const {
    if (positions.empty() || question_.sorted_cards.size() > 7 || has_house_rules(question_.rules) ||
        limits_cards(question_.rules))
      return finding;
    try {
      const auto dead_end = std::find_if(positions.begin(), positions.end(),
                                         [&](const auto& each) { return !question_.is_solvable(each.second); });
      if (dead_end == positions.end() || !question_.is_solvable(question_.sorted_cards)) return finding;
      finding.message +=
          "; " + to_string(question_.target) + " was out of reach after " + reading_.text.quote(dead_end->first);
      if (!has_false_step) finding.span = dead_end->first;
    } catch (const GaveUp&) {  // The verdict stands without it.
    } catch (const InvalidPuzzle&) {
      finding.overflowed = true;
    }
    return finding;
  }

  [[nodiscard]] Claim claim(const Sentence& sentence) {
    if (!sentence.has_words) return Claim::none;
    if (numbers_.empty()) {
      numbers_ = ' ' + to_string(question_.target) + ' ';
      for (const auto& card : question_.sorted_cards) (numbers_ += to_string(card)) += ' ';
      std::replace_if(
          numbers_.begin(), numbers_.end(), [](char c) { return !is_digit(c); }, ' ');
    }
    return claim_in(reading_.text, sentence, numbers_);
  }

  /// The last claim from that sentence on, unless it is taken back. In a tag, it must be all that is claimed.
  const Sentence* claim_after(std::size_t first) {
    const auto& sentences = reading_.sentences;
    bool is_taken_back = false;
    for (std::size_t at = sentences.size(); at-- > first;) {
      if (claim(sentences[at]) != Claim::clear) {
        is_taken_back |= sentences[at].has_words && has_second_thoughts(reading_.text.folded(sentences[at].span));
        continue;
      }
      for (const Calculation& each : all_) {
        is_taken_back |= in_tag_ ? each.has_operation || !each.in_prose : each.sentence > at && each.is_marked;
      }
      if (is_taken_back)
        throw Unreadable{"says that there is no solution, and also something else", sentences[at].span};
      return &sentences[at];
    }
    return nullptr;
  }

  [[nodiscard]] Finding judge_claim(Span span) const {
    if (question_.is_solvable(question_.hand))
      return {Verdict::solution_exists, "says that there is no solution, but there is one", span, {}};
    return {Verdict::correct,
            std::string("says rightly that there is no solution") + within_bound(question_.rules),
            span,
            {}};
  }

  /// A right answer does not count if the same statement offers another.
  void refuse_rivals(const Working& answer, const Code& code) {
    const std::size_t sentence = all_[answer.first].sentence;
    const auto refuse = [&](Span span) {
      throw Unreadable{"gives two answers at once; the other is " + reading_.text.quote(span), span};
    };
    for (std::size_t at = in_tag_ ? 0 : sentence;
         at < (in_tag_ ? reading_.sentences.size() : all_[answer.last].sentence + 1); ++at) {
      if (claim(reading_.sentences[at]) != Claim::none) refuse(reading_.sentences[at].span);
    }
    const std::size_t next = answer.last + 1;
    if (next < all_.size() && all_[next].after_or && all_[next].has_operation) refuse(all_[next].span);
    for (Working same = answer;
         same.first > 0 && (in_tag_ || all_[same.first - 1].sentence == sentence || all_[same.first].after_or);) {
      const std::size_t before = same.first - 1;
      const bool is_alternative =
          all_[same.first].after_or && all_[before].has_operation && (in_tag_ || all_[before].sentence == sentence);
      const std::optional<Working> rival = is_alternative ? Working{before, before} : last_answer(same.first);
      if (!rival || !(in_tag_ || all_[rival->last].sentence == sentence)) return;
      const bool was_rejected = !in_tag_ && (states_other_value(rival->last) || is_withdrawn(rival->last));
      if (!was_rejected && (parsed(rival->last) == nullptr || judge(*rival, false).code != code))
        refuse(all_[rival->last].span);
      same = *rival;
    }
  }

  const Question<Int>& question_;
  bool in_tag_;
  Reading reading_;
  const std::vector<Calculation>& all_;
  std::vector<std::optional<Parsed>> parsed_;  // With no sides if it cannot be read.
  std::string numbers_;
};

}  // namespace twentyfour::detail
