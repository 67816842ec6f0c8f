// The service as Python sees it. twentyfour/_core.pyi describes these names, and the package makes them pleasant.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <string>
#include <vector>

#include "reader.hpp"
#include "results.hpp"
#include "service/options.hpp"
#include "service/own_rules.hpp"
#include "service/prompt.hpp"
#include "service/service.hpp"
#include "service/transcript.hpp"
#include "values.hpp"
#include "without_gil.hpp"

namespace {

namespace nb = nanobind;
namespace tf = twentyfour;
using python::machine_integer;
using python::Maker;
using python::Printed;
using python::Reader;
using python::to_python;
using service::Command;
using service::Value;

/// A command with its options, which may be asked about any number of hands.
class Question {
 public:
  explicit Question(std::string_view command) : command_(tf::parse_name<Command>(command)) {
    settings_.describes = true;
    settings_.spelling = service::Spelling::python;
  }

  void set(std::string_view name, std::string_view value) { service::set_option(settings_, command_, name, value); }
  void exclude(std::string_view hand) { service::exclude(settings_, hand); }
  [[nodiscard]] const service::Settings& settings() const { return settings_; }
  [[nodiscard]] tf::Faces faces() const { return settings_.rules.faces; }
  /// The same question under a row's own game and rules. The options that were set win.
  [[nodiscard]] Question for_row(std::string_view game, std::string_view rules) const {
    Question own = *this;
    if (!game.empty() && settings_.game == nullptr) own.settings_.game = &tf::parse_game(game);
    service::obey(own.settings_, rules);
    return own;
  }
  /// The game, and the other rules as a generated row has them.
  [[nodiscard]] nb::tuple rules() const {
    const service::Request request{command_, settings_};
    return nb::make_tuple(request.game().name, service::rules_text(request));
  }
  /// The first and the last.
  [[nodiscard]] nb::tuple targets() const {
    const auto [first, last] = service::Request{command_, settings_}.targets();
    return nb::make_tuple(first, last);
  }
  [[nodiscard]] std::string prompt(std::vector<std::string> cards, std::string target) const {
    return service::prompt_for(
        {{"cards", service::texts(std::move(cards))}, {"target", service::text(std::move(target))}},
        {command_, settings_});
  }
  [[nodiscard]] std::vector<std::string> exact_cards(std::string_view typed) const {
    return service::exact_cards(typed, faces());
  }
  /// The cards before the last number, and that number.
  [[nodiscard]] nb::tuple cut_target(std::string typed) const {
    const std::string target = service::cut_target(typed, faces());
    return nb::make_tuple(exact_cards(typed), target);
  }
  void resume(std::string played) {
    settings_.played = std::move(played);
    settings_.looks_ahead = true;
  }
  [[nodiscard]] std::string untagged(bool some_are_open) const {
    return service::untagged(settings_.answer_tag, some_are_open, service::Spelling::python);
  }

  /// The cards and the target are as `to_string` writes them. With no maker, the reply is a dict.
  [[nodiscard]] nb::object ask(const std::vector<std::string>& cards, const std::string& target,
                               const nb::bytes& answer, std::size_t threads, const Maker* maker) const {
    std::string hand;
    for (const std::string& card : cards) (hand += card) += ' ';
    return reply_to(std::move(hand), true, target, answer, threads, maker);
  }

  /// The same for a puzzle as the user gave it. None unless it needs no reading in Python: the hand is a string, or a
  /// list or tuple of machine integers, and the target is one too.
  [[nodiscard]] nb::object ask_as_given(nb::handle cards, nb::handle target, const nb::bytes& answer,
                                        std::size_t threads, const Maker* maker) const {
    const std::optional<std::int64_t> goal = plain_integer(target);
    if (!goal) return nb::none();
    if (std::string_view typed; PyUnicode_Check(cards.ptr()) && nb::try_cast(cards, typed))
      return reply_to(std::string(typed), false, std::to_string(*goal), answer, threads, maker);
    if (!PyList_CheckExact(cards.ptr()) && !PyTuple_CheckExact(cards.ptr())) return nb::none();
    std::string hand;
    for (Py_ssize_t i = 0; i < PySequence_Fast_GET_SIZE(cards.ptr()); ++i) {
      const std::optional<std::int64_t> card = plain_integer(PySequence_Fast_GET_ITEM(cards.ptr(), i));
      if (!card) return nb::none();
      (hand += std::to_string(*card)) += ' ';
    }
    return reply_to(std::move(hand), true, std::to_string(*goal), answer, threads, maker);
  }

  /// The verdict alone, for a trainer's inner loop, or else why strict mode found no tag. None unless it takes only
  /// machine integers and no search.
  [[nodiscard]] nb::object quick_outcome(nb::handle cards, nb::handle target, nb::handle answer) const {
    std::string_view text;
    const std::optional<std::int64_t> goal = machine_integer(target);
    if (!goal || !nb::try_cast(answer, text)) return nb::none();
    try {
      const nb::object list =
          PyList_Check(cards.ptr()) || PyTuple_Check(cards.ptr()) ? nb::borrow(cards) : cards.attr("tolist")();
      tf::Hand hand;
      hand.reserve(4);
      for (const nb::handle card : list) {
        const std::optional<std::int64_t> value = machine_integer(card);
        if (!value) return nb::none();
        hand.emplace_back(*value);
      }
      static const std::atomic<bool> no_search = true;
      tf::CheckOptions options = service::Request{command_, settings_}.check_options({.cancel = &no_search});
      options.wants_expression = false;
      const tf::Judgement judged = service::check_response<std::int64_t>(text, hand, *goal, options);
      if (judged.overflowed) return nb::none();
      const bool lacks_tag = !options.answer_tag.empty() && judged.tag != tf::Tag::found;
      return nb::str(lacks_tag ? tf::to_string(judged.tag) : tf::to_string(judged.verdict));
    } catch (const std::exception&) {
      return nb::none();
    }
  }

 private:
  static std::optional<std::int64_t> plain_integer(nb::handle number) {
    if (!PyLong_CheckExact(number.ptr())) return std::nullopt;
    int overflow = 0;
    const std::int64_t value = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
    return overflow == 0 ? std::optional(value) : std::nullopt;
  }

  [[nodiscard]] nb::object reply_to(std::string cards, bool is_exact, std::string target, const nb::bytes& answer,
                                    std::size_t threads, const Maker* maker) const {
    service::Settings settings = settings_;
    std::vector<service::Record> puzzles;
    service::Request request{command_, settings, std::move(cards), std::move(target), {answer.c_str(), answer.size()}};
    request.is_exact = is_exact;
    request.take = [&](const service::Record& puzzle) { puzzles.push_back(puzzle); };
    request.tell = python::tell;
    service::Reply reply;
    python::without_gil(settings, threads, [&] { reply = service::ask(request); });

    service::put(reply.record, "stopped", reply.stopped ? service::text(tf::to_string(*reply.stopped)) : Value{});
    if (maker != nullptr) return (*maker)(reply);
    if (command_ == Command::check) service::put(reply.record, "tag", Value(reply["tag"]));
    if (command_ == Command::generate) {
      service::put(reply.record, "puzzles", service::list(service::shared(std::move(puzzles)), service::object));
      service::put(reply.record, "shortage", reply.succeeded ? Value{} : Value(reply["shortage"]));
    }
    return to_python(reply.record);
  }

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
  const nb::exception<service::NoHand> no_hand(module, "NoHand", PyExc_ValueError);
  const nb::exception<service::NoColumn> no_column(module, "NoColumn", no_hand);
  module.attr("verdicts") = std::vector<std::string>(tf::names<tf::Verdict>.begin(), tf::names<tf::Verdict>.end());
  module.def("samples_in", python::samples_in, nb::arg().none());
  module.def("exact_number", service::exact_number);
  module.def("refuse_rounded", service::refuse_rounded);
  module.def("option_names", option_names);
  module.def("use_classes", python::use_classes);
  nb::class_<Maker>(module, "Maker").def(nb::init<nb::object, bool>(), nb::arg(), nb::arg("for_each_row") = false);
  nb::class_<Printed>(module, "Printed")
      .def("text", [](const Printed& self, std::size_t index) { return self.at(index).content; })
      .def("describe", [](const Printed& self, std::size_t index) { return to_python(self.at(index).item(0)); });
  nb::class_<Question>(module, "Question")
      .def(nb::init<std::string_view>())
      .def(nb::init<const Question&>())
      .def("set", &Question::set)
      .def("for_row", &Question::for_row)
      .def("rules", &Question::rules)
      .def("targets", &Question::targets)
      .def("prompt", &Question::prompt)
      .def("exclude", &Question::exclude)
      .def("exact_cards", &Question::exact_cards)
      .def("cut_target", &Question::cut_target)
      .def("resume", &Question::resume)
      .def("untagged", &Question::untagged)
      .def("ask", &Question::ask, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg("maker").none() = nb::none())
      .def("ask_as_given", &Question::ask_as_given, nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg(),
           nb::arg().none())
      .def("quick_outcome", &Question::quick_outcome, nb::arg().none(), nb::arg().none(), nb::arg().none());
  nb::class_<Reader>(module, "Reader")
      .def("__init__",
           [](Reader* self, std::vector<std::string> cards, std::string target, std::string answer, bool target_last,
              const Question& asked) {
             new (self) Reader({std::move(cards), std::move(target), std::move(answer), target_last}, asked.settings());
           })
      .def("hand", &Reader::hand, nb::arg().none())
      .def("puzzle", &Reader::puzzle, nb::arg().none(), nb::arg().none())
      .def("run", &Reader::run, nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg())
      .def("fit", &Reader::fit, nb::arg().none());
}
