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

}  // namespace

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
