// The service as the page sees it: `ask` takes a command and a plain object, and returns one. engine.js describes them.
#include <emscripten/bind.h>
#include <emscripten/val.h>
#include <algorithm>

#include <cstddef>
#include <functional>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "service/options.hpp"
#include "service/table.hpp"
#include "tabletop.hpp"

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

std::vector<std::string> strings(const val& array) {
  return array.isUndefined() ? std::vector<std::string>() : emscripten::vecFromJSArray<std::string>(array);
}

/// The fault of one field of the form.
struct BadField {
  std::string name;  // An option, "target", or a card's index.
  std::string message;
};

template <class Read>
void read_field(const std::string& name, Read read) {
  try {
    read();
  } catch (const service::BadInput& fault) {
    throw BadField{name, fault.what()};
  }
}

/// On a worksheet, Krypto's target is any number and not a sixth card: each numbered sheet depends on that.
tf::Deck krypto_sheet_deck() {
  tf::Deck deck = tf::Deck::krypto();
  deck.deals_target = false;
  return deck;
}
constexpr tf::Game krypto_sheet{"krypto", tf::Rules::krypto(), krypto_sheet_deck, tf::Game::krypto().targets};

service::Settings read_settings(Command command, const val& given) {
  service::Settings settings;
  settings.megabytes = 384;  // Phones allow a page little more.
  const val options = given["options"];
  for (const std::string& key : strings(val::global("Object").call<val>("keys", options)))
    read_field(key, [&] { service::set_option(settings, command, key, text(options[key])); });
  settings.both_styles = given["bothStyles"].isTrue();
  if (given["patience"].isNumber())
    settings.generate.patience = static_cast<std::uint64_t>(given["patience"].as<double>());
  for (const std::string& hand : strings(given["exclude"])) service::exclude(settings, hand);
  if (given["forSheet"].isTrue() && settings.game == &tf::parse_game("krypto")) settings.game = &krypto_sheet;
  return settings;
}

/// Reads each field by itself, so that a fault can be pinned on one. Returns the cards in lowest terms.
std::vector<std::string> read_puzzle(const val& given, service::Request& request) {
  std::vector<std::string> hand;
  for (const std::string& typed : strings(given["cards"])) {
    read_field(std::to_string(hand.size()), [&] {
      const std::vector<std::string> cards = service::exact_cards(typed, request.settings.rules.faces);
      if (cards.size() != 1) throw service::BadInput("a field takes one card, such as 7, K, 0.5 or 3/2");
      tf::validate_card<service::tabletop::Int>(tf::parse_number<service::tabletop::Int>(cards[0]), request.rules());
      hand.push_back(cards[0]);
      request.cards += cards[0] + ' ';
    });
  }
  if (given["position"].isString()) request.cards = text(given["position"]);
  if (given["answer"].isString()) request.answer = text(given["answer"]);
  if (given["target"].isString())
    read_field("target", [&] { request.target = service::exact_number(text(given["target"])); });
  return hand;
}

/// The same for the ranges of a deal.
void read_deal(const service::Request& request) {
  const auto read_range = [](const std::string& name, const tf::Range& range) {
    if (range.first > range.last) throw BadField{name, "put the smaller number first"};
    read_field(name, [&] { static_cast<void>(range.size()); });
  };
  read_range("targets", request.targets());
  for (const service::Piles& each : request.settings.piles) read_range(each.copies ? "deck" : "cards", each.cards);
}

/// Tells the page of each hundredth of the work, and no more often.
std::function<void(double)> in_percent(const val& report) {
  return [report, told = 0](double done) mutable {
    const int percent = static_cast<int>(100 * done);
    if (std::exchange(told, percent) != percent) report(done);
  };
}

/// The same file as the command line's `--format csv`.
val csv(const service::Request& request, const std::function<void(double)>& progress) {
  const service::Reply reply = service::ask(request);
  const std::vector<std::string> columns = service::columns(request.command, request.settings, true);
  val parts = val::array();
  std::string part;
  for (const std::string& name : columns) service::append_cell(part, name);
  part.back() = '\n';
  const auto own = std::find(columns.begin(), columns.end(), "solution");
  std::string puzzle;  // The cells before the solution are the same in each row.
  service::append_cells(puzzle, {columns.begin(), own}, reply.record, {});
  const std::vector<std::string> solution(own, columns.end());
  double written = 0;
  service::each_row(reply, [&](const Value& row) {
    service::append_cells(part += puzzle, solution, reply.record, row);
    part.back() = '\n';
    if (part.size() > 65536) parts.call<void>("push", std::exchange(part, {}));
    if (reply.rows.size > 0) progress(++written / static_cast<double>(reply.rows.size));
    return true;
  });
  parts.call<void>("push", part);
  val result = to_js({{"rows", service::whole(reply.rows.size)},
                      {"complete", reply["complete"]},
                      {"count", reply["count"]},
                      {"counted", reply["counted"]}});
  result.set("file", val::global("Blob").new_(parts));
  return result;
}

/// The command whose options a question takes.
Command command_of(const std::string& name) {
  if (name == "rules") return Command::generate;
  const bool is_own = name == "csv" || name == "turn" || name == "route" || name == "standing";
  return is_own ? Command::solve : tf::parse_name<Command>(name);
}

val answer(const std::string& name, const val& given, const val& report) {
  const Command command = command_of(name);
  const std::function<void(double)> progress = in_percent(report);
  service::Settings settings = read_settings(command, given);
  if (command != Command::generate) settings.watch = &progress;  // That one makes many searches.
  service::Request request{command, settings};
  const std::vector<std::string> hand = read_puzzle(given, request);

  if (name == "csv") return csv(request, progress);
  if (name == "route") return to_js(service::tabletop::route(request));
  if (name == "standing") return to_js(service::tabletop::standing(request));
  if (name == "turn")
    return to_js(service::tabletop::turn(request, tf::parse_name<tf::Operation>(text(given["operation"]))));
  if (name == "rules") {
    if (hand.empty()) read_deal(request);
    return to_js({{"cards", service::texts(hand)}, {"target", service::text(request.target)}},
                 to_js(service::tabletop::rules(request)));
  }

  val result = val::object();
  if (command == Command::generate) {
    result.set("puzzles", val::array());
    request.take = [&](const service::Record& puzzle) {
      progress(result["puzzles"].call<double>("push", to_js(puzzle)) / static_cast<double>(settings.count));
    };
  }
  const service::Reply reply = service::ask(request);
  if (reply.stopped) result.set("stopped", std::string(tf::to_string(*reply.stopped)));
  return to_js(reply.notes, to_js(reply.record, result));
}

/// JavaScript cannot read a C++ exception, so each becomes a result.
val ask(const std::string& name, const val& request, const val& report) {
  val refusal = val::object();
  try {
    return answer(name, request, report);
  } catch (const BadField& fault) {
    refusal.set("error", fault.message);
    refusal.set("field", fault.name);
  } catch (const tf::GaveUp& stop) {
    refusal.set("error", std::string("the search ran ") + stop.what());
  } catch (const std::bad_alloc&) {
    refusal.set("error", std::string("the search ran out of memory"));
  } catch (const std::exception& fault) {
    refusal.set("error", std::string(fault.what()));
  }
  return refusal;
}

EMSCRIPTEN_BINDINGS(twentyfour) { emscripten::function("ask", ask); }

}  // namespace
