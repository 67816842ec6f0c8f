// The service's numbers as Python's, and Python's objects as values for the reader of rows.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "service/rounding.hpp"
#include "service/rows/fields.hpp"
#include "without_gil.hpp"

namespace python {

namespace nb = nanobind;
using service::Value;

/// What twentyfour/_results.py has lent us. They are never given back, since a thread may outlive the module.
struct Classes {
  nb::handle fraction;
  nb::handle expression;
  nb::handle remaining;
  nb::handle printed_slot;
  nb::handle index_slot;
};
inline Classes classes;

inline void use_classes(nb::handle fraction, nb::handle expression, nb::handle remaining) {
  classes = {fraction.inc_ref(), expression.inc_ref(), remaining.inc_ref(), PyUnicode_InternFromString("_printed"),
             PyUnicode_InternFromString("_index")};
}

/// Calls a function of twentyfour/_plain.py.
inline nb::object help_from(const char* name, nb::handle argument) {
  return unless_exiting([&] { return nb::object(nb::module_::import_("twentyfour._plain").attr(name)(argument)); });
}

inline nb::object to_number(const std::string& numeral) {
  std::int64_t integer = 0;
  const auto [end, fault] = std::from_chars(numeral.data(), numeral.data() + numeral.size(), integer);
  if (fault == std::errc() && *end == '\0') return nb::int_(integer);
  const std::size_t bar = numeral.find('/');
  if (bar == std::string::npos) return nb::int_(nb::str(numeral.c_str()));
  const nb::object top = to_number(numeral.substr(0, bar));
  const nb::object bottom = to_number(numeral.substr(bar + 1));
  return unless_exiting([&] { return classes.fraction(top, bottom); });
}

inline nb::object to_float(const std::string& numeral) {
  const service::UsualRounding rounding;
  return nb::float_(nb::str(numeral.c_str()));
}

/// Nothing for a number that is not an integer, or is a long one.
inline std::optional<std::int64_t> machine_integer(nb::handle number) {
  std::int64_t value = 0;
  if (PyBool_Check(number.ptr()) || PyIndex_Check(number.ptr()) == 0 || !nb::try_cast(number, value))
    return std::nullopt;
  return value;
}

inline std::string bytes_of(nb::handle bytes) {
  const auto typed = nb::borrow<nb::bytes>(bytes);
  return {typed.c_str(), typed.size()};
}

/// Half of a surrogate pair becomes a question mark.
inline std::string utf8_of(nb::handle text) {
  std::string_view view;
  return nb::try_cast(text, view) ? std::string(view) : bytes_of(text.attr("encode")("utf-8", "replace"));
}

/// A list is not converted until it is read, as it may hold a thousand tokens. A dict may hold itself, so those end at
/// some depth.
inline Value from_python(nb::handle object, int dicts_left = 6) {
  PyObject* const raw = object.ptr();
  if (object.is_none()) return {};
  if (PyUnicode_Check(raw)) return service::text(utf8_of(object));
  if (PyBool_Check(raw)) return {Value::json, raw == Py_True ? "true" : "false"};
  if (const auto integer = PyLong_Check(raw) ? machine_integer(object) : std::nullopt)
    return {Value::json, std::to_string(*integer)};
  if (PyList_CheckExact(raw) || PyTuple_CheckExact(raw))
    return {Value::list, "", nb::len(object),
            [list = nb::borrow(object)](std::size_t i) { return from_python(list[i]); }};
  if (PyDict_CheckExact(raw)) {
    if (dicts_left == 0) return {Value::json, "..."};
    service::Record members;
    members.reserve(nb::len(object));
    for (const auto [name, member] : nb::borrow<nb::dict>(object))
      members.push_back({utf8_of(nb::str(name)), from_python(member, dicts_left - 1)});
    return service::object(std::move(members));
  }
  const nb::object plain = help_from("plain", object);
  return PyBytes_Check(plain.ptr()) ? Value{Value::json, bytes_of(plain)} : from_python(plain, dicts_left);
}

inline std::optional<service::Record> parse_json(const std::string& text);

inline constexpr service::FrontEnd front_end{parse_json, service::Spelling::python};

inline std::optional<service::Record> parse_json(const std::string& text) {
  const nb::object parsed = help_from("parsed_json", nb::bytes(text.data(), text.size()));
  return parsed.is_none() ? std::nullopt : front_end.parts_of(from_python(parsed));
}

}  // namespace python
