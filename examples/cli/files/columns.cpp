#include "columns.hpp"

#include <algorithm>
#include <initializer_list>

#include "json.hpp"
#include "service/service.hpp"

namespace cli {
namespace {

/// The fields with the first of these names that any has. Of a path, only the last part counts.
Found first_named(const Record& row, std::initializer_list<std::string_view> names, bool are_paths = false,
                  bool just_first = true) {
  Found found;
  for (const std::string_view name : names) {
    for (const Field& field : row) {
      if (same_name(std::string_view(field.name).substr(are_paths ? field.name.rfind('.') + 1 : 0), name))
        found.push_back(&field);
    }
    if (just_first && !found.empty()) break;
  }
  return found;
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

/// The first of fields that must agree.
const Field* agreed(const Found& fields, const char* what, const char* option,
                    bool (*same)(const Value&, const Value&)) {
  for (const Field* other : fields) {
    if (!same(fields[0]->value, other->value))
      throw BadInput("both \"" + fields[0]->name + "\" and \"" + other->name + "\" could be the " + what +
                     ", and they differ: rename one, or choose with " + option);
  }
  return fields.empty() ? nullptr : fields[0];
}

bool same_text(const Value& a, const Value& b) { return a.content == b.content; }
bool same_number(const Value& a, const Value& b) {
  return same_text(a, b) || (is_numeral(a.content) && is_numeral(b.content) &&
                             service::exact_number(a.content) == service::exact_number(b.content));
}

Found named_by_option(Fields& row, const std::string& path) {
  Found found = row.at(path);
  if (found.empty()) throw BadInput("there is no field \"" + path + "\"; the row has " + unused_names(row));
  return found;
}

}  // namespace

Found Columns::hand_fields(Fields& row) const {
  Found found;
  for (const std::string& name : cards) {
    const Found named = row.at(name);
    if (named.empty()) return {};
    found.insert(found.end(), named.begin(), named.end());
  }
  if (found.empty()) found = first_named(row.top, {"cards", "nums", "numbers"});
  if (!found.empty()) return found;
  // Beside a column for each card, "hand" or "puzzle" may be only a label, and "input" a prompt.
  Found labelled = first_named(row.top, {"hand", "hands", "puzzle", "puzzles", "input"});
  if (!labelled.empty() && is_hand(labelled[0]->value.content)) return labelled;
  found = column_per_card(row.top);
  if (!found.empty()) return found;
  const Field* inner = agreed(first_named(row.nested(), {"cards", "nums", "numbers", "puzzle"}, true), "hand",
                              "--cards-column", same_text);
  return inner != nullptr ? Found{inner} : labelled;
}

const Field* Columns::target_field(Fields& row) const {
  const auto named = [](const Record& fields, bool are_paths) {
    return first_named(fields, {"target", "goal", "targets", "targetnumber", "targetvalue"}, are_paths, false);
  };
  Found found = target.empty() ? named(row.top, false) : named_by_option(row, target);
  if (target.empty()) {
    Found inner = named(row.nested(), true);
    std::erase_if(inner, [](const Field* field) { return !is_numeral(field->value.content); });
    // Beside a hand that has its own target, the row's "target" is often the reference answer.
    if (!inner.empty()) std::erase_if(found, [](const Field* field) { return !is_numeral(field->value.content); });
    found.insert(found.end(), inner.begin(), inner.end());
  }
  const Field* blank = found.empty() ? nullptr : found[0];
  std::erase_if(found, [](const Field* field) { return is_missing(field->value); });
  if (!found.empty()) return agreed(found, "target", "--target-column", same_number);
  const Field* output = blank == nullptr ? find_field(row.top, "output") : nullptr;
  return output != nullptr && is_numeral(output->value.content) ? output : blank;
}

const Field* Columns::chosen_answer(Fields& row) const {
  return answer.empty() ? nullptr : agreed(named_by_option(row, answer), "answer", "--answer-column", same_text);
}

std::vector<std::string> Columns::usual_names() const {
  std::vector<std::string> names;
  if (cards.empty() || same_name(cards[0], "cards")) names.emplace_back("cards");
  if (target.empty() || same_name(target, "target")) names.emplace_back("target");
  if (answer.empty() || same_name(answer, "answer")) names.emplace_back("answer");
  return names;
}

std::string hand_text(const Found& fields, Points points) {
  std::vector<std::string> items;
  const auto add = [&](const Field& field) {
    if (!is_missing(field.value)) items.push_back(cleaned(field.value.content, points));
  };
  const Value& first = fields[0]->value;
  const bool has_texts = fields.size() == 1 && first.content.starts_with('[') && first.content.find('"') != npos;
  if (const std::optional<Record> list = has_texts ? parts_of(first) : std::nullopt) {
    for (const Field& item : *list)
      items.push_back(cleaned(item.value.is_blank() ? "null" : item.value.content, points));
  } else {
    for (const Field* field : fields) add(*field);
  }
  return hand_of(items);
}

std::string unused_names(Fields& row, const Found& used) {
  std::string names;
  const auto add = [&](const Field& field) {
    if (std::none_of(used.begin(), used.end(), [&](const Field* other) { return same_name(other->name, field.name); }))
      names += (names.empty() ? "\"" : ", \"") + field.name + '"';
  };
  for (const Field& field : row.top) {
    if (field.name.find('.') == npos && !is_json(field.value, '{')) add(field);
  }
  for (const Field& field : row.nested()) add(field);
  return names;
}

}  // namespace cli
