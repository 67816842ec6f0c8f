#include "options.hpp"

#include <algorithm>
#include <cctype>

#include "prompt.hpp"
#include "rounding.hpp"
#include "service.hpp"
#include "wide.hpp"

namespace service {
namespace {

std::string quoted(std::string_view typed) { return '"' + std::string(typed) + '"'; }

std::int64_t read_integer(std::string_view typed) {
  const std::optional<std::int64_t> integer = wide::whole_number<std::int64_t>(typed);
  if (integer && *integer != INT64_MIN) return *integer;
  const bool is_fraction = exact_number(typed).find('/') != std::string::npos;
  throw BadInput(quoted(typed) + (is_fraction ? " is not a whole number" : " is too large: it must be below 2^63"));
}

/// `0.25`, `1/4` or `25%`.
double read_amount(std::string_view typed) {
  const UsualRounding rounding;
  const bool is_percent = typed.ends_with('%');
  const volatile double amount =
      wide::rounded_number(typed.substr(0, typed.size() - (is_percent ? 1 : 0))) / (is_percent ? 100 : 1);
  if (amount < 0) throw BadInput(quoted(typed) + " is negative");
  return amount;
}

bool ends_in_letter(std::string_view typed) {
  return !typed.empty() && std::isalpha(static_cast<unsigned char>(typed.back())) != 0;
}

/// An integer, or a name such as `K`.
std::int64_t read_card(std::string_view typed) {
  return read_integer(ends_in_letter(typed) ? tf::to_string(tf::parse_hand(typed)) : std::string(typed));
}

/// `1..100`, `1-100` or `24`.
tf::Range read_range(std::string_view typed, std::int64_t (*read_end)(std::string_view) = read_integer) {
  const std::size_t dots = typed.find("..");
  const std::size_t cut = dots != std::string::npos ? dots : typed.find('-', 1);
  const std::int64_t first = read_end(typed.substr(0, cut));
  return {first, cut == std::string::npos ? first : read_end(typed.substr(cut + (cut == dots ? 2 : 1)))};
}

/// `1..13` or `A..K`.
Piles read_piles(std::string_view typed, std::optional<std::size_t> copies) {
  return {read_range(typed, read_card), copies, ends_in_letter(typed)};
}

bool read_flag(std::string_view typed) {
  if (typed != "true" && typed != "false") throw BadInput(quoted(typed) + " is not true or false");
  return typed == "true";
}

std::string read_name(std::string_view typed) {
  if (typed.find_first_not_of(" <>/\\{}") == std::string_view::npos)
    throw BadInput("give a name, such as answer or boxed");
  return std::string(typed);
}

std::size_t read_size(std::string_view typed, std::size_t least, std::size_t most) {
  return static_cast<std::size_t>(read_whole(typed, least, most));
}

void set_steps(Settings& settings, std::string_view typed) {
  settings.rules.steps = tf::parse_name<tf::Steps>(typed);
  settings.has_steps = true;
}

void set_required(Settings& settings, std::string_view typed) {
  exact_cards(typed);
  try {
    settings.rules.require = tf::parse_hand(typed, settings.rules.faces);
  } catch (const tf::Overflow&) {
    throw BadInput("each card must fit 64 bits");
  }
  settings.required = std::string(typed);
}

void set_faces(Settings& settings, std::string_view typed) {
  settings.rules.faces = tf::parse_name<tf::Faces>(typed);
  if (!settings.required.empty()) set_required(settings, settings.required);
}

/// `1..10x2,25,50,75,100`, with commas, semicolons or spaces between.
void set_deck(Settings& settings, std::string_view typed) {
  std::string plain(typed);
  for (const std::string_view sign : {"\xC3\x97", "X", "*", " x", "x ", " ..", ".. "}) {
    for (std::size_t at = 0; (at = plain.find(sign)) != std::string::npos;)
      plain.replace(at, sign.size(), sign.find('.') != std::string_view::npos ? ".." : "x");
  }
  settings.piles.clear();
  std::size_t cards = 0;
  for (std::size_t at = 0, end = 0; (at = plain.find_first_not_of(" ,;", end)) < plain.size();) {
    end = std::min(plain.find_first_of(" ,;", at), plain.size());
    const std::string_view item = std::string_view(plain).substr(at, end - at);
    const std::size_t times = item.find('x');
    settings.piles.push_back(
        read_piles(item.substr(0, times), times == item.npos ? 1 : read_size(item.substr(times + 1), 1, 1000)));
    if ((cards += settings.piles.back().cards.size()) > tf::Range::max_size)
      throw BadInput("a deck has at most 1,000,000 different cards");
  }
  if (settings.piles.empty())
    throw BadInput("give cards and ranges, each with its copies, such as 1..10x2,25,50,75,100");
}

void set_copies(Settings& settings, std::string_view typed) {
  settings.with_replacement = tf::same_name(typed, "any");
  settings.copies = settings.with_replacement ? std::nullopt : std::optional(read_size(typed, 1, 1000));
}

void set_sizes(Settings& settings, std::string_view typed) {
  const auto [first, last] = read_range(typed);
  settings.hand_size = read_size(std::to_string(first), 1, tf::max_cards);
  settings.generate.max_hand_size = read_size(std::to_string(last), *settings.hand_size, tf::max_cards);
}

/// `2.5..4`, `..3` or `6..`.
void set_difficulty(Settings& settings, std::string_view typed) {
  const std::size_t dots = typed.find("..");
  const std::size_t cut = dots != std::string::npos ? dots : typed.find('-', 1);
  if (cut == std::string::npos) throw BadInput(quoted(typed) + " is not a range of scores, such as 2.5..4 or 6..");
  const auto end = [](std::string_view text) { return text.empty() ? std::nullopt : std::optional(read_amount(text)); };
  settings.generate.min_difficulty = end(typed.substr(0, cut));
  settings.generate.max_difficulty = end(typed.substr(cut + (cut == dots ? 2 : 1)));
}

void set_prompt(Settings& settings, std::string_view typed) {
  validate_prompt(typed);
  settings.prompt = typed;
}

std::string game_choices() {
  std::string all;
  for (const tf::Game& game : tf::games) (all += all.empty() ? "" : "|") += game.name;
  return all;
}

constexpr unsigned only(Command command) { return 1U << static_cast<unsigned>(command); }

}  // namespace

std::uint64_t read_whole(std::string_view typed, std::uint64_t least, std::uint64_t most) {
  const auto whole = wide::whole_number<std::uint64_t>(typed);
  if (whole && *whole >= least && *whole <= most) return *whole;
  throw BadInput(quoted(typed) + " is not a whole number from " + std::to_string(least) + " to " +
                 std::to_string(most));
}

bool Option::is_rule() const { return std::string_view(group) == "The game" && std::string_view(name) != "game"; }

void Option::choose(Settings& settings, std::string_view value) const {
  set(settings, value);
  if (is_rule()) settings.chosen |= 1U << (this - options().data());
}

bool Option::is_chosen_in(const Settings& settings) const {
  return is_rule() && (settings.chosen >> (this - options().data()) & 1) != 0;
}

const std::vector<Option>& options() {
  using Text = std::string_view;
  constexpr unsigned all = ~0U;
  constexpr unsigned solve = only(Command::solve);
  constexpr unsigned check = only(Command::check);
  constexpr unsigned hint = only(Command::hint);
  constexpr unsigned generate = only(Command::generate);
  constexpr unsigned deals = generate | only(Command::play);
  constexpr unsigned decks = only(Command::census) | deals;
  const char* const own = "Options";
  // clang-format off
  static const std::vector<Option> table{
    {"game", "The game", all, game_choices(), [](Settings& s, Text t) { s.game = &tf::parse_game(t); },
     "Rules, deck and targets (default classic)"},
    {"steps", "The game", all, choices<tf::Steps>(), set_steps,
     "What every intermediate value must be"},
    {"ops", "The game", all, "OPS", [](Settings& s, Text t) { s.rules.operations = tf::parse_operations(t); },
     "The operations allowed, such as '+-*'; ^ is a power, r a square root, ! a factorial, d a double factorial"},
    {"any-cards", "The game", all, "", [](Settings& s, Text t) { s.rules.any_cards = read_flag(t); },
     "A solution may leave cards unused"},
    {"join", "The game", all, "", [](Settings& s, Text t) { s.rules.join = read_flag(t); },
     "Cards side by side are one number, as 1 and 2 make 12"},
    {"in-order", "The game", all, "", [](Settings& s, Text t) { s.rules.in_order = read_flag(t); },
     "The cards appear from left to right as they are given"},
    {"decimals", "The game", all, "", [](Settings& s, Text t) { s.rules.decimals = read_flag(t); },
     "A point may stand before a card, as in .4; with --join, between cards too"},
    {"repeating", "The game", all, "", [](Settings& s, Text t) { s.rules.repeating = read_flag(t); },
     "The same, and the last cards after the point may recur, as in .4~"},
    {"unary-minus", "The game", all, "", [](Settings& s, Text t) { s.rules.unary_minus = read_flag(t); },
     "Any value may be negated, as in -1 + 5"},
    {"max-parens", "The game", all, "N", [](Settings& s, Text t) { s.rules.max_parens = read_size(t, 0, 1000); },
     "At most this many pairs of parentheses"},
    {"faces", "The game", all, choices<tf::Faces>(), set_faces,
     "What J, Q and K are worth, in a hand and in the classic deck (default 11..13)"},
    {"require", "The game", all, "CARDS", set_required,
     "With --any-cards: those that must be used, such as 3,7"},
    {"min-cards", "The game", all, "N", [](Settings& s, Text t) { s.rules.min_cards = read_size(t, 1, tf::max_checked_cards); },
     "With --any-cards: use at least this many"},
    {"max-cards", "The game", all, "N", [](Settings& s, Text t) { s.rules.max_cards = read_size(t, 1, tf::max_checked_cards); },
     "With --any-cards: use at most this many"},

    {"notation", "Output", all, choices<tf::Notation>(),
     [](Settings& s, Text t) { s.style.notation = tf::parse_name<tf::Notation>(t); }, "Default ascii"},
    {"parens", "Output", all, choices<tf::Parentheses>(),
     [](Settings& s, Text t) { s.style.parentheses = tf::parse_name<tf::Parentheses>(t); }, "Default minimal"},

    {"timeout", "Limits", all, "SECONDS", [](Settings& s, Text t) { s.timeout = read_amount(t); },
     "Give up after this long; in a file, on each row"},
    {"memory", "Limits", all, "MB", [](Settings& s, Text t) { s.megabytes = read_size(t, 1, SIZE_MAX >> 20); },
     "The most for one search (default 1024)"},

    {"distinct", own, solve | deals, choices<tf::Distinct>(),
     [](Settings& s, Text t) { s.distinct = tf::parse_name<tf::Distinct>(t); },
     "When two solutions count as one (default reordering)"},
    {"limit", own, solve, "N", [](Settings& s, Text t) { s.limit = read_size(t, 0, SIZE_MAX); },
     "List only the N simplest (default 50 in text, else all)"},
    {"first", own, solve, "", [](Settings& s, Text t) { s.first = read_flag(t); }, "Stop at the first solution found"},
    {"simplest", own, solve, "", [](Settings& s, Text t) { s.simplest = read_flag(t); },
     "Give only the simplest solution, without counting the others"},
    {"first", own, only(Command::targets), "", [](Settings& s, Text t) { s.first = read_flag(t); },
     "Any solution for each value, not the simplest; the range may have any width"},
    {"closest", own, solve, "", [](Settings& s, Text t) { s.closest = read_flag(t); },
     "If the target is out of reach, make the nearest value"},
    {"explain", own, solve | generate, "", [](Settings& s, Text t) { s.explain = read_flag(t); },
     "Show the steps of the simplest solution"},
    {"engine", own, solve, choices<tf::Engine>(), [](Settings& s, Text t) { s.engine = tf::parse_name<tf::Engine>(t); },
     "pair-reduction is the plain, slow search; the results are the same"},

    {"answer-tag", own, check, "NAME|boxed", [](Settings& s, Text t) { s.answer_tag = read_name(t); },
     "Strict mode: only the last closed <NAME> or \\boxed{} counts, and it must hold one expression"},
    {"open-tag", own, check, "", [](Settings& s, Text t) { s.open_tag = read_flag(t); },
     "A last tag that is still open at the end counts as closed, as after a stop string"},

    {"level", own, hint, "1..4", [](Settings& s, Text t) { s.level = read_size(t, 1, 4); },
     "1 whether it is solvable (default), 2 the last operation, 3 a first step, 4 the solution"},
    {"moves", own, hint, "", [](Settings& s, Text t) { s.moves = read_flag(t); },
     "List each legal move, and whether the target is in reach after it"},

    {"targets", own, only(Command::targets), "A..B", [](Settings& s, Text t) { s.targets = read_range(t); },
     "Default 1..100; in Countdown 101..999"},
    {"targets", own, decks, "A..B", [](Settings& s, Text t) { s.targets = read_range(t); },
     "One target or a range (default the game's)"},
    {"cards", own, decks, "A..B", [](Settings& s, Text t) { s.piles = {read_piles(t, std::nullopt)}; },
     "The range of the cards (default the game's deck)"},
    {"size", own, only(Command::census), "N", [](Settings& s, Text t) { s.hand_size = read_size(t, 1, tf::max_cards); },
     "Cards in a hand (default the game's)"},
    {"size", own, deals, "N|A..B", set_sizes, "Cards in a hand, or an even mix of sizes (default the game's)"},
    {"deck", own, decks, "LIST", set_deck, "Cards and ranges, each with its copies, such as A..Kx4 or 1..10x2,25,50,75,100"},
    {"copies", own, decks, "N|any", set_copies, "Of each card in the deck; any draws with replacement, as dice do"},
    {"large", own, decks, "N", [](Settings& s, Text t) { s.large = read_size(t, 0, tf::max_cards); },
     "Every hand has exactly this many cards above 10, as Countdown's large tiles are"},

    {"count", own, generate, "N", [](Settings& s, Text t) { s.count = read_whole(t, 0); }, "Default 10"},
    {"seed", own, deals, "N", [](Settings& s, Text t) { s.generate.seed = read_whole(t, 0); }, "Default 0"},
    {"shuffle-cards", own, deals, "", [](Settings& s, Text t) { s.generate.shuffle_cards = read_flag(t); },
     "Give the cards in a seeded order, not sorted"},
    {"grade", own, deals, choices<tf::Grade>(),
     [](Settings& s, Text t) { s.generate.grade = tf::parse_name<tf::Grade>(t); }, "Only puzzles of this grade"},
    {"difficulty", own, deals, "A..B", set_difficulty, "Only puzzles whose score is in this range; either end may be left out"},
    {"unique", own, deals, "", [](Settings& s, Text t) { s.generate.unique = read_flag(t); },
     "Only puzzles with exactly one solution, at the level --distinct"},
    {"needs-fraction", own, deals, "", [](Settings& s, Text t) { s.generate.needs_fraction = read_flag(t); },
     "Only puzzles that cannot be solved without a fraction"},
    {"needs-rules", own, deals, "", [](Settings& s, Text t) { s.needs_rules = read_flag(t); },
     "Only puzzles that cannot be solved without what the house rules add to the game"},
    {"whole-steps", own, deals, "", [](Settings& s, Text t) { s.generate.whole_steps = read_flag(t); },
     "Only puzzles that can be solved in whole numbers"},
    {"unsolvable", own, deals, "SHARE", [](Settings& s, Text t) { s.generate.unsolvable_share = read_amount(t); },
     "The share with no solution, such as 0.1 (default 0)"},
    {"split", own, deals, choices<tf::Split>(),
     [](Settings& s, Text t) { s.generate.split = tf::parse_name<tf::Split>(t); },
     "No hand is in both train and test, whatever the seeds"},
    {"test-share", own, deals, "SHARE", [](Settings& s, Text t) { s.generate.test_share = read_amount(t); },
     "Of all hands, the share in test (default 0.2)"},
    {"prompt", own, generate, "TEMPLATE|default", set_prompt,
     "Put each puzzle into words: ours, or your own with {cards}, {target} and {rules}"},
    {"trace", own, generate, "", [](Settings& s, Text t) { s.trace = read_flag(t); },
     "Add the log of a seeded depth-first search; with --prompt, also a demonstration to train on"},
  };
  // clang-format on
  return table;
}

const Option& find_option(Command command, std::string_view name) {
  const auto option = std::find_if(options().begin(), options().end(), [&](const Option& each) {
    return each.applies_to(command) && tf::same_name(name, each.name);
  });
  if (option == options().end()) throw BadInput(tf::to_string(command) + (" has no option " + quoted(name)));
  return *option;
}

void set_option(Settings& settings, Command command, std::string_view name, std::string_view value) {
  const Option& option = find_option(command, name);
  try {
    option.choose(settings, value);
  } catch (const BadInput& fault) {
    throw BadInput(std::string(name) + ": " + fault.what());
  }
}

}  // namespace service
