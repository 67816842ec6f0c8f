#include "request.hpp"

#include <algorithm>
#include <chrono>

namespace service {

const tf::Game& Request::game() const {
  if (settings.game != nullptr) return *settings.game;
  return own_game != nullptr ? *own_game : tf::games.front();
}

std::string Request::usual_target(const std::string& advice) const {
  const auto [first, last] = game().targets;
  if (first != last && command != Command::targets)
    throw BadInput(std::string(game().name) + " has no usual target: " + advice);
  return std::to_string(first);
}

/// Games differ only in which cards are used, and in what each step must be.
tf::Rules Request::rules() const {
  tf::Rules changed = settings.rules;
  changed.any_cards |= game().rules.any_cards;
  if (!settings.has_steps) changed.steps = game().rules.steps;
  return changed;
}

std::optional<tf::Rules> Request::plainer_rules() const {
  const tf::Rules own =
      tf::GenerateOptions{.rules = rules(), .whole_steps = settings.generate.whole_steps}.solution_rules();
  // New operations and numerals are what a sheet is about, if there are any.
  tf::Rules plainer = own;
  plainer.operations = {own.operations.add, own.operations.subtract, own.operations.multiply, own.operations.divide};
  plainer.join = plainer.decimals = plainer.repeating = plainer.unary_minus = false;
  if (plainer.operations == tf::Operations{false, false, false, false}) return std::nullopt;
  if (plainer != own) return plainer;
  plainer.steps = std::max(own.steps, game().rules.steps);
  if (!game().rules.any_cards) {
    plainer.any_cards = false;
    plainer.require = {};
    plainer.min_cards = tf::Rules().min_cards;
    plainer.max_cards = tf::Rules().max_cards;
  }
  return plainer != own ? std::optional(plainer) : std::nullopt;
}

tf::Deck Request::deck() const {
  tf::Deck changed = game().deck();
  changed.hand_size = settings.hand_size.value_or(changed.hand_size);
  const std::size_t enough = std::max({changed.hand_size, settings.generate.max_hand_size, std::size_t{4}});
  if (!settings.piles.empty()) changed = {{}, changed.hand_size};
  for (const auto& [cards, copies, has_faces] : settings.piles) {
    const std::int64_t highest = has_faces && settings.rules.faces == tf::Faces::ten ? 10 : INT64_MAX;
    for (std::size_t i = 0; i < cards.size(); ++i)
      changed.copies[std::min(cards[i], highest)] += copies.value_or(enough);
  }
  for (auto& [card, copies] : changed.copies) copies = settings.copies.value_or(copies);
  if (settings.rules.faces == tf::Faces::ten && settings.piles.empty() && &game() == &tf::games.front()) {
    for (const int court : {11, 12, 13}) changed.copies[10] += changed.copies.extract(court).mapped();
  }
  changed.with_replacement = settings.with_replacement;
  changed.large = settings.large;
  return changed;
}

tf::Range Request::targets() const {
  if (settings.targets) return *settings.targets;
  // One hand is asked about a hundred targets, unless the game's own lie beyond those.
  return command == Command::targets && game().targets.last <= 100 ? tf::Range{1, 100} : game().targets;
}

tf::Options Request::options() const {
  tf::Budget budget{.memory = settings.megabytes << 20, .cancel = settings.cancel, .watch = settings.watch};
  constexpr double longest = 1e9;  // The clock's range ends a few centuries on.
  if (settings.timeout && *settings.timeout < longest) {
    budget.deadline = std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(
                                                             std::chrono::duration<double>(*settings.timeout));
  }
  return {rules(), settings.distinct, settings.limit.value_or(SIZE_MAX),
          budget,  settings.engine,   command == Command::solve ? settings.runner : nullptr};
}

tf::CheckOptions Request::check_options(const tf::Budget& budget) const {
  return {rules(), false, budget, settings.answer_tag, settings.open_tag};
}

}  // namespace service
