#include "wording.hpp"

#include <array>

namespace service {
namespace {

std::string parentheses_allowed(const tf::Rules& rules) {
  if (rules.max_parens == SIZE_MAX) return "parentheses as needed";
  return rules.max_parens == 0 ? "no parentheses" : "at most " + counted(rules.max_parens, "pair") + " of parentheses";
}

std::string cards_in_words(const tf::Rules& rules, tf::Notation notation) {
  std::string words = rules.any_cards ? "Use each number at most once" : "Use each number exactly once";
  if (rules.in_order) words += ", in the order given";
  words += '.';
  if (rules.min_cards > 1) words += " Use at least " + std::to_string(rules.min_cards) + " of them.";
  if (rules.max_cards < SIZE_MAX) words += " Use at most " + std::to_string(rules.max_cards) + " of them.";
  std::string required;
  for (const auto& [top, bottom] : rules.require)
    (required += required.empty() ? "" : " and ") += tf::to_string(tf::Rational(top, bottom), notation);
  if (!required.empty()) words += " You must use " + required + '.';
  if (rules.join) words += " The given numbers may be joined, as 1 and 2 make 12, but results may not.";
  if (rules.decimals || rules.repeating)
    words += " A decimal point may stand before a given number, as in .4, with no 0 added.";
  if (rules.repeating) {
    words += " The last digits after a point may recur: ";
    words += notation == tf::Notation::ascii ? "write ~ after each." : "put a bar over each.";
  }
  return words;
}

}  // namespace

std::string rules_in_words(const tf::Rules& rules, tf::Notation notation) {
  constexpr std::array steps{"A step may give a fraction or a negative number.", "Every step must give an integer.",
                             "Every step must give a whole number, 0 or more.",
                             "Every step must give a whole number, 1 or more."};
  std::string words = cards_in_words(rules, notation) + " The operations allowed are " +
                      tf::to_string(rules.operations, notation) + ", with " + parentheses_allowed(rules);
  words += rules.unary_minus           ? "; any value may be negated. "
           : rules.operations.subtract ? "; a minus sign is only for subtraction. "
                                       : ". ";
  words += steps.at(static_cast<std::size_t>(rules.steps));
  if (rules.bound()) words += " Each value must be exact, with its numerator and denominator below 10^18.";
  return words;
}

}  // namespace service
