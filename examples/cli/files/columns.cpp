#include "columns.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <twentyfour/parse.hpp>

namespace cli {
namespace {

using Found = std::vector<const Field*>;

bool is_ignored(char c) { return c == ' ' || c == '_' || c == '-' || c == '#' || c == ':' || c == '\t'; }
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

Found all_named(const Record& row, std::string_view name) {
  Found found;
  for (const Field& field : row) {
    if (is_named(field.name, name)) found.push_back(&field);
  }
  return found;
}

Found first_named(const Record& row, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (Found found = all_named(row, name); !found.empty()) return found;
  }
  return {};
}

/// `card1, card2, ...`, `n1, n2, ...`, `a, b, ...` and the like.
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
    const auto is_bare = [&](const Field* field) { return is_named(field->name, stem); };
    if (!std::all_of(found.begin(), found.end(), is_bare)) std::erase_if(found, is_bare);
    if (found.size() > 1) return found;
  }
  Found lettered;
  for (char letter = 'a'; const Field* field = find_field(row, {&letter, 1}); ++letter) lettered.push_back(field);
  return lettered.size() > 2 ? lettered : Found{};
}

const Field& named_by_option(const Record& row, const std::string& name) {
  const Field* field = find_field(row, folded(name));
  if (field == nullptr) throw BadInput("there is no field \"" + name + '"');
  return *field;
}

/// Looser than what can be read, so that a garbled target is an error and not the default.
bool is_numeral(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" -+"), text.size()));
  const std::size_t end = std::min(text.find_first_not_of("0123456789.,/ "), text.size());
  return end > 0 && (end == text.size() || lower(text[end]) == 'e') && std::count(text.begin(), text.end(), '/') < 2;
}

/// Whether `sign` may group the thousands of a number in `text`.
bool may_group(const std::string& text, char sign) {
  for (std::size_t at = text.find(sign, 1); at != std::string::npos; at = text.find(sign, at + 1)) {
    const bool after_zero = text[at - 1] == '0' && (at == 1 || text[at - 2] < '0');
    if (!after_zero && std::min(text.find_first_not_of("0123456789", at + 1), text.size()) == at + 4) return true;
  }
  return false;
}

const std::string& numbers_in(const Field& field, bool points_may_group) {
  const std::string& text = field.value.content;
  if (points_may_group && may_group(text, '.'))
    throw BadInput('"' + text + "\" is ambiguous in a file with semicolons: write 1250 or 5/4");
  return text;
}

bool ends_in(std::string_view typed, std::string_view word) {
  for (; !typed.empty() && !word.empty(); typed.remove_suffix(1)) {
    if (lower(typed.back()) == word.back()) {
      word.remove_suffix(1);
    } else if (!is_ignored(typed.back())) {
      return false;
    }
  }
  return word.empty();
}

/// `answer`, `Pupil answer` or `model_output`, but not `Correct answer`, nor an `output` that is the target.
bool may_be_answer(const Field& field, const Record& row) {
  constexpr std::array<std::string_view, 5> endings{"answer", "response", "completion", "prediction", "output"};
  constexpr std::array<std::string_view, 9> keys{"correct", "right",  "true",   "expected", "ref",
                                                 "gold",    "ground", "target", "input"};
  if (std::none_of(endings.begin(), endings.end(), [&](std::string_view word) { return ends_in(field.name, word); }))
    return is_named(field.name, "expression");
  const std::string name = folded(field.name);
  if (name == "answer" || name == "completion" || name == "response") return true;
  if (std::any_of(keys.begin(), keys.end(), [&](std::string_view word) { return name.starts_with(word); }))
    return false;
  const bool is_text = field.value.is_blank() || (field.value.type == Value::text && !is_numeral(field.value.content));
  // A whole response is never the key, so beside one an "extracted answer" raises no doubt.
  return is_text && first_named(row, {"completion", "response"}).empty();
}

/// Whether a row that `solve` or `generate` wrote says that there is no solution.
bool says_unsolvable(const Record& row) {
  const Field* complete = find_field(row, "complete");
  const Field* difficulty = find_field(row, "difficulty");
  if (complete != nullptr) return complete->value.content == "true" && find_field(row, "count") != nullptr;
  return difficulty != nullptr && difficulty->value.is_blank() && find_field(row, "simplest") != nullptr;
}

const Field* likely_answer(const Record& row) {
  const Field* field = nullptr;
  for (const Field& other : row) {
    if (!may_be_answer(other, row)) continue;
    // One is likely the model answer, and grading that would give full marks.
    if (field != nullptr && field->value.content != other.value.content) {
      throw BadInput("both \"" + field->name + "\" and \"" + other.name +
                     "\" could be the answer: choose with --answer-column");
    }
    field = &other;
  }
  return field;
}

}  // namespace

bool is_hand(std::string_view text) {
  try {
    return twentyfour::parse_hand(text).size() > 1;
  } catch (const twentyfour::InvalidPuzzle&) {
    return false;
  }
}

std::string folded(std::string_view name) {
  std::string plain;
  for (const char c : name) {
    if (!is_ignored(c)) plain += lower(c);
  }
  return plain;
}

bool is_named(std::string_view typed, std::string_view name) {
  std::size_t at = 0;
  for (const char c : typed) {
    if (!is_ignored(c) && (at == name.size() || name[at++] != lower(c))) return false;
  }
  return at == name.size();
}

const Field* find_field(const Record& row, std::string_view name) {
  const auto found =
      std::find_if(row.begin(), row.end(), [&](const Field& field) { return is_named(field.name, name); });
  return found == row.end() ? nullptr : &*found;
}

Found Columns::hand_fields(const Record& row) const {
  Found found;
  for (const std::string& name : cards) {
    const Found named = all_named(row, folded(name));
    if (named.empty()) return {};
    found.insert(found.end(), named.begin(), named.end());
  }
  if (found.empty()) found = first_named(row, {"cards", "nums", "numbers"});
  if (!found.empty()) return found;
  // Beside a column for each card, "hand" or "puzzle" may be only a label.
  found = first_named(row, {"hand", "hands", "puzzle", "puzzles", "input"});
  const Found per_card = column_per_card(row);
  return per_card.empty() || (!found.empty() && is_hand(found[0]->value.content)) ? found : per_card;
}

std::vector<std::string> Columns::usual_names() const {
  std::vector<std::string> names;
  if (cards.empty() || is_named(cards[0], "cards")) names.emplace_back("cards");
  if (target.empty() || is_named(target, "target")) names.emplace_back("target");
  if (answer.empty() || is_named(answer, "answer")) names.emplace_back("answer");
  return names;
}

std::string Columns::hand_text(const Record& row) const {
  const Found fields = hand_fields(row);
  if (fields.empty()) throw BadInput("no field holds the hand: call it \"cards\", or name it with --cards-column");
  std::string text;
  for (const Field* field : fields) {
    if (field->value.is_blank()) continue;
    std::string cell = numbers_in(*field, points_may_group);
    // Where each card has its own column, the comma in 0,5 does not separate two.
    if (fields.size() > 1 && is_numeral(cell) && !may_group(cell, ','))
      std::replace(cell.begin(), cell.end(), ',', '.');
    (text += text.empty() ? "" : " ") += cell;
  }
  return text;
}

std::optional<std::string> Columns::target_text(const Record& row) const {
  const Found named = target.empty() ? first_named(row, {"target", "goal", "targets", "targetnumber", "targetvalue"})
                                     : Found{&named_by_option(row, target)};
  const Field* field = named.empty() ? find_field(row, "output") : named[0];
  if (field == nullptr || (named.empty() && !is_numeral(field->value.content))) return std::nullopt;
  return field->value.is_blank() ? std::nullopt : std::optional(numbers_in(*field, points_may_group));
}

std::string Columns::answer_text(const Record& row) const {
  const Field* field = answer.empty() ? likely_answer(row) : &named_by_option(row, answer);
  if (field == nullptr) {
    const Found solutions = first_named(row, {"simplest", "solution"});
    if (solutions.empty())
      throw BadInput("no field holds the answer: call it \"answer\", or name it with --answer-column");
    field = solutions[0];
    if (field->value.is_blank() && says_unsolvable(row)) return "no solution";
  }
  const Value& value = field->value;
  if (value.type == Value::json && (value.content.starts_with('[') || value.content.starts_with('{'))) {
    throw BadInput("the answer in \"" + field->name + "\" is not text");
  }
  return value.is_blank() ? "" : value.content;
}

}  // namespace cli
