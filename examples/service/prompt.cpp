#include "prompt.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "wording.hpp"

namespace service {
namespace {

/// It shows no example answer, which a model could copy and a careless reward would pay for.
std::string own_pattern(const Settings& settings) {
  std::string pattern =
      "Make {target} from the numbers {cards}. {rules} Work it out, and then give one expression between <answer> and "
      "</answer>.";
  // Every puzzle of the set says so, or the prompt would give the answer away.
  if (settings.generate.unsolvable_share > 0) pattern += " If it cannot be done, put the words \"no solution\" there.";
  return pattern;
}

std::string cards_in_words(const tf::Rules& rules) {
  std::string words = rules.any_cards ? "Use each number at most once" : "Use each number exactly once";
  if (rules.in_order) words += ", in the order given";
  words += '.';
  if (rules.min_cards > 1) words += " Use at least " + std::to_string(rules.min_cards) + " of them.";
  if (rules.max_cards < SIZE_MAX) words += " Use at most " + std::to_string(rules.max_cards) + " of them.";
  std::string required;
  for (const auto& [top, bottom] : rules.require)
    (required += required.empty() ? "" : " and ") += tf::to_string(tf::Rational(top, bottom));
  if (!required.empty()) words += " You must use " + required + '.';
  if (rules.join) words += " The given numbers may be joined, as 1 and 2 make 12, but results may not.";
  if (rules.decimals || rules.repeating)
    words += " A decimal point may stand before a given number, as in .4, with no 0 added.";
  if (rules.repeating) words += " The last digits after a point may recur: write ~ after each.";
  return words;
}

}  // namespace

std::string rules_in_words(const tf::Rules& rules) {
  constexpr std::array steps{"A step may give a fraction or a negative number.", "Every step must give an integer.",
                             "Every step must give a whole number, 0 or more.",
                             "Every step must give a whole number, 1 or more."};
  std::string words = cards_in_words(rules) + " The operations allowed are " +
                      tf::to_string(rules.operations, tf::Notation::ascii) + ", with " + parentheses_allowed(rules);
  words += rules.unary_minus           ? "; any value may be negated. "
           : rules.operations.subtract ? "; a minus sign is only for subtraction. "
                                       : ". ";
  words += steps.at(static_cast<std::size_t>(rules.steps));
  if (rules.bound()) words += " Each value must be exact, with its numerator and denominator below 10^18.";
  return words;
}

void validate_prompt(std::string_view pattern) {
  if (pattern != "default" && pattern.find("{cards}") == std::string_view::npos)
    throw BadInput("give \"default\", or a template with {cards}; it may also have {target} and {rules}");
}

std::string prompt_for(const Record& puzzle, const Request& request) {
  const std::string pattern =
      request.settings.prompt == "default" ? own_pattern(request.settings) : request.settings.prompt;
  Value cards = at(puzzle, "cards");
  cards.content = ", ";
  const std::array<std::pair<std::string_view, std::string>, 3> blanks{{{"{cards}", to_string(cards)},
                                                                        {"{target}", at(puzzle, "target").content},
                                                                        {"{rules}", rules_in_words(request.rules())}}};
  std::string prompt;
  for (std::string_view rest = pattern; !rest.empty();) {
    const auto* blank =
        std::find_if(blanks.begin(), blanks.end(), [&](const auto& each) { return rest.starts_with(each.first); });
    prompt += blank != blanks.end() ? std::string_view(blank->second) : rest.substr(0, 1);
    rest.remove_prefix(blank != blanks.end() ? blank->first.size() : 1);
  }
  return prompt;
}

}  // namespace service
