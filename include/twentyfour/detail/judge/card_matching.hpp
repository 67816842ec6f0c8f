// Matches the numbers of one typed step to what is on the board: unused cards, and results of earlier steps.
//
// `3/4` may be one value or two. Trying both readings of each would take exponential time, and is not needed: taking a
// fraction from the board leaves 3 and 4 there, which can do all that the fraction could. So a step is read at most
// three times, each more willing than the last to take a quotient as one value.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../../rational.hpp"
#include "../core/code.hpp"
#include "../text/grammar.hpp"
#include "../text/numeral.hpp"

namespace twentyfour::detail {

template <class Int>
struct OnBoard {
  BasicRational<Int> value;
  bool is_card;
  std::size_t source;  // The card's place in the sorted hand, or the number of the step that made the result.
  std::optional<Digits<Int>> digits = std::nullopt;  // Of cards that are written with a point.
};

/// A typed node with what matching has learnt of it.
template <class Int>
struct Term : Syntax {
  std::optional<BasicRational<Int>> value =
      std::nullopt;  // Of a number, with its sign. Nothing if it is too large for `Int`.
  std::optional<BasicRational<Int>> result = std::nullopt;  // Of an operation, once it is evaluated.
  bool absorbed = false;                                    // Now part of a fraction that is one value.
  std::optional<std::size_t> match = std::nullopt;          // Its index on the board.
  std::optional<Digits<Int>> digits = std::nullopt;         // Of a number with a point, if each must come from a card.
  bool negates_match = false;
  bool changes_nothing = false;  // As in 1!, which an answer may have and a code does not.

  [[nodiscard]] bool is_number() const { return type == number && !absorbed; }
};

/// The nodes of one side, numbered from 0, with the values of its numerals.
template <class Int>
std::vector<Term<Int>> terms_of(const TypedText& text, const Parsed& parsed, const Side& side, const Rules& rules) {
  std::vector<Term<Int>> terms;
  terms.reserve(side.root + 1 - side.first);
  for (std::size_t i = side.first; i <= side.root; ++i) {
    Term<Int>& term = terms.emplace_back(Term<Int>{parsed.nodes[i]});
    if (term.type != Syntax::number) {
      term.left -= side.first;
      term.right -= side.first;
      continue;
    }
    std::string_view numeral = text.folded(term.own);
    std::string ungrouped;
    const bool is_plain = digit_count(numeral) == numeral.size() || is_letter(numeral[0]);
    const bool recurs = !is_plain && std::any_of(numeral.begin(), numeral.end(),
                                                 [](char c) { return c == '\\' || TypedText::is_bar(c); });
    if (!is_plain) {
      if (may_be_grouped(numeral.substr(0, numeral.find('.')))) {
        std::erase(ungrouped = numeral, ',');
        numeral = ungrouped;
      }
      if (recurs ? numeral.find(',') != numeral.npos || (is_digit(numeral.back()) && numeral.find('\\') == numeral.npos)
                 : !is_decimal(numeral))
        throw Unreadable{"cannot read " + text.quote(term.own) + " as a number", term.own};
    }
    try {
      if (recurs || (rules.allows(Operation::point) && !is_plain && digit_count(numeral) < numeral.size())) {
        const std::optional<Digits<Int>> digits = typed_digits<Int>(numeral);
        if (!digits || !digits->value()) refuse_overflow();
        term.value = fraction_as<BasicRational<Int>>(*digits->value());
        if (rules.allows(Operation::point)) term.digits = digits;
      } else {
        term.value = is_letter(numeral[0]) ? named_card(numeral, rules.faces) : decimal_value<Int>(numeral);
      }
      if (term.minus) term.value = -*term.value;
    } catch (const Overflow&) {
      term.value.reset();
    }
  }
  return terms;
}

template <class Int>
class CardMatching {
 public:
  using Terms = std::vector<Term<Int>>;

  /// With `points_are_new`, no number with a point is taken for an earlier result, or for a card that is a fraction.
  CardMatching(const TypedText& text, const std::vector<OnBoard<Int>>& board, bool unary_minus, bool points_are_new)
      : text_(text), board_(board), unary_minus_(unary_minus), points_are_new_(points_are_new) {}

  /// `typed` with each number matched, as far as any reading allows. Only `reduces` lets 3 / 12 be the value 1/4.
  Terms run(Terms typed, bool reduces) {
    const bool has_fraction =
        std::any_of(board_.begin(), board_.end(), [](const auto& item) { return !item.value.is_integer(); });
    if (!has_fraction) {
      match_numbers(typed);
      return typed;
    }
    for (Willingness most = clearly_one;; most = static_cast<Willingness>(most + 1)) {
      Terms terms = typed;
      merge_fractions(terms, most);
      if (match_numbers(terms) || most == (reduces ? any_spelling : lowest_terms)) return terms;
    }
  }

 private:
  enum Willingness { own_brackets, clearly_one, lowest_terms, any_spelling };

  [[nodiscard]] bool is_free(std::size_t index) const { return (taken_ >> index & 1) == 0; }

  /// [.5] is made of cards, though a result on the board may be as much.
  [[nodiscard]] bool is_new_numeral(const Term<Int>& term) const {
    return term.digits && (points_are_new_ || term.bracket == '[');
  }

  bool reserve(const BasicRational<Int>& value) {
    for (std::size_t i = 0; i < board_.size(); ++i) {
      if (!is_free(i) || board_[i].value != value || board_[i].digits) continue;
      taken_ |= std::uint64_t{1} << i;
      return true;
    }
    return false;
  }

  void merge_fractions(Terms& terms, Willingness most) {
    taken_ = 0;
    for (const Term<Int>& term : terms) {
      if (term.value && !term.value->is_integer() && !is_new_numeral(term)) reserve(*term.value);
    }
    for (int willingness = own_brackets; willingness <= most; ++willingness) {
      for (Term<Int>& term : terms) merge_fraction(terms, term, static_cast<Willingness>(willingness));
    }
  }

  /// Rewrites `3 / 4` as the value 3/4, and `x * 3 / 4` as `x * (3/4)`, if the board has that value.
  void merge_fraction(Terms& terms, Term<Int>& term, Willingness willingness) {
    if (term.type != Syntax::binary || term.absorbed || term.operation != Operation::divide) return;
    Term<Int>& before = terms[term.left];
    Term<Int>& bottom = terms[term.right];
    const bool in_chain = before.type == Syntax::binary && before.bracket == 0 && is_product(token(before.operation));
    Term<Int>& top = in_chain ? terms[before.right] : before;
    const auto is_whole = [](const Term<Int>& number) {
      return number.is_number() && number.value && number.value->is_integer() && !number.digits;
    };
    if (!is_whole(top) || !is_whole(bottom) || *bottom.value <= 0) return;

    const bool tight = bottom.span.begin - top.span.end <= 1;
    // 12/1/2 is 6. Only spacing or another sign, as in 12 / 1/2, makes it 12 over a half.
    if (in_chain && before.operation == Operation::divide &&
        (!tight || text_.folded({before.span.begin, top.span.begin}).ends_with('/')))
      return;
    const BasicRational<Int> value = *top.value / *bottom.value;
    Willingness needed = value.denominator() == bottom.value->numerator() ? lowest_terms : any_spelling;
    if (needed == lowest_terms && tight && term.bracket != 0 && !in_chain) needed = own_brackets;
    if (needed == lowest_terms && tight && (in_chain || &term != &terms.back())) needed = clearly_one;
    if (value.is_integer() || needed != willingness) return;
    if (!reserve(value) && !(top.minus && unary_minus_ && reserve(-value))) return;

    bottom.absorbed = before.absorbed = true;
    if (in_chain) {
      top.value = value;
      top.span.end = bottom.span.end;
      term.operation = before.operation;
      term.own = before.own;
      term.left = before.left;
      term.right = before.right;
    } else {
      term.type = Syntax::number;
      term.value = value;
      term.minus = top.minus;
    }
  }

  bool match_numbers(Terms& terms) {
    taken_ = 0;
    bool all = true;
    for (const bool negated : {false, true}) {
      all = true;
      for (std::size_t i = 0; i < terms.size(); ++i) {
        Term<Int>& term = terms[i];
        if (!term.is_number() || term.match) continue;
        if (term.value && (!negated || (term.minus && unary_minus_))) {
          term.match = choose(std::span(terms).subspan(i), negated ? -*term.value : *term.value);
          term.negates_match = negated;
        }
        if (term.match) taken_ |= std::uint64_t{1} << *term.match;
        all = all && term.match;
      }
    }
    return all;
  }

  /// Which of several equal values the first of `rest` means. Any choice gives the same verdict; this one also gives
  /// the expression that `explain` wrote down: the newest results, in order, except for a card boxed as in [4].
  [[nodiscard]] std::optional<std::size_t> choose(std::span<const Term<Int>> rest,
                                                  const BasicRational<Int>& value) const {
    const auto is_boxed = [](const Term<Int>& term) { return term.bracket == '['; };
    std::optional<std::size_t> card;
    std::optional<std::size_t> result;
    std::ptrdiff_t wanted = -1;
    for (std::size_t i = board_.size(); i-- > 0;) {
      if (!is_free(i) || board_[i].value != value) continue;
      if (board_[i].is_card) {
        // 2.0 takes a 2 and a 0. But a card that is a fraction may be written in any way.
        if (board_[i].digits == rest[0].digits ||
            (!board_[i].digits && !value.is_integer() && !is_new_numeral(rest[0])))
          card = i;
        continue;
      }
      if (wanted < 0) {
        wanted = std::count_if(rest.begin(), rest.end(), [&](const Term<Int>& term) {
          return term.is_number() && !is_boxed(term) && term.value == value;
        });
      }
      if (wanted > 0 || !result) result = i;
      wanted = std::max<std::ptrdiff_t>(wanted - 1, 0);
    }
    return result && !(card && is_boxed(rest[0])) && !is_new_numeral(rest[0]) ? result : card;
  }

  const TypedText& text_;
  const std::vector<OnBoard<Int>>& board_;
  bool unary_minus_;
  bool points_are_new_;
  std::uint64_t taken_ = 0;
};

}  // namespace twentyfour::detail
