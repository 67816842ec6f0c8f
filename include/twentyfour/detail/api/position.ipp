// The definitions of what position.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

#include "../search/search.hpp"
#include "../text/numeral.hpp"

namespace twentyfour {

namespace detail {

/// Calls `use(puzzle, tokens)` with the rest of a game as a puzzle whose cards are the items, and the token of each. It
/// takes each numeral that has a point as finished.
template <class Int, class Use>
auto with_position(const BasicPosition<Int>& position, const BasicRational<Int>& target, const Options& options,
                   Use use) {
  const auto& items = position.items;
  const Rules& rules = options.rules;
  validate_rules(rules, SIZE_MAX);
  Options as_cards = options;
  as_cards.rules.require = {};
  as_cards.rules.min_cards = 1;
  as_cards.rules.max_cards = SIZE_MAX;
  // Under a bound, only a numeral of more than 18 digits needs wider integers, and a large result is part of none.
  std::size_t digits = 0;
  for (const auto& item : items) digits += item.is_result ? 0 : to_string(item.value).size();
  if (rules.bound() && digits <= 18) as_cards.rules.join = false;
  validate_size(items.size(), max_cards);
  std::vector<std::size_t> item_at(items.size());  // By place.
  std::iota(item_at.begin(), item_at.end(), 0);
  insertion_sort(item_at, [&](std::size_t a, std::size_t b) { return items[a].value < items[b].value; });
  return with_puzzle(position.values(), target, as_cards, [&](auto puzzle) {
    puzzle.numeral_rules = NumeralRules::of(rules);
    puzzle.joinable = 0;
    const bool is_limited = limits_cards(rules);
    if (is_limited)
      puzzle.usable = usable_sets(puzzle.size, rules, [&](std::size_t place) { return items[item_at[place]].cards; });
    for (std::size_t place = 0; place < puzzle.size && (is_limited || puzzle.numeral_rules.apply()); ++place) {
      // Equal values need no longer be interchangeable.
      const auto& item = items[item_at[place]];
      const bool repeats = place > 0 && item == items[item_at[place - 1]];
      puzzle.tokens[place] = repeats ? puzzle.tokens[place - 1] : card_token(place);
      const bool is_free = !item.is_result && item.written.empty() && is_joinable(item.value);
      puzzle.joinable |= (is_free && puzzle.numeral_rules.apply() ? 1U : 0U) << place;
    }
    Code tokens(puzzle.size, 0);
    for (std::size_t place = 0; place < puzzle.size; ++place) tokens[item_at[place]] = puzzle.tokens[place];
    return use(puzzle, tokens);
  });
}

template <class Int>
bool can_finish(const BasicPosition<Int>& position, const BasicRational<Int>& target, Options options) {
  validate_rules(options.rules, SIZE_MAX);
  options.rules.max_parens = SIZE_MAX;
  return with_position(position, target, options, [&](auto& puzzle, CodeView /*tokens*/) {
    Meter meter(options.budget);
    return any_solution(puzzle, meter).has_value();
  });
}

/// Why the rules let no such operation take these items, whatever it would come to. Null if they do.
template <class Int>
const char* why_not_taken(const BasicPosition<Int>& position, std::size_t left, Operation operation, std::size_t right,
                          const Rules& rules) {
  if ((std::max)(left, right) >= position.items.size()) return "the position has no such item";
  if (!rules.allows(operation)) return "the rules do not allow that operation";
  if (is_numeral(operation) && (position.items[left].is_result || position.items[right].is_result))
    return operation == Operation::join ? "only cards can be joined, and not results"
                                        : "only cards can have a point, and not results";
  if (is_unary(operation)) return left == right ? nullptr : "that operation takes one item";
  if (left == right) return "that operation takes two different items";
  if (rules.in_order && right < left) return "the cards must stay in order";
  if (rules.in_order && right > left + 1 && !rules.any_cards) return "in order, only neighbours can be combined";
  return nullptr;
}

/// How a numeral is written after a join, a point or a bar. Empty if that makes none.
template <class Item>
std::string rewritten(const Item& left, Operation operation, const Item& right) {
  const auto text_of = [](const Item& item) { return item.written.empty() ? to_string(item.value) : item.written; };
  const auto barred = [](std::string_view digits) {
    std::string text;
    for (const char digit : digits) (text += digit) += '~';
    return text;
  };
  if ((left.written.empty() && !is_joinable(left.value)) || (right.written.empty() && !is_joinable(right.value)))
    return {};
  const std::string a = text_of(left);
  const std::string b = text_of(right);
  const std::size_t point = a.find('.');
  if (operation == Operation::point) return point == a.npos ? '.' + a : "";
  if (operation == Operation::recur) {
    if (a.back() == '~') return {};
    return point == a.npos ? '.' + barred(a) : a.substr(0, point + 1) + barred(a.substr(point + 1));
  }
  if (point == a.npos) return a != "0" || b[0] == '.' ? a + b : "";
  if (right.written.empty()) return a + (a.back() == '~' ? barred(b) : b);
  return b[0] == '.' && b.find('~') == 2 ? a + b.substr(1) : "";
}

/// The value of a legal move. If there is none, `refusal` says why.
template <class Int>
BasicRational<Int> result_of_move(const BasicStep<Int>& step, std::string_view numeral, const Rules& rules,
                                  std::string& refusal) {
  using Number = BasicRational<Int>;
  const MoveRule rule(rules);
  const auto refuse = [&](const std::string& problem) {
    refusal = work_text(step, Notation::ascii) + ' ' + problem;
    return Number();
  };
  if (divides_by_zero(step.operation, step.right)) return refuse("divides by zero");
  std::optional<Number> result;
  if (is_numeral(step.operation)) {
    if (numeral.empty()) return refuse("is no numeral: join whole numbers, with no 0 in front and at most one point");
    const auto digits = typed_digits<Int>(numeral);
    if (!(digits && digits->value()) && (rule.bound == 0 || rules.allows(Operation::point))) refuse_overflow();
    if (!digits) return refuse("is too large: each step must stay below 10^18");
    result = fraction_as<Number>(*digits->value());
  } else {
    result = rule.exact_result(step.operation, step.left, step.right);
  }
  if (!result) return refuse(why_no_result(step.operation, step.left, step.right));
  if (!rule.allows(*result))
    return refuse("comes to " + to_string(*result) + ", but each step must " + rule.demand(*result));
  if (is_unary(step.operation) && numeral.empty() && result == step.left) return refuse("changes nothing");
  return *result;
}

/// The moves that work out a solution's code, given the token of each item.
template <class Int>
std::vector<BasicTurn<Int>> turns_of(CodeView code, Code tokens, BasicPosition<Int> position, const Rules& rules) {
  std::vector<BasicTurn<Int>> found;
  // A result stays where its left operand was, so each item can be known by the number that its first part had.
  std::vector<std::size_t> names(tokens.size());
  std::iota(names.begin(), names.end(), 0);
  const auto take_item = [&](CodeView card) {
    const std::size_t name = tokens.find(card);
    if (name == Code::npos) throw InvalidPuzzle("the solution is not one of these cards");
    for (std::size_t taken = rules.in_order ? 0 : name; taken <= name; ++taken) tokens[taken] = 0;
    return name;
  };
  const auto make_move = [&](CodeView step, std::size_t left_name, std::size_t right_name) {
    const char token = step.back();
    const auto left = std::find(names.begin(), names.end(), left_name);
    const auto right = std::find(names.begin(), names.end(), right_name);
    const auto from = static_cast<std::size_t>(left - names.begin());
    const auto to = static_cast<std::size_t>(right - names.begin());
    // The bar has brought its point with it.
    if (operation_of(token) == Operation::point && !position.items[from].written.empty()) return left_name;
    // A numeral is written at one go, since the step rule is for all of it: .99~ is whole, though .9 is not.
    Rules for_move = rules;
    if (is_numeral(token)) for_move.steps = Steps::any;
    const BasicPlayed<Int> played = play(position, from, operation_of(token), to, for_move);
    if (!played) throw InvalidPuzzle("the solution is not one under these rules: " + played.refusal);
    found.push_back({played.step, from, to, position = played.next, true});
    if (left != right) names.erase(rules.in_order ? left + 1 : right, right + 1);
    return left_name;
  };
  fold<is_card>(code, take_item, make_move);
  return found;
}

}  // namespace detail

template <class Int>
BasicPlayed<Int> play(const BasicPosition<Int>& position, std::size_t left, Operation operation, std::size_t right,
                      const Rules& rules) {
  BasicPlayed<Int> played{{}, position, {}};
  if (const char* refusal = detail::why_not_taken(position, left, operation, right, rules)) {
    played.refusal = refusal;
    return played;
  }
  played.step = {position.items[left].value, operation, position.items[right].value, 0};
  const bool is_numeral = detail::is_numeral(operation);
  const std::string numeral =
      is_numeral ? detail::rewritten(position.items[left], operation, position.items[right]) : "";
  played.step.result = detail::result_of_move(played.step, numeral, rules, played.refusal);
  if (!played) return played;

  auto& items = played.next.items;
  items[left].value = played.step.result;
  items[left].is_result = !is_numeral;
  items[left].written = numeral.find('.') != std::string::npos ? numeral : "";
  if (left != right) {
    for (const auto& card : position.items[right].cards) items[left].cards.push_back(card);
    // In order, the items between the two can no longer be used.
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(rules.in_order ? left + 1 : right),
                items.begin() + static_cast<std::ptrdiff_t>(right + 1));
  }
  return played;
}

/// A numeral that has a point may still grow: by a bar, or by a join on either side, perhaps with a card that recurs.
template <class Int>
bool is_solvable(const BasicPosition<Int>& position, const NumberArgument<Int>& target, const Options& options) {
  if (detail::can_finish(position, target, options)) return true;
  const auto wins = [&](const BasicPosition<Int>& from, std::size_t left, Operation operation, std::size_t right) {
    const BasicPlayed<Int> played = play(from, left, operation, right, options.rules);
    return played && is_solvable<Int>(played.next, target, options);
  };
  for (std::size_t own = 0; own < position.items.size(); ++own) {
    if (position.items[own].written.empty()) continue;
    if (wins(position, own, Operation::recur, own)) return true;
    for (std::size_t other = 0; other < position.items.size(); ++other) {
      if (wins(position, own, Operation::join, other) || wins(position, other, Operation::join, own)) return true;
      const BasicPlayed<Int> barred = play(position, other, Operation::recur, other, options.rules);
      if (other != own && barred && wins(barred.next, own, Operation::join, other)) return true;
    }
  }
  return false;
}

template <class Int>
std::vector<BasicTurn<Int>> turns(const BasicPosition<Int>& position, const NumberArgument<Int>& target,
                                  const Options& options) {
  const Rules& rules = options.rules;
  const auto& items = position.items;
  detail::validate_size(items.size(), max_cards);
  for (const auto& item : items) validate_card<Int>(item.value, rules);
  std::vector<BasicTurn<Int>> found;
  // From a lost position every move loses, so one search does for them all.
  const bool is_lost = items.size() > 1 && !is_solvable<Int>(position, target, options);
  const auto offer = [&](std::size_t left, Operation operation, std::size_t right) {
    if (detail::why_not_taken(position, left, operation, right, rules) != nullptr) return;
    BasicPlayed<Int> played = play(position, left, operation, right, rules);
    if (!played) return;
    const bool solvable = !is_lost && is_solvable<Int>(played.next, target, options);
    found.push_back({played.step, left, right, std::move(played.next), solvable});
  };
  for (std::size_t first = 0; first < items.size(); ++first) {
    for (std::size_t second = first; second < items.size(); ++second) {
      for (const Operation operation : detail::all_operations) {
        if (first != second && !detail::commutes(operation)) offer(second, operation, first);
        offer(first, operation, second);
      }
    }
  }
  return found;
}

}  // namespace twentyfour
