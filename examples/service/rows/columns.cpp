#include "columns.hpp"

#include <algorithm>
#include <initializer_list>
#include <tuple>

#include "../own_rules.hpp"
#include "../service.hpp"

namespace service {
namespace {

std::string_view last_part(std::string_view path) { return path.substr(path.rfind('.') + 1); }

/// The fields with any of these names. Of a path, only the last part counts.
Found named(const Record& fields, std::initializer_list<std::string_view> names, bool are_paths = false) {
  Found found;
  for (const Field& field : fields) {
    const std::string_view own = are_paths ? last_part(field.name) : std::string_view(field.name);
    for (const std::string_view name : names) {
      if (same_name(own, name)) found.push_back(&field);
    }
  }
  return found;
}

/// The same inside other fields. A dataset may also keep its generator's settings there, as in
/// `"difficulty": {"numbers": [4, 6], "target": [100, 999]}`, and those are ranges.
Found named_inside(Fields& row, std::initializer_list<std::string_view> names) {
  Found found = named(row.nested(), names, true);
  std::erase_if(found, [](const Field* field) {
    return is_among(last_part(std::string_view(field->name).substr(0, field->name.rfind('.'))), {"difficulty"});
  });
  return found;
}

/// The field of that name in the object that holds the hand, or else in the row itself.
const Field* beside(Fields& row, const Field& hand, const char* name) {
  const std::size_t dot = hand.name.rfind('.');
  const Field* field = dot != npos ? find_field(row.nested(), hand.name.substr(0, dot + 1) + name) : nullptr;
  return field != nullptr ? field : find_field(row.top, name);
}

bool has_value(const Found& fields) {
  return std::any_of(fields.begin(), fields.end(), [](const Field* field) { return !is_missing(field->value); });
}

/// Nothing unless it reads as two cards or more.
std::optional<std::string> hand_in(const Field& field, const FrontEnd& front_end) {
  try {
    std::string cards = hand_text({&field}, Points::decimal, front_end);
    return is_hand(cards) ? std::optional(std::move(cards)) : std::nullopt;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

/// `card1, card2, ...`, `n1, n2, ...`, `a, b, ...`, pandas' `0, 1, ...` and the like.
Found column_per_card(const Record& row) {
  std::vector<std::string> stems;
  for (const Field& field : row) {
    const std::string name = folded(field.name);
    stems.push_back(name.substr(0, name.find_last_not_of("0123456789") + 1));
  }
  for (const std::string_view stem : {"card", "cards", "number", "numbers", "num", "nums", "tile", "n", "c", "x"}) {
    Found found;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (stems[i] == stem) found.push_back(&row[i]);
    }
    // Beside "Number 1" and "Number 2", "Number" counts the rows.
    const auto is_bare = [&](const Field* field) { return same_name(field->name, stem); };
    if (!std::all_of(found.begin(), found.end(), is_bare)) std::erase_if(found, is_bare);
    // Whatever the order of the columns, card2 comes before card10.
    const auto place = [](const Field* field) {
      const std::string name = folded(field->name);
      return std::tuple(name.size(), name, field);
    };
    std::sort(found.begin(), found.end(), [&](const Field* a, const Field* b) { return place(a) < place(b); });
    if (found.size() > 1) return found;
  }
  Found lettered;
  for (char letter = 'a'; const Field* field = find_field(row, {&letter, 1}); ++letter) lettered.push_back(field);
  if (lettered.size() > 2) return lettered;
  Found numbered;
  while (const Field* field =
             numbered.size() <= tf::max_checked_cards ? find_field(row, std::to_string(numbered.size())) : nullptr)
    numbered.push_back(field);
  return numbered;
}

[[noreturn]] void refuse_both(const Fields& row, const Field& a, const Field& b, const char* what, const char* option) {
  throw BadInput("both \"" + a.name + "\" and \"" + b.name + "\" could be the " + what +
                 ", and they differ: rename one, or choose with " + spelled(option, row.front_end.spelling));
}

bool same_number(const Fields& row, const Value& a, const Value& b) {
  return row.front_end.are_equal(a, b) ||
         (is_numeral(a.content) && is_numeral(b.content) && exact_number(a.content) == exact_number(b.content));
}

}  // namespace

const Field& named_by_option(Fields& row, const std::string& path, const char* option) {
  const Found found = row.at(path);
  if (found.empty()) {
    throw BadInput("there is no field \"" + path + "\" for " + spelled(option, row.front_end.spelling) +
                   "; the row has " + row.unused_names());
  }
  for (std::size_t i = 1; i < found.size(); ++i) {
    if (!same_number(row, found[0]->value, found[i]->value)) refuse_both(row, *found[0], *found[i], "one", option);
  }
  return *found[0];
}

Found Columns::hand_fields(Fields& row) const {
  Found found;
  for (const std::string& name : cards) {
    const Found chosen = row.at(name);
    if (chosen.empty()) return {};
    found.insert(found.end(), chosen.begin(), chosen.end());
  }
  if (!found.empty()) return found;

  // Where datasets are mixed, each row has the others' fields too, but blank.
  Found blank;
  const auto is_filled = [&](Found fields) {
    found = std::move(fields);
    if (has_value(found)) return true;
    if (blank.empty()) blank = found;
    return false;
  };
  for (const std::string_view name : {"cards", "nums", "numbers"}) {
    if (is_filled(named(row.top, {name}))) return found;
  }
  // Beside a column for each card, "hand" or "puzzle" may be only a label, and "input" a prompt.
  const Field* label = first_of(row.top, {"hand", "hands", "puzzle", "puzzles", "input"});
  Found labelled = label != nullptr ? named(row.top, {label->name}) : Found{};
  if (label != nullptr && hand_in(*label, row.front_end)) return labelled;
  if (blank.empty() && is_filled(column_per_card(row.top))) return found;
  for (const Field* inner : named_inside(row, {"cards", "nums", "numbers", "puzzle"})) {
    if (is_filled({inner})) return found;
  }
  return blank.empty() ? labelled : blank;
}

void Columns::refuse_second_hand(Fields& row, const Field& hand, const std::string& its_cards) const {
  if (!cards.empty()) return;
  const auto compare = [&](const Field& other) {
    if (same_name(other.name, hand.name)) return;
    const std::optional<std::string> other_cards = hand_in(other, row.front_end);
    if (other_cards && are_different_hands(its_cards, *other_cards))
      refuse_both(row, hand, other, "hand", "cards-column");
  };
  for (const Field& field : row.top) {
    if (&field != &hand && is_among(field.name, {"cards", "nums", "numbers", "hand", "puzzle"})) compare(field);
  }
  for (const Field* field : named_inside(row, {"cards", "nums", "numbers", "puzzle"})) compare(*field);
}

const Field* Columns::target_field(Fields& row, const Field& hand) const {
  if (!target.empty()) return &named_by_option(row, target, "target-column");
  const std::initializer_list<std::string_view> names{"target", "goal", "targets", "targetnumber", "targetvalue"};
  const auto is_no_number = [](const Field* field) { return !is_numeral(field->value.content); };
  Found found = named(row.top, names);
  Found inner = named_inside(row, names);
  std::erase_if(inner, is_no_number);
  // Where the puzzle lies inside another field, the row's own "target" is often the reference answer.
  if (!inner.empty() || hand.name.find('.') != npos) std::erase_if(found, is_no_number);
  found.insert(found.end(), inner.begin(), inner.end());
  const Field* blank = found.empty() ? nullptr : found[0];
  std::erase_if(found, [](const Field* field) { return is_missing(field->value); });
  for (std::size_t i = 1; i < found.size(); ++i) {
    if (!same_number(row, found[0]->value, found[i]->value))
      refuse_both(row, *found[0], *found[i], "target", "target-column");
  }
  if (!found.empty()) return found[0];
  const Field* output = blank == nullptr ? find_field(row.top, "output") : nullptr;
  return output != nullptr && is_numeral(output->value.content) ? output : blank;
}

const Field* Columns::chosen_answer(Fields& row) const {
  return answer.empty() ? nullptr : &named_by_option(row, answer, "answer-column");
}

std::vector<std::string> Columns::usual_names() const {
  std::vector<std::string> names;
  if (cards.empty() || same_name(cards[0], "cards")) names.emplace_back("cards");
  if (target.empty() || same_name(target, "target")) names.emplace_back("target");
  if (answer.empty() || same_name(answer, "answer")) names.emplace_back("answer");
  return names;
}

const tf::Game* game_in(Fields& row, const Field& hand, Found& used) {
  const Field* field = beside(row, hand, "game");
  if (field == nullptr || field->value.type != Value::text) return nullptr;
  const auto choice = [&](const char* game) { return spelled("game", row.front_end.spelling, game); };

  // A "game" may also number the rows or name a dataset. But what begins like one of ours is a slip of the pen.
  const std::string name = folded(field->value.content);
  const auto* game = std::find_if(tf::games.begin(), tf::games.end(), [&](const tf::Game& each) {
    return name.starts_with(std::string_view(each.name).substr(0, 4));
  });
  if (game == tf::games.end() || name.find_first_of("0123456789") != npos) return nullptr;
  if (name != game->name) {
    throw BadInput("there is no game \"" + field->value.content + "\": choose the rules with " +
                   spelled("game", row.front_end.spelling));
  }
  // Only our own files call the hand "cards".
  if (name == "countdown" && !same_name(last_part(hand.name), "cards")) {
    throw BadInput(
        "the game \"countdown\" is ambiguous. In machine-learning datasets every number must be used: choose " +
        choice("classic") +
        ". On television numbers may be left out, and each step is a positive whole number: choose " +
        choice("countdown"));
  }
  used.push_back(field);
  return game;
}

std::string rules_in(Fields& row, const Field& hand, Found& used) {
  const Field* rules = beside(row, hand, "rules");
  // Our CSV has them here if the first row that it was made from had none.
  if (rules == nullptr && find_field(row.top, "other_fields") != nullptr) {
    if (const Found later = row.at("other_fields.rules"); !later.empty()) rules = later[0];
  }
  if (rules == nullptr || !is_rules_text(rules->value.content)) return "";
  const Field* game = beside(row, hand, "game");
  const auto is_named = [&](const tf::Game& each) { return same_name(game->value.content, each.name); };
  if (game == nullptr || std::none_of(tf::games.begin(), tf::games.end(), is_named)) return "";
  if (!same_name(last_part(hand.name), "cards")) return "";
  used.push_back(rules);
  return rules->value.content;
}

}  // namespace service
