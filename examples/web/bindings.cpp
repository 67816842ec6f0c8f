// The service as the page sees it: `ask` takes a command and a plain object, and returns one. engine.js describes them.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>
#include <vector>

#include "service/options.hpp"
#include "service/table.hpp"
#include "service/wording.hpp"

namespace {

namespace tf = twentyfour;
using emscripten::val;
using service::Command;
using service::Value;

val to_js(const service::Record& record, val into = val::object());

/// Numbers stay text, since JavaScript would round long ones.
val to_js(const Value& value) {
  if (value.type == Value::null) return val::null();
  if (value.type == Value::boolean) return val(value.is_true());
  if (value.type == Value::object) return to_js(*value.members);
  if (value.type != Value::list) return val(value.content);
  val items = val::array();
  for (std::size_t i = 0; i < value.size; ++i) items.call<void>("push", to_js(value.item(i)));
  return items;
}

val to_js(const service::Record& record, val into) {
  for (const auto& [name, value] : record) into.set(name, to_js(value));
  return into;
}

std::string text(const val& any) { return val::global("String")(any).as<std::string>(); }

/// The fault of one field of a form.
struct BadField {
  int index;  // Of the card, or -1 for the target.
  std::string message;
};

/// Reads each field by itself first, so that a fault can be pinned on one.
void read_fields(const val& given, service::Request& request) {
  int field = 0;
  try {
    for (const std::string& typed : emscripten::vecFromJSArray<std::string>(given["cards"])) {
      const std::vector<std::string> cards = service::exact_cards(typed);
      if (cards.size() > 1) throw service::BadInput("put one card in each field");
      request.cards += cards[0] + ' ';
      ++field;
    }
    field = -1;
    request.target = service::exact_number(text(given["target"]));
  } catch (const service::BadInput& fault) {
    throw BadField{field, fault.what()};
  }
}

/// The same file as the command line's `--format csv`, in pieces.
val csv_parts(const service::Request& request, const service::Reply& reply) {
  const std::vector<std::string> columns = service::columns(request.command, request.settings, true);
  val parts = val::array();
  std::string part;
  for (const std::string& name : columns) service::append_cell(part, name);
  part.back() = '\n';
  service::each_row(reply, [&](const Value& row) {
    service::append_cells(part, columns, reply.record, row);
    part.back() = '\n';
    if (part.size() > 65536) parts.call<void>("push", std::exchange(part, {}));
    return true;
  });
  parts.call<void>("push", part);
  return parts;
}

val answer(const std::string& name, const val& given) {
  const Command command = name == "csv" ? Command::solve : tf::parse_name<Command>(name);
  service::Settings settings;
  settings.megabytes = 384;  // Phones allow a page little more.
  const val options = given["options"];
  for (const auto& key : emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", options)))
    service::set_option(settings, command, key, text(options[key]));

  service::Request request{command, settings};
  val result = val::object();
  if (command == Command::generate) {
    result.set("puzzles", val::array());
    request.take = [&](const service::Record& puzzle) { result["puzzles"].call<void>("push", to_js(puzzle)); };
  } else {
    read_fields(given, request);
  }
  if (command == Command::check) request.answer = text(given["answer"]);

  const service::Reply reply = service::ask(request);
  if (name == "csv") {
    result.set("parts", csv_parts(request, reply));
    return result;
  }
  if (command == Command::solve) {
    result.set("noSolution", service::no_solution(to_string(reply["cards"]), reply["target"].content, request.rules(),
                                                  settings.style.notation));
  }
  return to_js(reply.notes, to_js(reply.record, result));
}

/// JavaScript cannot read a C++ exception, so each becomes a result.
val ask(const std::string& name, const val& request) {
  val refusal = val::object();
  try {
    return answer(name, request);
  } catch (const BadField& fault) {
    refusal.set("error", fault.message);
    refusal.set("field", fault.index);
  } catch (const std::exception& fault) {
    refusal.set("error", std::string(fault.what()));
  }
  return refusal;
}

EMSCRIPTEN_BINDINGS(twentyfour) { emscripten::function("ask", ask); }

}  // namespace
