// Cuts text into tokens, and drops what only dresses it: LaTeX's sizes and fonts, Markdown, quotes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../operations/notation.hpp"
#include "numeral.hpp"
#include "typed_text.hpp"

namespace twentyfour::detail {

/// Thrown by the readers of an answer; `check` turns it into a verdict.
struct Unreadable {
  std::string message;
  Span span;
};

enum class Symbol : std::uint8_t {
  // Parts of a calculation.
  plus,
  minus,
  times,
  divide,
  infix,  // This, `prefix` and `postfix` are operations that are not always allowed.
  equals,
  number,
  fraction,
  open,
  close,
  prefix,
  postfix,
  odd,  // Mathematics that we cannot read. It spoils the calculation that it touches.
  // What lies between calculations.
  word,
  label,      // A list's number or bullet, "Step 2:", "(left: 4 6)".
  separator,  // Within a sentence.
  stop,
  line_break,
  gap,  // The edge of a formula in LaTeX, or of a box.
  box,
  end
};

struct Token {
  Symbol symbol;
  Span span;
  const char* called = nullptr;                       // What such an operation is, as in "uses a power".
  std::optional<Operation> operation = std::nullopt;  // If any rules allow it.
};

constexpr bool is_operator(Symbol s) { return s <= Symbol::infix; }
constexpr bool is_math(Symbol s) { return s <= Symbol::odd; }
constexpr bool starts_operand(Symbol s) {
  return s == Symbol::number || s == Symbol::open || s == Symbol::fraction || s == Symbol::prefix;
}
constexpr bool ends_operand(Symbol s) { return s == Symbol::number || s == Symbol::close || s == Symbol::postfix; }

class Tokenizer {
 public:
  /// Enough for any step of ten cards at their longest.
  static constexpr std::size_t max_numeral = 2100;

  /// Only `with_points` is a ~ after a decimal digit a bar. Otherwise it is LaTeX's space.
  Tokenizer(const TypedText& text, bool with_points) : all_(text.folded()), with_points_(with_points) {}

  /// The first token is a line break and the last is `end`, so that every other has two neighbours.
  std::vector<Token> run() && {
    tokens_.reserve(24);
    line_break(0);
    while (at_ < all_.size()) next();
    emit(Symbol::end, 0);
    return std::move(tokens_);
  }

 private:
  /// LaTeX's commands that set only the size, the font or the spacing of what follows.
  static constexpr std::string_view dressing =
      " left right middle big bigl bigr bigm bigg biggl biggr biggm displaystyle textstyle scriptstyle "
      "scriptscriptstyle"
      " tiny small normalsize large huge text textbf textit textrm textsf texttt textnormal mbox emph mathrm mathbf "
      "mathit"
      " mathsf mathtt mathnormal boldsymbol bm bf rm it strut mathstrut thinspace ";

  [[nodiscard]] char peek(std::size_t ahead = 0) const { return at_ + ahead < all_.size() ? all_[at_ + ahead] : '\0'; }

  template <class Belongs>
  [[nodiscard]] std::size_t run_end(std::size_t ahead, Belongs belongs) const {
    while (belongs(peek(ahead))) ++ahead;
    return ahead;
  }
  [[nodiscard]] std::size_t after_all(char repeated, std::size_t ahead = 0) const {
    return run_end(ahead, [=](char c) { return c == repeated; });
  }
  [[nodiscard]] std::string_view word_at(std::size_t ahead) const {
    return all_.substr((std::min)(at_ + ahead, all_.size()), run_end(ahead, is_letter) - ahead);
  }
  [[nodiscard]] bool after_operand() const { return ends_operand(tokens_.back().symbol); }
  [[nodiscard]] bool after_space() const { return at_ == 0 || is_one_of(all_[at_ - 1], " \n"); }
  [[nodiscard]] bool after_result() const {
    return tokens_.back().symbol == Symbol::number && tokens_[tokens_.size() - 2].symbol == Symbol::equals;
  }
  [[nodiscard]] bool operand_at(std::size_t ahead) const {
    ahead = after_all(' ', ahead);
    return is_digit(peek(ahead)) || (with_points_ && peek(ahead) == '.' && decimals_end(ahead + 1) > ahead + 1) ||
           is_one_of(peek(ahead), "([{\\") || peek(ahead) == TypedText::root || is_cards(word_at(ahead)) ||
           word_at(ahead) == "sqrt";
  }
  /// How far it is to the end of `last`, or 0 if that is not near.
  [[nodiscard]] std::size_t length_through(char last) const { return all_.substr(at_, 200).find(last) + 1; }

  void emit(Symbol symbol, std::size_t length = 1, const char* called = nullptr) {
    tokens_.push_back({symbol, {at_, at_ + length}, called});
    at_ += length;
  }

  /// An operation beyond + - * /, by the sign that we print for it. If the table of operations has no such sign, no
  /// rules allow it, and `otherwise` says what it is.
  void emit_sign(Symbol symbol, std::size_t length, std::string_view sign, const char* otherwise = nullptr) {
    const std::optional<Operation> operation = operation_with_sign(sign);
    emit(symbol, length, operation ? row_of(*operation).noun : otherwise);
    tokens_.back().operation = operation;
  }

  void next() {
    const char c = peek();
    if (c == ' ') return void(++at_);
    // A point straight after a word ends a sentence, unless that word is a sign, as in 4x.5.
    const bool is_point =
        c == '.' && decimals_end(1) > 1 &&
        (after_space() || !is_letter(all_[at_ - 1]) || (with_points_ && is_math(tokens_.back().symbol)));
    if (is_digit(c) || is_point) return number();
    if (is_letter(c)) return word();
    if (is_one_of(c, "-=_.") && peek(1) == c && peek(2) == c && !operand_at(after_all(c)))
      return emit(Symbol::stop, after_all(c));
    switch (c) {
      case '\\': return command();
      case '\n': return line_break(1);
      case '+': return emit(Symbol::plus);
      case '-': return peek(1) == '>' ? emit(Symbol::separator, 2) : emit(Symbol::minus);
      case '=': return emit(peek(1) == '>' ? Symbol::separator : Symbol::equals, is_one_of(peek(1), "=>") ? 2 : 1);
      case '*': return star();
      case '/': return peek(1) == '/' ? emit(Symbol::infix, 2, "rounding division") : emit(Symbol::divide);
      // A colon that divides has a space on both sides, or on neither.
      case ':':
        return emit(after_operand() && operand_at(1) && after_space() == (peek(1) == ' ') ? Symbol::divide
                                                                                          : Symbol::separator);
      case '^': return emit_sign(Symbol::infix, 1, "^");
      case '%': return emit(Symbol::infix, 1, "a remainder");
      case '!': return exclamation();
      case '<':
      case '>': return emit(after_operand() && (operand_at(1) || peek(1) == '=') ? Symbol::odd : Symbol::word);
      case '$': return emit(Symbol::gap);
      case TypedText::root: return emit_sign(Symbol::prefix, 1, "sqrt");
      case TypedText::other_root: return emit(Symbol::prefix, 1, "a root other than the square root");
      case TypedText::bar: return emit(after_operand() ? Symbol::odd : Symbol::word);
      case TypedText::odd_sign: return emit(Symbol::odd);
      case TypedText::other: return emit(Symbol::word, after_all(c));
      default: break;
    }
    if (c == '(' && is_listed(word_at(1), " left remaining ") && length_through(')') > 0)
      return emit(Symbol::label, length_through(')'));
    if (is_one_of(c, "([{")) return emit(Symbol::open);
    if (is_one_of(c, ")]}")) return emit(Symbol::close);
    if (is_one_of(c, ";,|")) return emit(Symbol::separator);
    if (is_one_of(c, ".?")) return emit(Symbol::stop);
    if (c == '`' && all_.substr(at_).starts_with("```")) at_ += 2 + (word_at(3).size() > 1 ? word_at(3).size() : 0);
    if (c == '&' && after_operand() && operand_at(1)) return emit(Symbol::odd);
    if (!is_one_of(c, "`\"'&~")) return emit(Symbol::word);
    ++at_;
  }

  void number() {
    std::size_t length = run_end(0, is_digit);
    while (length > 0 && is_inner_comma(length)) length = run_end(length + 1, is_digit);
    if (peek(length) == '.' && decimals_end(length + 1) > length + 1) length = decimals_end(length + 1);
    if (peek(length) == 'e' && is_digit(peek(length + 1))) return emit(Symbol::odd, run_end(length + 1, is_digit));
    emit(length > max_numeral ? Symbol::odd : Symbol::number, length);
  }

  /// Where the digits after a point end, with the marks of those that recur.
  [[nodiscard]] std::size_t decimals_end(std::size_t ahead) const {
    for (;;) {
      const std::size_t digits_end = run_end(ahead, is_digit);
      if (!with_points_) return digits_end;
      if (digits_end > ahead) {
        ahead = digits_end + (TypedText::is_bar(peek(digits_end)) ? 1 : 0);
        continue;
      }
      if (peek(ahead) != '\\' || !is_listed(word_at(ahead + 1), " overline bar dot ")) return ahead;
      const std::size_t open = after_all(' ', ahead + 1 + word_at(ahead + 1).size());
      const std::size_t close = run_end(open + 1, is_digit);
      if (!is_digit(peek(open)) && !(peek(open) == '{' && close > open + 1 && peek(close) == '}')) return ahead;
      ahead = is_digit(peek(open)) ? open + 1 : close + 1;
    }
  }

  /// A comma between digits is part of the number, as in 1,025 or 0,2, unless it can end a step: `8/8=1,7-1=6`.
  [[nodiscard]] bool is_inner_comma(std::size_t ahead) const {
    if (peek(ahead) != ',' || !is_digit(peek(ahead + 1))) return false;
    const bool begins_step = is_one_of(peek(after_all(' ', run_end(ahead + 1, is_digit))), "+-*x/:(\\");
    return tokens_.back().symbol != Symbol::equals || !begins_step ||
           (peek(ahead + 1) == '0' && is_digit(peek(ahead + 2)));
  }

  /// `Q`, `king`, or cards with x between them, as in `QxK`.
  static bool is_cards(std::string_view word) {
    for (std::size_t i = 1; i < word.size() && word.size() < 128; i += 2) {
      if (word[i] != 'x' || named_card(word.substr(i - 1, 1)) == 0) return named_card(word) != 0;
    }
    return !word.empty() && word.size() < 128 &&
           (word.size() % 2 == 0 || named_card(word.substr(word.size() - 1)) != 0);
  }

  /// Letters are cards, or a multiplication sign, only where a calculation goes on beside them.
  void word() {
    const std::string_view name = word_at(0);
    const std::size_t after = after_all(' ', name.size());
    const Symbol before = tokens_.back().symbol;
    if (name[0] == 'x' && after_operand() && (operand_at(1) || peek(after) == '-')) return emit(Symbol::times);
    if (is_cards(name)) {
      const bool has_x = name.find('x') == 1;
      const bool sign_follows = is_one_of(peek(after), "+-*/\\") || peek(name.size()) == '(' ||
                                (peek(after) == 'x' && operand_at(after + 1)) ||
                                is_listed(word_at(after), " plus minus times divided multiplied ");
      const bool is_article = name == "a" && before == Symbol::minus && is_letter(peek(after));
      if (has_x || sign_follows || (is_operator(before) && !is_article) || name.size() == all_.size())
        return emit(Symbol::number, has_x ? 1 : name.size());
    }
    if (is_listed(name, " step ") && is_digit(peek(after))) {
      const std::size_t end = run_end(after, is_digit);
      return emit(Symbol::label, end + is_one_of(peek(end), ":.)"));
    }
    if (name == "math" && peek(4) == '.') return void(at_ += 5);
    const std::size_t with_next = is_listed(word_at(after), " by of ") ? after + 2 : name.size();
    if (is_listed(name, " half twice double triple square squared cubed doubled halved negative root "))
      return emit(Symbol::odd, with_next);
    if (is_listed(name, " multiplied divided "))
      return emit(name[0] == 'm' ? Symbol::times : Symbol::divide, with_next);
    if (!operation_named(name, name.size(), is_one_of(peek(name.size()), "([{"))) {
      // An apostrophe inside a word belongs to it.
      const bool goes_on = peek(name.size()) == '\'' && is_letter(peek(name.size() + 1));
      emit(Symbol::word, goes_on ? run_end(name.size() + 1, is_letter) : name.size());
    }
  }

  void command() {
    const std::string_view name = word_at(1);
    const std::size_t length = 1 + name.size();
    if (name.empty()) {
      if (peek(1) == '\\') return line_break(2);
      if (is_one_of(peek(1), "()[]")) return emit(Symbol::gap, 2);
      at_ += is_one_of(peek(1), ",;:! ") ? 2U : 1U;
    } else if (is_listed(name, dressing)) {
      at_ += length;
    } else if (is_listed(name, " begin end ")) {
      emit(Symbol::gap, (std::max)(length, length_through('}')));
    } else if (is_listed(name, " quad qquad checkmark item newline ")) {
      emit(Symbol::gap, length);
    } else if (is_listed(name, " boxed fbox ")) {
      emit(Symbol::box, length);
    } else if (is_listed(name, " to rightarrow longrightarrow implies therefore ")) {
      emit(Symbol::separator, length);
    } else if (is_listed(name, " frac dfrac tfrac cfrac ")) {
      emit(Symbol::fraction, length);
      for (int bare = 0; bare < 2 && is_digit(peek()); ++bare) emit(Symbol::number);  // \frac83
    } else if (!operation_named(name, length, true)) {
      emit(Symbol::odd, length);
    }
  }

  bool operation_named(std::string_view name, std::size_t length, bool is_called) {
    const bool has_degree = peek() == '\\' && peek(after_all(' ', length)) == '[';
    if (name == "sqrt" && !has_degree) {
      emit_sign(Symbol::prefix, length, name);
      return true;
    }
    const auto is = [&](std::string_view names, Symbol symbol, const char* called = nullptr) {
      const bool is_named = is_listed(name, names);
      if (is_named) emit(symbol, length, called);
      return is_named;
    };
    return is(" plus ", Symbol::plus) || is(" minus ", Symbol::minus) || is(" times cdot ast ", Symbol::times) ||
           is(" div ", Symbol::divide) || is(" equals approx ", Symbol::equals) ||
           is(" mod bmod ", Symbol::infix, "a remainder") ||

           is(" sqrt cbrt ", Symbol::prefix, "a root other than the square root") ||
           (is_called && is(" pow exp log ln abs floor ceil round int max min gcd factorial fact sin cos tan ",
                            Symbol::prefix, "a function"));
  }

  /// Between two operands, stars multiply or raise to a power. Against the edge of anything else they are Markdown's.
  void star() {
    const std::size_t count = after_all('*');
    const bool operand_follows = operand_at(count) || peek(count) == '-';
    const bool joins = after_operand() && operand_follows && !(is_emphasised_ && !after_space() && peek(count) == ' ');
    const bool closes = is_emphasised_ && !after_space();
    const bool opens = !is_one_of(peek(count), " \n") && peek(count) != '\0' && !is_math(tokens_.back().symbol);
    if (!joins && (closes || opens || count > 1)) {
      is_emphasised_ = !closes;
      at_ += count;
    } else {
      count > 1 ? emit_sign(Symbol::infix, count, count == 2 ? "^" : "***", "a power") : emit(Symbol::times);
    }
  }

  /// The `!` after `= 24`, or after a word, is joy. In `24 = 4!` it is not.
  void exclamation() {
    if (peek(1) == '=' && after_space()) return emit(Symbol::odd, 2);
    const bool goes_on = is_one_of(peek(after_all(' ', after_all('!'))), "+-/=") || (peek(1) == '*' && operand_at(2));
    const std::size_t count = tokens_.size();
    const bool is_joy =
        after_result() && !goes_on &&
        (count < 4 || is_math(tokens_[count - 4].symbol) || tokens_[count - 3].symbol != Symbol::number);
    if (!after_operand() || is_joy) return emit(Symbol::stop, after_all('!'));
    emit_sign(Symbol::postfix, after_all('!'), all_.substr(at_, after_all('!')), "a multiple factorial");
  }

  /// A line may begin with a heading's `##`, and with `1. ` or `2) `.
  void line_break(std::size_t length) {
    const bool is_unfinished = !tokens_.empty() && tokens_.back().symbol <= Symbol::equals;
    emit(Symbol::line_break, length);
    is_emphasised_ = false;
    at_ += after_all(' ');
    if (peek() == '#') emit(Symbol::label, after_all(' ', after_all('#')));
    const std::size_t start = after_all('*');
    const std::size_t end = run_end(start, is_digit);
    const bool is_numbered =
        end > start && end < start + 3 && is_one_of(peek(end), ".)") && is_one_of(peek(end + 1), " *");
    if (is_numbered && !is_unfinished && !is_one_of(peek(after_all(' ', end + 1)), "+/=")) {
      is_emphasised_ = start > 0;
      emit(Symbol::label, end + 1);
    }
  }

  std::string_view all_;
  bool with_points_;
  std::size_t at_ = 0;
  bool is_emphasised_ = false;
  std::vector<Token> tokens_;
};

}  // namespace twentyfour::detail
