// Follows parsed working step by step, evaluating each tree as typed: 1 / (2 / 0) would flatten to a legal form. A
// single expression is working of one step. Every fault is noted, and the one whose verdict comes first is kept.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../../hand.hpp"
#include "../../verdict.hpp"
#include "../form/signed_code.hpp"
#include "../puzzle/step_rule.hpp"
#include "../text/notation.hpp"
#include "card_matching.hpp"

namespace twentyfour::detail {

struct Finding {
  Verdict verdict = Verdict::correct;
  std::string message;
  Span span;
  Code code;  // Of a correct answer, if it has one.
  bool overflowed = false;
};

template <class Int>
class Judge {
 public:
  using Number = BasicRational<Int>;

  /// With no `target`, any value will do.
  Judge(const TypedText& text, const BasicHand<Int>& sorted, const std::optional<Number>& target, const Rules& rules,
        bool unary_minus)
      : text_(text), hand_(sorted), target_(target), rules_(rules), unary_minus_(unary_minus) {}

  Finding run(const Parsed& parsed) && {
    if (parsed.illegal) {
      const Token& token = *parsed.illegal;
      return {Verdict::illegal_operation,
              "uses " + std::string(token.illegal) + ", " + text_.quote(token.span) + ", which is not allowed",
              token.span,
              {}};
    }
    deal();
    for (auto first = parsed.sides.begin(); first != parsed.sides.end();) {
      const auto end = std::find_if(first, parsed.sides.end(), [](const Side& side) { return side.ends_step; }) + 1;
      follow(parsed, {&*first, static_cast<std::size_t>(end - first)});
      first = end;
    }
    if (!rules_.any_cards && table_.size() > 1) note(Verdict::wrong_cards, last_span_, [&] { return left_over(); });
    if (last_value_ && target_ && last_value_ != target_) note_value(*last_value_, *target_, last_span_);
    finding_.overflowed = overflowed_;
    if (finding_.verdict != Verdict::correct) return std::move(finding_);
    return {Verdict::correct, "makes " + to_string(last_value_.value()), last_span_, std::move(results_.back().plain)};
  }

 private:
  using Terms = std::vector<Term<Int>>;
  static constexpr std::size_t most_numbers_claimed = 2 * max_code_cards;

  struct Evaluated {
    Number value;
    SignedCode code;
  };

  template <class Message>
  void note(Verdict verdict, Span span, Message message) {
    if (verdict < finding_.verdict) finding_ = {verdict, message(), span, {}};
  }

  void note_value(const Number& value, const Number& wanted, Span span) {
    note(Verdict::wrong_value, span, [&] {
      return (results_.size() > 1 || !at_last_step_ ? text_.quote(span) + ' ' : "") + "comes to " + to_string(value) +
             ", not " + to_string(wanted);
    });
  }

  void deal() {
    table_.clear();
    table_.reserve(hand_.size());
    for (std::size_t place = 0; place < hand_.size(); ++place) table_.push_back({hand_[place], true, place});
    results_.clear();
  }

  [[nodiscard]] bool is_solved() const {
    return finding_.verdict == Verdict::correct && last_value_ == target_ && (rules_.any_cards || table_.size() == 1);
  }

  /// One side of a step is the work, and the others say what it comes to. That is the side with the most numbers or, if
  /// they are not on the table, the first calculation, as in `3 - 8/3 = 9/3 - 8/3`.
  void follow(const Parsed& parsed, std::span<const Side> sides) {
    at_last_step_ = &sides.back() == &parsed.sides.back();
    const auto match = [&](const Side& side) {
      return CardMatching<Int>(text_, table_, unary_minus_).run(terms_of<Int>(text_, parsed, side));
    };
    auto work = std::max_element(sides.begin(), sides.end(),
                                 [](const Side& a, const Side& b) { return a.numbers < b.numbers; });
    Terms terms = match(*work);
    if (unmatched(terms) && work->numbers <= most_numbers_claimed) {
      const auto first = std::find_if(sides.begin(), work, [](const Side& side) { return side.numbers > 1; });
      if (Terms earlier = first == work ? terms : match(*first); !unmatched(earlier)) {
        work = first;
        terms = std::move(earlier);
      } else if (!results_.empty() && first->numbers >= hand_.size()) {
        deal();  // The answer is being stated again, as one expression.
        return follow(parsed, sides);
      } else if (is_solved()) {
        return follow_remark(parsed, sides);
      }
    }
    check_operations(terms);
    last_span_ = terms.back().span;

    std::optional<Evaluated> result;
    if (const Term<Int>* stray = unmatched(terms)) {
      overflowed_ |=
          std::any_of(terms.begin(), terms.end(), [](const auto& term) { return term.is_number() && !term.value; });
      note(Verdict::wrong_cards, stray->span, [&] { return not_on_table(*stray, terms); });
    } else {
      try {
        result = evaluate(terms, terms.back(), true);
      } catch (const InvalidPuzzle&) {
        if (finding_.verdict == Verdict::correct) throw;  // Otherwise a false result is to blame, and has been noted.
        overflowed_ = true;
      }
    }
    last_value_ = result ? std::optional(result->value) : std::nullopt;

    // Later steps build on what the writer says that this one comes to, so one slip is not also "wrong cards".
    std::optional<Number> carried = last_value_;
    for (const Side& side : sides) {
      if (&side == &*work || side.numbers > most_numbers_claimed) continue;
      if (const auto claimed = claim(terms_of<Int>(text_, parsed, side))) carried = claimed;
      if (last_value_ && carried != last_value_) note_value(*last_value_, carried.value(), last_span_);
    }
    clear_used(terms);
    if (table_.size() < max_code_cards) table_.push_back({carried.value_or(0), false, results_.size()});
    results_.push_back(result ? std::move(result->code) : SignedCode{});
  }

  /// What follows a finished solution, such as a check of its steps, uses no cards. It need only be true.
  void follow_remark(const Parsed& parsed, std::span<const Side> sides) {
    const Span span = parsed.nodes[sides.front().root].span;
    const std::optional<Number> value = claim(terms_of<Int>(text_, parsed, sides.front()));
    if (value && sides.size() == 1 && target_ && value != target_) note_value(*value, *target_, span);
    for (const Side& side : sides.subspan(1)) {
      const std::optional<Number> claimed = claim(terms_of<Int>(text_, parsed, side));
      if (value && claimed && claimed != value) note_value(*value, *claimed, span);
    }
  }

  static const Term<Int>* unmatched(const Terms& terms) {
    const auto found =
        std::find_if(terms.begin(), terms.end(), [](const Term<Int>& term) { return term.is_number() && !term.match; });
    return found == terms.end() ? nullptr : &*found;
  }

  void clear_used(const Terms& terms) {
    std::uint64_t used = 0;
    for (const Term<Int>& term : terms) used |= term.match ? std::uint64_t{1} << *term.match : 0;
    for (std::size_t i = table_.size(); i-- > 0;) {
      if ((used >> i & 1) != 0) table_.erase(table_.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }

  void check_operations(const Terms& terms) {
    for (const Term<Int>& term : terms) {
      if (term.absorbed) continue;
      if (term.type == Syntax::binary && !rules_.operations.contains(term.operation)) {
        note(Verdict::illegal_operation, term.own,
             [&] { return "uses " + sign_of(term.operation) + ", which these rules do not allow"; });
      }
      const bool unary = term.type == Syntax::negation ||
                         (term.minus && term.type == Syntax::number && (term.value == 0 || copies(term.value) == 0));
      if (unary && !unary_minus_) {
        note(Verdict::illegal_operation, term.span, [&] {
          return "uses unary minus in " + text_.quote(term.span) + "; a minus sign must stand between two numbers";
        });
      }
    }
  }

  /// How many of a value the hand has, with results that are still on the table.
  [[nodiscard]] std::size_t copies(const std::optional<Number>& value) const {
    const auto is_result = [&](const OnTable<Int>& item) { return !item.is_card && item.value == value; };
    return static_cast<std::size_t>(std::count(hand_.begin(), hand_.end(), value) +
                                    std::count_if(table_.begin(), table_.end(), is_result));
  }

  std::optional<Evaluated> evaluate(const Terms& terms, const Term<Int>& term, bool is_work) {
    std::optional<Evaluated> made;
    if (term.type == Syntax::number) {
      if (!term.value) refuse_overflow();
      made = {*term.value, is_work ? code_of(term) : SignedCode{}};
    } else if (term.type == Syntax::negation) {
      if (const auto operand = evaluate(terms, terms[term.left], is_work)) made = {-operand->value, -operand->code};
    } else {
      const auto left = evaluate(terms, terms[term.left], is_work);
      const auto right = evaluate(terms, terms[term.right], is_work);
      if (right && right->value == 0 && term.operation == Operation::divide) {
        note(Verdict::division_by_zero, terms[term.right].span,
             [&] { return "divides by " + text_.quote(terms[term.right].span) + ", which is zero"; });
      } else if (left && right) {
        made = {detail::apply(term.operation, left->value, right->value),
                joined(term.operation, left->code, right->code, unary_minus_)};
      }
    }
    const StepRule rule(rules_.steps);
    if (made && is_work && !rule.allows(made->value)) {
      note(Verdict::illegal_step, term.span, [&] {
        return text_.quote(term.span) + " comes to " + to_string(made->value) + ", but each step must be " +
               rule.demand();
      });
    }
    return made;
  }

  std::optional<Number> claim(const Terms& terms) {
    try {
      if (const auto claimed = evaluate(terms, terms.back(), false)) return claimed->value;
    } catch (const InvalidPuzzle&) {
      overflowed_ = true;  // The puzzle fits the integer type, so it is likely the answer that is at fault.
      note(Verdict::wrong_value, terms.back().span,
           [&] { return text_.quote(terms.back().span) + " is too large to be the result"; });
    }
    return std::nullopt;
  }

  [[nodiscard]] SignedCode code_of(const Term<Int>& number) const {
    const OnTable<Int>& item = table_[number.match.value()];
    const SignedCode code =
        item.is_card ? SignedCode{Code(1, token_at(hand_, item.source)), {}} : results_[item.source];
    return number.negates_match ? -code : code;
  }

  [[nodiscard]] std::string not_on_table(const Term<Int>& stray, const Terms& terms) const {
    const std::string name =
        stray.value && text_.folded(stray.span).size() < 40 ? to_string(*stray.value) : text_.quote(stray.span);
    const std::size_t held = copies(stray.value);
    if (held == 0)
      return "uses " + name +
             (results_.empty() ? ", which is not in the hand" : ", which is neither a card nor an unused result");
    if (!results_.empty()) return "uses " + name + " again after it has been used up";
    const auto used = std::count_if(terms.begin(), terms.end(), [&](const Term<Int>& term) {
      return term.is_number() && term.value == stray.value;
    });
    const auto in_words = [](std::size_t count) {
      constexpr std::array words{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
      return count - 1 < words.size() ? words[count - 1] : std::to_string(count);
    };
    return "uses " + name + (used == 2 ? " twice" : ' ' + in_words(static_cast<std::size_t>(used)) + " times") +
           "; the hand has " + in_words(held);
  }

  [[nodiscard]] std::string left_over() const {
    std::string message = "leaves ";
    for (std::size_t i = 0; i + 1 < table_.size(); ++i) {
      if (i > 0) message += i + 2 == table_.size() ? " and " : ", ";
      message += (table_[i].is_card ? "" : "the result ") + to_string(table_[i].value);
    }
    return message + " unused; every card must count";
  }

  const TypedText& text_;
  const BasicHand<Int>& hand_;
  std::optional<Number> target_;
  Rules rules_;
  bool unary_minus_;
  std::vector<OnTable<Int>> table_;
  std::vector<SignedCode> results_;
  std::optional<Number> last_value_;
  Span last_span_;
  bool at_last_step_ = false;
  bool overflowed_ = false;
  Finding finding_;
};

}  // namespace twentyfour::detail
