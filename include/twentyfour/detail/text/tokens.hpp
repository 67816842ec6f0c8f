// Cuts text into tokens, and drops what only dresses it: LaTeX's sizes and fonts, Markdown, quotes.
//
// Only what is known to be prose, punctuation or markup can stand beside a calculation and leave it whole. All else is
// an `odd` token, which becomes part of the calculation that it touches and makes that unreadable. So a sign that
// nobody thought of leads to doubt, and never to a shorter expression: in `4*6 >> 1` or `4*6i` there is no 4 * 6.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "../operations/notation.hpp"
#include "numeral.hpp"
#include "vocabulary.hpp"

namespace twentyfour::detail {

/// Whether the number that begins at `at` is what an equation comes to, or the bottom of that, as in `= -8/3`.
inline bool is_result(std::string_view text, std::size_t at) {
  std::string_view before = text.substr(0, text.substr(0, at).find_last_not_of("/0123456789") + 1);
  if (before.ends_with('-')) before.remove_suffix(1);
  return before.substr(0, before.find_last_not_of(' ') + 1).ends_with('=');
}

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
  [[nodiscard]] char peek(std::size_t ahead = 0) const { return at_ + ahead < all_.size() ? all_[at_ + ahead] : '\0'; }

  template <class Belongs>
  [[nodiscard]] std::size_t run_end(std::size_t ahead, Belongs belongs) const {
    while (belongs(peek(ahead))) ++ahead;
    return ahead;
  }
  [[nodiscard]] std::size_t after_all(char repeated, std::size_t ahead = 0) const {
    return run_end(ahead, [=](char c) { return c == repeated; });
  }
  static bool is_in_word(char c) { return is_letter(c) || c == TypedText::letter || c == TypedText::greek; }
  [[nodiscard]] std::string_view word_at(std::size_t ahead) const {
    return all_.substr((std::min)(at_ + ahead, all_.size()), run_end(ahead, is_in_word) - ahead);
  }
  [[nodiscard]] bool after_operand() const { return ends_operand(tokens_.back().symbol); }
  [[nodiscard]] bool after_space() const { return at_ == 0 || is_one_of(all_[at_ - 1], " \n"); }
  [[nodiscard]] bool after_result() const {
    return tokens_.back().symbol == Symbol::number && tokens_[tokens_.size() - 2].symbol == Symbol::equals;
  }
  [[nodiscard]] bool operand_at(std::size_t ahead) const {
    ahead = after_all(' ', ahead);
    const char c = peek(ahead);
    const std::string_view word = word_at(ahead);
    const Names* known = word.empty() ? nullptr : look_up(word, false);
    return is_digit(c) || (c == '.' && decimals_end(ahead + 1) > ahead + 1) || is_one_of(c, "([{\\") ||
           c == TypedText::root || c == TypedText::odd_sign || word.size() == 1 || is_cards(word) ||
           (known != nullptr && known->needs == Needs::nothing && known->symbol >= Symbol::prefix);
  }
  /// Whether the next `length` characters stand where only an operation can, as in `4 * 6 # 2`.
  [[nodiscard]] bool is_between_operands(std::size_t length) const {
    const std::size_t next = after_all(' ', length);
    return after_operand() && operand_at(peek(next) == '-' ? next + 1 : next);
  }
  [[nodiscard]] bool is_between_steps() const { return is_equation_ && length_through('=') > 0; }
  /// Whether the next character stands as the ~ of `~4 * 6` does.
  [[nodiscard]] bool is_prefix() const {
    return after_space() && !is_math(tokens_.back().symbol) && (is_digit(peek(1)) || peek(1) == '(');
  }
  /// How far it is to the end of `last`, or 0 if that is not near.
  [[nodiscard]] std::size_t length_through(char last) const { return all_.substr(at_, 200).find(last) + 1; }

  void emit(Symbol symbol, std::size_t length = 1, const char* called = nullptr) {
    tokens_.push_back({symbol, {at_, at_ + length}, called});
    is_equation_ = symbol == Symbol::equals || (is_equation_ && is_math(symbol));
    at_ += length;
  }

  /// A run of one character that is harmless, except in the place of an operation.
  void emit_run(Symbol harmless) {
    const std::size_t length = after_all(peek());
    emit(is_between_operands(length) ? Symbol::odd : harmless, length);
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
    const bool is_point = c == '.' && decimals_end(1) > 1 &&
                          (after_space() || !is_in_word(all_[at_ - 1]) || is_math(tokens_.back().symbol));
    if (is_digit(c) || is_point) return number();
    if (is_in_word(c)) return word();
    // A colon or a question mark that is punctuation has a space after it, and none before.
    const auto is_a_sign = [&] { return is_between_operands(1) && after_space() == (peek(1) == ' '); };
    switch (c) {
      case '+': return emit(Symbol::plus);
      case '-':
      case '=': return strokes();
      case '*': return star();
      case '/': return peek(1) == '/' ? emit(Symbol::infix, 2, "rounding division") : emit(Symbol::divide);
      case ':': return emit(is_a_sign() ? Symbol::divide : Symbol::separator);
      case '^': return emit_sign(Symbol::infix, 1, "^");
      case '%': return emit(Symbol::infix, 1, "a remainder");
      case '!': return exclamation();
      case TypedText::root: return emit_sign(Symbol::prefix, 1, "sqrt");
      case TypedText::other_root: return emit(Symbol::prefix, 1, "a root other than the square root");
      case '(':
        if (is_listed(word_at(1), " left remaining ") && length_through(')') > 0)
          return emit(Symbol::label, length_through(')'));
        return emit(Symbol::open);
      case '[':
      case '{': return emit(Symbol::open);
      case ')':
      case ']':
      case '}': return emit(Symbol::close);
      case '\\': return command();
      case '\n': return line_break(1);
      case '.': return emit(Symbol::stop, after_all(c));
      case '?': return emit(is_a_sign() ? Symbol::odd : Symbol::stop);
      case ',':
      case ';': return emit(Symbol::separator);
      case TypedText::arrow: return emit(Symbol::arrow);
      case TypedText::ornament: return emit_run(Symbol::separator);
      case TypedText::unspaced: return emit(Symbol::word, after_all(c));
      case TypedText::cross: return emit(Symbol::word);
      case TypedText::numeric: return numeric();
      default: return markup();
    }
  }

  /// A Chinese numeral or operation is prose unless it is beside mathematics. "Multiplied by" has a second character.
  void numeric() {
    if (after_space() && peek(1) == ' ' && is_between_steps()) return emit(Symbol::label);
    if (after_operand()) return emit(Symbol::odd, peek(1) == TypedText::unspaced && operand_at(2) ? 2 : 1);
    const bool touches = (peek(1) != ' ' && operand_at(1)) || is_one_of(peek(after_all(' ', 1)), "+-*/^");
    emit(touches ? Symbol::odd : Symbol::word);
  }

  /// Minus and equals, and the arrows and rules that are drawn with them.
  void strokes() {
    const char c = peek();
    const std::size_t length = after_all(c);
    if (peek(length) == '>') return emit(Symbol::arrow, length + 1);
    if (length > 2 && !operand_at(length)) return emit(Symbol::stop, length);
    if (c == '=') return emit(Symbol::equals, length);
    const bool is_long_dash = length == 2 && after_space() && peek(2) == ' ' && !operand_at(2);
    length > 2 ? emit(Symbol::odd, length) : emit(Symbol::minus, is_long_dash ? 2 : 1);
  }

  /// The characters of Markdown, LaTeX and HTML. Any other is odd.
  void markup() {
    const char c = peek();
    if (c == '$') return emit(Symbol::gap);
    if (c == '<') return angle();
    if (c == '>' && at_ == closing_angle_) return emit(Symbol::gap, after_all(c));
    if (c == '#' && after_all(c) >= 4) return emit(Symbol::label, after_all(c));
    if (c == '#' && all_.substr(0, at_).ends_with("  ")) return emit(Symbol::arrow);  // print(4 * 6)  # 24
    if (c == '|' && (is_table_row_ || is_between_steps())) return emit(Symbol::separator);
    if (c == '#' || c == '|') return emit_run(Symbol::separator);
    const std::size_t length = after_all(c);
    const bool is_subscript = c == '_' && after_operand() && !after_space() && is_in_word(peek(length));
    const bool is_struck_out = c == '~' && (length > 1 || is_prefix());
    if (!is_one_of(c, "`\"'&~_") || is_subscript || is_struck_out ||
        (is_one_of(c, "&_") && is_between_operands(length)))
      return emit(Symbol::odd, length);
    const bool names_language = c == '`' && length >= 3 && word_at(length).size() > 1;
    at_ += length + (names_language ? word_at(length).size() : 0);
  }

  /// A tag such as `</b>` or `<|im_end|>`, an arrow to the left, or the brackets of `<<4*6=24>>`.
  void angle() {
    // Where an operand is due, as in `4 * <b>6`, it is no markup.
    if (is_operator(tokens_.back().symbol) && ends_operand(tokens_[tokens_.size() - 2].symbol))
      return emit(Symbol::odd);
    const std::size_t length = length_through('>');
    const std::string_view name = word_at(is_one_of(peek(1), "/|") ? 2 : 1);
    if (length > 0 && !name.empty() && all_.substr(at_ + 1, length - 1).find_first_of("<+*(\n") == all_.npos)
      return emit(is_listed(name, " sub sup del strike ") ? Symbol::odd : Symbol::gap, length);
    if (peek(1) == '-' && !operand_at(after_all('-', 1))) return emit(Symbol::separator, after_all('-', 1));
    const bool opens = length > 0 && !after_operand() && peek(after_all('<')) != ' ';
    if (opens) closing_angle_ = at_ + length - 1;
    emit(opens ? Symbol::gap : Symbol::odd, after_all('<'));
  }

  void number() {
    std::size_t length = run_end(0, is_digit);
    if (length == 1 && !is_math(tokens_.back().symbol) && is_listed(word_at(1), " st nd rd th "))
      return emit(Symbol::word, 3);
    const bool may_end_step = peek(length) == ',' && is_result(all_, at_);
    while (length > 0 && is_inner_comma(length, may_end_step)) length = run_end(length + 1, is_digit);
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
  [[nodiscard]] bool is_inner_comma(std::size_t ahead, bool may_end_step) const {
    if (peek(ahead) != ',' || !is_digit(peek(ahead + 1))) return false;
    const std::size_t end = run_end(ahead + 1, is_digit);
    const bool begins_step = is_one_of(peek(after_all(' ', end)), "+-*x/:(\\^") ||
                             (peek(end) == '!' && peek(after_all(' ', after_all('!', end))) == '=') ||
                             (peek(end) == '.' && decimals_end(end + 1) > end + 1);
    return !may_end_step || !begins_step || (peek(ahead + 1) == '0' && is_digit(peek(ahead + 2)));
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
    if (name[0] == 'x' && after_operand() && (operand_at(1) || peek(after_all(' ', 1)) == '-'))
      return emit(Symbol::times);
    if (is_cards(name)) {
      const bool has_x = name.find('x') == 1;
      const bool sign_follows = is_one_of(peek(after), "+-*/\\") || peek(name.size()) == '(' ||
                                (peek(after) == 'x' && operand_at(after + 1)) ||
                                is_listed(word_at(after), " plus minus times divided multiplied ");
      const bool is_article = name == "a" && before == Symbol::minus && is_letter(peek(after));
      if (has_x || sign_follows || (is_operator(before) && !is_article) || name.size() == all_.size())
        return emit(Symbol::number, has_x ? 1 : name.size());
    }
    if (name == "step" && is_digit(peek(after)) && (after_space() || !after_operand())) {
      const std::size_t end = run_end(after, is_digit);
      return emit(Symbol::label, end + is_one_of(peek(end), ":.)"));
    }
    if (name == "math" && peek(4) == '.' && is_letter(peek(5))) return void(at_ += 5);
    const Names* known = look_up(name, false);
    if (known != nullptr && (known->needs != Needs::bracket || is_one_of(peek(name.size()), "([{")) &&
        (known->needs != Needs::operands || is_between_operands(name.size())))
      return emit_name(*known, name, is_listed(word_at(after), " by of ") ? after + 2 : name.size());
    // An apostrophe inside a word belongs to it, and so do the points of "i.e."
    std::size_t length = name.size();
    if (peek(length) == '\'' && is_in_word(peek(length + 1))) length = run_end(length + 1, is_in_word);
    if (length == 1 && peek(1) == '.' && is_letter(peek(2)) && peek(3) == '.') length = 4;
    emit(is_prose(all_.substr(at_, length)) ? Symbol::word : Symbol::odd, length);
  }

  /// A word is no prose if it touches a number, as in `24k` and `foo(4 * 6)`, or is a single letter. But a letter may
  /// name what follows, as in `x = 4 * 6`, and a few are words where they have another beside them: `4 * 6 I think`.
  [[nodiscard]] bool is_prose(std::string_view word) const {
    const std::size_t end = word.size();
    const bool is_called = peek(end) == '(' && !is_in_word(peek(end + 1)) && !is_listed(word, " answer print eval ");
    if ((after_operand() && tokens_.back().span.end == at_) || is_called || peek(end) == TypedText::root ||
        is_digit(peek(is_one_of(peek(end), "-_") ? end + 1 : end)))
      return false;
    if (word.size() > 1) return true;
    const char next = peek(after_all(' ', 1));
    if (next == '=') return !is_math(tokens_.back().symbol);
    return (word[0] == TypedText::letter || is_one_of(word[0], "aeioy")) &&
           (is_in_word(next) || tokens_.back().symbol == Symbol::word || is_between_steps());
  }

  void command() {
    const std::string_view name = word_at(1);
    const std::size_t length = 1 + name.size();
    if (peek(1) == '\\') {
      const std::size_t unit = run_end(3, is_digit);  // \\[4pt]
      return line_break(peek(2) == '[' && word_at(unit).size() == 2 && peek(unit + 2) == ']' ? unit + 3 : 2);
    }
    if (is_one_of(peek(1), "()[]")) return emit(Symbol::gap, 2);
    if (name.empty()) return void(at_ += is_one_of(peek(1), ",;:! ") ? 2U : 1U);
    const Names* known = look_up(name, true);
    if (known == nullptr) return emit(Symbol::odd, length);
    if (known->symbol == Symbol::dressing) return void(at_ += length);
    if (known->needs == Needs::argument) {
      const bool has_argument = peek(length) == '{' && length_through('}') > 0 && !is_one_of(peek(length + 1), "+-*/^");
      emit(has_argument ? Symbol::gap : Symbol::odd, has_argument ? length_through('}') : length);
      if (name == "begin" && peek() == '{' && is_letter(peek(1)))
        at_ += length_through('}');  // The columns of an array.
      return;
    }
    emit_name(*known, name, length);
    for (int bare = 0; bare < 2 && known->symbol == Symbol::fraction && is_digit(peek()); ++bare)
      emit(Symbol::number);  // \frac83
  }

  void emit_name(const Names& known, std::string_view name, std::size_t length) {
    const bool has_degree = peek() == '\\' && peek(after_all(' ', length)) == '[';  // \sqrt[3]{8}
    emit_sign(known.symbol, length, has_degree ? "sqrt[" : name, known.called);
  }

  /// Between two operands, stars multiply or raise to a power. Against the edge of anything else they are Markdown's.
  void star() {
    const std::size_t count = after_all('*');
    const bool operand_follows = operand_at(count) || peek(count) == '-';
    const bool joins = after_operand() && operand_follows && !(is_emphasised_ && !after_space() && peek(count) == ' ');
    const bool closes = is_emphasised_ && !after_space();
    const bool is_last = at_ + count == all_.size() || peek(count) == '\n';
    // What opens must be closed, or be the first thing on its line: `total *4*6` multiplies.
    const bool opens =
        !is_last && peek(count) != ' ' && (count > 1 || !is_math(tokens_.back().symbol)) &&
        (tokens_.back().symbol > Symbol::word || (count > 1 && after_space() && !after_operand()) || is_closed(count));
    if (!joins &&
        (closes || opens || (count > 1 && (is_last || !operand_follows) && !is_in_word(peek(after_all(' ', count)))))) {
      is_emphasised_ = !closes;
      at_ += count;
    } else {
      count > 1 ? emit_sign(Symbol::infix, count, count == 2 ? "^" : "***", "a power") : emit(Symbol::times);
    }
  }

  /// Whether a star that can close emphasis comes soon: one that is against the text before it, and no operand.
  [[nodiscard]] bool is_closed(std::size_t ahead) const {
    for (const std::size_t end = ahead + 400; ahead < end && at_ + ahead < all_.size(); ++ahead) {
      if (peek(ahead) == '*' && peek(ahead - 1) != ' ' && !is_digit(peek(ahead + 1)) && peek(ahead + 1) != '(')
        return true;
    }
    return false;
  }

  /// The `!` after `= 24`, or after a word, is joy. In `24 = 4!` it is not.
  void exclamation() {
    if (peek(1) == '=' && after_space()) return emit(Symbol::odd, 2);
    if (is_prefix()) return emit(Symbol::odd);
    const bool goes_on = is_one_of(peek(after_all(' ', after_all('!'))), "+-/=") || (peek(1) == '*' && operand_at(2));
    const std::size_t count = tokens_.size();
    const bool is_joy =
        after_result() && !goes_on &&
        (count < 4 || is_math(tokens_[count - 4].symbol) || tokens_[count - 3].symbol != Symbol::number);
    if (!after_operand() || is_joy) return emit(Symbol::stop, after_all('!'));
    emit_sign(Symbol::postfix, after_all('!'), all_.substr(at_, after_all('!')), "a multiple factorial");
  }

  /// A line may begin with a quotation's `>`, a heading's `##`, and `1. `, `2) ` or `(a) `.
  void line_break(std::size_t length) {
    const bool is_unfinished = !tokens_.empty() && tokens_.back().symbol <= Symbol::equals;
    emit(Symbol::line_break, length);
    is_emphasised_ = false;
    at_ += after_all(' ');
    is_table_row_ = peek() == '|';
    if (is_one_of(peek(), ">#")) emit(Symbol::label, run_end(0, [](char c) { return is_one_of(c, "># "); }));
    if (peek() == TypedText::numeric && peek(1) == ' ') emit(Symbol::label);
    const std::size_t letter = peek() == '(' ? 1 : 0;
    if (is_one_of(peek(letter), "abcdef") && peek(letter + 1) == ')' && peek(letter + 2) == ' ' && !is_unfinished)
      emit(Symbol::label, letter + 2);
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
  std::size_t closing_angle_ = std::string_view::npos;
  bool is_emphasised_ = false;
  bool is_table_row_ = false;
  bool is_equation_ = false;  // The calculation so far.
  std::vector<Token> tokens_;
};

}  // namespace twentyfour::detail
