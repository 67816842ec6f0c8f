#include "command.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include "console.hpp"

template twentyfour::BasicSolutions<app::Int> twentyfour::solve<app::Int>(const app::Hand&, const app::Number&,
                                                                          const Options&);
template std::optional<app::Expression> twentyfour::solve_one<app::Int>(const app::Hand&, const app::Number&,
                                                                        const Options&);

namespace app {

tf::Options options_of(const Settings& settings, const Game& game) {
  const tf::Rules rules{settings.any_cards || game.rules.any_cards, settings.steps.value_or(game.rules.steps),
                        settings.operations.value_or(game.rules.operations)};
  tf::Budget budget{.memory = settings.megabytes << 20, .cancel = &console::interrupted()};
  constexpr double longest = 1e9;  // The clock's range ends a few centuries on.
  if (settings.timeout && *settings.timeout < longest) {
    budget.deadline = std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(
                                                             std::chrono::duration<double>(*settings.timeout));
  }
  return {.rules = rules, .distinct = settings.distinct, .budget = budget};
}

tf::Deck deck_of(const Settings& settings) {
  tf::Deck deck = game_of(settings).deck();
  deck.hand_size = settings.hand_size.value_or(deck.hand_size);
  if (settings.card_range)
    deck = tf::Deck::of(*settings.card_range, deck.hand_size, std::max<std::size_t>(deck.hand_size, 4));
  for (auto& [card, copies] : deck.copies) copies = settings.copies.value_or(copies);
  return deck;
}

Value decimal(double value, int places) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*f", places, value);
  return {Value::json, digits.data()};
}

}  // namespace app
