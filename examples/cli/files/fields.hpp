// Finds the fields of a row by name, however they are spelled, and however deep they lie.
#pragma once

#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format.hpp"

namespace cli {

using tf::same_name;
using Found = std::vector<const Field*>;

/// Lower case, without spaces or punctuation: `Card 1` and `card_1` are one name.
std::string folded(std::string_view name);

const Field* find_field(const Record& row, std::string_view name);

/// Null, white space, or the NaN that pandas writes for a missing value.
inline bool is_missing(const Value& value) {
  return value.is_blank() || (value.type == Value::json && value.content == "NaN");
}

/// The members or items of a value, which may be JSON or text that holds some. Nothing if it has none.
std::optional<Record> parts_of(const Value& value);

/// A row, with what has been unpacked of it. What it finds lives as long as it does.
class Fields {
 public:
  explicit Fields(const Record& row) : top(row) {}

  /// The fields inside objects, named by their paths, as in `reward_model.ground_truth.target`.
  const Record& nested();
  /// The fields with that name or path. In a list, a number picks an item, and a name applies to each.
  Found at(std::string_view path);

  const Record& top;

 private:
  std::optional<Record> nested_;
  std::list<Field> followed_;
};

}  // namespace cli
