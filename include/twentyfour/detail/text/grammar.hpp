// Parses one calculation's tokens by recursive descent: each rule below is a function. The trees are as typed: nothing
// is flattened or evaluated here. The limit on nesting keeps it within a thread's stack of 128 KB, so long as
// the functions that recurse have small frames. That is why those that build a node are kept out of line.
//
//   step    = sum { "=" sum }
//   sum     = product { ("+"|"-") product }  product = signed { ["*"|"/"] signed }
//   signed  = { "-" } power                  power   = operand { "!" } ["^" signed]
//   operand = number | "(" sum ")" | "\frac" operand operand | "sqrt" operand
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../../rules.hpp"
#include "tokens.hpp"

namespace twentyfour::detail {

inline constexpr int max_nesting = 200;

struct Syntax {
  enum Type : std::uint8_t { number, negation, unary, binary };

  Type type;
  Span span;  // All of it, with its brackets.
  Span own;   // Its numeral or its sign.
  Operation operation = Operation::add;
  std::size_t left = 0;  // Operands come before their operation in the list of nodes.
  std::size_t right = 0;
  bool minus = false;  // A number with a sign in front: a negative card, or unary minus.
  char bracket = 0;    // The bracket that opens around it, if any.
};

/// One side of an equation: the nodes from `first` to `root`.
struct Side {
  std::size_t first;
  std::size_t root;
  std::size_t numbers;

  [[nodiscard]] bool is_number() const { return first == root; }
  [[nodiscard]] std::size_t steps() const { return root + 1 - first - numbers; }
};

/// `Term` is `Syntax`, with room for what a later stage learns of it.
template <class Term>
struct Parsed {
  std::vector<Term> terms;  // In postfix order, side after side.
  std::vector<Side> sides;
  std::optional<Token> illegal;  // The first operation that is not allowed. With one, the trees mean nothing.
};

template <class Term>
class Parser {
 public:
  /// The last of `tokens` is the one after the calculation.
  Parser(const TypedText& text, std::span<const Token> tokens, const Operations& allowed)
      : text_(text), tokens_(tokens), allowed_(allowed) {}

  /// Throws `Unreadable`.
  Parsed<Term> run() && {
    std::size_t numbers = 0;
    for (const Token& token : tokens_) {
      if (token.symbol == Symbol::odd) refuse_odd(token);
      numbers += token.symbol == Symbol::number ? 1U : 0U;
    }
    parsed_.terms.reserve((std::max)(2 * numbers, std::size_t{1}) - 1);
    do {
      const std::size_t first = parsed_.terms.size();
      numbers_ = 0;
      const std::size_t root = sum();
      parsed_.sides.push_back({first, root, numbers_});
    } while (
        accept(Symbol::equals) &&
        (is_math(next()) || (next() == Symbol::word && !is_listed(text_.folded(tokens_[at_].span), " the target "))));
    if (next() == Symbol::close) refuse("nothing opens", tokens_[at_]);
    if (is_math(next())) refuse("an operation is missing before", tokens_[at_]);
    return std::move(parsed_);
  }

 private:
  [[nodiscard]] Symbol next() const { return tokens_[at_].symbol; }
  Syntax& node(std::size_t index) { return parsed_.terms[index]; }

  bool accept(Symbol symbol) {
    if (next() != symbol) return false;
    const Token& token = tokens_[at_];
    if (token.called != nullptr && !parsed_.illegal && !(token.operation && allowed_.contains(*token.operation)))
      parsed_.illegal = token;
    ++at_;
    return true;
  }

  [[noreturn]] void refuse(std::string_view problem, const Token& token) const {
    throw Unreadable{std::string(problem) + ' ' + text_.quote(token.span), token.span};
  }

  [[noreturn]] void refuse_odd(const Token& token) const {
    const std::string_view spelled = text_.folded(token.span);
    if (spelled.ends_with("boxed")) throw Unreadable{"has a box inside a larger expression", token.span};
    if (spelled.size() > Tokenizer::max_numeral && digit_count(spelled) > 0)
      throw Unreadable{"a number has more than " + std::to_string(Tokenizer::max_numeral) + " digits", token.span};
    throw Unreadable{"cannot read " + text_.quote(token.span) + ": write the cards with + - * / and brackets",
                     token.span};
  }

  /// Of a sign that no rules allow, any will do: the trees then mean nothing.
  static Operation operation_of(const Token& sign) {
    switch (sign.symbol) {
      case Symbol::plus: return Operation::add;
      case Symbol::minus: return Operation::subtract;
      case Symbol::divide: return Operation::divide;
      default: return sign.operation.value_or(Operation::multiply);
    }
  }

  /// A unary operation has its one operand on both sides.
  [[gnu::noinline]] std::size_t add(Syntax::Type type, Operation operation, const Span& sign, std::size_t left,
                                    std::size_t right) {
    const Span span{(std::min)(sign.begin, node(left).span.begin), (std::max)(sign.end, node(right).span.end)};
    return add({type, span, sign, operation, left, right});
  }

  std::size_t add(const Syntax& syntax) {
    static_cast<Syntax&>(parsed_.terms.emplace_back()) = syntax;
    return parsed_.terms.size() - 1;
  }

  /// Reads what belongs to `sign`, one level deeper.
  std::size_t inside(const Token& sign, std::size_t (Parser::*rule)()) {
    static_assert(max_nesting == 200);
    if (++depth_ > max_nesting) refuse("is nested more than 200 deep at", sign);
    const std::size_t index = (this->*rule)();
    --depth_;
    return index;
  }

  std::size_t sum() {
    for (std::size_t left = product();;) {
      const Token& sign = tokens_[at_];
      if (!accept(Symbol::plus) && !accept(Symbol::minus)) return left;
      left = add(Syntax::binary, operation_of(sign), sign.span, left, product());
    }
  }

  std::size_t product() {
    for (std::size_t left = signed_power();;) {
      const Token& sign = tokens_[at_];
      // 4(1 + 2) and (1 + 2)4 multiply. Two bare numbers do not, and 2\frac{1}{2} may be a mixed number.
      const bool is_implied = starts_operand(next()) && (tokens_[at_ - 1].symbol != Symbol::number ||
                                                         (next() != Symbol::number && next() != Symbol::fraction));
      if (!is_implied && !accept(Symbol::times) && !accept(Symbol::divide) && !accept(Symbol::infix)) return left;
      left =
          add(Syntax::binary, is_implied ? Operation::multiply : operation_of(sign), sign.span, left, signed_power());
    }
  }

  std::size_t signed_power() {
    const Token& first = tokens_[at_];
    if (accept(Symbol::minus)) return negate(first.span, inside(first, &Parser::signed_power));
    const std::size_t base = factorials(operand());
    const Token& sign = tokens_[at_];
    if (precedence_of(operation_of(sign)) != Precedence::power || !accept(Symbol::infix)) return base;
    return add(Syntax::binary, operation_of(sign), sign.span, base, inside(sign, &Parser::signed_power));
  }

  std::size_t factorials(std::size_t value) {
    // Where there is no double factorial, 3!! is the factorial twice.
    for (; next() == Symbol::postfix && allowed_.factorial && !allowed_.double_factorial; ++at_) {
      for (std::size_t at = tokens_[at_].span.begin; at < tokens_[at_].span.end; ++at)
        value = add(Syntax::unary, Operation::factorial, {at, at + 1}, value, value);
    }
    while (accept(Symbol::postfix))
      value = add(Syntax::unary, operation_of(tokens_[at_ - 1]), tokens_[at_ - 1].span, value, value);
    return value;
  }

  std::size_t operand() {
    const Token& first = tokens_[at_];
    if (accept(Symbol::open)) return close_bracket(first, inside(first, &Parser::sum));
    if (!accept(Symbol::prefix) && !accept(Symbol::fraction)) return number();
    const std::size_t left = inside(first, &Parser::operand);
    if (first.symbol == Symbol::prefix) return add(Syntax::unary, operation_of(first), first.span, left, left);
    const std::size_t whole = add(Syntax::binary, Operation::divide, first.span, left, inside(first, &Parser::operand));
    node(whole).bracket = '{';
    return whole;
  }

  [[gnu::noinline]] std::size_t number() {
    const Token& token = tokens_[at_];
    if (next() == Symbol::word) refuse_odd(token);
    if (!is_math(next()) && at_ > 0) refuse("a number is missing after", tokens_[at_ - 1]);
    if (!accept(Symbol::number)) refuse("a number is missing before", token);
    ++numbers_;
    return add({Syntax::number, token.span, token.span});
  }

  /// The sign joins a number, or the top of a plain fraction, since together they may be a negative card. But
  /// `-(3) = -3` is a step.
  std::size_t negate(const Span& sign, std::size_t index) {
    const Syntax& whole = node(index);
    const bool fraction = whole.type == Syntax::binary && whole.operation == Operation::divide &&
                          node(whole.right).type == Syntax::number;
    Syntax& top = node(fraction ? whole.left : index);
    const bool is_a_step =
        next() == Symbol::equals && is_one_of(whole.bracket, "([") && numbers_ <= (fraction ? 2U : 1U);
    if (top.type != Syntax::number || top.minus || is_a_step)
      return add(Syntax::negation, Operation::negate, sign, index, index);
    top.minus = true;
    top.span.begin = node(index).span.begin = sign.begin;
    return index;
  }

  [[gnu::noinline]] std::size_t close_bracket(const Token& open, std::size_t content) {
    const Token& close = tokens_[at_];
    if (starts_operand(next())) refuse("an operation is missing before", close);
    if (!accept(Symbol::close)) refuse("nothing closes", open);
    const char opening = text_.folded()[open.span.begin];
    if (std::string_view("([{").find(opening) != std::string_view(")]}").find(text_.folded()[close.span.begin])) {
      refuse(text_.quote(open.span) + " is closed by", close);
    }
    if (node(content).bracket != '[') node(content).bracket = opening;
    node(content).span = {open.span.begin, close.span.end};
    return content;
  }

  const TypedText& text_;
  std::span<const Token> tokens_;
  Operations allowed_;
  std::size_t at_ = 0;
  std::size_t numbers_ = 0;
  int depth_ = 0;
  Parsed<Term> parsed_;
};

}  // namespace twentyfour::detail
