// The service's replies as Python's objects. Four cards are solved in half a microsecond, and the `__init__` of a
// frozen dataclass alone takes twice as long, so the results that are made most often are filled in from here.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "service/service.hpp"
#include "values.hpp"

namespace python {

/// An instance on which `__init__` has not run.
inline nb::object blank(nb::handle type) {
  auto* const of = reinterpret_cast<PyTypeObject*>(type.ptr());
  PyObject* const made = of->tp_new(of, nb::tuple().ptr(), nullptr);
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

/// As `object.__setattr__`, which a frozen class cannot refuse.
inline void set(nb::handle object, nb::handle name, nb::handle value) {
  if (PyObject_GenericSetAttr(object.ptr(), name.ptr(), value.ptr()) != 0) throw nb::python_error();
}

/// One expression or a list of them. A list prints its items only when they are read.
struct Printed {
  Value value;

  [[nodiscard]] Value at(std::size_t index) const {
    return value.type == Value::list && index < value.size ? value.item(index) : value;
  }
};

inline nb::object to_expression(nb::handle printed, std::size_t index) {
  nb::object made = blank(classes.expression);
  set(made, classes.printed_slot, printed);
  set(made, classes.index_slot, nb::int_(index));
  return made;
}

/// Appends `item(i)` for each i below `size`. There may be millions, so it hears Ctrl-C.
template <class Item>
nb::object filled(nb::object list, std::size_t size, Item item) {
  for (std::size_t i = 0; i < size; ++i) {
    if ((i % 64 == 63 && PyErr_CheckSignals() != 0) || PyList_Append(list.ptr(), item(i).ptr()) != 0)
      throw nb::python_error();
  }
  return list;
}

inline nb::dict to_python(const service::Record& record);

inline nb::object to_python(const Value& value) {
  switch (value.type) {
    case Value::null: return nb::none();
    case Value::boolean: return nb::bool_(value.is_true());
    case Value::number: return to_number(value.content);
    case Value::decimal: return to_float(value.content);
    case Value::object: return to_python(*value.members);
    case Value::text:
    case Value::json: return value.item ? to_expression(nb::cast(Printed{value}), 0) : nb::cast(value.content);
    case Value::list: break;
  }
  return filled(nb::list(), value.size, [&](std::size_t i) { return to_python(value.item(i)); });
}

inline nb::dict to_python(const service::Record& record) {
  nb::dict fields;
  for (const auto& [name, value] : record) fields[nb::str(name.data(), name.size())] = to_python(value);
  return fields;
}

/// Makes a dataclass of a reply: each field takes the value of its name. What no field names is never converted.
class Maker {
 public:
  /// With `for_each_row`, it makes a list of them.
  Maker(nb::object type, bool for_each_row) : type_(std::move(type)), for_each_row_(for_each_row) {
    for (const nb::handle name : type_.attr("__match_args__"))
      fields_.push_back({nb::borrow(name), nb::cast<std::string>(name)});
  }

  [[nodiscard]] nb::object operator()(const service::Reply& reply) const {
    if (!for_each_row_) return make([&](std::size_t field) { return value_of(fields_[field].name, reply); });
    std::vector<nb::object> common(fields_.size());  // What is the reply's is converted once for all its rows.
    return filled(nb::list(), reply.rows.size, [&](std::size_t index) {
      const Value row = reply.rows.item(index);
      return make([&](std::size_t field) {
        if (common[field]) return common[field];
        const std::string_view name = fields_[field].name;
        if (name == "remaining") return remaining(row[name], row["position"]);
        const Value& own = row[name];
        return own.type != Value::null ? to_python(own) : common[field] = value_of(name, reply);
      });
    });
  }

 private:
  struct Field {
    nb::object attribute;
    std::string name;
  };

  template <class ValueAt>
  [[nodiscard]] nb::object make(ValueAt value_at) const {
    nb::object made = blank(type_);
    for (std::size_t field = 0; field < fields_.size(); ++field) set(made, fields_[field].attribute, value_at(field));
    return made;
  }

  static nb::object value_of(std::string_view name, const service::Reply& reply) {
    return name == "expressions" ? expressions(reply["solutions"]) : to_python(reply[name]);
  }

  static nb::object expressions(const Value& solutions) {
    const nb::object printed = solutions.size > 0 ? nb::cast(Printed{solutions}) : nb::none();
    return filled(nb::list(), solutions.size, [&](std::size_t i) { return to_expression(printed, i); });
  }

  static nb::object remaining(const Value& values, const Value& position) {
    nb::object made =
        filled(blank(classes.remaining), values.size, [&](std::size_t i) { return to_python(values.item(i)); });
    if (position.type != Value::null) made.attr("position") = position.content;
    return made;
  }

  nb::object type_;
  bool for_each_row_;
  std::vector<Field> fields_;
};

}  // namespace python
