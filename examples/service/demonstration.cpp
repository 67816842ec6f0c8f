#include "demonstration.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace service {
namespace {

struct Tags {
  std::string reasoning;  // Empty if the prompt asks for none.
  std::string answer;     // Or "boxed".
};

/// A prompt asks for a tag by showing it closed, or by calling it a tag. A chat template's markers are neither.
Tags tags_in(std::string_view prompt) {
  constexpr std::array<std::string_view, 5> for_reasoning{"think", "thinking", "thought", "reasoning", "scratchpad"};
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
  const auto has = [&](const std::string& part) { return prompt.find(part) != prompt.npos; };
  Tags tags;
  for (std::size_t at = prompt.find('<'); at != prompt.npos; at = prompt.find('<', at + 1)) {
    const std::string name(prompt.substr(at + 1, prompt.find_first_not_of(letters, at + 1) - at - 1));
    const bool is_marker = name.size() < 2 || name == "SYS";  // Llama's <s> and <<SYS>>.
    if (is_marker || !(has("</" + name + '>') || has('<' + name + "> tag"))) continue;
    (std::count(for_reasoning.begin(), for_reasoning.end(), name) > 0 ? tags.reasoning : tags.answer) = name;
  }
  if (has("\\boxed")) tags.answer = "boxed";
  if (has("<answer>") || tags.answer.empty()) tags.answer = "answer";
  return tags;
}

}  // namespace

std::string demonstration(std::string_view prompt, const std::vector<std::string>& trace) {
  const auto [reasoning, tag] = tags_in(prompt);
  // A prompt for a base model may open the reasoning itself.
  const bool is_open = prompt.substr(0, prompt.find_last_not_of(" \n") + 1).ends_with('<' + reasoning + '>');
  std::string text = reasoning.empty() || is_open ? "" : '<' + reasoning + ">\n";
  for (const std::string& line : trace) (text += line) += '\n';
  if (!reasoning.empty()) text += "</" + reasoning + ">\n";

  constexpr std::string_view start = "Answer: ";
  const std::string& last = trace.back();
  const std::string answer =
      last.starts_with(start) ? last.substr(start.size(), last.rfind(" = ") - start.size()) : "no solution";
  return text += tag == "boxed" ? "\\boxed{" + answer + '}' : '<' + tag + '>' + answer + "</" + tag + '>';
}

}  // namespace service
