#include "responses.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "json.hpp"
#include "numbers.hpp"
#include "service/spreadsheet.hpp"

namespace cli {
namespace {

const Field* first_of(const Record& row, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const Field* field = find_field(row, name)) return field;
  }
  return nullptr;
}

bool is_list_of_texts(const Value& value) {
  return value.content.starts_with("[\"") || value.content.starts_with("[{") || value.content.starts_with("[[\"") ||
         value.content.starts_with("[[{");
}

/// `answer`, `Pupil answer` or `model_outputs`, but not `Correct answer`, nor an `output` that is the target.
bool may_be_answer(const Field& field, const Record& row, bool even_a_numeral) {
  constexpr std::array<std::string_view, 5> endings{"answer", "response", "completion", "prediction", "output"};
  constexpr std::array<std::string_view, 9> keys{"correct", "right",  "true",   "expected", "ref",
                                                 "gold",    "ground", "target", "input"};
  if (field.name.size() < 6) return false;
  std::string name = folded(field.name);
  if (name.ends_with('s') &&
      (is_list_of_texts(field.value) || field.value.content.starts_with("['") || field.value.content == "[]"))
    name.pop_back();
  if (name == "answer" || name == "completion" || name == "response" || name == "expression") return true;
  if (std::none_of(endings.begin(), endings.end(), [&](std::string_view word) { return name.ends_with(word); }) ||
      std::any_of(keys.begin(), keys.end(), [&](std::string_view word) { return name.starts_with(word); }))
    return false;
  const bool is_text = is_missing(field.value) || is_list_of_texts(field.value) ||
                       (field.value.type == Value::text && (even_a_numeral || !is_numeral(field.value.content)));
  // A whole response is never the key, so beside one an "extracted answer" raises no doubt.
  return is_text && first_of(row, {"completion", "response", "completions", "responses"}) == nullptr;
}

/// Whether a row that `solve` or `generate` wrote says that there is no solution.
bool says_unsolvable(const Record& row) {
  const Field* complete = find_field(row, "complete");
  const Field* difficulty = find_field(row, "difficulty");
  if (complete != nullptr) return complete->value.content == "true" && find_field(row, "count") != nullptr;
  return difficulty != nullptr && difficulty->value.is_blank() && find_field(row, "simplest") != nullptr;
}

const Field* likely_answer(const Record& row, const Found& used, bool even_a_numeral) {
  const Field* field = nullptr;
  for (const Field& other : row) {
    if (!may_be_answer(other, row, even_a_numeral) || std::count(used.begin(), used.end(), &other) > 0) continue;
    // One is likely the model answer, and grading that would give full marks.
    if (field != nullptr && field->value.content != other.value.content) {
      throw BadInput("both \"" + field->name + "\" and \"" + other.name +
                     "\" could be the answer: choose with --answer-column");
    }
    field = &other;
  }
  return field;
}

[[noreturn]] void refuse_shape(const Field& field, const std::string& fault) {
  throw BadInput("the answer in \"" + field.name + "\" " + fault);
}

/// A message's content is text, or a list of parts.
std::string content_of(const Record& message) {
  const Field* content = first_of(message, {"content", "value", "text"});
  if (content == nullptr || !is_json(content->value, '[')) return content == nullptr ? "" : content->value.content;
  std::string text;
  for (const Field& part : parts_of(content->value).value_or(Record{})) {
    text += part.value.type == Value::text ? part.value.content
                                           : service::at(parts_of(part.value).value_or(Record{}), "text").content;
  }
  return text;
}

/// The last assistant turn. Nothing if these are not chat messages.
std::optional<std::string> last_turn(const Record& messages, const Field& field) {
  for (auto each = messages.rbegin(); each != messages.rend(); ++each) {
    const Record message = is_json(each->value, '{') ? parts_of(each->value).value_or(Record{}) : Record{};
    const Field* role = first_of(message, {"role", "from"});
    if (role == nullptr) return std::nullopt;
    const std::string name = folded(role->value.content);
    if (name == "assistant" || name == "model" || name == "gpt") return content_of(message);
  }
  refuse_shape(field, messages.empty() ? "is an empty list" : "has no turn by the assistant");
}

void gather(const Value& value, int depth, Responses& found) {
  const Field& field = *found.field;
  if (value.content.starts_with("['") || value.content.starts_with("[{'"))
    refuse_shape(field, "is a list as Python prints it: save the file as JSON");
  // Text that is a JSON object is a response in a wrapper, but a list in a cell is a list.
  const bool has_parts = is_json(value, '{') || is_json(value, '[') || (depth == 0 && is_list_of_texts(value));
  const std::optional<Record> parts = has_parts ? parts_of(value) : std::nullopt;
  if (!parts)
    return found.texts.push_back(std::string(is_missing(value) ? "" : service::without_apostrophe(value.content)));

  const bool is_object = value.content.starts_with('{');
  if (std::optional<std::string> turn = last_turn(is_object ? Record{{"", value}} : *parts, field))
    return found.texts.push_back(std::move(*turn));
  if (is_object || depth > 2)
    refuse_shape(field, "is not text: name a part of it, as in --answer-column " + field.name + ".text");
  if (std::any_of(parts->begin(), parts->end(),
                  [](const Field& item) { return item.value.type == Value::json && is_numeral(item.value.content); }))
    refuse_shape(field, "is a list of numbers, not text");
  found.is_list = true;
  for (const Field& item : *parts) gather(item.value, depth + 1, found);
}

}  // namespace

Responses responses_in(const Record& row, const Field* chosen, const Found& used) {
  Responses found;
  found.field = chosen != nullptr ? chosen : likely_answer(row, used, false);
  if (found.field == nullptr) found.field = first_of(row, {"messages", "conversation", "conversations"});
  if (found.field == nullptr) found.field = likely_answer(row, used, true);
  if (found.field == nullptr) {
    found.field = first_of(row, {"simplest", "solution"});
    found.is_own_key = true;
    if (found.field == nullptr) return found;
  }
  if ((found.is_own_key || found.field->name == "simplest") && found.field->value.is_blank() && says_unsolvable(row)) {
    found.texts.emplace_back("no solution");
  } else {
    gather(found.field->value, 0, found);
  }
  return found;
}

}  // namespace cli
