// The words for games, rules and results that the command line and the web page have in common.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <twentyfour/big_int.hpp>

namespace app {

namespace tf = twentyfour;

// People can type any number, so the programs use the type that nothing overflows.
using Int = tf::BigInt;
using Number = tf::BasicRational<Int>;
using Hand = tf::BasicHand<Int>;
using Expression = tf::BasicExpression<Int>;

struct Game {
  tf::Rules rules;
  tf::Deck (*deck)();
  tf::Range targets;  // Those that the game deals.
};

inline const std::map<std::string, Game> games{{"classic", {tf::Rules::classic(), tf::Deck::classic, {24, 24}}},
                                               {"countdown", {tf::Rules::countdown(), tf::Deck::countdown, {101, 999}}},
                                               {"krypto", {tf::Rules::krypto(), tf::Deck::krypto, {1, 25}}}};

inline const std::map<std::string, tf::Distinct> distinct_levels{{"reordering", tf::Distinct::reordering},
                                                                 {"algebraic", tf::Distinct::algebraic},
                                                                 {"essential", tf::Distinct::essential}};

inline const std::map<std::string, tf::Grade> grades{{"easy", tf::Grade::easy},
                                                     {"medium", tf::Grade::medium},
                                                     {"hard", tf::Grade::hard},
                                                     {"fiendish", tf::Grade::fiendish}};

inline std::string to_string(const Hand& hand) {
  std::string text;
  for (const Number& card : hand) (text += text.empty() ? "" : " ") += tf::to_string(card);
  return text;
}

inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// "each card exactly once, with + - * /, fractions and negative steps allowed"
inline std::string describe(const tf::Rules& rules, tf::Notation notation = tf::Notation::ascii) {
  std::string text = rules.any_cards ? "each card at most once, with" : "each card exactly once, with";
  const std::array signs =
      notation == tf::Notation::unicode ? std::array{" +", " −", " ×", " ÷"} : std::array{" +", " -", " *", " /"};
  for (std::size_t i = 0; i < signs.size(); ++i)
    text += rules.operations.contains(static_cast<tf::Operation>(i)) ? signs[i] : "";
  return text + std::array{", fractions and negative steps allowed", ", every step an integer",
                           ", every step a whole number, 0 or more",
                           ", every step a whole number, 1 or more"}[static_cast<std::size_t>(rules.steps)];
}

inline std::string no_solution(const Hand& hand, const Number& target, const tf::Rules& rules,
                               tf::Notation notation = tf::Notation::ascii) {
  return "No solution: " + to_string(hand) + " cannot make " + tf::to_string(target) +
         ". The search was exhaustive, using " + describe(rules, notation) + '.';
}

}  // namespace app
