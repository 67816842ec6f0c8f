// What the service answers with: named values that any front end can turn into JSON, CSV, JavaScript or Python.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace service {

struct Field;
using Record = std::vector<Field>;

struct Value {
  enum Type : std::uint8_t {
    null,
    boolean,
    number,   // Exact, and of any length: 24 or 8/3.
    decimal,  // Rounded: 6.65.
    text,
    json,  // From a user's file, as it is spelled there.
    list,
    object
  };

  Type type = null;
  /// Its spelling. For a list, what a table puts between the items.
  std::string content = {};
  // A list makes its items as they are read, since there may be millions.
  std::size_t size = 0;
  std::function<Value(std::size_t)> item = nullptr;
  std::shared_ptr<const Record> members = nullptr;

  [[nodiscard]] bool is_blank() const {
    return type == null || (type == text && content.find_first_not_of(" \t") == std::string::npos);
  }
  [[nodiscard]] bool is_true() const { return content == "true"; }
  /// The member of an object, or null.
  const Value& operator[](std::string_view name) const;
};

struct Field {
  std::string name;
  Value value;
};

/// The first value of that name, or null.
const Value& at(const Record& record, std::string_view name);

void put(Record& record, std::string_view name, Value&& value);

/// As one string: a list with its items joined, null as nothing.
std::string to_string(const Value& value);

inline Value text(std::string content) { return {Value::text, std::move(content)}; }
inline Value boolean(bool flag) { return {Value::boolean, flag ? "true" : "false"}; }
inline Value whole(std::uint64_t count) { return {Value::number, std::to_string(count)}; }
Value decimal(double value, int places);
Value object(Record members);
Value texts(std::vector<std::string> items, const char* separator = "; ");

template <class Items, class Convert>
Value list(std::shared_ptr<Items> items, Convert convert, const char* separator = "; ") {
  const std::size_t size = items->size();
  return {Value::list, separator, size,
          [items = std::move(items), convert](std::size_t i) { return convert((*items)[i]); }};
}

template <class Items>
std::shared_ptr<const Items> shared(Items items) {
  return std::make_shared<const Items>(std::move(items));
}

}  // namespace service
