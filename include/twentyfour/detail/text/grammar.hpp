// Parses one calculation's tokens by the shunting-yard algorithm. It has a stack of its own, so deep brackets cannot
// overflow a thread's. The trees are as typed: nothing is flattened or evaluated here.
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
  [[nodiscard]] std::size_t steps() const { return root + 1 - first - numbers; }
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
    waiting_.reserve(8);
    do {
      const std::size_t first = parsed_.nodes.size();
      numbers_ = 0;
      const std::size_t root = side();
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

  /// Of a sign that no rules allow, any will do: the trees then mean nothing.
  static Operation operation_of(const Token& sign) {
    switch (sign.symbol) {
      case Symbol::plus: return Operation::add;
      case Symbol::minus: return Operation::subtract;
      case Symbol::divide:
      case Symbol::fraction: return Operation::divide;
      default: return sign.operation.value_or(Operation::multiply);
    }
  }

  std::size_t add(const Syntax& syntax) {
    parsed_.nodes.push_back(syntax);
    return parsed_.nodes.size() - 1;
  }

  std::size_t combine(Operation operation, Span sign, std::size_t left, std::size_t right) {
    return add({Syntax::binary, {node(left).span.begin, node(right).span.end}, sign, operation, left, right});
  }

  /// What still waits for an operand, in the order of how tightly it binds.
  enum class Waits { bracket, sum, product, negation, power, prefix, numerator, denominator };
  struct Waiting {
    Waits kind;
    Token sign;
    std::size_t left = 0;
  };

  [[nodiscard]] bool is_waiting(Waits least) const { return !waiting_.empty() && waiting_.back().kind >= least; }

  void wait(Waits kind, const Token& sign, std::size_t left = 0) {
    if (kind != Waits::sum && kind != Waits::product && ++depth_ > max_nesting)
      refuse("is nested more than " + std::to_string(max_nesting) + " deep at", sign);
    waiting_.push_back({kind, sign, left});
  }

  Waiting stop_waiting() {
    const Waiting last = waiting_.back();
    waiting_.pop_back();
    if (last.kind != Waits::sum && last.kind != Waits::product) --depth_;
    return last;
  }

  std::size_t side() {
    for (std::size_t value = number();;) {
      if (takes_operand(value)) {
        value = number();
      } else if (waiting_.empty()) {
        return value;
      } else {
        close_bracket(value);
      }
    }
  }

  /// Reads up to the next number. All that comes before it waits.
  std::size_t number() {
    for (Token token = tokens_[at_]; !accept(Symbol::number); token = tokens_[at_]) {
      if (!is_waiting(Waits::prefix) && accept(Symbol::minus)) {
        wait(Waits::negation, token);
      } else if (accept(Symbol::open) || accept(Symbol::prefix) || accept(Symbol::fraction)) {
        wait(token.symbol == Symbol::open     ? Waits::bracket
             : token.symbol == Symbol::prefix ? Waits::prefix
                                              : Waits::numerator,
             token);
      } else {
        if (next() == Symbol::word) refuse_odd(token);
        if (!is_math(next()) && at_ > 0) refuse("a number is missing after", tokens_[at_ - 1]);
        refuse("a number is missing before", token);
      }
    }
    ++numbers_;
    return add({Syntax::number, tokens_[at_ - 1].span, tokens_[at_ - 1].span});
  }

  /// Reads on from `value`, and says whether it came to a sign that needs another operand. If not, `value` is now all
  /// that is in the innermost brackets.
  bool takes_operand(std::size_t& value) {
    while (is_waiting(Waits::prefix)) {
      if (waiting_.back().kind == Waits::numerator) {
        waiting_.back() = {Waits::denominator, waiting_.back().sign, value};
        return true;
      }
      value = complete(value);
    }
    Token sign = tokens_[at_];
    for (; next() == Symbol::postfix; sign = tokens_[at_]) {
      // Where there is no double factorial, 3!! is the factorial twice.
      const bool is_repeated = allowed_.factorial && !allowed_.double_factorial;
      is_repeated ? void(++at_) : void(accept(Symbol::postfix));
      for (std::size_t end = is_repeated ? sign.span.begin + 1 : sign.span.end; end <= sign.span.end; ++end) {
        value = add({Syntax::unary,
                     {node(value).span.begin, end},
                     sign.span,
                     is_repeated ? Operation::factorial : operation_of(sign),
                     value,
                     value});
      }
    }

    // 4(1 + 2) and (1 + 2)4 multiply. Two bare numbers do not, and 2\frac{1}{2} may be a mixed number.
    const bool implied = starts_operand(next()) && (tokens_[at_ - 1].symbol != Symbol::number ||
                                                    (next() != Symbol::number && next() != Symbol::fraction));
    const bool goes_on = implied || (is_operator(next()) && accept(next()));
    const Waits kind = sign.symbol == Symbol::infix && precedence_of(operation_of(sign)) == Precedence::power
                           ? Waits::power
                       : !goes_on || sign.symbol <= Symbol::minus ? Waits::sum
                                                                  : Waits::product;
    while (kind != Waits::power && is_waiting(kind)) value = complete(value);  // 2 ^ 3 ^ 2 is 2 ^ (3 ^ 2).
    if (goes_on) wait(kind, sign, value);
    return goes_on;
  }

  /// Gives what has waited the shortest its last operand.
  std::size_t complete(std::size_t operand) {
    const auto [kind, sign, left] = stop_waiting();
    if (kind == Waits::negation) return negate(sign.span, operand);
    if (kind == Waits::prefix)
      return add(
          {Syntax::unary, {sign.span.begin, node(operand).span.end}, sign.span, operation_of(sign), operand, operand});
    // An implied product has no sign of its own.
    const bool is_implied = kind == Waits::product && !is_operator(sign.symbol);
    const Operation operation = is_implied ? Operation::multiply : operation_of(sign);
    const std::size_t whole = combine(operation, sign.span, left, operand);
    if (kind == Waits::denominator) {
      node(whole).bracket = '{';
      node(whole).span.begin = sign.span.begin;
    }
    return whole;
  }

  /// The sign joins a number, or the top of a plain fraction, since together they may be a negative card.
  std::size_t negate(Span sign, std::size_t index) {
    const Syntax& whole = node(index);
    const bool fraction = whole.type == Syntax::binary && whole.operation == Operation::divide &&
                          node(whole.right).type == Syntax::number;
    Syntax& top = node(fraction ? whole.left : index);
    const Span span{sign.begin, whole.span.end};
    const bool is_a_step = waiting_.empty() && next() == Symbol::equals && is_one_of(whole.bracket, "([");  // -(3) = -3
    if (top.type != Syntax::number || top.minus || is_a_step)
      return add({Syntax::negation, span, sign, Operation::add, index, index});
    top.minus = true;
    top.span.begin = node(index).span.begin = sign.begin;
    return index;
  }

  void close_bracket(std::size_t inside) {
    const Token open = stop_waiting().sign;
    const Token close = tokens_[at_];
    if (starts_operand(next())) refuse("an operation is missing before", close);
    if (!accept(Symbol::close)) refuse("nothing closes", open);
    const char opening = text_.folded()[open.span.begin];
    if (std::string_view("([{").find(opening) != std::string_view(")]}").find(text_.folded()[close.span.begin])) {
      refuse(text_.quote(open.span) + " is closed by", close);
    }
    if (node(inside).bracket != '[' || node(inside).type != Syntax::number) node(inside).bracket = opening;
    node(inside).span = {open.span.begin, close.span.end};
  }

  const TypedText& text_;
  std::span<const Token> tokens_;
  Operations allowed_;
  std::size_t at_ = 0;
  std::size_t numbers_ = 0;
  int depth_ = 0;
  std::vector<Waiting> waiting_;
  Parsed parsed_;
};

}  // namespace twentyfour::detail
