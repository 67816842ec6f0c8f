// Machine integers are several times as fast, and hold nearly every request. The rest are asked again in wide.cpp.
#include "service.hpp"

#include "answers.hpp"
#include "wide.hpp"

namespace service {

const Value& Reply::operator[](std::string_view name) const {
  const Value& published = at(record, name);
  return published.type == Value::null ? at(notes, name) : published;
}

Reply ask(const Request& request) {
  const tf::Options options = request.options();
  try {
    return Answers<std::int64_t>(request, options).reply();
  } catch (const tf::Overflow&) {
    // Nothing has been written yet.
  }
  return wide::reply(request, options);
}

std::string exact_number(std::string_view typed) {
  try {
    return tf::to_string(tf::parse_number(typed));
  } catch (const tf::Overflow&) {
    return wide::exact_number(typed);
  }
}

std::vector<std::string> exact_cards(std::string_view typed, tf::Faces faces) {
  try {
    std::vector<std::string> cards;
    for (const tf::Rational& card : tf::parse_hand(typed, faces)) cards.push_back(tf::to_string(card));
    return cards;
  } catch (const tf::Overflow&) {
    return wide::exact_cards(typed, faces);
  }
}

void exclude(Settings& settings, std::string_view typed) {
  try {
    settings.generate.exclude.push_back(tf::parse_hand(typed, settings.rules.faces));
  } catch (const tf::Overflow&) {
    exact_cards(typed);  // No deck has that hand, but any other fault in it is still reported.
  }
}

namespace {

using Names = std::vector<std::string>;

Names own_columns(Command command, const Settings& settings, bool as_rows) {
  switch (command) {
    case Command::solve: {
      Names names{"cards", "target", "count", "complete"};
      if (settings.closest) names.emplace_back("reached");
      names.emplace_back(as_rows ? "solution" : "simplest");
      if (!as_rows) names.emplace_back("solutions");
      if (settings.explain) names.emplace_back("steps");
      if (settings.closest) names.emplace_back("solvable");
      return names;
    }
    case Command::check:
      return {"cards",    "target", "answer",    "verdict",      "message",
              "position", "length", "canonical", "answer_value", "bad_step"};
    case Command::hint:
      if (settings.moves && as_rows && needs_position(settings.rules))
        return {"cards", "target", "move", "remaining", "solvable", "position"};
      if (settings.moves && as_rows) return {"cards", "target", "move", "remaining", "solvable"};
      return {"cards", "target", "solvable", settings.moves ? "moves" : "hints"};
    case Command::rate: return {"cards", "target", "difficulty", "grade", "reasons"};
    case Command::targets:
      return {"cards", "count", "complete", as_rows ? "target" : "reached",
              !as_rows         ? "missing"
              : settings.first ? "solution"
                               : "simplest"};
    case Command::census:
      if (as_rows) return {"target", "solvable", "chance", "hands", "complete"};
      return {"hands", "games", "solvable", "perfect_hands", "chance", "complete", "rows"};
    case Command::generate: {
      Names names{"cards", "target", "difficulty", "grade", "simplest", "game"};
      if (!rules_text({command, settings}).empty()) names.emplace_back("rules");
      if (settings.explain) names.emplace_back("steps");
      if (!settings.prompt.empty()) names.emplace_back("prompt");
      if (settings.trace) names.emplace_back("trace");
      if (settings.trace && !settings.prompt.empty()) names.emplace_back("demonstration");
      return names;
    }
    case Command::play: break;  // No table holds a round.
  }
  return {};
}

}  // namespace

std::vector<std::string> columns(Command command, const Settings& settings, bool as_rows) {
  Names names = own_columns(command, settings, as_rows);
  if (Request{command, settings}.rules().bound()) names.emplace_back("bound");
  return names;
}

}  // namespace service
