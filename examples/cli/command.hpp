// What the commands take and return, and the helpers that they share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../common/names.hpp"
#include "output.hpp"
#include "settings.hpp"

// Nearly every command searches. These are compiled once, in command.cpp.
extern template twentyfour::BasicSolutions<app::Int> twentyfour::solve<app::Int>(const app::Hand&, const app::Number&,
                                                                                 const Options&);
extern template std::optional<app::Expression> twentyfour::solve_one<app::Int>(const app::Hand&, const app::Number&,
                                                                               const Options&);

namespace app {

/// The program's exit status.
enum class Status { success, failure, bad_input, gave_up };

struct Question {
  Hand hand;
  Number target;
  tf::Options options;
  std::string answer = {};
};

struct Outcome {
  Status status;
  std::optional<tf::Verdict> verdict = std::nullopt;
};

/// A command that answers a question about one hand.
struct HandCommand {
  std::vector<std::string> columns;  // In CSV. They include every key that it writes in JSON for a file's row.
  Outcome (*run)(const Settings&, const Question&, Output&);
};

HandCommand solve_command(const Settings& settings, Format format);
HandCommand check_command();
HandCommand hint_command(const Settings& settings, Format format);
HandCommand rate_command();
HandCommand targets_command(Format format);
Status run_census(const Settings& settings);
Status run_generate(const Settings& settings);

inline const Game& game_of(const Settings& settings) { return games.at(settings.game.value_or("classic")); }
/// The clock of the budget starts now.
tf::Options options_of(const Settings& settings, const Game& game);
tf::Deck deck_of(const Settings& settings);

inline Status status_of(bool succeeded, const std::optional<tf::Stop>& stopped = std::nullopt) {
  if (stopped) return Status::gave_up;
  return succeeded ? Status::success : Status::failure;
}

inline std::string gave_up(tf::Stop stop) { return std::string("gave up (") + tf::to_string(stop) + ')'; }

/// `3 3 8 8 -> 24`, which begins a line of text that can be read back.
inline std::string heading(const Hand& hand, const Number& target) {
  return to_string(hand) + " -> " + tf::to_string(target);
}

inline Value text(std::string content) { return {Value::text, std::move(content)}; }
inline Value boolean(bool flag) { return {Value::json, flag ? "true" : "false"}; }
inline Value number(const Number& value) {
  return {value.is_integer() ? Value::json : Value::text, tf::to_string(value)};
}
inline Value whole(std::uint64_t count) { return {Value::json, std::to_string(count)}; }
Value decimal(double value, int places);

/// `items` must outlive the value.
template <class Items, class Convert>
Value list(const Items& items, Convert convert, const char* separator = "; ") {
  return {Value::list, separator, items.size(), [&items, convert](std::size_t i) { return convert(items[i]); }};
}

inline Value cards(const Hand& hand) { return list(hand, number, " "); }

template <class Printable>
Value text_or_null(const std::optional<Printable>& expression, const tf::Style& style) {
  return expression ? text(tf::to_string(*expression, style)) : Value{};
}

}  // namespace app
