#include "document.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "json_cutter.hpp"

namespace cli {
namespace {

constexpr std::size_t deepest = 8;
constexpr std::size_t longest_name = 200;

/// Where the string that opens at `quote` closes.
std::size_t end_of_string(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') at += text[at] == '\\' ? 2U : 1U;
  return at;
}

}  // namespace

std::vector<JsonList> lists_in(const Line& document) {
  const std::string_view text = document.text;
  std::vector<JsonList> lists;
  std::vector<std::string> paths;  // Of the objects that are open, each ready for a name to be added.
  std::size_t passed_over = 0;     // Brackets that are open in a list, or too deep.
  std::string_view name;           // The last string, which before a bracket is its name.
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      const std::size_t quote = std::exchange(at, end_of_string(text, at));
      name = text.substr(quote + 1, std::min(at - quote - 1, longest_name));
    } else if (c == '{' && passed_over == 0 && paths.size() < deepest) {
      paths.push_back(paths.empty() ? "" : paths.back() + std::string(name) + '.');
    } else if (c == '[' || c == '{') {
      if (c == '[' && passed_over == 0 && !paths.empty()) lists.push_back({paths.back() + std::string(name), at});
      ++passed_over;
    } else if ((c == ']' || c == '}') && passed_over > 0) {
      --passed_over;
    } else if (c == '}' && !paths.empty()) {
      paths.pop_back();
    }
  }
  return lists;
}

std::vector<Line> items_of(const Line& document, const JsonList& list, std::size_t most) {
  const std::string_view before = std::string_view(document.text).substr(0, list.start);
  // Only the rows that are read need their true lines.
  std::size_t number = document.number;
  if (most == SIZE_MAX) number += static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
  std::vector<Line> items;
  JsonCutter cutter;
  for (const char c : std::string_view(document.text).substr(list.start)) {
    const JsonCutter::Place place = cutter.take(c);
    if (!cutter.is_in_array() || (place == JsonCutter::first && items.size() == most)) return items;
    if (place == JsonCutter::first) items.push_back({number});
    if (place != JsonCutter::outside) items.back().text += c;
    if (c == '\0') items.back().fault = document.fault;
    number += c == '\n' ? 1 : 0;
  }
  if (cutter.is_cut_short()) items.push_back({number, "...", JsonCutter::cut_short});
  return items;
}

}  // namespace cli
