// What a game on the screen asks of the library, beyond the service's commands.
#pragma once

#include <cstdint>
#include <string>
#include <twentyfour/big_int.hpp>
#include <utility>
#include <vector>

#include "service/position_text.hpp"
#include "service/service.hpp"

namespace service::tabletop {

/// The service's own type, so that the page holds each search once.
using Int = boost::multiprecision::number<tf::BigInt::backend_type, boost::multiprecision::et_off>;

/// The rules that the options add up to. Throws `BadInput` if they, or a hand under them, cannot be played.
inline Record rules(const Request& request) {
  tf::GenerateOptions dealing = request.settings.generate;
  dealing.rules = request.rules();
  const tf::Rules rules = dealing.solution_rules();
  if (request.cards.empty()) {
    tf::validate_rules(rules, request.deck().hand_size);
  } else {
    tf::validate<Int>(tf::parse_hand<Int>(request.cards), 1, rules);
  }

  std::vector<std::string> operations;
  for (const char* name : tf::names<tf::Operation>) {
    if (rules.allows(tf::parse_name<tf::Operation>(name))) operations.emplace_back(name);
  }
  std::vector<std::string> required;
  for (const auto& [top, bottom] : rules.require) required.push_back(tf::to_string(tf::Rational(top, bottom)));
  const tf::Range charted = Request{Command::targets, request.settings}.targets();
  return {{"operations", texts(std::move(operations))},
          {"steps", text(tf::to_string(rules.steps))},
          {"anyCards", boolean(rules.any_cards)},
          {"inOrder", boolean(rules.in_order)},
          {"required", texts(std::move(required))},
          {"minCards", rules.min_cards > 1 ? whole(rules.min_cards) : Value{}},
          {"maxCards", rules.max_cards < SIZE_MAX ? whole(rules.max_cards) : Value{}},
          {"bounded", boolean(rules.bound().has_value())},
          {"graded", boolean(!rules.has_house_rules())},
          {"firstTarget", text(std::to_string(charted.first))},
          {"lastTarget", text(std::to_string(charted.last))}};
}

/// One operation on a position of one item or two; nothing if that is no move.
inline Record turn(const Request& request, tf::Operation operation) {
  const tf::BasicPosition<Int> tapped = parse_position<Int>(request.cards);
  const tf::BasicPlayed<Int> played = tf::play(tapped, 0, operation, tapped.items.size() - 1, request.rules());
  if (!played) return {};
  return {{"value", text(tf::to_string(played.step.result))},
          {"item", text(position_text(played.next))},
          {"step", text(tf::to_string(played.step, request.settings.style.notation))}};
}

inline Record outlook(const Request& request) {
  const auto target = tf::parse_number<Int>(request.target);
  return {{"solvable", boolean(tf::is_solvable<Int>(parse_position<Int>(request.cards), target, request.options()))}};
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
