// Dashes, brackets and line breaks belong to prose as well as to arithmetic. This tells which each one is, so that
// afterwards a calculation is just an unbroken run of mathematical tokens.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "tokens.hpp"

namespace twentyfour::detail {

class Punctuation {
 public:
  struct Expected {
    std::size_t numbers;  // A line that has fewer may go on in the next.
    bool leading_minus;   // A `- ` at the very start is a sign, not a bullet.
    bool points;
    bool negations;
  };

  Punctuation(const TypedText& text, Expected expected)
      : text_(text), expected_(expected), tokens_(Tokenizer(text, expected.points).run()) {}

  std::vector<Token> run() && {
    for (std::size_t i = 1; i < tokens_.size(); ++i) symbols_ |= 1U << static_cast<int>(at(i));
    const bool is_all_math =
        std::all_of(tokens_.begin() + 1, tokens_.end() - 1, [](const Token& each) { return is_math(each.symbol); });
    if (!is_all_math || is_operator(at(1)) || is_operator(at(tokens_.size() - 2))) read_dashes();
    if (has(Symbol::open) || has(Symbol::close)) read_brackets();
    if (has(Symbol::line_break) || has(Symbol::gap) || has(Symbol::box)) read_breaks();
    if (has(Symbol::equals)) read_spaces();
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] Symbol at(std::size_t i) const { return tokens_[i].symbol; }
  [[nodiscard]] bool has(Symbol symbol) const { return (symbols_ >> static_cast<int>(symbol) & 1) != 0; }
  [[nodiscard]] char first_char(std::size_t i) const { return text_.folded()[tokens_[i].span.begin]; }
  [[nodiscard]] bool has_space_after(std::size_t i) const {
    const Span gap{tokens_[i].span.end, tokens_[i + 1].span.begin};
    return gap.begin < gap.end && text_.folded(gap) != "\\left";
  }
  [[nodiscard]] bool is_break(std::size_t i) const { return at(i) == Symbol::line_break || at(i) == Symbol::gap; }
  /// The nearest token on that side that is no line break or gap.
  [[nodiscard]] Symbol beside(std::size_t i, std::ptrdiff_t side) const {
    for (int steps = 0; steps < 8 && i > 0 && at(i) != Symbol::end; ++steps) {
      i += static_cast<std::size_t>(side);
      if (!is_break(i)) return at(i);
    }
    return Symbol::end;
  }

  void read_dashes() {
    std::size_t numbers = 0;  // In the calculation so far.
    bool has_result = false;
    bool in_list = false;
    for (std::size_t i = 1; at(i) != Symbol::end; ++i) {
      // A quotation's > and "Step 1" may come before a bullet.
      const bool begins_line =
          at(i - 1) == Symbol::line_break || (at(i - 1) == Symbol::label && is_one_of(first_char(i - 1), ">s"));
      if (at(i) <= Symbol::times && begins_line && has_space_after(i) && !is_letter(first_char(i))) {
        const bool follows = numbers > 0 && ends_operand(at(i - 2)) && !in_list;
        in_list = !(follows && goes_on(i, numbers, has_result)) && !(i == 1 && expected_.leading_minus);
        if (in_list) tokens_[i].symbol = Symbol::label;
      } else if (begins_line) {
        in_list = false;
      }
      if (is_dash(i) && (at(i - 1) == Symbol::word || at(i + 1) == Symbol::word))
        tokens_[i].symbol =
            is_em_dash(i) || is_phrase(i - 1, -1) || is_phrase(i + 1, 1) ? Symbol::separator : Symbol::odd;
      // A sign that is only mentioned, as in "use +, - and *".
      if (is_operator(at(i)) && !ends_operand(beside(i, -1)) && !is_math(at(i + 1))) tokens_[i].symbol = Symbol::word;

      const bool restarts = !is_break(i) && (!is_math(at(i)) || (begins_line && starts_operand(at(i))));
      numbers = (restarts ? 0 : numbers) + (at(i) == Symbol::number ? 1 : 0);
      has_result = at(i) == Symbol::equals || (has_result && !restarts);
    }
  }

  /// A minus sign with a space on each side, or an em dash.
  [[nodiscard]] bool is_dash(std::size_t i) const {
    return at(i) == Symbol::minus && first_char(i) == '-' &&
           ((has_space_after(i - 1) && has_space_after(i)) || is_em_dash(i));
  }
  [[nodiscard]] bool is_em_dash(std::size_t i) const { return text_.typed(tokens_[i].span) == "\xE2\x80\x94"; }

  /// Whether the words from a dash outwards are prose, as in `4 * 6 - that is 24`. One word alone may be an operand, as
  /// in `4 * 6 - total`, unless it is known not to be.
  [[nodiscard]] bool is_phrase(std::size_t i, std::ptrdiff_t side) const {
    const std::string_view word = text_.folded(tokens_[i].span);
    if (at(i) != Symbol::word || (word.size() == 1 && (side < 0 || is_one_of(word[0], "eoy")))) return false;
    if (at(i + static_cast<std::size_t>(side)) == Symbol::word || (word[0] == TypedText::unspaced && word.size() > 1))
      return true;
    // A heading has a capital letter, and an exclamation has its mark.
    if (side < 0) return !is_letter(text_.typed(tokens_[i].span)[0]) || is_listed(word, " answer solution result so ");
    return text_.folded(tokens_[i + 1].span) == "!" ||
           is_listed(
               word,
               " correct right yes done works solved valid verified checked perfect exactly easy great good nice ok"
               " success uses using no wrong incorrect ");
  }

  /// Whether the sign that begins a line carries on the calculation above, and is no bullet.
  [[nodiscard]] bool goes_on(std::size_t sign, std::size_t numbers, bool has_result) const {
    if (at(sign) == Symbol::plus) return true;
    bool is_equation = false;
    for (std::size_t i = sign; at(i) != Symbol::line_break && at(i) != Symbol::end; ++i) {
      if (at(i) == Symbol::word) return false;
      is_equation |= at(i) == Symbol::equals;
    }
    return !is_equation || (!has_result && numbers < expected_.numbers);
  }

  struct Opened {
    std::size_t index;
    bool holds_prose = false;
    bool holds_operation = false;
  };

  void read_brackets() {
    std::vector<Opened> opened;
    for (std::size_t i = 1; at(i) != Symbol::end; ++i) {
      if (at(i) == Symbol::open) {
        opened.push_back({i});
      } else if (opened.empty()) {
        if (at(i) == Symbol::close && at(i - 1) >= Symbol::odd) tokens_[i].symbol = Symbol::separator;  // As in "a) ".
      } else if (at(i) == Symbol::close) {
        const Opened pair = opened.back();
        opened.pop_back();
        read_pair(pair, i);
        if (!opened.empty()) opened.back().holds_prose |= pair.holds_prose;
        if (!opened.empty()) opened.back().holds_operation |= pair.holds_operation;
      } else if (at(i) == Symbol::separator && at(opened.back().index - 1) == Symbol::prefix) {
        tokens_[i] = {Symbol::infix, tokens_[i].span, "a function"};  // pow(2, 3)
      } else {
        opened.back().holds_prose |= at(i) == Symbol::equals || (!is_math(at(i)) && !is_break(i));
        opened.back().holds_operation |= at(i) == Symbol::plus || at(i) == Symbol::times || at(i) == Symbol::equals ||
                                         at(i) == Symbol::odd || (at(i) == Symbol::minus && ends_operand(at(i - 1)));
      }
    }
    for (const Opened& lone : opened) {
      if (!is_math(beside(lone.index, 1)) && !is_operator(at(lone.index - 1)))
        tokens_[lone.index].symbol = Symbol::separator;
    }
  }

  void read_pair(const Opened& pair, std::size_t close) {
    const std::size_t open = pair.index;
    const bool is_box = at(open - 1) == Symbol::box;
    const std::size_t first = is_box ? open - 1 : open;
    const bool is_operand =
        is_operator(beside(first, -1)) || is_operator(beside(close, 1)) || at(close + 1) == Symbol::postfix;
    if (is_box) {
      const bool after_factor =
          ends_operand(at(first - 1)) && at(first - 2) != Symbol::word && at(first - 2) != Symbol::equals;
      const bool is_inside = is_operand || after_factor || starts_operand(at(close + 1));
      tokens_[open].symbol = tokens_[close].symbol = is_inside ? Symbol::odd : Symbol::gap;
      if (is_inside) tokens_[first].symbol = Symbol::odd;
    } else if (is_operand) {
      return;
    } else if (!pair.holds_operation && lists_what_is_left(open) && at(close + 1) != Symbol::equals) {
      for (std::size_t i = open; i <= close; ++i)
        tokens_[i].symbol = at(i) == Symbol::word ? Symbol::word : Symbol::label;
    } else if (pair.holds_prose) {
      tokens_[open].symbol = tokens_[close].symbol = Symbol::separator;
    }
  }

  /// As the braces of `5 + 3 = 8 {4, 8, 8}` do.
  [[nodiscard]] bool lists_what_is_left(std::size_t open) const {
    return at(open - 1) == Symbol::number && has_space_after(open - 1) &&
           is_result(text_.folded(), tokens_[open - 1].span.begin);
  }

  /// A line break, a gap or the edge of a box is only white space where the calculation plainly goes on.
  void read_breaks() {
    std::size_t kept = 1;
    bool has_result = false;
    for (std::size_t i = 1; i < tokens_.size();) {
      std::size_t next = i;
      bool is_one_line = true;
      for (; is_break(next) || at(next) == Symbol::box; ++next) is_one_line &= at(next) != Symbol::line_break;
      const Symbol before = at(kept - 1);
      const bool begins_negative = at(next) == Symbol::minus && has_result && !has_space_after(next);
      const bool is_awaited = is_math(before) && !ends_operand(before);
      const bool continues = (at(next) <= Symbol::equals && !begins_negative) || at(next) == Symbol::close;
      const bool touches_odd = is_one_line && (before == Symbol::odd || at(next) == Symbol::odd);
      if (is_math(before) && is_math(at(next)) && (is_awaited || continues || touches_odd)) {
        i = next;
      } else if (i < next) {
        has_result = false;
      }
      has_result = at(next) == Symbol::equals || (has_result && is_math(at(next)));
      while (i <= next) tokens_[kept++] = tokens_[i++];
    }
    tokens_.resize(kept);
  }

  /// The token after the one number that begins at `i`, such as 5, -8/3, \frac{1}{3} or (1/3). If there is none, `i`.
  [[nodiscard]] std::size_t after_number(std::size_t i, int brackets_left = 3) const {
    const std::size_t start = at(i) == Symbol::minus ? i + 1 : i;
    if (at(start) == Symbol::number)
      return at(start + 1) == Symbol::divide && at(start + 2) == Symbol::number ? start + 3 : start + 1;
    if (brackets_left == 0 || (at(start) != Symbol::open && at(start) != Symbol::fraction)) return i;
    const std::size_t end = after_number(start + 1, brackets_left - 1);
    if (at(start) == Symbol::fraction) return after_number(end, brackets_left - 1);
    return at(end) == Symbol::close ? end + 1 : i;
  }

  /// Whether a token, which follows a result and a space, can only begin another step. `= 4 (2 + 4)` multiplies.
  [[nodiscard]] bool begins_step(std::size_t i) const {
    if (at(i) == Symbol::minus) return expected_.negations && at(i + 1) == Symbol::open && !has_space_after(i);
    if (at(i) != Symbol::open) return starts_operand(at(i));
    return is_operator(at(after_number(i))) || at(after_number(i)) == Symbol::postfix;
  }

  /// In `1+2=3 3+3=6` only a space ends a step: a result is followed by another number, and that by an equals sign.
  void read_spaces() {
    std::vector<Token> parted;  // The tokens up to the last step that was found.
    std::size_t copied = 0;
    std::size_t start = 0;  // Of what may be the next step.
    const auto token = [&](std::size_t i) { return tokens_.begin() + static_cast<std::ptrdiff_t>(i); };
    for (std::size_t i = 1; i < tokens_.size(); ++i) {
      if (!is_math(at(i))) start = 0;
      if (at(i) != Symbol::equals) continue;
      if (start > 0) {
        parted.insert(parted.end(), token(std::exchange(copied, start)), token(start));
        parted.push_back({Symbol::separator, {tokens_[start - 1].span.end, tokens_[start].span.begin}});
      }
      start = after_number(i + 1);
      if (start == i + 1 || !has_space_after(start - 1) || !begins_step(start)) start = 0;
    }
    tokens_.insert(tokens_.erase(token(0), token(copied)), parted.begin(), parted.end());
  }

  const TypedText& text_;
  Expected expected_;
  std::vector<Token> tokens_;
  unsigned symbols_ = 0;  // A bit for each kind of token in the text. A short answer needs few of the passes.
};

}  // namespace twentyfour::detail
