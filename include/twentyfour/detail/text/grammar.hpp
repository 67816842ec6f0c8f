// Recursive descent over one calculation's tokens. The trees are as typed: nothing is flattened or evaluated here.
//
//   step    = sum { "=" sum }
//   sum     = product { ("+"|"-") product }  product = signed { ["*"|"/"] signed }
//   signed  = { "-" } power                  power   = operand { "!" } ["^" signed]
//   operand = number | "(" sum ")" | "\frac" operand operand | "sqrt" operand
#pragma once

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
};

struct Parsed {
  std::vector<Syntax> nodes;
  std::vector<Side> sides;
  std::optional<Token> illegal;  // The first operation that is not allowed. With one, the trees mean nothing.
};

class Parser {
 public:
  /// The last of `tokens` is the one after the calculation.
  Parser(const TypedText& text, std::span<const Token> tokens, const Operations& allowed)
      : text_(text), tokens_(tokens), allowed_(allowed) {}

  Parsed run() && {
    for (const Token& token : tokens_) {
      if (token.symbol == Symbol::odd) refuse_odd(token);
    }
    parsed_.nodes.reserve(tokens_.size());
    do {
      const std::size_t first = parsed_.nodes.size();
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
  Syntax& node(std::size_t index) { return parsed_.nodes[index]; }

  bool accept(Symbol symbol) {
    if (next() != symbol) return false;
    const Token& token = tokens_[at_];
    if (token.called != nullptr && !parsed_.illegal && !(token.operation && allowed_.contains(*token.operation)))
      parsed_.illegal = token;
    ++at_;
    return true;
  }

  [[noreturn]] void refuse(const std::string& problem, const Token& token) const {
    throw Unreadable{problem + ' ' + text_.quote(token.span), token.span};
  }

  [[noreturn]] void refuse_odd(const Token& token) const {
    const std::string_view spelled = text_.folded(token.span);
    if (spelled.ends_with("boxed")) throw Unreadable{"has a box inside a larger expression", token.span};
    if (digit_count(spelled) > 0)
      throw Unreadable{"a number has more than " + std::to_string(Tokenizer::max_numeral) + " digits", token.span};
    throw Unreadable{"cannot read " + text_.quote(token.span) + ": write the cards with + - * / and brackets",
                     token.span};
  }

  std::size_t add(const Syntax& syntax) {
    parsed_.nodes.push_back(syntax);
    return parsed_.nodes.size() - 1;
  }

  std::size_t combine(Operation operation, Span sign, std::size_t left, std::size_t right) {
    return add({Syntax::binary, {node(left).span.begin, node(right).span.end}, sign, operation, left, right});
  }

  std::size_t sum() {
    std::size_t left = product();
    for (Token sign = tokens_[at_]; accept(Symbol::plus) || accept(Symbol::minus); sign = tokens_[at_]) {
      left = combine(sign.symbol == Symbol::plus ? Operation::add : Operation::subtract, sign.span, left, product());
    }
    return left;
  }

  std::size_t product() {
    std::size_t left = signed_operand();
    for (;;) {
      const Token sign = tokens_[at_];
      // 4(1 + 2) and (1 + 2)4 multiply. Two bare numbers do not, and 2\frac{1}{2} may be a mixed number.
      const bool implied = starts_operand(next()) && (tokens_[at_ - 1].symbol != Symbol::number ||
                                                      (next() != Symbol::number && next() != Symbol::fraction));
      if (!implied && !accept(Symbol::times) && !accept(Symbol::divide) && !accept(Symbol::infix)) return left;
      left = combine(sign.symbol == Symbol::divide ? Operation::divide : Operation::multiply, sign.span, left,
                     signed_operand());
    }
  }

  std::size_t signed_operand() {
    const Token sign = tokens_[at_];
    if (accept(Symbol::minus)) return negate(sign.span, nested([&] { return signed_operand(); }));
    return raised(operand());
  }

  std::size_t raised(std::size_t base) {
    const Token sign = tokens_[at_];
    if (accept(Symbol::postfix)) {
      const Span span{node(base).span.begin, sign.span.end};
      return nested([&] { return raised(add({Syntax::unary, span, sign.span, Operation::factorial, base, base})); });
    }
    if (sign.operation != Operation::power || !accept(Symbol::infix)) return base;
    return combine(Operation::power, sign.span, base, nested([&] { return signed_operand(); }));
  }

  /// The sign joins a number, or the top of a plain fraction, since together they may be a negative card.
  std::size_t negate(Span sign, std::size_t index) {
    const Syntax& whole = node(index);
    const bool fraction = whole.type == Syntax::binary && whole.operation == Operation::divide &&
                          node(whole.right).type == Syntax::number;
    Syntax& top = node(fraction ? whole.left : index);
    const Span span{sign.begin, whole.span.end};
    if (top.type != Syntax::number || top.minus) return add({Syntax::negation, span, sign, Operation::add, index});
    top.minus = true;
    top.span.begin = node(index).span.begin = sign.begin;
    return index;
  }

  std::size_t operand() {
    const Token token = tokens_[at_];
    if (accept(Symbol::number)) {
      ++numbers_;
      return add({Syntax::number, token.span, token.span});
    }
    if (accept(Symbol::open)) return nested([&] { return bracketed(token); });
    if (accept(Symbol::prefix)) {
      const std::size_t inside = nested([&] { return operand(); });
      return add(
          {Syntax::unary, {token.span.begin, node(inside).span.end}, token.span, Operation::root, inside, inside});
    }
    if (accept(Symbol::fraction)) return nested([&] { return fraction(token); });
    if (next() == Symbol::word) refuse_odd(token);
    if (!is_math(next()) && at_ > 0) refuse("a number is missing after", tokens_[at_ - 1]);
    refuse("a number is missing before", token);
  }

  std::size_t bracketed(const Token& open) {
    const std::size_t inside = sum();
    const Token close = tokens_[at_];
    if (starts_operand(next())) refuse("an operation is missing before", close);
    if (!accept(Symbol::close)) refuse("nothing closes", open);
    const char opening = text_.folded()[open.span.begin];
    if (std::string_view("([{").find(opening) != std::string_view(")]}").find(text_.folded()[close.span.begin])) {
      refuse(text_.quote(open.span) + " is closed by", close);
    }
    if (node(inside).bracket != '[' || node(inside).type != Syntax::number) node(inside).bracket = opening;
    node(inside).span = {open.span.begin, close.span.end};
    return inside;
  }

  std::size_t fraction(const Token& command) {
    const std::size_t top = operand();
    const std::size_t whole = combine(Operation::divide, command.span, top, operand());
    node(whole).bracket = '{';
    node(whole).span.begin = command.span.begin;
    return whole;
  }

  template <class Parse>
  std::size_t nested(Parse parse) {
    if (++depth_ > max_nesting)
      refuse("is nested more than " + std::to_string(max_nesting) + " deep at", tokens_[at_ - 1]);
    const std::size_t result = parse();
    --depth_;
    return result;
  }

  const TypedText& text_;
  std::span<const Token> tokens_;
  Operations allowed_;
  std::size_t at_ = 0;
  std::size_t numbers_ = 0;
  int depth_ = 0;
  Parsed parsed_;
};

}  // namespace twentyfour::detail
