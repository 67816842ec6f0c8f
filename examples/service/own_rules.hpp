// A generated row carries its rules, so that no one need repeat them to grade it. They are the options in which they
// differ from its game, in a string that a table can hold:
//
//     {"cards": [2, 3, 7, 9], "target": 24, "game": "classic", "rules": "ops=+-* any-cards require=3,7"}
#pragma once

#include <string>
#include <string_view>

#include "request.hpp"

namespace service {

/// Empty if the rules are the game's.
std::string rules_text(const Request& request);

/// Whether a text begins as those do. In other people's files, "rules" is prose.
bool is_rules_text(std::string_view text);

/// Sets each of a row's rules, unless the user has chosen that option. Throws `BadInput`.
void obey(Settings& settings, std::string_view rules);

}  // namespace service
