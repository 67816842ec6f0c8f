// The service as Python sees it. twentyfour/_core.pyi describes these names, and the package makes them pleasant.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <string>
#include <vector>

#include "service/options.hpp"
#include "service/service.hpp"
#include "without_gil.hpp"

namespace {

namespace nb = nanobind;
namespace tf = twentyfour;
using service::Command;
using service::Value;

/// An expression's text, and the means to ask for more.
struct Printed {
  Value value;
};

nb::dict to_python(const service::Record& record);

nb::object to_number(const std::string& numeral) {
  if (numeral.find('/') == std::string::npos) return nb::int_(nb::str(numeral.c_str()));
  return nb::module_::import_("fractions").attr("Fraction")(numeral);
}

nb::object to_python(Value value) {
  switch (value.type) {
    case Value::null: return nb::none();
    case Value::boolean: return nb::bool_(value.is_true());
    case Value::number: return to_number(value.content);
    case Value::decimal: return nb::float_(nb::str(value.content.c_str()));
    case Value::object: return to_python(*value.members);
    case Value::text:
    case Value::json: return value.item ? nb::cast(Printed{std::move(value)}) : nb::cast(value.content);
    case Value::list: break;
  }
  nb::list items;
  for (std::size_t i = 0; i < value.size; ++i) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    items.append(to_python(value.item(i)));
  }
  return items;
}

nb::dict to_python(const service::Record& record) {
  nb::dict fields;
  for (const auto& [name, value] : record) fields[name.c_str()] = to_python(value);
  return fields;
}

/// Nothing for a number that is not an integer, or is a long one.
std::optional<std::int64_t> machine_integer(nb::handle number) {
  std::int64_t value = 0;
  if (PyBool_Check(number.ptr()) || PyIndex_Check(number.ptr()) == 0 || !nb::try_cast(number, value))
    return std::nullopt;
  return value;
}

/// A command with its options, which may be asked about any number of hands.
class Question {
 public:
  explicit Question(std::string_view command) : command_(tf::parse_name<Command>(command)) {
    settings_.describes = true;
  }

  void set(std::string_view name, std::string_view value) { service::set_option(settings_, command_, name, value); }
  void exclude(std::string_view hand) { service::exclude(settings_, hand); }

  [[nodiscard]] nb::dict ask(const std::vector<std::string>& cards, const std::string& target, const nb::bytes& answer,
                             std::size_t threads) const {
    service::Settings settings = settings_;
    std::vector<service::Record> puzzles;
    service::Request request{command_, settings, "", target, {answer.c_str(), answer.size()}};
    for (const std::string& card : cards) (request.cards += card) += ' ';
    request.is_exact = true;
    request.take = [&](const service::Record& puzzle) { puzzles.push_back(puzzle); };
    service::Reply reply;
    python::without_gil(settings, threads, [&] { reply = service::ask(request); });

    service::put(reply.record, "stopped", reply.stopped ? service::text(tf::to_string(*reply.stopped)) : Value{});
    if (command_ == Command::generate) {
      service::put(reply.record, "puzzles", service::list(service::shared(std::move(puzzles)), service::object));
      service::put(reply.record, "shortage", reply.succeeded ? Value{} : reply["shortage"]);
    }
    return to_python(reply.record);
  }

  /// The verdict alone, for a trainer's inner loop. None unless it takes only machine integers and no search.
  [[nodiscard]] nb::object quick_verdict(nb::handle cards, nb::handle target, nb::handle answer) const {
    std::string_view text;
    const std::optional<std::int64_t> goal = machine_integer(target);
    if (!goal || !nb::try_cast(answer, text)) return nb::none();
    try {
      const nb::object list = PyList_Check(cards.ptr()) ? nb::borrow(cards) : cards.attr("tolist")();
      tf::Hand hand;
      hand.reserve(4);
      for (const nb::handle card : list) {
        const std::optional<std::int64_t> value = machine_integer(card);
        if (!value) return nb::none();
        hand.emplace_back(*value);
      }
      static const std::atomic<bool> no_search = true;
      const tf::Rules rules = service::Request{command_, settings_}.rules();
      const tf::Judgement judged =
          tf::check(text, hand, *goal, {rules, settings_.unary_minus, {.cancel = &no_search}, settings_.answer_tag});
      return judged.overflowed ? nb::none() : nb::str(tf::to_string(judged.verdict));
    } catch (const std::exception&) {
      return nb::none();
    }
  }

 private:
  Command command_;
  service::Settings settings_;
};

std::vector<std::string> option_names(std::string_view command) {
  std::vector<std::string> names;
  for (const service::Option& option : service::options()) {
    if (option.applies_to(tf::parse_name<Command>(command))) names.emplace_back(option.name);
  }
  return names;
}

}  // namespace

NB_MODULE(_core, module) {       // NOLINT(performance-unnecessary-value-param)
  nb::set_leak_warnings(false);  // Programs do hold results until they exit.
  module.attr("version") = TWENTYFOUR_VERSION_STRING;
  const nb::exception<tf::GaveUp> gave_up(module, "GaveUp", PyExc_RuntimeError);
  module.def("exact_cards", service::exact_cards);
  module.def("exact_number", service::exact_number);
  module.def("option_names", option_names);
  nb::class_<Printed>(module, "Printed")
      .def("__str__", [](const Printed& self) { return self.value.content; })
      .def("describe", [](const Printed& self) { return to_python(self.value.item(0)); });
  nb::class_<Question>(module, "Question")
      .def(nb::init<std::string_view>())
      .def("set", &Question::set)
      .def("exclude", &Question::exclude)
      .def("ask", &Question::ask)
      .def("quick_verdict", &Question::quick_verdict, nb::arg().none(), nb::arg().none(), nb::arg().none());
}
