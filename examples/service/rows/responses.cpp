#include "responses.hpp"

#include <algorithm>
#include <array>

#include "../spreadsheet.hpp"
#include "numbers.hpp"

namespace service {
namespace {

/// As JSON, or as a list that is one already.
bool is_list_of_texts(const Value& value) {
  if (value.type == Value::list) return value.size == 0 || !is_numeral(value.item(0).content);
  const std::size_t first = value.content.find_first_not_of("[ \r\n");
  return value.content.starts_with('[') && first != npos &&
         std::string_view("\"{]n").find(value.content[first]) != npos;
}

/// `answer`, `Pupil answer` or `model_outputs`, but not `Correct answer`, nor an `output` that is the target.
bool may_be_answer(const Field& field, const Record& row, bool even_a_numeral) {
  constexpr std::array<std::string_view, 5> endings{"answer", "response", "completion", "prediction", "output"};
  constexpr std::array<std::string_view, 9> keys{"correct", "right",  "true",   "expected", "ref",
                                                 "gold",    "ground", "target", "input"};
  if (field.name.size() < 6) return false;
  const Value& value = field.value;
  std::string name = folded(field.name);
  if (name.ends_with('s') && (is_list_of_texts(value) || is_printed_list(value))) name.pop_back();
  if (name == "completion" || name == "response") return true;
  const auto is_ending = [&](std::string_view word) { return name.ends_with(word); };
  const auto is_start = [&](std::string_view word) { return name.starts_with(word); };
  if (name != "expression" &&
      (std::none_of(endings.begin(), endings.end(), is_ending) || std::any_of(keys.begin(), keys.end(), is_start)))
    return false;
  // A whole response is never the key, so it wins over an "answer" or an "extracted answer".
  if (first_of(row, {"completion", "response"}) != nullptr) return false;
  if (const Field* several = first_of(row, {"completions", "responses"});
      several && !is_numeral(several->value.content))
    return false;
  return name == "answer" || name == "expression" || is_missing(value) || is_list_of_texts(value) || is_object(value) ||
         (value.type == Value::text && (even_a_numeral || !is_numeral(value.content)));
}

/// Whether a row that `solve` or `generate` wrote says that there is no solution.
bool says_unsolvable(const Record& row) {
  const Field* complete = find_field(row, "complete");
  const Field* difficulty = find_field(row, "difficulty");
  if (complete != nullptr) return complete->value.content == "true" && find_field(row, "count") != nullptr;
  return difficulty != nullptr && is_missing(difficulty->value) && find_field(row, "simplest") != nullptr;
}

const Field* likely_answer(const Fields& row, const Found& used, bool even_a_numeral) {
  const Field* field = nullptr;
  for (const Field& other : row.top) {
    if (!may_be_answer(other, row.top, even_a_numeral) || std::count(used.begin(), used.end(), &other) > 0) continue;
    // One is likely the model answer, and grading that would give full marks.
    if (field != nullptr && !row.front_end.are_equal(field->value, other.value)) {
      throw BadInput("both \"" + field->name + "\" and \"" + other.name + "\" could be the answer: choose with " +
                     spelled("answer-column", row.front_end.spelling));
    }
    field = &other;
  }
  return field;
}

/// The solution that came with the puzzle. A field `steps` may also count something.
const Field* own_key(const Record& row) {
  if (const Field* key = first_of(row, {"simplest", "solution"})) return key;
  const Field* steps = find_field(row, "steps");
  return steps != nullptr && (is_list_of_texts(steps->value) || steps->value.content.find('=') != npos) ? steps
                                                                                                        : nullptr;
}

/// A cell of a table can hold a list only as text. But any other text is a response, whatever it looks like.
Samples samples_in_cell(const Field& field, const Fields& row) {
  const FrontEnd& front_end = row.front_end;
  // A path such as `outputs.text` has found only the texts, and each has other fields beside it.
  if (field.value.type == Value::list && find_field(row.top, field.name) == nullptr) {
    const std::string_view path = field.name;
    const std::size_t dot = path.find('.');
    return samples_in(*find_field(row.top, path.substr(0, dot)), front_end, path.substr(dot + 1));
  }
  if (field.value.type != Value::text) return samples_in(field, front_end);
  if (is_list_of_texts(field.value)) {
    try {
      return samples_in({field.name, {Value::json, field.value.content}}, front_end);
    } catch (const BadInput&) {  // It only began like one.
    }
  }
  return {{Sample{std::string(without_apostrophe(field.value.content))}}};
}

}  // namespace

Responses responses_in(const Fields& row, const Field* chosen, const Found& used) {
  const Field* field = chosen != nullptr ? chosen : likely_answer(row, used, false);
  if (field == nullptr) field = first_of(row.top, {"messages", "conversation", "conversations", "choices", "resps"});
  if (field == nullptr) field = likely_answer(row, used, true);
  const bool is_own_key = field == nullptr;
  if (is_own_key) field = own_key(row.top);
  if (field == nullptr) return {};
  if ((is_own_key || field->name == "simplest") && is_missing(field->value) && says_unsolvable(row.top))
    return {{{Sample{"no solution"}}}, field, is_own_key};
  return {samples_in_cell(*field, row), field, is_own_key};
}

}  // namespace service
