#pragma once

#include <array>
#include <string_view>

#include "deck.hpp"
#include "names.hpp"
#include "range.hpp"
#include "rules.hpp"

namespace twentyfour {

/// A game is data: its rules, where its hands come from, and the targets that it deals.
struct Game {
  std::string_view name;
  Rules rules;
  Deck (*deck)();  ///< It is called, as in `game.deck()`, since a deck cannot be a constant.
  Range targets;

  static constexpr Game classic() { return {"classic", Rules::classic(), Deck::classic, {24, 24}}; }
  static constexpr Game countdown() { return {"countdown", Rules::countdown(), Deck::countdown, {101, 999}}; }
  static constexpr Game krypto() { return {"krypto", Rules::krypto(), Deck::krypto, {1, 25}}; }

  /// A game will do wherever options are taken. It gives its rules and, to `generate`, its deck and targets too.
  template <OptionsWithRules Taken>
  operator Taken() const {
    if constexpr (requires { Taken::deck; }) {
      return {.deck = deck(), .targets = targets, .rules = rules};
    } else {
      return {.rules = rules};
    }
  }
};

inline constexpr std::array games{Game::classic(), Game::countdown(), Game::krypto()};

/// The game of that name, in any letter case. Throws `InvalidPuzzle`, listing the names, if there is none.
[[nodiscard]] inline const Game& parse_game(std::string_view typed) {
  return games[detail::choose(typed, games, [](const Game& game) { return game.name; })];
}

}  // namespace twentyfour
