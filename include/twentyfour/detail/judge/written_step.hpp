// The second stage: a calculation as a step, parsed once, with the value of each of its parts.
//
// What a step comes to does not depend on where its numbers are from. `.5 * 12` is 6 whether .5 is a point before a
// card or an earlier result, and whether 12 is one card or two. So the arithmetic is done here, on the tree as it was
// typed, and each number keeps what it takes to tell its possible readings: its value, its sign and its digits.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../rules/move_rule.hpp"
#include "../rules/numerals.hpp"
#include "../text/calculations.hpp"
#include "../text/grammar.hpp"

namespace twentyfour::detail {

/// A node of a step's tree.
template <class Int>
struct Term : Syntax {
  std::optional<BasicRational<Int>> value = std::nullopt;
  /// Of a numeral, where cards may be joined or take a point: .5 and 0.5 are equal, but take different cards.
  std::optional<Digits<WideOf<BasicRational<Int>>>> digits = std::nullopt;
  bool is_too_large = false;
  bool has_leading_zero = false;  // As 07 has, which no cards and no result can be.
  bool is_fraction = false;       // As 3/4 is, which may be one number or a division of two.
  bool is_in_fraction = false;

  [[nodiscard]] bool is_number() const { return is_fraction || (type == number && !is_in_fraction); }
};

template <class Int>
class WrittenStep : public Parsed<Term<Int>> {
 public:
  using Number = BasicRational<Int>;
  using Parsed<Term<Int>>::terms, Parsed<Term<Int>>::sides, Parsed<Term<Int>>::illegal;

  WrittenStep(const Passage& passage, const Calculation& calculation, const Rules& rules)
      : text_(passage.text), rules_(rules) {
    try {
      Parsed<Term<Int>>::operator=(Parser<Term<Int>>(text_, passage.tokens_of(calculation), rules.operations).run());
      for (Term<Int>& term : terms) {
        if (term.type == Syntax::number) read_numeral(term);
      }
      for (std::size_t i = 1; i < sides.size(); ++i) longest_ = sides[i].steps() > work().steps() ? i : longest_;
      if (!illegal) work_out();  // Otherwise only its numerals have values.
    } catch (Unreadable& fault) {
      unreadable = std::move(fault);
    }
  }

  [[nodiscard]] std::span<const Term<Int>> terms_of(const Side& side) const {
    return std::span(terms).subspan(side.first, side.root + 1 - side.first);
  }
  [[nodiscard]] const Term<Int>& whole(const Side& side) const { return terms[side.root]; }
  [[nodiscard]] bool has_point(const Side& side) const {
    return text_.folded(whole(side).span).find('.') != std::string_view::npos;
  }

  /// What its writer says that it comes to. Later steps build on that, so one slip is not also "wrong cards".
  [[nodiscard]] const std::optional<Number>& result() const {
    return whole(sides[0].is_number() ? sides[0] : sides.back()).value;
  }
  [[nodiscard]] bool is_true() const {
    return std::all_of(sides.begin(), sides.end(), [&](const Side& side) { return whole(side).value == result(); });
  }

  /// One side is the "work", whose numbers come off the table, and the others say what that comes to.
  [[nodiscard]] const Side& work() const { return sides[longest_]; }

  /// A shorter side that may be the work instead, or null: the first of `3 - 8/3 = 9/3 - 8/3`, or of `1.5 = 3/2`.
  [[nodiscard]] const Side* other_work() const {
    const Side& usual = work();
    const bool is_quotient = usual.numbers == 2 && whole(usual).operation == Operation::divide;
    for (const Side& side : sides) {
      if (side.is_number() ? is_quotient && rules_.allows(Operation::point) && has_point(side) : &side < &usual)
        return &side;
    }
    return nullptr;
  }

  /// Whether its work has that number as an operand.
  [[nodiscard]] bool uses(const Number& value) const {
    const auto all = terms_of(work());
    return std::any_of(all.begin(), all.end() - 1, [&](const Term<Int>& term) {
      return (term.is_fraction || term.type == Syntax::number) && term.value == value;
    });
  }

  /// Whether there is no space around the sign of an operation. We print none in a fraction, and one elsewhere.
  [[nodiscard]] static bool is_tight(const Syntax& left, const Syntax& right) {
    return right.span.begin - left.span.end <= 1;
  }

  /// The grammar reads `8 * 3 / 4` as `(8 * 3) / 4`. If `is_at_hand(3, 4)`, this makes it `8 * (3 / 4)`, so that the
  /// fraction can be one number. `12/1/2` stays 6: only spacing, as in `12 / 1/2`, makes it 12 over a half.
  template <class IsAtHand>
  void group_fractions(const IsAtHand& is_at_hand) {
    bool has_changed = false;
    for (std::size_t i = 3; i < terms.size() && !illegal && !unreadable; ++i) {
      // In postfix, the four terms that end here are 3 * 4 /.
      const Term<Int>& top = terms[i - 3];
      const Term<Int>& before = terms[i - 2];
      if (!is_division(terms[i]) || before.type != Syntax::binary || !is_product(token(before.operation)) ||
          before.bracket != 0 || !make_fraction(top, terms[i - 1]))
        continue;
      const bool is_set_off =
          is_tight(top, terms[i - 1]) && !text_.folded({before.span.begin, top.span.begin}).ends_with('/');
      if ((is_division(before) && !is_set_off) || !is_at_hand(top.value.value(), terms[i - 1].value.value())) continue;
      std::rotate(&terms[i - 2], &terms[i - 1], &terms[i] + 1);
      Term<Int>& fraction = terms[i - 1];
      terms[i].right = i - 1;
      terms[i].span = std::exchange(fraction.span, {top.span.begin, terms[i - 2].span.end});
      terms[i].bracket = std::exchange(fraction.bracket, 0);
      fraction.left = i - 3;
      fraction.right = i - 2;
      has_changed = true;
    }
    if (has_changed) work_out();
  }

  std::optional<Unreadable> unreadable;  // Then nothing else means anything.
  bool overflowed = false;

 private:
  void read_numeral(Term<Int>& term) {
    std::string_view numeral = text_.folded(term.own);
    term.has_leading_zero = numeral.size() > 1 && numeral[0] == '0' && is_digit(numeral[1]);
    std::string ungrouped;
    const int named = is_letter(numeral[0]) ? named_card(numeral, rules_.faces) : 0;
    if (named == 0 && digit_count(numeral) < numeral.size()) {
      if (may_be_grouped(numeral.substr(0, numeral.find('.')))) {
        std::erase(ungrouped = numeral, ',');
        numeral = ungrouped;
      }
      if (!is_decimal(numeral) && !is_recurring(numeral))
        throw Unreadable{"cannot read " + text_.quote(term.own) + " as a number", term.own};
    }
    if (named == 0 && NumeralRules::of(rules_).apply()) term.digits = typed_digits<WideOf<Number>>(numeral);
    set_value(term, [&] {
      const Number value = named != 0 ? named : numeral_value<Int>(numeral);
      return term.minus ? -value : value;
    });
  }

  template <class Compute>
  void set_value(Term<Int>& term, const Compute& compute) {
    try {
      term.value = compute();
    } catch (const Overflow&) {
      overflowed = term.is_too_large = true;
    }
  }

  static bool is_division(const Syntax& node) {
    return node.type == Syntax::binary && node.operation == Operation::divide;
  }

  [[nodiscard]] bool make_fraction(const Term<Int>& top, const Term<Int>& bottom) const {
    const auto is_whole = [&](const Term<Int>& term) {
      return term.type == Syntax::number && term.value && term.value->is_integer() && !term.has_leading_zero &&
             !(term.digits && term.digits->after_point > 0);
    };
    return is_whole(top) && is_whole(bottom) && bottom.value.value() > 0 &&
           top.value.value().numerator() % bottom.value.value().numerator() != 0;
  }

  /// Operands come before their operation, so one pass does it.
  void work_out() {
    const MoveRule rule(rules_);
    for (const Side& side : sides) {
      for (Term<Int>& term : std::span(terms).subspan(side.first, side.root + 1 - side.first)) {
        if (term.type == Syntax::number) continue;
        Term<Int>& left = terms[term.left];
        Term<Int>& right = terms[term.right];
        term.is_fraction = left.is_in_fraction = right.is_in_fraction = is_division(term) && make_fraction(left, right);
        term.minus = term.is_fraction && left.minus;
        term.value.reset();
        if (!left.value || !right.value) continue;
        // A side with more numbers than any hand can be no answer, and must not build up numbers of any length.
        term.is_too_large = side.numbers > 2 * max_code_cards && !(fits<std::int64_t>(left.value->numerator()) &&
                                                                   fits<std::int64_t>(left.value->denominator()));
        if (term.is_too_large) continue;
        set_value(term, [&] { return rule.exact_result(term.operation, *left.value, *right.value); });
      }
    }
  }

  const TypedText& text_;
  const Rules& rules_;
  std::size_t longest_ = 0;  // The first of the sides with the most operations.
};

}  // namespace twentyfour::detail
