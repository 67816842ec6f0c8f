#include "fields.hpp"

#include <algorithm>
#include <utility>

namespace service {
namespace {

constexpr int deepest = 4;  // Each level is parsed again.

/// Text may hold one too, as a cell of a table must.
bool may_be_object(const Value& value) { return value.type == Value::object || value.content.starts_with('{'); }

bool are_equal_within(const FrontEnd& front_end, const Value& a, const Value& b, int depth) {
  const auto is_spelled = [](const Value& value) { return value.type != Value::list && value.type != Value::object; };
  if (is_spelled(a) && is_spelled(b)) return a.content == b.content;
  const std::optional<Record> first = front_end.parts_of(a);
  const std::optional<Record> second = front_end.parts_of(b);
  return depth > 0 && first && second &&
         std::equal(first->begin(), first->end(), second->begin(), second->end(), [&](const Field& x, const Field& y) {
           return x.name == y.name && are_equal_within(front_end, x.value, y.value, depth - 1);
         });
}

}  // namespace

std::optional<Record> FrontEnd::parts_of(const Value& value) const {
  if (value.type == Value::object) return *value.members;
  if (value.type != Value::list)
    return value.content.starts_with('{') || value.content.starts_with('[') ? parse_json(value.content) : std::nullopt;
  Record items;
  items.reserve(value.size);
  for (std::size_t i = 0; i < value.size; ++i) items.push_back({"", value.item(i)});
  return items;
}

bool FrontEnd::are_equal(const Value& a, const Value& b) const { return are_equal_within(*this, a, b, 2 * deepest); }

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

const Field* first_of(const Record& row, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const Field* field = find_field(row, name)) return field;
  }
  return nullptr;
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::any_of(names.begin(), names.end(), [&](std::string_view other) { return same_name(name, other); });
}

const Record& Fields::nested() {
  if (nested_) return *nested_;
  nested_.emplace();
  for (const Field& field : top) flatten(field.name, field.value, 0);
  return *nested_;
}

void Fields::flatten(const std::string& path, const Value& value, int depth) {
  const std::optional<Record> members =
      depth < deepest && may_be_object(value) ? front_end.parts_of(value) : std::nullopt;
  if (!members) {
    if (path.find('.') != npos) nested_->push_back({path, value});
    return;
  }
  for (const Field& member : *members) flatten(path + '.' + member.name, member.value, depth + 1);
}

Found Fields::at(std::string_view path) {
  Found found;
  for (const Field& field : top) {
    if (same_name(field.name, path)) found.push_back(&field);
  }
  const std::size_t dot = path.find('.');
  const Field* holder = found.empty() && dot != npos ? find_field(top, path.substr(0, dot)) : nullptr;
  if (auto value = holder != nullptr ? follow(holder->value, path.substr(dot + 1), deepest) : std::nullopt)
    found.push_back(&followed_.emplace_back(Field{std::string(path), std::move(*value)}));
  return found;
}

std::optional<Value> Fields::follow(const Value& value, std::string_view path, int lists_left) const {
  if (path.empty()) return value;
  const std::optional<Record> parts = front_end.parts_of(value);
  if (!parts) return std::nullopt;
  const std::string_view name = path.substr(0, path.find('.'));
  const std::string_view rest = path.substr(std::min(name.size() + 1, path.size()));
  if (may_be_object(value)) {
    const Field* member = find_field(*parts, name);
    return member != nullptr ? follow(member->value, rest, deepest) : std::nullopt;
  }
  for (std::size_t i = 0; i < parts->size(); ++i) {
    if (name == std::to_string(i)) return follow((*parts)[i].value, rest, deepest);
  }
  std::vector<Value> of_each;
  for (const Field& item : *parts) {
    std::optional<Value> found = lists_left > 0 ? follow(item.value, path, lists_left - 1) : std::nullopt;
    if (!found) return std::nullopt;
    of_each.push_back(std::move(*found));
  }
  return list(shared(std::move(of_each)), [](const Value& each) { return each; });
}

std::string Fields::unused_names(const Found& used) {
  std::string names;
  const auto add = [&](const Field& field) {
    if (std::none_of(used.begin(), used.end(), [&](const Field* other) { return same_name(other->name, field.name); }))
      names += (names.empty() ? "\"" : ", \"") + field.name + '"';
  };
  for (const Field& field : top) {
    if (field.name.find('.') == npos && !is_object(field.value)) add(field);
  }
  for (const Field& field : nested()) add(field);
  return names;
}

}  // namespace service
