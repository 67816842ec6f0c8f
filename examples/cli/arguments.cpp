#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <random>
#include <sstream>
#include <thread>

#include "invocation.hpp"
#include "service/options.hpp"
#include "suggestion.hpp"
#include "system/console.hpp"

namespace cli {
namespace {

constexpr const char* examples = R"(Examples:
  twentyfour 3 3 8 8
  twentyfour A J Q K --target 10 --explain
  twentyfour 25 50 75 100 3 6 --game countdown --target 952 --closest
  twentyfour check 3 3 8 8 --answer '8/(3-8/3)'
  twentyfour check --input answers.jsonl > graded.jsonl
  twentyfour generate --count 20 --grade hard --seed 7
  twentyfour play --grade easy
  echo 3 3 8 8 | twentyfour

With no command, solve is meant. "twentyfour help COMMAND" lists a command's options.
Exit status: 0 solved, correct or won, 1 no solution, wrong answer or not won, 2 bad input, 3 gave up.)";

constexpr std::array summaries{"List the solutions of a hand, simplest first",
                               "Judge an answer",
                               "Give a hint, or list the moves from a position",
                               "Say how hard people find a puzzle",
                               "List the values that a hand can make",
                               "Count the hands of a game that make each target",
                               "Make different puzzles from a seed",
                               "Play a round: type moves, undo, hint or quit"};
static_assert(summaries.size() == tf::names<Command>.size());

using Text = const std::string&;

/// CLI11 would follow each option with all that it needs or excludes. The error says that, to whoever breaks the rule.
class Help : public CLI::Formatter {
 public:
  [[nodiscard]] std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_size() == 0 || option->get_type_name().empty() ? "" : ' ' + option->get_type_name();
  }
};

/// An option whose text goes to `store`, which may throw `BadInput`. With no `type` it is a flag.
CLI::Option* add(CLI::App& command, Text name, Text type, const std::function<void(Text)>& store, Text help) {
  if (type.empty())
    return command.add_flag_function(
        name, [store](std::int64_t on) { store(on > 0 ? "true" : "false"); }, help);
  const auto store_or_name = [store, name](const CLI::results_t& values) {
    try {
      for (Text value : values) store(value);
    } catch (const BadInput& fault) {
      throw BadInput(name.substr(0, name.find(',')) + ": " + fault.what());
    }
    return true;
  };
  return command.add_option(name, CLI::callback_t(store_or_name), help)->type_name(type);
}

/// How to read the file that the option `file` names.
void add_reading_options(CLI::App& command, Text file, Invocation& run) {
  add(
      command, "--encoding", "NAME", [&](Text t) { run.encoding = t; },
      "Of a file with no byte order mark (default utf-8)");
  add(
      command, "--cards-column", "NAME", [&](Text t) { run.columns.cards.push_back(t); },
      "The hand's column, or one for each card: a,b,c,d")
      ->delimiter(',')
      ->take_all()
      ->needs(file);
  add(
      command, "--rows", "PATH", [&](Text t) { run.rows = t; }, "The list of rows inside one JSON document")
      ->needs(file);
}

CLI::Option* add_cards(CLI::App& command, Invocation& run) {
  CLI::Option* cards = add(
      command, "CARDS", "CARD", [&](Text card) { run.cards.emplace_back(trimmed(card)); },
      "Numbers such as 7, -3 or 3/4, or A T J Q K");
  return cards->type_name("")->expected(1, -1)->allow_extra_args();
}

void add_hand_options(CLI::App& command, Command which, Invocation& run) {
  CLI::Option* cards = add_cards(command, run);
  if (which != Command::targets)
    add(
        command, "--target,-t", "NUMBER", [&](Text t) { run.target = t; },
        "Default 24, in the classic game; a row's own target wins");

  command.option_defaults()->group("Files");
  add(
      command, "--input", "FILE|-", [&](Text t) { run.input = t; }, "Lines of hands, JSON, CSV or TSV")
      ->excludes(cards);
  add_reading_options(command, "--input", run);
  if (which != Command::targets)
    add(
        command, "--target-column", "NAME", [&](Text t) { run.columns.target = t; }, "The target's column")
        ->needs("--input");
  if (which == Command::check)
    add(
        command, "--answer-column", "NAME", [&](Text t) { run.columns.answer = t; },
        "The answer's column, or a path: choices.0.text")
        ->needs("--input");
  command.option_defaults()->group("Options");
}

/// With a seed that is fresh, and is named so that the run can be repeated.
void take_random_seed(Invocation& run) {
  run.settings.generate.seed = std::random_device()();
  console::tell("twentyfour: --seed " + std::to_string(run.settings.generate.seed));
}

void add_service_options(CLI::App& command, Command which, Invocation& run) {
  CLI::Option* cards = which == Command::play ? add_cards(command, run) : nullptr;
  for (const service::Option& option : service::options()) {
    if (!option.applies_to(which)) continue;
    const std::string name = std::string("--") + option.name;
    const auto store = [&, name](Text t) {
      name == "--seed" && same_name(t, "random") ? take_random_seed(run) : option.choose(run.settings, t);
    };
    const bool is_target = name == "--targets" && (which == Command::census || which == Command::generate);
    CLI::Option* added = add(command, is_target ? name + ",--target,-t" : name, option.type, store, option.help);
    added->group(option.group);
    if (name == "--seed")
      added->type_name("N|random")
          ->description(cards != nullptr ? "Default random" : "Default 0; random takes a fresh one");
    if (cards != nullptr && !option.applies_to(Command::check)) added->excludes(cards);  // It is about the deal.
  }
}

void add_command(CLI::App& program, Command which, Invocation& run) {
  CLI::App& command = *program.add_subcommand(tf::to_string(which), summaries.at(static_cast<std::size_t>(which)));
  command.group("Commands")->footer("");
  const bool has_deck = which == Command::census || which == Command::generate;
  add_service_options(command, which, run);
  if (which == Command::play) {
    add(
        command, "--target,-t", "NUMBER", [&](Text t) { run.target = t; }, "Default the game's")
        ->excludes("--targets");
    add(
        command, "--target-last", "", [&](Text t) { run.columns.target_last = t == "true"; },
        "The last card is the target")
        ->excludes("--target")
        ->needs("CARDS");
    return;
  }
  const auto set_format = [&](Text t) {
    run.format = same_name(t, "jsonl") ? Format::json : tf::parse_name<Format>(t);
  };
  add(command, "--format", service::choices<Format>(), set_format, "Default text, or the kind of the input file")
      ->group("Output");
  add(
      command, "--json", "", [&](Text t) { run.format = t == "true" ? std::optional(Format::json) : std::nullopt; },
      "The same as --format json")
      ->excludes("--format")
      ->group("Output");
  add(
      command, "--threads", "N", [&](Text t) { run.threads = service::read_whole(t, 1, 1024); },
      "For files, decks and large hands (default all cores)")
      ->group("Limits");
  if (!has_deck) add_hand_options(command, which, run);
  if (which != Command::census) {
    CLI::Option* target_last = add(
        command, "--target-last", "", [&](Text t) { run.columns.target_last = t == "true"; },
        "The last number of each hand that is read is its target, as in 2,5,7,17");
    if (!has_deck && which != Command::targets) target_last->excludes("--target");
  }

  if (which == Command::solve) {
    add(
        command, "--all", "", [&](Text t) { run.all = t == "true"; }, "List every solution")
        ->excludes("--limit", "--first", "--simplest");
    command.get_option("--simplest")->excludes("--first");
  } else if (which == Command::check) {
    add(
        command, "--answer", "TEXT", [&](Text t) { run.answer = t; }, "An expression, working, or \"no solution\"")
        ->excludes("--input");
  } else if (which == Command::hint) {
    command.get_option("--moves")->excludes("--level");
  } else if (which == Command::generate) {
    add(
        command, "--no-answers", "", [&](Text t) { run.has_answers = t != "true"; }, "Leave out the answer key")
        ->excludes("--explain", "--trace");
    command.option_defaults()->group("Files");
    add(
        command, "--exclude", "FILE|-", [&](Text t) { run.excluded.push_back(t); },
        "Never deal the hands of this file; may be repeated")
        ->take_all();
    add_reading_options(command, "--exclude", run);
  }
}

/// Whether that is an option of any command, and the next argument is its value.
bool takes_value(const CLI::App& program, Text word) {
  const std::vector<const CLI::App*> commands = program.get_subcommands({});
  return word.starts_with('-') && std::any_of(commands.begin(), commands.end(), [&](const CLI::App* command) {
           const CLI::Option* option = command->get_option_no_throw(word);
           return option != nullptr && option->get_items_expected_min() > 0;
         });
}

/// Puts the command first, so that options may come before it, and `solve` may be left out.
void put_command_first(const CLI::App& program, std::vector<std::string>& arguments) {
  if (arguments.empty()) arguments = {console::has_piped_input() ? "solve" : "--help"};
  const bool wants_help = arguments[0] == "help" || arguments[0] == "--help" || arguments[0] == "-h";
  if (wants_help) arguments[0] = "--help";
  if (arguments[0] == "--version" || arguments[0] == "-V") return;
  std::vector<std::string> names(tf::names<Command>.begin(), tf::names<Command>.end());
  names.emplace_back("help");
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (word->starts_with('-') || (word != arguments.begin() && takes_value(program, word[-1]))) continue;
    const std::optional<std::string> meant = meant_by(*word, names);
    if (meant == *word && *word != "help") {
      std::rotate(arguments.begin(), word, word + 1);
      return;
    }
    // After an option that is itself a slip, the word may be its value.
    if (meant && meant != *word && (wants_help || word == arguments.begin() || !word[-1].starts_with('-')))
      throw BadInput("there is no command \"" + *word + "\": did you mean " + *meant + '?');
  }
  if (!wants_help) arguments.insert(arguments.begin(), "solve");
}

/// What to add to the error for an argument that the command does not take.
std::string advice_on(const CLI::App& program, const CLI::App& command) {
  std::vector<std::string> names{"version"};
  for (const CLI::Option* option : command.get_options()) {
    for (Text name : option->get_lnames()) names.push_back(name);
  }
  for (Text word : command.remaining()) {
    if (!word.starts_with("--")) continue;
    const std::string name = word.substr(0, word.find('='));
    for (const CLI::App* other : program.get_subcommands({})) {
      if (other->get_option_no_throw(name) != nullptr) return "; " + name + " is an option of " + other->get_name();
    }
    if (const auto meant = meant_by(name.substr(2), names); meant && "--" + *meant != name)
      return "; did you mean --" + *meant + '?';
  }
  return "";
}

/// Keeps CLI11 from reading cards in its own way. It takes -3 for a card, but -.5 for an option, unless that has a true
/// minus sign. And it cuts `[1,024, 1,000]` at each comma, unless a space follows the bracket.
void guard_cards(const CLI::App& command, std::vector<std::string>& arguments) {
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    std::string& word = arguments[i];
    const CLI::Option* before =
        arguments[i - 1].starts_with('-') ? command.get_option_no_throw(arguments[i - 1]) : nullptr;
    if (before != nullptr && before->get_items_expected_min() > 0) continue;  // It is that option's value.
    if (word.size() > 1 && word[0] == '-' && (word[1] == '.' || word[1] == ',' || (word[1] & 0x80) != 0))
      word.replace(0, 1, "−");
    if (word.starts_with('[') && word.ends_with(']')) word += ' ';
  }
}

}  // namespace

std::optional<Invocation> read_arguments(std::vector<std::string> arguments) {
  Invocation run;
  run.threads = std::max(std::thread::hardware_concurrency(), 1U);
  CLI::App program("Solves the 24 game and its relatives exactly.", "twentyfour");
  program.formatter(std::make_shared<Help>());
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.set_version_flag("-V,--version", "twentyfour " TWENTYFOUR_VERSION_STRING);
  program.require_subcommand(0, 1);
  for (std::size_t which = 0; which < summaries.size(); ++which) add_command(program, static_cast<Command>(which), run);
  program.footer(examples);

  put_command_first(program, arguments);
  if (!arguments[0].starts_with('-')) guard_cards(*program.get_subcommand(arguments[0]), arguments);
  std::vector<std::string> reversed;
  for (auto word = arguments.rbegin(); word != arguments.rend(); ++word) {
    // CLI11 would give an empty --answer= the next argument as its value.
    const bool is_empty = word->starts_with("--") && word->find('=') == word->size() - 1;
    if (is_empty) reversed.emplace_back();
    reversed.push_back(word->substr(0, word->size() - (is_empty ? 1 : 0)));
  }
  try {
    program.parse(reversed);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    program.exit(request, text);
    console::write(text.str());
    return std::nullopt;
  } catch (const CLI::ExtrasError& fault) {
    const std::vector<CLI::App*> chosen = program.get_subcommands();
    throw BadInput(fault.what() + (chosen.empty() ? "" : advice_on(program, *chosen[0])));
  } catch (const CLI::ParseError& fault) {
    throw BadInput(fault.what());
  }
  const CLI::App& command = *program.get_subcommands().at(0);
  run.command = tf::parse_name<Command>(command.get_name());
  const bool has_no_hand = run.cards.empty() && !run.input && !run.answer;
  if (has_no_hand && run.command == Command::play && command.count("--seed") == 0) take_random_seed(run);
  if (has_no_hand && command.get_option_no_throw("--input") != nullptr && console::has_piped_input()) run.input = "-";
  return run;
}

}  // namespace cli
