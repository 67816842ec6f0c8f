// Puzzles with a planted solution: deal awkward cards, play random legal moves, and take the last value as the target.
// The solution is then known without any search, so the hand may be far too large for the plain engine.
//
// The arithmetic here is Boost's alone, and shares nothing with the library's.
#pragma once

#include <algorithm>
#include <array>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/rational.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <twentyfour/big_int.hpp>
#include <utility>
#include <vector>

namespace planted {

namespace tf = twentyfour;
using Big = tf::BigInt;
using Exact = boost::rational<Big>;

/// Random choices, read from bytes: a fuzzer's, or a seeded generator's. After the last byte each is the least.
class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  /// One of at most 256.
  int between(int least, int most) {
    if (bytes_.empty()) return least;
    const int byte = bytes_.front();
    bytes_ = bytes_.subspan(1);
    return least + byte % (most - least + 1);
  }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(between(0, static_cast<int>(count) - 1)); }
  bool one_in(int odds) { return between(1, odds) == odds; }

 private:
  std::span<const std::uint8_t> bytes_;
};

struct Puzzle {
  tf::BasicHand<Big> hand;
  tf::BasicRational<Big> target;
  tf::Rules rules;
  std::string solution;  // With parentheses around every step.
  std::string working;   // The same, a step to a line.
};

inline Exact fraction(const Big& top, const Big& bottom = 1) { return Exact(top) / Exact(bottom); }
inline Big weight(const Exact& value) { return abs(value.numerator()) + value.denominator(); }

inline std::string spelled(const Exact& value) {
  if (value.denominator() == 1 && value.numerator() >= 0) return value.numerator().str();
  return '(' + value.numerator().str() + (value.denominator() == 1 ? "" : '/' + value.denominator().str()) + ')';
}

inline bool is_bounded(const tf::Rules& rules) {
  return rules.operations.power || rules.operations.root || rules.operations.factorial ||
         rules.operations.double_factorial;
}

inline bool is_legal(const Exact& value, const tf::Rules& rules) {
  const Big bound = 1'000'000'000'000'000'000;
  if (is_bounded(rules) && (abs(value.numerator()) >= bound || value.denominator() >= bound)) return false;
  if (rules.steps == tf::Steps::any) return true;
  return value.denominator() == 1 &&
         (rules.steps == tf::Steps::integer || value.numerator() >= (rules.steps == tf::Steps::whole ? 0 : 1));
}

/// A card that depends on a scale s: a small number, or one of s + 2, 3 s, 1 / s, (s - 3) / s, 1 / (s + 1) and so on.
/// Such cards are nearly equal, cancel each other, and can be stretched until the hand is just within a bound.
struct Card {
  std::array<int, 2> top;  // top[0] * s + top[1]
  std::array<int, 2> bottom;

  [[nodiscard]] Exact at(const Big& scale) const {
    return fraction(top[0] * scale + top[1], bottom[0] * scale + bottom[1]);
  }
};

/// A value on the table, and how it was made.
struct Item {
  Exact value;
  std::string text;
  bool is_numeral = true;
};

struct Move {
  tf::Operation operation;
  std::size_t left;
  std::size_t right;  // The same for a unary operation.
};

inline std::optional<Exact> power(const Exact& base, const Exact& exponent) {
  const Big& whole = exponent.numerator();
  if (base.numerator() == 0) return whole > 0 ? std::optional(base) : std::nullopt;
  if (exponent.denominator() > 2 || abs(whole) > 64) return std::nullopt;
  Exact root = base;
  if (exponent.denominator() == 2) {
    if (base.numerator() < 0) return std::nullopt;
    root = fraction(sqrt(base.numerator()), sqrt(base.denominator()));
    if (root * root != base) return std::nullopt;
  }
  Exact result(1);
  for (Big left = abs(whole); left > 0; --left) result *= root;
  return whole < 0 ? Exact(1) / result : result;
}

/// Empty if that makes none. A numeral grows to the right, and a whole part may then go before its point.
inline std::string numeral_of(tf::Operation operation, const Item& left, const Item& right) {
  const auto is_whole = [](const Item& item) {
    return item.is_numeral && item.text.find_first_of("(.") == std::string::npos;
  };
  const auto barred = [](const std::string& digits) {
    std::string text;
    for (const char digit : digits) (text += digit) += '~';
    return text;
  };
  if (operation != tf::Operation::join)
    return !is_whole(left) ? "" : '.' + (operation == tf::Operation::point ? left.text : barred(left.text));
  if (is_whole(left))
    return right.is_numeral && (right.text[0] == '.' || (is_whole(right) && left.text != "0")) ? left.text + right.text
                                                                                               : "";
  if (!left.is_numeral || left.text[0] == '(') return "";
  if (is_whole(right)) return left.text + (left.text.back() == '~' ? barred(right.text) : right.text);
  return right.is_numeral && right.text[0] == '.' && right.text.find('~') == 2 ? left.text + right.text.substr(1) : "";
}

/// The recurring digits are a geometric series.
inline Exact value_of(const std::string& numeral) {
  Exact fixed;
  Exact recurring;
  Exact unit(1);
  Exact ratio(1);
  for (std::size_t at = 0; at < numeral.size(); ++at) {
    if (numeral[at] == '.' || numeral[at] == '~') continue;
    const Exact digit(numeral[at] - '0');
    if (at < numeral.find('.')) {
      fixed = fixed * Exact(10) + digit;
      continue;
    }
    unit /= Exact(10);
    const bool recurs = numeral[at + 1] == '~';
    (recurs ? recurring : fixed) += digit * unit;
    if (recurs) ratio /= Exact(10);
  }
  return ratio.denominator() == 1 ? fixed : fixed + recurring / (Exact(1) - ratio);
}

inline std::optional<Exact> result_of(tf::Operation operation, const Item& left, const Item& right) {
  const Exact& a = left.value;
  const Exact& b = right.value;
  const auto is_whole = [](const Exact& value) { return value.denominator() == 1 && value.numerator() >= 0; };
  switch (operation) {
    case tf::Operation::add: return a + b;
    case tf::Operation::subtract: return a - b;
    case tf::Operation::multiply: return a * b;
    case tf::Operation::divide: return b.numerator() == 0 ? std::nullopt : std::optional(a / b);
    case tf::Operation::power: return power(a, b);
    case tf::Operation::root: return power(a, fraction(1, 2));
    case tf::Operation::factorial:
    case tf::Operation::double_factorial: {
      if (!is_whole(a) || a.numerator() > 40) return std::nullopt;
      Big product = 1;
      for (Big factor = a.numerator(); factor > 1; factor -= operation == tf::Operation::factorial ? 1 : 2)
        product *= factor;
      return Exact(product);
    }
    case tf::Operation::negate: return -a;
    case tf::Operation::join:
    case tf::Operation::point:
    case tf::Operation::recur:
      if (const std::string text = numeral_of(operation, left, right); !text.empty()) return value_of(text);
  }
  return std::nullopt;
}

/// A game under way.
struct Table {
  std::vector<Item> items;
  std::string working;

  /// Whether the move is legal. If not, nothing changes.
  bool play(const Move& move, const tf::Rules& rules) {
    const Item& a = items[move.left];
    const Item& b = items[move.right];
    const bool writes = move.operation == tf::Operation::join || move.operation >= tf::Operation::point;
    if (!rules.allows(move.operation)) return false;
    const std::optional<Exact> value = result_of(move.operation, a, b);
    if (!value || !is_legal(*value, rules) || (!writes && move.left == move.right && *value == a.value)) return false;

    const auto written = [&](const std::string& left, const std::string& right) {
      if (move.operation == tf::Operation::root) return "sqrt(" + left + ')';
      if (move.operation == tf::Operation::negate) return "-(" + left + ')';
      if (move.left == move.right) return left + (move.operation == tf::Operation::factorial ? "!" : "!!");
      return left + ' ' + "+-*/^"[static_cast<std::size_t>(move.operation)] + ' ' + right;
    };
    const auto shown = [](const Item& item) { return item.is_numeral ? item.text : spelled(item.value); };
    if (!writes) working += written(shown(a), shown(b)) + " = " + spelled(*value) + '\n';
    items[move.left] = {*value, writes ? numeral_of(move.operation, a, b) : '(' + written(a.text, b.text) + ')',
                        writes};
    if (move.left != move.right) items.erase(items.begin() + static_cast<std::ptrdiff_t>(move.right));
    return true;
  }
};

class Planter {
 public:
  explicit Planter(Choices& choices) : choose_(choices) {}

  /// Nothing if the moves that were tried led to a dead end.
  std::optional<Puzzle> plant() {
    const auto size =
        static_cast<std::size_t>(std::array{4, 1, 2, 3, 4, 5, 5, 5, 6, 6, 6, 6, 7, 8, 9, 10}[choose_.below(16)]);
    choose_rules();
    while (cards_.size() < size) cards_.push_back(choose_card());
    for (std::size_t place = 0; place < size; ++place) {
      if (!rules_.any_cards || !choose_.one_in(4) || (used_.empty() && place + 1 == size)) used_.push_back(place);
    }
    if (!choose_moves()) return std::nullopt;
    std::optional<Puzzle> puzzle = replay(choose_scale());
    if (puzzle && rules_.any_cards && choose_.one_in(3)) limit_cards(*puzzle);
    // Its solution has a pair around each step, which is one more than can ever be needed.
    if (puzzle && !is_bounded(rules_) && !rules_.unary_minus && rules_.has_house_rules() && choose_.one_in(3))
      puzzle->rules.max_parens =
          static_cast<std::size_t>(std::count(puzzle->working.begin(), puzzle->working.end(), '\n'));
    return puzzle;
  }

 private:
  /// The moves are chosen at this scale. It is a prime, so that little cancels by luck.
  static constexpr int trial_scale = 101;

  void choose_rules() {
    rules_.any_cards = choose_.one_in(4);
    if (choose_.one_in(3)) rules_.steps = static_cast<tf::Steps>(choose_.between(1, 3));
    if (const int kept = choose_.between(1, 8); choose_.one_in(5))
      rules_.operations = {kept % 3 > 0, kept % 3 > 1, kept / 3 > 0, kept / 3 > 1};
    if (!choose_.one_in(3)) return;
    for (bool* rule : {&rules_.operations.power, &rules_.operations.root, &rules_.operations.factorial, &rules_.join,
                       &rules_.in_order})
      *rule = choose_.one_in(3);
    if (!choose_.one_in(2)) return;
    for (bool* rule : {&rules_.operations.double_factorial, &rules_.decimals, &rules_.repeating, &rules_.unary_minus})
      *rule = choose_.one_in(4);
    if (rules_.operations.subtract && choose_.one_in(4)) rules_.operations.add = false;
    if (rules_.operations.divide && choose_.one_in(4)) rules_.operations.multiply = false;
  }

  Card choose_card() {
    const int small = choose_.between(1, 13);
    const int offset = choose_.between(-3, 3);
    Card card{{0, small}, {0, 1}};
    switch (choose_.between(0, 13)) {
      case 0: card.top[1] = small % 4; break;
      case 1: card.top[1] = 0; break;
      case 2: card.bottom[1] = choose_.between(2, 4); break;
      case 3: card.top = {1, offset}; break;
      case 4: card.top = {1 + small % 3, 0}; break;
      case 5: card = {{0, 1}, {1, offset / 3}}; break;
      case 6: card = {{1, offset}, {1, 0}}; break;
      case 7:
      case 8:
      case 9:
      case 10: return cards_.empty() ? card : cards_[choose_.below(cards_.size())];
      default: break;
    }
    if (choose_.one_in(10)) card.top = {-card.top[0], -card.top[1]};
    return is_legal(card.at(trial_scale), rules_) ? card : Card{{0, small}, {0, 1}};
  }

  [[nodiscard]] Table deal(const Big& scale) const {
    Table table;
    for (const std::size_t place : used_)
      table.items.push_back({cards_[place].at(scale), spelled(cards_[place].at(scale))});
    return table;
  }

  Move choose_move(std::size_t items) {
    const auto operation = static_cast<tf::Operation>(choose_.between(0, choose_.one_in(2) ? 11 : 3));
    const std::size_t left = choose_.below(items);
    if (operation > tf::Operation::power && operation != tf::Operation::join) return {operation, left, left};
    if (rules_.in_order) return {operation, left % (items - 1), left % (items - 1) + 1};
    return {operation, left, (left + 1 + choose_.below(items - 1)) % items};
  }

  /// Of several legal moves, the one with the lightest result is played. Large cards then cancel, and a light target
  /// leaves all the room below a bound to them.
  bool choose_moves() {
    const int rivals = choose_.one_in(3) ? 1 : 6;
    for (Table table = deal(trial_scale); table.items.size() > 1;) {
      if (moves_.size() > 40) return false;  // Negations can go on for ever.
      std::optional<std::pair<Big, Move>> best;
      for (int tries = 0, legal = 0; tries < 24 && legal < rivals; ++tries) {
        const Move move = choose_move(table.items.size());
        Table next = table;
        if (!next.play(move, rules_)) continue;
        ++legal;
        Big total = 1;
        for (const Item& item : next.items) total *= weight(item.value);
        if (!best || total < best->first) best = {total, move};
      }
      if (!best) return false;
      table.play(best->second, rules_);
      moves_.push_back(best->second);
    }
    return true;
  }

  [[nodiscard]] std::optional<Puzzle> replay(const Big& scale) const {
    Table table = deal(scale);
    for (const Move& move : moves_) {
      if (!table.play(move, rules_)) return std::nullopt;
    }
    Puzzle puzzle{{}, table.items[0].value, rules_, table.items[0].text, table.working};
    for (const Card& card : cards_) {
      if (!is_legal(card.at(scale), rules_)) return std::nullopt;
      puzzle.hand.emplace_back(card.at(scale));
    }
    return puzzle;
  }

  /// By bisection, a scale at which the bound of docs/overflow.md is just within the width of a number type.
  Big choose_scale() {
    const int bits = std::array{0, 0, 31, 53, 63, 63, 63, 63, 64, 127, 127, 140}[choose_.below(12)];
    if (bits == 0) return choose_.between(4, 12);
    const auto fits = [&](const Big& scale) {
      const std::optional<Puzzle> puzzle = replay(scale);
      if (!puzzle) return false;
      Big bound = std::max<Big>(abs(puzzle->target.numerator()), puzzle->target.denominator());
      for (const auto& card : puzzle->hand) bound *= weight(card);
      return (bound >> bits) == 0;
    };
    int scale_bits = 2;
    for (int step = 64; step > 0; step /= 2) scale_bits += fits(Big(1) << (scale_bits + step)) ? step : 0;
    Big scale = Big(1) << scale_bits;
    for (int bit = scale_bits - 1; bit >= std::max(scale_bits - 6, 0); --bit) {
      if (const Big larger = scale + (Big(1) << bit); fits(larger)) scale = larger;
    }
    return scale > 8 ? Big(scale - choose_.between(0, 3)) : scale;
  }

  void limit_cards(Puzzle& puzzle) {
    const tf::BasicRational<Big>& card = puzzle.hand[used_[choose_.below(used_.size())]];
    if (weight(card) < INT64_MAX) puzzle.rules.require = tf::Hand{tf::Rational(card)};
    puzzle.rules.min_cards = 1 + choose_.below(used_.size());
    puzzle.rules.max_cards = used_.size() + choose_.below(2);
  }

  Choices& choose_;
  tf::Rules rules_;
  std::vector<Card> cards_;
  std::vector<std::size_t> used_;  // The places of the cards that the solution has.
  std::vector<Move> moves_;
};

}  // namespace planted
