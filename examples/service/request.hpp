// All that the command line, the page or Python can ask.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <twentyfour/twentyfour.hpp>
#include <vector>

#include "record.hpp"

namespace service {

namespace tf = twentyfour;

/// Anything that the user can put right. The library's `InvalidPuzzle` is one.
using BadInput = std::invalid_argument;

enum class Command : std::uint8_t { solve, check, hint, rate, targets, census, generate, play };

/// How a front end's users write an option.
enum class Spelling : std::uint8_t { command_line, python };

/// Each card of a range, so many times.
struct Piles {
  tf::Range cards;
  std::optional<std::size_t> copies;  // By default, enough for any hand, and at least four.
  bool has_faces = false;             // It ends in a card's name, so 11 to 13 are J, Q and K.
};

/// What stays the same from one hand to the next. `options.hpp` sets them by name.
struct Settings {
  // The game, and changes to its rules.
  const tf::Game* game = nullptr;
  tf::Rules rules;         // The classic ones, as the options have changed them. `Request::rules` adds the game's.
  bool has_steps = false;  // An option has set `rules.steps`, which is otherwise the game's.
  std::string required;    // `rules.require` as it was typed, since a later option may change what a K is worth.
  unsigned chosen = 0;     // A bit for each rule that the user has set, by its place among the options.
  tf::Distinct distinct = tf::Distinct::reordering;
  tf::Style style;
  Spelling spelling = Spelling::command_line;
  bool draws = false;      // Each printed expression is an object: its drawing with `minimal` and `full` parentheses.
  bool describes = false;  // Each printed expression has an `item` that tells more about it.

  std::optional<double> timeout;
  std::size_t megabytes = 1024;
  const std::atomic<bool>* cancel = nullptr;
  const std::function<void(double)>* watch = nullptr;
  tf::Runner runner = tf::run_in_order;

  // solve
  std::optional<std::size_t> limit;
  bool first = false;  // Also for targets.
  bool simplest = false;
  bool closest = false;
  bool explain = false;
  tf::Engine engine = tf::Engine::automatic;

  // check
  std::string answer_tag;
  bool open_tag = false;

  // hint
  std::size_t level = 1;
  bool moves = false;

  // hint and play
  std::string played;        // The moves so far, as round_text.hpp writes them.
  bool looks_ahead = false;  // After a move, search whether the target is still in reach.

  // targets, census and generate
  std::optional<tf::Range> targets;
  std::vector<Piles> piles;  // If there are any, they are the deck.
  std::optional<std::size_t> hand_size;
  std::optional<std::size_t> copies;
  bool with_replacement = false;
  std::optional<std::size_t> large;
  std::uint64_t count = 10;
  tf::GenerateOptions generate{.deck = {}};  // `Request::deck` has the deck. Without one, settings are quick to copy.
  bool needs_rules = false;
  std::string prompt;
  bool trace = false;
};

struct Request {
  Command command;
  const Settings& settings;
  // As they were typed.
  std::string cards = {};
  std::string target = "24";
  std::string answer = {};
  const tf::Game* own_game = nullptr;  // As a row of a file may name. The settings win.
  /// Takes each puzzle of `generate` as soon as it is made.
  std::function<void(const Record&)> take = nullptr;
  /// Told why `generate` has made no puzzle for a while, on the thread that asks.
  void (*tell)(const std::string&) = nullptr;
  /// The cards and the target come from a program: as `to_string` writes them, with a space after each card.
  bool is_exact = false;

  [[nodiscard]] const tf::Game& game() const;
  /// For a hand that comes with none. Throws `BadInput` in a game such as Countdown, where each hand has its own.
  [[nodiscard]] std::string usual_target(const std::string& advice) const;
  [[nodiscard]] tf::Rules rules() const;
  /// Those of a generated solution without what they add to the game. Nothing if they add nothing.
  [[nodiscard]] std::optional<tf::Rules> plainer_rules() const;
  [[nodiscard]] tf::Deck deck() const;
  [[nodiscard]] tf::Range targets() const;
  /// The clock of the budget starts now.
  [[nodiscard]] tf::Options options() const;
  [[nodiscard]] tf::CheckOptions check_options(const tf::Budget& budget) const;
};

}  // namespace service

template <>
inline constexpr auto twentyfour::names<service::Command> =
    std::array{"solve", "check", "hint", "rate", "targets", "census", "generate", "play"};
