// The settings by name. The command line makes its options from this table, and the page and Python use the same names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "request.hpp"

namespace service {

struct Option {
  const char* name;
  const char* group;
  unsigned commands;  // A bit for each that takes it.
  std::string type;   // Of its value, for the help. A flag has none, and is set with "true" or "false".
  void (*set)(Settings&, std::string_view);
  const char* help;

  [[nodiscard]] bool applies_to(Command command) const { return (commands >> static_cast<unsigned>(command) & 1) != 0; }
  /// Whether it changes the rules of a game.
  [[nodiscard]] bool is_rule() const;

  /// Sets it as the user's own choice, which a row's rules do not override.
  void choose(Settings& settings, std::string_view value) const;
  [[nodiscard]] bool is_chosen_in(const Settings& settings) const;
};

const std::vector<Option>& options();

/// `any_cards` is `any-cards`. Throws `BadInput` if the command has none such.
const Option& find_option(Command command, std::string_view name);

/// Finds the option and sets it. If the value is wrong, the message begins with the option's name.
void set_option(Settings& settings, Command command, std::string_view name, std::string_view value);

/// For a front end's own options.
std::uint64_t read_whole(std::string_view typed, std::uint64_t least, std::uint64_t most = UINT64_MAX);

template <class Enum>
std::string choices() {
  std::string all;
  for (const char* name : tf::names<Enum>) (all += all.empty() ? "" : "|") += name;
  return all;
}

}  // namespace service
