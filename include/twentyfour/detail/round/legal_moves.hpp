// The moves of a player. A move is a pure function from one position to the next, so undoing it takes no code, and
// every front end can share it. What is legal is for the folder rules/ to say: this file asks, and puts a refusal into
// words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../support/function_ref.hpp"
#include "item_code.hpp"

namespace twentyfour::detail {

/// A move by the numbers of its items.
struct Choice {
  std::size_t left;
  Operation operation;
  std::size_t right;
};

/// Why the rules let no such operation take these items, whatever it would come to. Null if they do.
template <class Int>
const char* why_not_taken(const BasicPosition<Int>& position, const Choice& choice, const Rules& rules) {
  const auto [left, operation, right] = choice;
  if ((std::max)(left, right) >= position.items.size()) return "the position has no such item";
  if (!rules.allows(operation)) return "the rules do not allow that operation";
  if (is_unary(operation) != (left == right))
    return left == right ? "that operation takes two different items" : "that operation takes one item";
  if (rules.in_order && right < left) return "the cards must stay in order";
  if (rules.in_order && right > left + 1 && !rules.any_cards) return "in order, only neighbours can be combined";
  if (is_numeral(operation) && (position.items[left].is_result || position.items[right].is_result))
    return operation == Operation::join ? "only cards can be joined, and not results"
                                        : "only cards can have a point, and not results";
  return nullptr;
}

/// The one loop over the moves of a position: each operation on each choice of items that it may take, though not b + a
/// beside a + b. Whether its result is legal is for `try_move` to find. It ends when `visit` returns true.
template <class Int>
bool each_choice(const BasicPosition<Int>& position, const Rules& rules,
                 const FunctionRef<bool(const Choice&)>& visit) {
  unsigned allowed = 0;  // A bit for each operation.
  for (const Operation each : all_operations) allowed |= (rules.allows(each) ? 1U : 0U) << static_cast<int>(each);
  const auto offer = [&](const Choice& choice) { return !why_not_taken(position, choice, rules) && visit(choice); };
  for (std::size_t first = 0; first < position.items.size(); ++first) {
    for (std::size_t second = first; second < position.items.size(); ++second) {
      for (unsigned rest = allowed & (first == second ? unary_operations : ~unary_operations); rest != 0;
           rest &= rest - 1) {
        const auto operation = static_cast<Operation>(std::countr_zero(rest));
        if (first != second && !commutes(operation) && offer({second, operation, first})) return true;
        if (offer({first, operation, second})) return true;
      }
    }
  }
  return false;
}

/// The marks on the cards of a numeral after a join, a point or a bar. None if the move has no meaning.
template <class Item>
std::vector<CardMarks> marks_after(const Item& left, Operation operation, const Item& right) {
  std::vector<CardMarks> marks = marks_on(left);
  const auto point = std::find_if(marks.begin(), marks.end(), [](const CardMarks& each) { return each.point; });
  const bool has_point = point != marks.end();
  if (marks.empty() || right.cards.empty()) return {};
  if (operation == Operation::join) {
    // After .1~ a card recurs too, and .6~ after .1 gives up its own point.
    const bool recurs = marks.back().recurs;
    std::vector<CardMarks> more = marks_on(right);
    more[0].point &= !(has_point && more[0].recurs);
    for (const CardMarks& each : more) marks.push_back({each.point, each.recurs || recurs});
    return marks;
  }
  if (operation == Operation::point ? has_point : marks.back().recurs) return {};
  const auto first = has_point ? point : marks.begin();
  first->point = true;
  for (auto each = first; each != marks.end(); ++each) each->recurs = operation == Operation::recur;
  return marks;
}

/// The value and the text of the numeral that a move makes. Null if it is one, and otherwise why it is not.
template <class Int>
const char* write_numeral(const ItemOf<Int>& left, Operation operation, const ItemOf<Int>& right, const Rules& rules,
                          BasicRational<Int>& value, std::string& written) {
  constexpr const char* is_none = "is no numeral: join whole numbers, with no 0 in front and at most one point";
  const std::vector<CardMarks> marks = marks_after(left, operation, right);
  if (marks.empty()) return is_none;
  std::optional<Digits<WideOf<BasicRational<Int>>>> digits{std::in_place};
  for (std::size_t at = 0; at < marks.size() && digits; ++at) {
    const BasicRational<Int>& card = at < left.cards.size() ? left.cards[at] : right.cards[at - left.cards.size()];
    if (!is_joinable(card) || !NumeralRules::of(rules).may_follow(*digits, marks[at])) return is_none;
    digits = digits->then(card.numerator(), marks[at].point, marks[at].recurs);
    written += marks[at].point ? "." : "";
    for (const char digit : to_string(card)) (written += digit) += marks[at].recurs ? "~" : "";
  }
  if (!(digits && digits->value()) && (!rules.bound() || rules.allows(Operation::point))) refuse_overflow();
  if (!digits) return "is too large: each step must stay below 10^18";
  if (digits->after_point == 0) written.clear();
  value = fraction_as<BasicRational<Int>>(*digits->value());
  return nullptr;
}

/// Makes a move on items that it may take, and says whether it is legal. If it is not, `played` gets no position, and
/// the words of a refusal only if it `explains`.
template <class Int>
bool try_move(const BasicPosition<Int>& position, const Choice& choice, const Rules& rules, bool explains,
              BasicPlayed<Int>& played) {
  const Operation operation = choice.operation;
  const ItemOf<Int>& left = position.items[choice.left];
  const ItemOf<Int>& right = position.items[choice.right];
  played.step = {left.value, operation, right.value, {}};
  played.left = choice.left;
  played.right = choice.right;
  const auto refuse = [&](std::string_view problem) {
    if (explains) played.refusal = (work_text(played.step, Notation::ascii) + ' ').append(problem);
    return false;
  };

  const MoveRule rule(rules);
  BasicRational<Int>& value = played.step.result;
  std::string written;
  if (is_numeral(operation)) {
    if (const char* problem = write_numeral<Int>(left, operation, right, rules, value, written)) return refuse(problem);
  } else {
    if (divides_by_zero(operation, right.value)) return refuse("divides by zero");
    const auto result = rule.exact_result(operation, left.value, right.value);
    if (!result) return refuse(why_no_result(operation, left.value, right.value));
    if (is_unary(operation) && result == left.value) return refuse("changes nothing");
    value = *result;
  }
  if (!rule.allows(value))
    return explains && refuse("comes to " + to_string(value) + ", but each step must " + rule.demand(value));

  std::vector<ItemOf<Int>>& items = played.next.items;
  items.reserve(position.items.size() - (is_unary(operation) ? 0 : 1));
  for (std::size_t at = 0; at < position.items.size(); ++at) {
    // In order, the items between the two can no longer be used.
    const bool is_gone = at == choice.right || (rules.in_order && at > choice.left && at < choice.right);
    if (at == choice.left) {
      items.emplace_back();
    } else if (!is_gone) {
      items.push_back(position.items[at]);
    }
  }
  ItemOf<Int>& made = items[played.made()];
  made.value = value;
  made.is_result = !is_numeral(operation);
  made.cards.reserve(left.cards.size() + right.cards.size());
  for (const auto& card : left.cards) made.cards.push_back(card);
  for (std::size_t at = 0; !is_unary(operation) && at < right.cards.size(); ++at) made.cards.push_back(right.cards[at]);
  made.written = std::move(written);
  if (made.is_result) write_recipe(made.recipe, left, operation, right);
  return true;
}

/// Any move, or why it is none.
template <class Int>
BasicPlayed<Int> play_choice(const BasicPosition<Int>& position, const Choice& choice, const Rules& rules) {
  BasicPlayed<Int> played;
  const char* refusal = why_not_taken(position, choice, rules);
  if (refusal != nullptr) played.refusal = refusal;
  if (refusal != nullptr || !try_move(position, choice, rules, true, played)) played.next = position;
  return played;
}

/// Moves that follow one another.
template <class Int>
struct Line {
  std::vector<BasicPlayed<Int>> moves;  // If the last is refused, it is the only one that is.
  std::size_t made = 0;                 // The item that they end in.

  [[nodiscard]] bool is_legal() const { return moves.empty() || moves.back(); }
  [[nodiscard]] const BasicPosition<Int>& end(const BasicPosition<Int>& start) const {
    return moves.empty() ? start : moves.back().next;
  }
  /// What they make, as an expression of the cards.
  [[nodiscard]] BasicExpression<Int> expression(const BasicPosition<Int>& start, const Rules& rules) const {
    return expression_of_item<Int>(end(start).items[made], rules);
  }
};

/// The moves that work out a code. `items` has the number of the item for each of its cards, from left to right.
template <class Int>
Line<Int> line_of(CodeView code, const std::vector<std::size_t>& items, const BasicPosition<Int>& start,
                  const Rules& rules) {
  Line<Int> line;
  // A result stays where its left operand was, so each item can be known by the number that its first part had.
  std::vector<std::size_t> names(start.items.size());
  for (std::size_t at = 0; at < names.size(); ++at) names[at] = at;
  const auto number_of = [&](std::size_t name) {
    return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  };
  std::size_t taken = 0;
  const auto take_item = [&](CodeView /*card*/) { return items[taken++]; };
  const auto make_move = [&](CodeView step, std::size_t left_name, std::size_t right_name) {
    if (!line.is_legal()) return left_name;
    const Choice choice{number_of(left_name), operation_of(step.back()), number_of(right_name)};
    const BasicPosition<Int>& now = line.end(start);
    const ItemOf<Int>& left = now.items.at(choice.left);
    // Two steps of a code are no move: the point that a bar has brought with it, and the negation of 0.
    const bool has_its_point = choice.operation == Operation::point && !left.written.empty();
    if (has_its_point || (is_negation(step.back()) && left.value == 0)) return left_name;
    BasicPlayed<Int> played = play_choice(now, choice, rules);
    // In whole steps .99~ is legal, but .9 is no move on the way to it. So the moves write .9~9~, which is as much.
    if (!played && choice.operation == Operation::point && rules.repeating) {
      BasicPlayed<Int> barred = play_choice(now, {choice.left, Operation::recur, choice.left}, rules);
      const CodeView later_steps = code.substr(static_cast<std::size_t>(&step.back() - code.data()));
      if (barred && has_step(later_steps, Operation::recur)) played = std::move(barred);
    }
    if (played && choice.left != choice.right) {
      names.erase(names.begin() + static_cast<std::ptrdiff_t>(rules.in_order ? choice.left + 1 : choice.right),
                  names.begin() + static_cast<std::ptrdiff_t>(choice.right + 1));
    }
    line.moves.push_back(std::move(played));
    return left_name;
  };
  line.made = number_of(fold<is_card>(code, take_item, make_move));
  return line;
}

/// The same for a solution that a search has found, given the token of each item.
template <class Int>
Line<Int> line_of(CodeView code, Code tokens, const BasicPosition<Int>& start, const Rules& rules) {
  std::vector<std::size_t> items;
  for (const char card : code) {
    if (!is_card(card)) continue;
    const std::size_t item = items.emplace_back(tokens.find(card));
    if (item == Code::npos) throw InvalidPuzzle("the solution is not one of these cards");
    for (std::size_t taken = rules.in_order ? 0 : item; taken <= item; ++taken) tokens[taken] = 0;
  }
  Line<Int> line = line_of(code, items, start, rules);
  if (!line.is_legal()) throw InvalidPuzzle("the solution is not one under these rules: " + line.moves.back().refusal);
  return line;
}

}  // namespace twentyfour::detail
