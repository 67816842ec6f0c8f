// Finds the fields of a row by name, however they are spelled, and however deep they lie.
//
// A row is a `Record`. A front end hands over text as `Value::text`, and a number, or anything else that is no
// container, as `Value::json`. A container is a `Value::list` or a `Value::object`, or JSON that is not yet parsed.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../request.hpp"
#include "../wording.hpp"

namespace service {

using tf::same_name;
using Found = std::vector<const Field*>;

inline constexpr std::size_t npos = std::string_view::npos;

/// All that the reader of rows needs from the command line or from Python.
struct FrontEnd {
  /// The members of an object, or the items of an array with no names. Nothing if the text is not JSON.
  std::optional<Record> (*parse_json)(const std::string& text);
  Spelling spelling;

  /// The members or items of a value, which may also be text that holds JSON. Nothing if it has none.
  [[nodiscard]] std::optional<Record> parts_of(const Value& value) const;
  [[nodiscard]] bool are_equal(const Value& a, const Value& b) const;
};

/// Lower case, without spaces or punctuation: `Card 1` and `card_1` are one name.
std::string folded(std::string_view name);

const Field* find_field(const Record& row, std::string_view name);
/// The field with the first of these names that any has, or null.
const Field* first_of(const Record& row, std::initializer_list<std::string_view> names);
bool is_among(std::string_view name, std::initializer_list<std::string_view> names);

/// Null, white space, or the NaN that pandas writes for a missing value.
inline bool is_missing(const Value& value) {
  return value.is_blank() || (value.type == Value::json && value.content == "NaN");
}
inline bool is_list(const Value& value) {
  return value.type == Value::list || (value.type == Value::json && value.content.starts_with('['));
}
inline bool is_object(const Value& value) {
  return value.type == Value::object || (value.type == Value::json && value.content.starts_with('{'));
}

/// A row, with what has been unpacked of it. What it finds lives as long as it does.
class Fields {
 public:
  Fields(const Record& row, const FrontEnd& given) : top(row), front_end(given) {}

  /// The fields inside objects, named by their paths, as in `reward_model.ground_truth.target`.
  const Record& nested();
  /// The fields with that name or path. In a list, a number picks an item, and a name applies to each.
  Found at(std::string_view path);
  /// `"id", "meta.goal"`: those that are not among `used`.
  std::string unused_names(const Found& used = {});

  const Record& top;
  const FrontEnd& front_end;

 private:
  void flatten(const std::string& path, const Value& value, int depth);
  [[nodiscard]] std::optional<Value> follow(const Value& value, std::string_view path, int lists_left) const;

  std::optional<Record> nested_;
  std::list<Field> followed_;
};

}  // namespace service
