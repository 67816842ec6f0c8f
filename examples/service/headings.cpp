#include "headings.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <twentyfour/names.hpp>

namespace service {
namespace {

struct Word {
  std::string_view text;
  bool is_question;  // Else it is over an answer.
};

// clang-format off
constexpr auto words = std::to_array<Word>({
    {"question", true}, {"problem", true}, {"puzzle", true}, {"task", true}, {"exercise", true}, {"example", true},
    {"input", true}, {"q", true},
    {"answer", false}, {"solution", false}, {"response", false}, {"output", false}, {"a", false},
});
// clang-format on

struct Heading {
  std::size_t size;
  bool is_question;
};

/// One of those words and perhaps a number, in any markup, before a colon or the end of the line.
std::optional<Heading> heading_of(std::string_view line) {
  std::size_t at = 0;
  const auto take = [&](auto is_wanted) {
    const std::size_t begin = at;
    while (at < line.size() && is_wanted(line[at])) ++at;
    return line.substr(begin, at - begin);
  };
  const auto is_markup = [](char c) { return c == ' ' || c == '#' || c == '*' || c == '[' || c == ']' || c == '\r'; };
  take(is_markup);
  const std::string_view word = take([](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); });
  if (word.empty()) return std::nullopt;
  take([&](char c) { return is_markup(c) || (c >= '0' && c <= '9'); });
  // Without a colon, a single letter is more likely to be a card.
  if (at < line.size() ? line[at] != ':' : word.size() == 1) return std::nullopt;
  for (const Word& known : words) {
    if (word.size() == known.text.size() && twentyfour::same_name(word, known.text))
      return Heading{at, known.is_question};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Section> sections_in(std::string_view text) {
  std::vector<Section> sections;
  std::size_t after_heading = 0;  // Of the last section.
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = text.substr(begin, end - begin);
    const std::optional<Heading> heading = heading_of(line);
    if (heading && heading->is_question) {
      sections.push_back({begin, line, line.substr(heading->size)});
      after_heading = begin + heading->size;
    }
    if (sections.empty()) continue;

    Section& open = sections.back();
    open.whole = text.substr(open.begin, end - open.begin);
    if (open.has_answer_heading) continue;
    if (heading && !heading->is_question) {
      open.question = text.substr(after_heading, begin - after_heading);
      open.has_answer_heading = true;
    } else if (!heading && open.question.find_first_not_of(":*# \r") == std::string_view::npos) {
      open.question = line;
    }
  }
  return sections;
}

}  // namespace service
