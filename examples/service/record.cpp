#include "record.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "rounding.hpp"

namespace service {

const Value& at(const Record& record, std::string_view name) {
  static const Value missing;
  for (const Field& field : record) {
    if (field.name == name) return field.value;
  }
  return missing;
}

void put(Record& record, std::string_view name, Value&& value) {
  // Converting this builds the field in its place. Filling in an empty one takes twice as long.
  struct Parts {
    std::string_view name;
    Value& value;
    explicit operator Field() const { return {std::string(name), std::move(value)}; }
  };
  record.emplace_back(Parts{name, value});
}

const Value& Value::operator[](std::string_view name) const { return members ? at(*members, name) : at({}, name); }

std::string to_string(const Value& value) {
  if (value.type != Value::list) return value.content;
  std::string joined;
  for (std::size_t i = 0; i < value.size; ++i) (joined += i > 0 ? value.content : "") += to_string(value.item(i));
  return joined;
}

Value decimal(double value, int places) {
  const UsualRounding rounding;
  std::array<char, 32> printed{};
  std::snprintf(printed.data(), printed.size(), "%.*f", places, value);
  std::replace(printed.begin(), printed.end(), ',', '.');  // A host program may have set a locale.
  return {Value::decimal, printed.data()};
}

Value object(Record members) { return {.type = Value::object, .members = shared(std::move(members))}; }

Value texts(std::vector<std::string> items, const char* separator) {
  return list(shared(std::move(items)), text, separator);
}

}  // namespace service
