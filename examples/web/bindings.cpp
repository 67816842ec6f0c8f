// The service as the page sees it: `ask` takes a command and a plain object, and returns one. engine.js describes them.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "service/options.hpp"
#include "service/table.hpp"
#include "tabletop.hpp"
#include "to_js.hpp"

namespace {

namespace tf = twentyfour;
using emscripten::val;
using service::Command;
using service::Value;
using web::to_js;

std::string text(const val& any) {
  static const val to_string = val::global("String");
  return to_string(any).as<std::string>();
}

std::vector<std::string> strings(const val& array) {
  return array.isUndefined() ? std::vector<std::string>() : emscripten::vecFromJSArray<std::string>(array);
}

/// Pins any fault in reading it on a field of the form: an option, "target", or a card's index.
template <class Read>
void read_field(const char* name, Read read) {
  try {
    read();
  } catch (const service::BadInput& fault) {
    throw tf::InvalidPuzzle(fault.what(), name);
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
  static const val keys = val::global("Object")["keys"];
  for (const std::string& key : strings(keys(options))) {
    const service::Option& option = service::find_option(command, key);
    read_field(option.name, [&] { option.choose(settings, text(options[key])); });
  }
  settings.draws = given["draws"].isTrue();
  if (command != Command::generate) return settings;
  if (given["patience"].isNumber())
    settings.generate.patience = static_cast<std::uint64_t>(given["patience"].as<double>());
  for (const std::string& hand : strings(given["exclude"])) service::exclude(settings, hand);
  if (given["forSheet"].isTrue() && settings.game == &tf::parse_game("krypto")) settings.game = &krypto_sheet;
  return settings;
}

/// Reads each field by itself, so that a fault can be pinned on one. Returns the cards in lowest terms.
std::vector<std::string> read_puzzle(const val& given, service::Request& request, bool checks_rules) {
  std::vector<std::string> hand;
  for (const std::string& typed : strings(given["cards"])) {
    constexpr std::array indexes{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    read_field(hand.size() < indexes.size() ? indexes[hand.size()] : "", [&] {
      const std::vector<std::string> cards = service::exact_cards(typed, request.settings.rules.faces);
      if (cards.size() != 1) throw service::BadInput("a field takes one card, such as 7, K, 0.5 or 3/2");
      if (checks_rules)
        tf::validate_card<service::tabletop::Int>(tf::parse_number<service::tabletop::Int>(cards[0]), request.rules());
      hand.push_back(cards[0]);
      request.cards += cards[0] + ' ';
    });
  }
  if (const val answer = given["answer"]; answer.isString()) request.answer = answer.as<std::string>();
  if (const val target = given["target"]; target.isString())
    read_field("target", [&] { request.target = service::exact_number(target.as<std::string>()); });
  return hand;
}

/// The same for the ranges of a deal, and the lowest and highest card of each.
void read_deal(const service::Request& request) {
  const auto read_range = [](const char* name, const tf::Range& range, const tf::Rules& rules) {
    read_field(name, [&] {
      if (range.first > range.last) throw service::BadInput("put the smaller number first");
      for (const std::int64_t end : {range[0], range[range.size() - 1]}) tf::validate_card(end, rules);
    });
  };
  read_range("targets", request.targets(), {});
  for (const service::Piles& each : request.settings.piles)
    read_range(each.copies ? "deck" : "cards", each.cards, service::tabletop::solution_rules(request));
}

std::vector<service::tabletop::Move> read_moves(const val& given) {
  std::vector<service::tabletop::Move> moves;
  if (given["moves"].isUndefined()) return moves;
  for (const val& move : emscripten::vecFromJSArray<val>(given["moves"]))
    moves.push_back(
        {move[0].as<std::size_t>(), tf::parse_name<tf::Operation>(text(move[1])), move[2].as<std::size_t>()});
  return moves;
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
  const bool is_own = name == "csv" || name == "standing" || name == "table" || name == "judge" || name == "route";
  return is_own ? Command::solve : tf::parse_name<Command>(name);
}

val answer(const std::string& name, const val& given, const val& report) {
  const Command command = command_of(name);
  const std::function<void(double)> progress = in_percent(report);
  service::Settings settings = read_settings(command, given);
  if (command != Command::generate) settings.watch = &progress;  // That one makes many searches.
  service::Request request{command, settings};
  const std::vector<std::string> hand = read_puzzle(given, request, name == "rules");  // The page asks that first.

  if (name == "csv") return csv(request, progress);
  if (name == "standing") return to_js(service::tabletop::standing(request));
  if (name == "table" || name == "judge" || name == "route") {
    service::tabletop::Table table(request, read_moves(given));
    if (name != "table") return to_js(name == "judge" ? table.judge() : table.route());
    return to_js(table.shown(given["held"].isNumber() ? given["held"].as<std::size_t>() : SIZE_MAX));
  }
  if (name == "rules") {
    if (hand.empty()) read_deal(request);
    return to_js({{"cards", service::texts(hand)}, {"target", service::text(request.target)}},
                 service::tabletop::rules(request));
  }

  std::vector<service::Record> puzzles;
  request.take = [&](const service::Record& puzzle) {
    puzzles.push_back(puzzle);
    progress(static_cast<double>(puzzles.size()) / static_cast<double>(settings.count));
  };
  service::Reply reply = service::ask(request);
  if (command == Command::generate)
    service::put(reply.record, "puzzles", service::list(service::shared(std::move(puzzles)), service::object));
  if (reply.stopped) service::put(reply.record, "stopped", service::text(tf::to_string(*reply.stopped)));
  return to_js(reply.record, reply.notes);
}

/// JavaScript cannot read a C++ exception, so each becomes a result.
val ask(const std::string& name, const val& request, const val& report) {
  const auto refusal = [](const std::string& error, const service::Record& more = {}) {
    return to_js({{"error", service::text(error)}}, more);
  };
  try {
    return answer(name, request, report);
  } catch (const tf::InvalidPuzzle& fault) {
    return refusal(fault.what(), {{"field", service::text(fault.option())}});
  } catch (const tf::GaveUp& stop) {
    return refusal(std::string("the search ran ") + stop.what());
  } catch (const std::bad_alloc&) {
    return refusal("the search ran out of memory");
  } catch (const std::exception& fault) {
    return refusal(fault.what());
  }
}

EMSCRIPTEN_BINDINGS(twentyfour) { emscripten::function("ask", ask); }

}  // namespace
