// Each call out of WebAssembly costs as much as solving a hand, so a record crosses in one piece, as JSON.
#include "to_js.hpp"

#include <emscripten/bind.h>
#include <rapidjson/writer.h>

#include <cstddef>
#include <vector>

namespace web {
namespace {

/// RapidJSON's own buffer does not throw when memory runs out.
struct Text {
  using Ch = char;
  std::vector<char> all;

  void Put(char c) { all.push_back(c); }
  void Flush() {}
};

void write(rapidjson::Writer<Text>& json, const service::Value& value);

void write_members(rapidjson::Writer<Text>& json, const service::Record& record) {
  for (const auto& [name, value] : record) {
    json.Key(name.data(), name.size());
    write(json, value);
  }
}

void write(rapidjson::Writer<Text>& json, const service::Value& value) {
  using service::Value;
  if (value.type == Value::null) {
    json.Null();
  } else if (value.type == Value::boolean) {
    json.Bool(value.is_true());
  } else if (value.type == Value::object) {
    json.StartObject();
    write_members(json, *value.members);
    json.EndObject();
  } else if (value.type == Value::list) {
    json.StartArray();
    for (std::size_t i = 0; i < value.size; ++i) write(json, value.item(i));
    json.EndArray();
  } else {
    json.String(value.content.data(), value.content.size());
  }
}

}  // namespace

emscripten::val to_js(const service::Record& record, const service::Record& more) {
  static const emscripten::val parse = emscripten::val::global("JSON")["parse"];
  static const emscripten::val decoder = emscripten::val::global("TextDecoder").new_();
  Text text;
  text.all.reserve(512);
  rapidjson::Writer<Text> json(text);
  json.StartObject();
  write_members(json, record);
  write_members(json, more);
  json.EndObject();
  return parse(
      decoder.call<emscripten::val>("decode", emscripten::typed_memory_view(text.all.size(), text.all.data())));
}

}  // namespace web
