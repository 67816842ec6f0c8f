#include "fields.hpp"

#include <algorithm>
#include <utility>

#include "json.hpp"

namespace cli {
namespace {

constexpr int deepest = 4;  // Each level is parsed again.

void flatten(const Field& field, int depth, Record& leaves) {
  const std::optional<Record> members =
      depth < deepest && field.value.content.starts_with('{') ? parts_of(field.value) : std::nullopt;
  if (!members && field.name.find('.') != npos) leaves.push_back(field);
  for (const Field& member : members.value_or(Record{}))
    flatten({field.name + '.' + member.name, member.value}, depth + 1, leaves);
}

std::optional<Value> follow(const Value& value, std::string_view path, int lists_left = deepest) {
  if (path.empty()) return value;
  const std::optional<Record> parts = parts_of(value);
  if (!parts) return std::nullopt;
  const std::string_view name = path.substr(0, path.find('.'));
  const std::string_view rest = path.substr(std::min(name.size() + 1, path.size()));
  if (value.content.starts_with('{')) {
    const Field* member = find_field(*parts, name);
    return member != nullptr ? follow(member->value, rest) : std::nullopt;
  }
  std::string list = "[";
  for (std::size_t i = 0; i < parts->size(); ++i) {
    if (name == std::to_string(i)) return follow((*parts)[i].value, rest);
  }
  for (const Field& item : *parts) {
    const std::optional<Value> found = lists_left > 0 ? follow(item.value, path, lists_left - 1) : std::nullopt;
    if (!found) return std::nullopt;
    append_json(list.size() > 1 ? list += ',' : list, *found);
  }
  return Value{Value::json, list + ']'};
}

}  // namespace

std::string folded(std::string_view name) {
  std::string plain;
  for (const char c : name) {
    if (c >= 'a' || !same_name({&c, 1}, "")) plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return plain;
}

const Field* find_field(const Record& row, std::string_view name) {
  const auto found =
      std::find_if(row.begin(), row.end(), [&](const Field& field) { return same_name(field.name, name); });
  return found == row.end() ? nullptr : &*found;
}

std::optional<Record> parts_of(const Value& value) {
  if (!value.content.starts_with('{') && !value.content.starts_with('[')) return std::nullopt;
  try {
    Record parts;
    parts.reserve(4);
    parse_json(value.content, parts);
    return parts;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

const Record& Fields::nested() {
  if (nested_) return *nested_;
  nested_.emplace();
  for (const Field& field : top) flatten(field, 0, *nested_);
  return *nested_;
}

Found Fields::at(std::string_view path) {
  Found found;
  for (const Field& field : top) {
    if (same_name(field.name, path)) found.push_back(&field);
  }
  const std::size_t dot = path.find('.');
  const Field* holder = found.empty() && dot != npos ? find_field(top, path.substr(0, dot)) : nullptr;
  if (std::optional<Value> value = holder != nullptr ? follow(holder->value, path.substr(dot + 1)) : std::nullopt) {
    found.push_back(&followed_.emplace_back(Field{std::string(path), std::move(*value)}));
  }
  return found;
}

}  // namespace cli
