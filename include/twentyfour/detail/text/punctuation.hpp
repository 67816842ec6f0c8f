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
  };

  Punctuation(const TypedText& text, Expected expected)
      : text_(text), expected_(expected), tokens_(Tokenizer(text, expected.points).run()) {}

  std::vector<Token> run() && {
    read_dashes();
    read_brackets();
    read_breaks();
    read_spaces();
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] Symbol at(std::size_t i) const { return tokens_[i].symbol; }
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
      const bool begins_line = at(i - 1) == Symbol::line_break;
      if (at(i) <= Symbol::times && begins_line && has_space_after(i) && !is_letter(first_char(i))) {
        const bool follows = i > 1 && ends_operand(at(i - 2)) && !in_list;
        in_list = !(follows && goes_on(i, numbers, has_result)) && !(i == 1 && expected_.leading_minus);
        if (in_list) tokens_[i].symbol = Symbol::label;
      } else if (begins_line) {
        in_list = false;
      }
      const bool is_dash =
          at(i) == Symbol::minus && first_char(i) == '-' && has_space_after(i - 1) && has_space_after(i);
      if (is_dash && (at(i + 1) == Symbol::word || at(i - 1) == Symbol::word)) tokens_[i].symbol = Symbol::separator;
      // A sign that is only mentioned, as in "use +, - and *".
      if (is_operator(at(i)) && !ends_operand(beside(i, -1)) && !is_math(at(i + 1))) tokens_[i].symbol = Symbol::word;

      const bool restarts = !is_break(i) && (!is_math(at(i)) || (begins_line && starts_operand(at(i))));
      numbers = (restarts ? 0 : numbers) + (at(i) == Symbol::number ? 1 : 0);
      has_result = at(i) == Symbol::equals || (has_result && !restarts);
    }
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
        if (at(i) == Symbol::close && !is_math(at(i - 1))) tokens_[i].symbol = Symbol::separator;  // As in "a) ".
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
                                         (at(i) == Symbol::minus && ends_operand(at(i - 1)));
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
    const bool is_operand = is_operator(beside(first, -1)) || is_operator(beside(close, 1));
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
    std::size_t equals = open - 1;
    while (equals > 0 && open - equals < 5 &&
           (at(equals) == Symbol::number || at(equals) == Symbol::divide || at(equals) == Symbol::minus))
      --equals;
    return at(open - 1) == Symbol::number && has_space_after(open - 1) && at(equals) == Symbol::equals && equals > 1 &&
           is_math(at(equals - 2));
  }

  /// A line break, a gap or the edge of a box is only white space where the calculation plainly goes on.
  void read_breaks() {
    std::size_t kept = 1;
    bool has_result = false;
    for (std::size_t i = 1; i < tokens_.size();) {
      std::size_t next = i;
      while (is_break(next) || at(next) == Symbol::box) ++next;
      const Symbol before = at(kept - 1);
      const bool begins_negative = at(next) == Symbol::minus && has_result && !has_space_after(next);
      const bool is_awaited = before <= Symbol::equals || before == Symbol::open || before == Symbol::fraction;
      const bool continues = (at(next) <= Symbol::equals && !begins_negative) || at(next) == Symbol::close;
      if (is_math(before) && is_math(at(next)) && (is_awaited || continues)) {
        i = next;
      } else if (i < next) {
        has_result = false;
      }
      has_result = at(next) == Symbol::equals || (has_result && is_math(at(next)));
      while (i <= next) tokens_[kept++] = tokens_[i++];
    }
    tokens_.resize(kept);
  }

  /// In `1+2=3 3+3=6` only a space ends a step: a result is followed by another number, and that by an equals sign.
  void read_spaces() {
    std::vector<std::size_t> starts;
    bool has_result = false;
    std::size_t start = 0;  // Of what may be the next step.
    for (std::size_t i = 1; i < tokens_.size(); ++i) {
      if (at(i) == Symbol::equals && start != 0) starts.push_back(start);
      if (at(i) == Symbol::equals || !is_math(at(i))) {
        has_result = at(i) == Symbol::equals;
        start = 0;
      } else if (has_result && at(i - 1) == Symbol::number && has_space_after(i - 1) &&
                 (at(i) == Symbol::number || at(i) == Symbol::fraction)) {
        start = i;
      }
    }
    if (starts.empty()) return;
    std::vector<Token> parted;
    for (std::size_t i = 0, next = 0; i < tokens_.size(); ++i) {
      if (next < starts.size() && starts[next] == i) {
        parted.push_back({Symbol::separator, {tokens_[i - 1].span.end, tokens_[i].span.begin}});
        ++next;
      }
      parted.push_back(tokens_[i]);
    }
    tokens_ = std::move(parted);
  }

  const TypedText& text_;
  Expected expected_;
  std::vector<Token> tokens_;
};

}  // namespace twentyfour::detail
