#include "demonstration.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <twentyfour/names.hpp>

namespace service {
namespace {

struct Tags {
  std::string reasoning;  // Empty if the prompt asks for none.
  std::string answer;     // Or "boxed".
};

/// A prompt asks for a tag by showing it closed, or by calling it a tag. A chat template's markers are neither, and nor
/// is a tag around a part of the puzzle, as in <numbers>{cards}</numbers>.
Tags tags_in(std::string_view prompt) {
  constexpr std::array for_reasoning{"think",      "thinking", "thought", "reasoning",
                                     "scratchpad", "work",     "working", "steps"};
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  const auto has = [&](const std::string& part) { return prompt.find(part) != prompt.npos; };
  Tags tags;
  for (std::size_t at = prompt.find('<'); at != prompt.npos; at = prompt.find('<', at + 1)) {
    const std::string name(prompt.substr(at + 1, prompt.find_first_not_of(letters, at + 1) - at - 1));
    const bool is_marker = name.size() < 2 || name == "SYS";  // Llama's <s> and <<SYS>>.
    if (is_marker || !(has("</" + name + '>') || has('<' + name + "> tag"))) continue;
    const std::size_t end = prompt.find("</" + name + '>', at);
    const std::string_view element = prompt.substr(at, end == prompt.npos ? 0 : end - at);
    if (element.find("{cards}") != element.npos || element.find("{rules}") != element.npos ||
        element.ends_with(">{target}"))
      continue;
    const bool is_reasoning = std::any_of(for_reasoning.begin(), for_reasoning.end(),
                                          [&](const char* each) { return twentyfour::same_name(name, each); });
    (is_reasoning ? tags.reasoning : tags.answer) = name;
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
