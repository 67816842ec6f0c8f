// Cuts an answer into tokens, and drops what only dresses it: LaTeX spacing, Markdown, list numbers, "(left: 4 6)".
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "numeral.hpp"
#include "typed_text.hpp"

namespace twentyfour::detail {

/// Thrown by the tokenizer and the parser; `check` turns it into a verdict.
struct Unreadable {
  std::string message;
  Span span;
};

enum class Symbol : std::uint8_t {
  number,
  plus,
  minus,
  times,
  divide,
  fraction,
  open,
  close,
  equals,
  separator,
  line_break,
  illegal_prefix,
  illegal_infix,
  illegal_postfix,
  unreadable,
  end
};

struct Token {
  Symbol symbol;
  Span span;
  const char* illegal = nullptr;  // What an illegal operation is, as in "uses a power".
};

constexpr bool starts_operand(Symbol s) {
  return s == Symbol::number || s == Symbol::open || s == Symbol::fraction || s == Symbol::illegal_prefix;
}
constexpr bool ends_operand(Symbol s) {
  return s == Symbol::number || s == Symbol::close || s == Symbol::illegal_postfix;
}

class Tokenizer {
 public:
  /// Enough for any step of ten cards at their longest.
  static constexpr std::size_t max_numeral = 2100;

  /// In a list of equations, a line may begin with a bullet or a number.
  Tokenizer(const TypedText& text, Span span, bool is_list)
      : all_(text.folded().substr(0, span.end)), at_(span.begin), is_list_(is_list) {}

  /// The last token is `end`, or else the first that is `unreadable`.
  std::vector<Token> run() && {
    tokens_.reserve(16);
    skip_list_marker();
    while (at_ < all_.size()) {
      next();
      if (!tokens_.empty() && tokens_.back().symbol == Symbol::unreadable) return std::move(tokens_);
    }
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
  [[nodiscard]] std::size_t after_spaces(std::size_t ahead) const {
    return run_end(ahead, [](char c) { return c == ' '; });
  }
  [[nodiscard]] std::string_view word_at(std::size_t ahead) const {
    return all_.substr(at_ + ahead, run_end(ahead, is_letter) - ahead);
  }
  [[nodiscard]] bool after_operand() const { return !tokens_.empty() && ends_operand(tokens_.back().symbol); }

  void emit(Symbol symbol, std::size_t length = 1, const char* illegal = nullptr) {
    tokens_.push_back({symbol, {at_, at_ + length}, illegal});
    at_ += length;
  }
  void skip_past(char last) { at_ = (std::min)(all_.find(last, at_), all_.size() - 1) + 1; }

  void refuse(std::size_t length) { emit(Symbol::unreadable, length); }

  void next() {
    const char c = peek();
    if (is_digit(c) || (c == '.' && is_digit(peek(1)))) return number();
    if (is_letter(c)) return word();
    switch (c) {
      case '\\': return command();
      case '\n': return line_break(1);
      case '+': return emit(Symbol::plus);
      case '-': return peek(1) == '>' ? emit(Symbol::separator, 2) : emit(Symbol::minus);
      case '=': return emit(peek(1) == '>' ? Symbol::separator : Symbol::equals, is_one_of(peek(1), "=>") ? 2 : 1);
      case '*': return peek(1) == '*' ? double_star() : emit(Symbol::times);
      case '/': return peek(1) == '/' ? emit(Symbol::illegal_infix, 2, "rounding division") : emit(Symbol::divide);
      case ':': return emit(Symbol::divide);
      case '^': return emit(Symbol::illegal_infix, 1, "a power");
      case '%': return emit(Symbol::illegal_infix, 1, "a remainder");
      case '!': return exclamation();
      case TypedText::exponent: return emit(Symbol::illegal_postfix, 1, "a power");
      case TypedText::root: return emit(Symbol::illegal_prefix, 1, "a root");
      default: break;
    }
    if (c == '(' && is_listed(word_at(1), " left remaining ")) return skip_past(')');
    if (is_one_of(c, "([{")) return emit(Symbol::open);
    if (is_one_of(c, ")]}")) return emit(Symbol::close);
    if (is_one_of(c, ";,.")) return emit(Symbol::separator);
    if (all_.substr(at_).starts_with("```")) at_ += 2 + word_at(3).size();
    if (!is_one_of(c, " $`\"'&~")) return refuse(1);
    ++at_;
  }

  void number() {
    std::size_t length = run_end(0, is_digit);
    while (length > 0 && is_inner_comma(length)) length = run_end(length + 1, is_digit);
    if (peek(length) == '.' && is_digit(peek(length + 1))) length = run_end(length + 1, is_digit);
    emit(length > max_numeral ? Symbol::unreadable : Symbol::number, length);
  }

  /// A comma between digits is part of the number, as in 1,025 or 0,2, unless it can end a step: `8/8=1,7-1=6`.
  [[nodiscard]] bool is_inner_comma(std::size_t ahead) const {
    if (peek(ahead) != ',' || !is_digit(peek(ahead + 1))) return false;
    const bool is_result = !tokens_.empty() && tokens_.back().symbol == Symbol::equals;
    const bool begins_step = is_one_of(peek(after_spaces(run_end(ahead + 1, is_digit))), "+-*x/:(\\");
    return !is_result || !begins_step || (peek(ahead + 1) == '0' && is_digit(peek(ahead + 2)));
  }

  void word() {
    // Cards and x need no space between them, as in QxK.
    const bool card = named_card(all_.substr(at_, 1)) != 0;
    if (card && (peek(1) == 'x' || !is_letter(peek(1)))) return emit(Symbol::number);
    if (peek() == 'x') return emit(Symbol::times);
    const std::string_view name = word_at(0);
    if (named_card(name) != 0) return emit(Symbol::number, name.size());
    if (is_listed(name, " step steps ")) {
      at_ += run_end(after_spaces(name.size()), is_digit);
      at_ += is_one_of(peek(), ":.)");
    } else if (is_listed(name, " then so and thus therefore finally ")) {
      emit(Symbol::separator, name.size());
    } else if (name == "by" || (name == "math" && peek(4) == '.')) {
      at_ += name.size() + (name == "math");
    } else {
      operation_named(name, name.size());
    }
  }

  void command() {
    const std::string_view name = word_at(1);
    if (name.empty()) {
      if (peek(1) == '\\') return line_break(2);
      if (peek(1) == '\0') return refuse(1);
      at_ += is_one_of(peek(1), "()[],;:! ") ? 2 : 1;
    } else if (is_listed(name,
                         " left right big bigl bigr bigg biggl biggr quad qquad displaystyle text textbf mathrm mathbf "
                         "boxed ")) {
      at_ += 1 + name.size();
    } else if (is_listed(name, " begin end ")) {
      skip_past('}');
    } else if (is_listed(name, " frac dfrac tfrac cfrac ")) {
      emit(Symbol::fraction, 1 + name.size());
      for (int bare = 0; bare < 2 && is_digit(peek()); ++bare) emit(Symbol::number);  // \frac83
    } else {
      operation_named(name, 1 + name.size());
    }
  }

  void operation_named(std::string_view name, std::size_t length) {
    if (name == "plus") return emit(Symbol::plus, length);
    if (name == "minus") return emit(Symbol::minus, length);
    if (is_listed(name, " times multiplied cdot ast ")) return emit(Symbol::times, length);
    if (is_listed(name, " div divided ")) return emit(Symbol::divide, length);
    if (is_listed(name, " equals approx ")) return emit(Symbol::equals, length);
    if (is_listed(name, " to rightarrow implies ")) return emit(Symbol::separator, length);
    if (is_listed(name, " mod bmod ")) return emit(Symbol::illegal_infix, length, "a remainder");
    if (is_listed(name, " sqrt cbrt root ")) return emit(Symbol::illegal_prefix, length, "a root");
    if (is_listed(name, " pow exp log ln abs floor ceil round int max min gcd factorial fact sin cos tan ")) {
      return emit(Symbol::illegal_prefix, length, "a function");
    }
    refuse(length);
  }

  /// A power between two operands, and Markdown's bold anywhere else.
  void double_star() {
    const char after = peek(after_spaces(2));
    if (after_operand() && (is_digit(after) || is_letter(after) || is_one_of(after, "([{-"))) {
      return emit(Symbol::illegal_infix, 2, "a power");
    }
    at_ += 2;
  }

  /// The `!` that ends `... = 24!` is joy, not a factorial.
  void exclamation() {
    const std::size_t count = tokens_.size();
    const bool after_result = count > 2 && tokens_[count - 2].symbol == Symbol::equals;
    if (after_result && all_.find_first_not_of("! \n", at_) == std::string_view::npos) {
      at_ = all_.size();
    } else {
      emit(Symbol::illegal_postfix, 1, "a factorial");
    }
  }

  void line_break(std::size_t length) {
    emit(Symbol::line_break, length);
    skip_list_marker();
  }

  /// `1. `, `2) `, or among several equations `- ` and `* `.
  void skip_list_marker() {
    at_ += after_spaces(0);
    const std::size_t digits = run_end(0, is_digit);
    const bool marked = digits > 0 ? digits < 3 && is_one_of(peek(digits), ".)") : is_one_of(peek(), "-*");
    if (is_list_ && marked && peek(digits + 1) == ' ') at_ += digits + 1;
  }

  std::string_view all_;
  std::size_t at_;
  bool is_list_;
  std::vector<Token> tokens_;
};

/// Where the first thing that cannot be read begins, or else the end of the span.
inline std::size_t readable_end(const TypedText& text, Span span) {
  return (std::min)(Tokenizer(text, span, false).run().back().span.begin, span.end);
}

/// A line break separates steps where a new one can begin, and is only white space inside an expression.
inline std::vector<Token> tokenize(const TypedText& text, Span span) {
  const std::string_view own = text.folded(span);
  const bool is_list = own.find('\n', own.find('=')) < own.rfind('=') && own.find('=') != std::string_view::npos;
  std::vector<Token> tokens = Tokenizer(text, span, is_list).run();
  if (const Token last = tokens.back(); last.symbol == Symbol::unreadable) {
    throw Unreadable{digit_count(text.folded(last.span)) > 0
                         ? "a number has more than " + std::to_string(Tokenizer::max_numeral) + " digits"
                         : "cannot read " + text.quote(last.span) + ": write the cards with + - * / and brackets",
                     last.span};
  }
  std::size_t kept = 0;
  int depth = 0;
  bool has_result = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token token = tokens[i];
    if (token.symbol == Symbol::line_break) {
      const Symbol next = tokens[i + 1].symbol;
      const bool can_begin = starts_operand(next) || (next == Symbol::minus && has_result);
      if (depth > 0 || kept == 0 || !ends_operand(tokens[kept - 1].symbol) || !can_begin) continue;
      token.symbol = Symbol::separator;
    }
    depth += (token.symbol == Symbol::open) - (token.symbol == Symbol::close);
    has_result = token.symbol == Symbol::equals || (has_result && token.symbol != Symbol::separator);
    tokens[kept++] = token;
  }
  tokens.resize(kept);
  return tokens;
}

}  // namespace twentyfour::detail
