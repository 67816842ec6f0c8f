// Sentences that every front end says in the same words.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "request.hpp"
#include "rounding.hpp"

namespace service {

inline std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// `--answer-tag boxed`, or `answer_tag="boxed"`.
inline std::string spelled(std::string option, Spelling spelling, const std::string& value = "") {
  if (spelling == Spelling::command_line) return "--" + option + (value.empty() ? "" : ' ' + value);
  std::replace(option.begin(), option.end(), '-', '_');
  return option + (value.empty() ? "" : "=\"" + value + '"');
}

/// For a run that scores nothing because no response has the tag that strict mode asks for.
inline std::string untagged(const std::string& tag, bool some_are_open, Spelling spelling) {
  const bool is_python = spelling == Spelling::python;
  const std::string start =
      "no response has a closed " + (tag == "boxed" ? "\\boxed{}" : '<' + tag + "> tag") + ", so none is read. ";
  if (some_are_open) {
    return start + "Some leave it open, as a stop string does: " + (is_python ? "open_tag=True" : "--open-tag") +
           " accepts that, and " + spelled("answer-tag", spelling) + " names another tag";
  }
  return start + spelled("answer-tag", spelling) + " names another tag, and " +
         (is_python ? "answer_tag=None" : "leaving that out") + " reads any text; " +
         (is_python ? "open_tag=True" : "--open-tag") + " accepts a tag that is not closed";
}

inline std::string gave_up(tf::Stop stop) { return std::string("gave up (") + tf::to_string(stop) + ')'; }

/// Rounding must not make a chance look certain or impossible.
inline std::string percent(double chance) {
  const UsualRounding rounding;
  const volatile double share = chance;
  const double hundredths = 100 * share;
  const bool is_between = chance > 0 && chance < 1 - 1e-12;
  return decimal(is_between ? std::clamp(hundredths, 0.01, 99.99) : hundredths, 2).content + '%';
}

inline std::string parentheses_allowed(const tf::Rules& rules) {
  if (rules.max_parens == SIZE_MAX) return "parentheses as needed";
  return rules.max_parens == 0 ? "no parentheses" : "at most " + counted(rules.max_parens, "pair") + " of parentheses";
}

/// "each card exactly once, with + - * /, fractions and negative steps allowed"
inline std::string describe(const tf::Rules& rules, tf::Notation notation = tf::Notation::ascii) {
  constexpr std::array steps{"fractions and negative steps allowed", "every step an integer",
                             "every step a whole number, 0 or more", "every step a whole number, 1 or more"};
  std::string cards = rules.any_cards ? "each card at most once" : "each card exactly once";
  if (rules.min_cards > 1) cards += ", at least " + std::to_string(rules.min_cards) + " of them";
  if (rules.max_cards < SIZE_MAX) cards += ", at most " + std::to_string(rules.max_cards) + " of them";
  if (!rules.require.empty()) cards += ", always";
  for (const auto& [top, bottom] : rules.require) cards += ' ' + tf::to_string(tf::Rational(top, bottom));
  if (rules.in_order) cards += ", in order";
  if (rules.join) cards += ", joined or not";
  std::string signs = tf::to_string(rules.operations, notation);
  if (rules.unary_minus) signs += ", unary minus";
  if (rules.decimals || rules.repeating)
    signs += rules.repeating ? ", decimal points, recurring digits" : ", decimal points";
  if (rules.max_parens < SIZE_MAX) signs += ", " + parentheses_allowed(rules);
  return cards + ", with " + signs + ", " + steps[static_cast<std::size_t>(rules.steps)] +
         (rules.bound() ? ", every numerator and denominator below 10^18" : "");
}

inline std::string no_solution(const std::string& cards, const std::string& target, const tf::Rules& rules,
                               tf::Notation notation = tf::Notation::ascii) {
  return "No solution: " + cards + " cannot make " + target + ". The search was exhaustive, using " +
         describe(rules, notation) + '.';
}

}  // namespace service
