// What a game on the screen asks of the library, beyond the service's commands.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <twentyfour/big_int.hpp>
#include <utility>
#include <vector>

#include "service/round_text.hpp"
#include "service/service.hpp"

namespace service::tabletop {

/// The service's own wide type, so that the page holds each search once.
using Int = boost::multiprecision::number<tf::BigInt::backend_type, boost::multiprecision::et_off>;

/// The rules that the options add up to. Throws `BadInput` if they, or a hand under them, cannot be played.
inline Record rules(const Request& request) {
  tf::GenerateOptions dealing = request.settings.generate;
  dealing.rules = request.rules();
  const tf::Rules rules = dealing.solution_rules();
  const tf::Deck deck = request.deck();
  if (request.cards.empty()) {
    tf::validate_rules(rules, deck.hand_size);
  } else {
    tf::validate<Int>(tf::parse_hand<Int>(request.cards), 1, rules);
  }

  std::vector<std::string> operations;
  for (const char* name : tf::names<tf::Operation>) {
    if (rules.allows(tf::parse_name<tf::Operation>(name))) operations.emplace_back(name);
  }
  std::vector<std::string> required;
  for (const auto& [top, bottom] : rules.require) required.push_back(tf::to_string(tf::Rational(top, bottom)));
  std::vector<std::string> points;  // By the distance from the target, for as long as there are any.
  for (int away = 0; tf::points_for(away, 0) > 0; ++away) points.push_back(std::to_string(tf::points_for(away, 0)));
  const tf::Range charted = Request{Command::targets, request.settings}.targets();
  return {{"operations", texts(std::move(operations))},
          {"steps", text(tf::to_string(rules.steps))},
          {"anyCards", boolean(rules.any_cards)},
          {"inOrder", boolean(rules.in_order)},
          {"required", texts(std::move(required))},
          {"minCards", rules.min_cards > 1 ? whole(rules.min_cards) : Value{}},
          {"maxCards", rules.max_cards < SIZE_MAX ? whole(rules.max_cards) : Value{}},
          {"maxParens", rules.max_parens < SIZE_MAX ? whole(rules.max_parens) : Value{}},
          {"points", texts(std::move(points))},
          {"handSize", whole(deck.hand_size)},
          {"addsToGame", boolean(request.plainer_rules().has_value())},
          {"bounded", boolean(rules.bound().has_value())},
          {"graded", boolean(!rules.has_house_rules())},
          {"firstTarget", text(std::to_string(charted.first))},
          {"lastTarget", text(std::to_string(charted.last))}};
}

/// A move as a player sees it. A numeral with a point is shown as it is written: `.4~`, and not 4/9.
inline Record move_record(const tf::BasicPlayed<Int>& move, const Request& request) {
  const tf::Notation notation = request.settings.style.notation;
  const auto& made = move.next.items[move.made()];
  const bool has_point = !made.written.empty();
  return {{"operation", text(tf::to_string(move.step.operation))},
          {"value", text(tf::to_string(made.value))},
          {"face", text(has_point ? made.written : tf::to_string(made.value))},
          {"isResult", boolean(made.is_result)},
          {"step", text(has_point ? made.written + " = " + tf::to_string(made.value, notation)
                                  : tf::to_string(move.step, notation))}};
}

inline tf::BasicRound<Int> deal(const Request& request) {
  return tf::BasicRound<Int>(tf::parse_hand<Int>(request.cards), tf::parse_number<Int>(request.target),
                             request.rules());
}

/// The last of the moves so far, or why it is none.
inline Record turn(const Request& request) {
  tf::BasicRound<Int> round = deal(request);
  const std::string refusal = replay(round, request.settings.played);
  return refusal.empty() ? move_record(round.history().at(round.history().size() - 1), request)
                         : Record{{"refusal", text(refusal)}};
}

/// What an item on the table is worth as an answer. With no `item`, it is the one that the request's answer makes.
inline Record answer(const Request& request, std::optional<std::size_t> item) {
  tf::BasicRound<Int> round = deal(request);
  replay(round, request.settings.played);
  if (!item) {
    const tf::BasicPlayed<Int> played = round.play(request.answer);
    if (!played) return {};
    item = played.made();
  }
  const tf::BasicExpression<Int> sum = round.expression(*item);
  return {{"sum", text(tf::to_string(sum, request.settings.style))},
          {"value", text(tf::to_string(sum.value()))},
          {"isLegal", boolean(round.is_answer(*item))},
          {"wins", boolean(round.is_answer(*item) && sum.value() == round.target())}};
}

/// The moves that win after those so far; nothing at a dead end.
inline Record route(const Request& request) {
  tf::BasicRound<Int> round = deal(request);
  replay(round, request.settings.played);
  const auto found = tf::easiest_route<Int>(round.position(), round.target(), request.options());
  if (!found) return {};
  std::vector<Record> moves;
  for (const tf::BasicMove<Int>& each : *found) moves.push_back(move_record(each, request));
  return {{"moves", list(shared(std::move(moves)), object)}};
}

/// How a correct answer compares with the other solutions.
inline Record standing(const Request& request) {
  const auto hand = tf::parse_hand<Int>(request.cards);
  const auto target = tf::parse_number<Int>(request.target);
  tf::Options options = request.options();
  options.limit = 1;
  const auto own = tf::check<Int>(request.answer, hand, target, {options.rules}).expression;
  const tf::BasicSolutions<Int> found = tf::solve<Int>(hand, target, options);
  Record record{{"count", whole(found.count)}, {"complete", boolean(found.complete())}};
  if (const auto simplest = found.simplest(); own && simplest) {
    const auto length = [](const auto& each) { return std::pair(each.cards().size(), each.parentheses()); };
    put(record, "simplest", text(tf::to_string(*simplest, request.settings.style)));
    put(record, "isSimplest", boolean(tf::same_solution(*own, *simplest)));
    put(record, "isAsShort", boolean(length(*own) <= length(*simplest)));
  }
  return record;
}

}  // namespace service::tabletop
