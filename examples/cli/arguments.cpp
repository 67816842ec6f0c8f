#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>
#include <thread>
#include <twentyfour/parse.hpp>

#include "../common/names.hpp"
#include "settings.hpp"

namespace app {
namespace {

constexpr const char* examples = R"(Examples:
  twentyfour 3 3 8 8
  twentyfour A J Q K --target 10 --explain
  twentyfour 25 50 75 100 3 6 --game countdown --target 952 --closest
  twentyfour check 3 3 8 8 --answer '8/(3-8/3)'
  twentyfour check --input answers.jsonl > graded.jsonl
  twentyfour generate --count 20 --grade hard --seed 7

With no command, solve is meant. "twentyfour COMMAND --help" lists a command's options.
Exit status: 0 solved or correct, 1 no solution or wrong answer, 2 bad input, 3 gave up.)";

/// An option whose text goes through `read`, which may throw `BadInput`.
template <class Variable, class Read>
CLI::Option* add(CLI::App& command, const std::string& name, const std::string& type, Variable& variable, Read read,
                 const std::string& help) {
  const auto store = [&variable, read, name](const std::string& text) {
    try {
      variable = read(text);
    } catch (const BadInput& fault) {
      throw BadInput(name.substr(0, name.find(',')) + ": " + fault.what());
    }
  };
  return command.add_option_function<std::string>(name, store, help)->type_name(type);
}

template <class Variable, class Choice>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Variable& variable,
                        const std::map<std::string, Choice>& choices, const std::string& help) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : "|") + choice.first;
  const auto read = [choices, names](const std::string& text) {
    const auto found = choices.find(folded(text));
    if (found == choices.end()) throw BadInput('"' + text + "\" is not one of " + names);
    return found->second;
  };
  return add(command, name, names, variable, read, help);
}

std::int64_t read_integer(const std::string& text) {
  const Number number = tf::parse_number<Int>(text);
  if (!number.is_integer() || std::max(number, -number) > INT64_MAX)
    throw BadInput('"' + text + "\" is not an integer below 2^63");
  return static_cast<std::int64_t>(number.numerator());
}

auto between(std::uint64_t least, std::uint64_t most = UINT64_MAX) {
  return [=](const std::string& text) {
    const Number number = tf::parse_number<Int>(text);
    if (!number.is_integer() || number < least || number > most) {
      throw BadInput('"' + text + "\" is not a whole number from " + std::to_string(least) + " to " +
                     std::to_string(most));
    }
    return static_cast<std::uint64_t>(number.numerator());
  };
}

/// `0.25`, `1/4` or `25%`.
double read_amount(const std::string& text) {
  const bool percent = text.ends_with('%');
  const Number number = tf::parse_number<Int>(text.substr(0, text.size() - (percent ? 1 : 0)));
  if (number < 0) throw BadInput('"' + text + "\" is negative");
  return static_cast<double>(number.numerator()) / static_cast<double>(number.denominator()) / (percent ? 100 : 1);
}

/// `1..100`, `1-100` or `24`.
tf::Range read_range(const std::string& text) {
  const std::size_t dots = text.find("..");
  const std::size_t cut = dots != std::string::npos ? dots : text.find('-', 1);
  const std::int64_t first = read_integer(text.substr(0, cut));
  return {first, cut == std::string::npos ? first : read_integer(text.substr(cut + (cut == dots ? 2 : 1)))};
}

tf::Operations read_operations(const std::string& text) {
  if (text.find_first_not_of("+-*x/:, ") != std::string::npos)
    throw BadInput('"' + text + "\" is not a choice of + - * /");
  const auto has = [&](const char* signs) { return text.find_first_of(signs) != std::string::npos; };
  return {has("+"), has("-"), has("*x"), has("/:")};
}

std::string as_typed(const std::string& text) { return text; }

CLI::App& add_command(CLI::App& program, Settings& settings, const std::string& name, const std::string& help) {
  CLI::App& command = *program.add_subcommand(name, help);
  command.option_defaults()->group("The game");
  std::map<std::string, std::string> game_names;
  for (const auto& game : games) game_names[game.first] = game.first;
  add_choice(command, "--game", settings.game, game_names, "Rules, deck and targets (default classic)");
  add_choice(command, "--steps", settings.steps,
             std::map<std::string, tf::Steps>{{"any", tf::Steps::any},
                                              {"integer", tf::Steps::integer},
                                              {"whole", tf::Steps::whole},
                                              {"positive", tf::Steps::positive}},
             "What every intermediate value must be");
  add(command, "--ops", "OPS", settings.operations, read_operations, "The operations allowed, such as '+-*'");
  command.add_flag("--any-cards", settings.any_cards, "A solution may leave cards unused");

  command.option_defaults()->group("Output");
  add_choice(command, "--format", settings.format,
             std::map<std::string, Format>{
                 {"text", Format::text}, {"json", Format::json}, {"jsonl", Format::json}, {"csv", Format::csv}},
             "Default text, or the kind of the input file");
  add_choice(command, "--notation", settings.style.notation,
             std::map<std::string, tf::Notation>{
                 {"ascii", tf::Notation::ascii}, {"unicode", tf::Notation::unicode}, {"latex", tf::Notation::latex}},
             "Default ascii");
  add_choice(
      command, "--parens", settings.style.parentheses,
      std::map<std::string, tf::Parentheses>{{"minimal", tf::Parentheses::minimal}, {"full", tf::Parentheses::full}},
      "Default minimal");

  command.option_defaults()->group("Limits");
  add(command, "--threads", "N", settings.threads, between(1, 1024),
      "For files, census and generate (default all cores)");
  add(command, "--timeout", "SECONDS", settings.timeout, read_amount,
      "Give up after this long; in a file, on each row");
  add(command, "--memory", "MB", settings.megabytes, between(1, SIZE_MAX >> 20),
      "The most for one search (default 1024)");
  command.option_defaults()->group("Options");
  return command;
}

/// A command that takes a hand, or a file of them.
CLI::App& add_hand_command(CLI::App& program, Settings& settings, const std::string& name, const std::string& help) {
  CLI::App& command = add_command(program, settings, name, help);
  CLI::Option* cards =
      command.add_option("CARDS", settings.cards, "Numbers such as 7, -3 or 3/4, or A T J Q K")->type_name("");
  command.option_defaults()->group("Files");
  add(command, "--input", "FILE|-", settings.input, as_typed, "Lines of hands, JSON Lines, CSV or TSV")
      ->excludes(cards);
  add(command, "--encoding", "NAME", settings.encoding, as_typed, "Of a file with no byte order mark (default utf-8)");
  command.add_option("--cards-column", settings.columns.cards, "The hand's column, or one for each card: a,b,c,d")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->needs("--input")
      ->type_name("NAME");
  if (name != "targets") {
    add(command, "--target-column", "NAME", settings.columns.target, as_typed, "The target's column")->needs("--input");
    add(command, "--target,-t", "NUMBER", settings.target, as_typed, "Default 24; a row's own target wins")
        ->group("Options");
  }
  command.option_defaults()->group("Options");
  return command;
}

/// A command that works through a deck.
CLI::App& add_deck_command(CLI::App& program, Settings& settings, const std::string& name, const std::string& help) {
  CLI::App& command = add_command(program, settings, name, help);
  add(command, "--targets,--target,-t", "A..B", settings.targets, read_range,
      "One target or a range (default the game's)");
  add(command, "--cards", "A..B", settings.card_range, read_range, "The range of the cards (default the game's deck)");
  add(command, "--size", "N", settings.hand_size, between(1, tf::max_cards), "Cards in a hand (default the game's)");
  add(command, "--copies", "N", settings.copies, between(1, 1000), "Of each card in the deck");
  return command;
}

void add_solve(CLI::App& program, Settings& settings) {
  CLI::App& solve = add_hand_command(program, settings, "solve", "List the solutions of a hand, simplest first");
  add_choice(solve, "--distinct", settings.distinct, distinct_levels,
             "When two solutions count as one (default reordering)");
  CLI::Option* limit = add(solve, "--limit", "N", settings.limit, between(0, SIZE_MAX),
                           "List only the N simplest (default 50 in text, else all)");
  CLI::Option* all = solve.add_flag("--all", settings.all, "List every solution")->excludes(limit);
  solve.add_flag("--first", settings.first, "Stop at the first solution found")->excludes(all);
  solve.add_flag("--closest", settings.closest, "If the target is out of reach, make the nearest value");
  solve.add_flag("--explain", settings.explain, "Show the steps of the simplest solution");
}

void add_check(CLI::App& program, Settings& settings) {
  CLI::App& check = add_hand_command(program, settings, "check", "Judge an answer");
  add(check, "--answer", "TEXT", settings.answer, as_typed, "An expression, working, or \"no solution\"")
      ->excludes("--input");
  check.add_flag("--unary-minus", settings.unary_minus, "Allow a minus sign in front of a number or a bracket");
  add(check, "--answer-column", "NAME", settings.columns.answer, as_typed, "The answer's column")
      ->needs("--input")
      ->group("Files");
}

void add_generate(CLI::App& program, Settings& settings) {
  CLI::App& generate = add_deck_command(program, settings, "generate", "Make different puzzles from a seed");
  tf::GenerateOptions& options = settings.generate;
  add(generate, "--count", "N", settings.count, between(0), "Default 10");
  add(generate, "--seed", "N", options.seed, between(0), "Default 0");
  add_choice(generate, "--grade", options.grade, grades, "Only puzzles of this grade");
  generate.add_flag("--unique", options.unique, "Only puzzles with exactly one solution");
  add_choice(generate, "--distinct", options.distinct, distinct_levels,
             "What --unique counts as one (default reordering)");
  generate.add_flag("--needs-fraction", options.needs_fraction,
                    "Only puzzles that cannot be solved without a fraction");
  generate.add_flag("--whole-steps", options.whole_steps, "Only puzzles that can be solved in whole numbers");
  add(generate, "--unsolvable", "SHARE", options.unsolvable_share, read_amount,
      "The share with no solution, such as 0.1 (default 0)");
  add_choice(
      generate, "--split", options.split,
      std::map<std::string, tf::Split>{{"all", tf::Split::all}, {"train", tf::Split::train}, {"test", tf::Split::test}},
      "No hand is in both train and test, whatever the seeds");
  add(generate, "--test-share", "SHARE", options.test_share, read_amount,
      "Of all hands, the share in test (default 0.2)");
}

/// Puts the command first, so that options may come before it, and `solve` may be left out.
void put_command_first(const CLI::App& program, std::vector<std::string>& arguments) {
  if (arguments.empty() || arguments[0] == "help") arguments = {"--help"};
  if (arguments[0] == "--help" || arguments[0] == "-h" || arguments[0] == "--version") return;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    const bool is_free_text =
        word != arguments.begin() && (word[-1] == "--input" || word[-1] == "--answer" || word[-1].ends_with("-column"));
    if (is_free_text ||
        program.get_subcommands([&](const CLI::App* command) { return command->get_name() == *word; }).empty())
      continue;
    std::rotate(arguments.begin(), word, word + 1);
    return;
  }
  arguments.insert(arguments.begin(), "solve");
}

}  // namespace

std::optional<Settings> read_arguments(std::vector<std::string> arguments) {
  Settings settings;
  settings.threads = std::max(std::thread::hardware_concurrency(), 1U);
  CLI::App program("Solves the 24 game and its relatives exactly.", "twentyfour");
  program.set_version_flag("--version", "twentyfour " TWENTYFOUR_VERSION);
  program.require_subcommand(0, 1);
  add_solve(program, settings);
  add_check(program, settings);
  CLI::App& hint = add_hand_command(program, settings, "hint", "Give a hint, or list the moves from a position");
  CLI::Option* level = add(hint, "--level", "1..4", settings.level, between(1, 4),
                           "1 whether it is solvable (default), 2 the last operation, 3 a first step, 4 the solution");
  hint.add_flag("--moves", settings.moves, "List each legal move, and whether the target is in reach after it")
      ->excludes(level);
  add_hand_command(program, settings, "rate", "Say how hard people find a puzzle");
  CLI::App& targets = add_hand_command(program, settings, "targets", "List the values that a hand can make");
  add(targets, "--targets", "A..B", settings.targets, read_range, "Default 1..100; in Countdown 101..999");
  add_deck_command(program, settings, "census", "Count the hands of a game that make each target");
  add_generate(program, settings);
  program.footer(examples);

  put_command_first(program, arguments);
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
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& fault) {
    throw BadInput(fault.what());
  }
  settings.command = program.get_subcommands().at(0)->get_name();
  return settings;
}

}  // namespace app
