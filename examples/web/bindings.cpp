// The library as the page sees it: each function takes a plain object and returns one. engine.js describes them.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "../common/names.hpp"
#include "../common/spreadsheet.hpp"

namespace app {
namespace {

using emscripten::val;

constexpr std::size_t memory_budget = std::size_t{384} << 20;  // Phones allow a page little more.

std::string text(const val& request, const char* key) { return request[key].as<std::string>(); }

val object(std::initializer_list<std::pair<const char*, val>> members) {
  val made = val::object();
  for (const auto& [key, value] : members) made.set(key, value);
  return made;
}

template <class Items, class Convert>
val array(const Items& items, Convert convert) {
  val made = val::array();
  for (const auto& item : items) made.call<void>("push", val(convert(item)));
  return made;
}

val array(const std::vector<std::string>& lines) {
  return array(lines, [](const std::string& line) { return line; });
}

/// The fault of one field of a form.
struct BadField {
  int index;  // Of the card, or -1 for the target.
  std::string message;
};

struct Request {
  Hand hand;
  Number target;
  tf::Options options;
  tf::Style style{tf::Notation::unicode};

  explicit Request(const val& request) {
    options = {.rules = games.at(text(request, "game")).rules, .budget = {.memory = memory_budget}};
    if (request["distinct"].isString()) options.distinct = distinct_levels.at(text(request, "distinct"));
    if (request["full"].isTrue()) style.parentheses = tf::Parentheses::full;
    int field = 0;
    try {
      for (const std::string& typed : emscripten::vecFromJSArray<std::string>(request["cards"])) {
        const Hand card = tf::parse_hand<Int>(typed);
        if (card.size() > 1) throw tf::InvalidPuzzle("put one card in each field");
        tf::solve_one<Int>(card, 1, options);  // Refuses a card that breaks the game's rules.
        hand.push_back(card[0]);
        ++field;
      }
      field = -1;
      target = tf::parse_number<Int>(text(request, "target"));
    } catch (const tf::InvalidPuzzle& fault) {
      throw BadField{field, fault.what()};
    }
  }
};

val describe(const tf::BasicSolutions<Int>& found, const Number& value, const tf::Style& style) {
  const auto print = [&](const Expression& solution) { return tf::to_string(solution, style); };
  const auto simplest = found.simplest();
  return object({{"value", val(tf::to_string(value, style.notation))},
                 {"count", val(found.count)},
                 {"complete", val(found.complete())},
                 {"solutions", array(found.expressions, print)},
                 {"steps", simplest ? array(tf::explain(*simplest, style.notation)) : val::array()}});
}

val solve(const val& given) {
  Request request(given);
  request.options.limit = given["limit"].as<std::size_t>();
  val result = describe(tf::solve<Int>(request.hand, request.target, request.options), request.target, request.style);
  result.set("noSolution", no_solution(request.hand, request.target, request.options.rules, request.style.notation));
  return result;
}

val closest(const val& given) {
  Request request(given);
  request.options.limit = 1;
  const auto found = tf::closest<Int>(request.hand, request.target, request.options);
  if (!found.reached) throw tf::GaveUp(tf::Stop::memory);
  return describe(found.solutions, *found.reached, request.style);
}

val targets(const val& given) {
  Request request(given);
  request.options.budget.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  const auto found = tf::targets<Int>(request.hand, {1, 100}, request.options);
  return object({{"reached", array(found.reached, [](const auto& each) { return static_cast<int>(each.target); })},
                 {"complete", val(found.complete())}});
}

/// The same file as the command line's `--format csv`.
val csv(const val& given) {
  const Request request(given);
  const auto found = tf::solve<Int>(request.hand, request.target, request.options);
  const std::string start = as_text(to_string(request.hand)) + ',' + as_text(tf::to_string(request.target)) + ',' +
                            std::to_string(found.count) + (found.complete() ? ",true," : ",false,");
  val parts = array({"cards,target,count,complete,solution\n"});
  std::string part;
  for (const Expression& solution : found.expressions) {
    part += start + as_text(tf::to_string(solution, {.parentheses = request.style.parentheses})) + '\n';
    if (part.size() > 65536 || &solution == &found.expressions.back())
      parts.call<void>("push", std::exchange(part, {}));
  }
  return object({{"parts", parts}});
}

val check(const val& given) {
  const Request request(given);
  const std::string answer = text(given, "answer");
  const auto judged = tf::check<Int>(answer, request.hand, request.target, {.rules = request.options.rules});
  return object({{"verdict", val(std::string(tf::to_string(judged.verdict)))},
                 {"message", val(judged.message)},
                 {"pieces", array({answer.substr(0, judged.position), answer.substr(judged.position, judged.length),
                                   answer.substr(judged.position + judged.length)})}});
}

val hints(const val& given) {
  const Request request(given);
  return object({{"hints", array(tf::hints<Int>(request.hand, request.target, request.options, request.style))}});
}

val generate(const val& given) {
  const Game& game = games.at(text(given, "game"));
  tf::GenerateOptions options{.deck = game.deck(),
                              .targets = game.targets,
                              .rules = game.rules,
                              .seed = given["seed"].as<std::uint32_t>(),
                              .whole_steps = given["wholeSteps"].isTrue()};
  if (const auto grade = grades.find(text(given, "grade")); grade != grades.end()) options.grade = grade->second;
  tf::Rules shown = game.rules;
  if (options.whole_steps) shown.steps = std::max(shown.steps, tf::Steps::whole);
  const auto describe_puzzle = [](const tf::BasicPuzzle<Int>& puzzle) {
    return object({{"cards", array(puzzle.cards, [](const Number& card) { return tf::to_string(card); })},
                   {"target", val(std::to_string(puzzle.target))},
                   {"solution", val(tf::to_string(puzzle.simplest.value(), {tf::Notation::unicode}))},
                   {"difficulty", val(puzzle.rating.value().score)},
                   {"grade", val(std::string(tf::to_string(puzzle.rating.value().grade)))}});
  };
  return object({{"puzzles", array(tf::generate<Int>(given["count"].as<std::uint32_t>(), options), describe_puzzle)},
                 {"rules", val(app::describe(shown, tf::Notation::unicode))}});
}

/// JavaScript cannot read a C++ exception, so each becomes a result.
template <val (*Function)(const val&)>
val guarded(const val& request) {
  try {
    return Function(request);
  } catch (const BadField& fault) {
    return object({{"error", val(fault.message)}, {"field", val(fault.index)}});
  } catch (const std::exception& fault) {
    return object({{"error", val(std::string(fault.what()))}});
  }
}

EMSCRIPTEN_BINDINGS(twentyfour) {
  emscripten::function("solve", guarded<solve>);
  emscripten::function("closest", guarded<closest>);
  emscripten::function("targets", guarded<targets>);
  emscripten::function("csv", guarded<csv>);
  emscripten::function("check", guarded<check>);
  emscripten::function("hints", guarded<hints>);
  emscripten::function("generate", guarded<generate>);
}

}  // namespace
}  // namespace app
