// Finds the part of a response that can hold the answer. It works on the bytes, so long reasoning costs only a scan.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "../text/typed_text.hpp"

namespace twentyfour::detail {

inline constexpr std::size_t nowhere = std::string_view::npos;

/// The length of `<name>` or `</name>` at the start of `text`, in any letter case, or else 0.
inline std::size_t tag_length(std::string_view text, std::string_view name, bool closing) {
  const std::size_t start = closing ? 2 : 1;
  if (text.size() <= start + name.size() || text[start + name.size()] != '>' || (text[1] == '/') != closing) return 0;
  const auto same = [](char a, char b) { return a == b || (is_letter(static_cast<char>(a | ' ')) && (a ^ b) == ' '); };
  return std::equal(name.begin(), name.end(), &text[start], same) ? start + name.size() + 1 : 0;
}

/// Where `marker`, which is in lower case, last stands in any case.
inline std::size_t last_marker(std::string_view text, std::string_view marker) {
  const auto same = [](char a, char b) { return a == b || (is_letter(a) && (a ^ b) == ' '); };
  for (std::size_t at = text.rfind(marker[0]); at != nowhere; at = text.substr(0, at).rfind(marker[0])) {
    if (text.size() - at >= marker.size() && std::equal(marker.begin(), marker.end(), &text[at], same)) return at;
  }
  return nowhere;
}

/// What a response has in the tags of one name. In `<a>1</a> <a>2`, 1 is `closed` and 2 is `open`.
struct Tagged {
  std::optional<std::string_view> closed;  // What is inside the one that closes last.
  std::optional<std::string_view> open;    // What follows the last one, if that is never closed.
};

inline Tagged in_tags(std::string_view text, std::string_view name) {
  Tagged found;
  std::size_t close = nowhere;
  for (std::size_t at = text.rfind('<'); at != nowhere && !found.closed; at = text.substr(0, at).rfind('<')) {
    if (tag_length(text.substr(at), name, true) > 0) close = at;
    const std::size_t length = tag_length(text.substr(at), name, false);
    if (length > 0 && close != nowhere) found.closed = text.substr(at + length, close - at - length);
    if (length > 0 && close == nowhere && !found.open) found.open = text.substr(at + length);
  }
  return found;
}

/// The same for `\boxed{}`.
inline Tagged in_boxes(std::string_view text) {
  struct Opened {
    std::size_t start;
    std::size_t depth;
  };
  Tagged found;
  std::vector<Opened> boxes;
  std::size_t depth = 0;
  for (std::size_t at = text.find("\\boxed"); at < text.size();
       at = boxes.empty() ? text.find("\\boxed", at + 1) : at + 1) {
    if (text.substr(at).starts_with("\\boxed")) {
      const std::size_t brace = text.find_first_not_of(' ', at + 6);
      if (brace == nowhere || text[brace] != '{') continue;
      boxes.push_back({brace + 1, depth++});
      found.open = text.substr(brace + 1);
      at = brace;
    } else if (text[at] == '{') {
      ++depth;
    } else if (text[at] == '}' && --depth == boxes.back().depth) {
      found = {text.substr(boxes.back().start, at - boxes.back().start), std::nullopt};
      boxes.pop_back();
    }
  }
  return found;
}

/// The same for each `<answer>` that is more than a mention, such as "in <answer> and </answer> tags".
inline Tagged in_answer_tags(std::string_view text) {
  const auto is_mention = [](std::string_view inside) {
    const std::string_view said = trimmed(inside, " \t\r\n.`'\"");
    return said.empty() || said == "and" || said == "\xE2\x80\xA6";
  };
  Tagged found = in_tags(text, "answer");
  if (found.open && is_mention(*found.open)) found.open.reset();
  while (found.closed && is_mention(*found.closed))
    found.closed =
        in_tags(text.substr(0, static_cast<std::size_t>(found.closed->data() - text.data())), "answer").closed;
  return found;
}

/// The last stretch that is outside the reasoning. Nothing if the reasoning is never closed.
inline std::optional<std::string_view> outside_reasoning(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> markers[] = {
      {"<think>", "</think>"},
      {"<thinking>", "</thinking>"},
      {"<thought>", "</thought>"},
      {"<reasoning>", "</reasoning>"},
      {"<seed:think>", "</seed:think>"},
      {"[think]", "[/think]"},
      {"<|begin_of_thought|>", "<|end_of_thought|>"},
      {"<|channel|>analysis", "<|channel|>final<|message|>"}};
  if (text.find('<') == nowhere && text.find('[') == nowhere) return text;
  for (const auto& [opening, closing] : markers) {
    for (std::size_t close = last_marker(text, closing); close != nowhere; close = last_marker(text, closing)) {
      const std::string_view after = text.substr(close + closing.size());
      const std::size_t open = trimmed(after).empty() ? last_marker(text.substr(0, close), opening) : nowhere;
      text = open == nowhere ? after : text.substr(0, open);
    }
    if (last_marker(text, opening) != nowhere) return std::nullopt;
  }
  return text;
}

/// The whole lines or sentences within the last `max_text_bytes`. An answer that begins before them is too long.
inline std::string_view last_stretch(std::string_view text) {
  if (text.size() <= max_text_bytes) return text;
  text.remove_prefix(text.size() - max_text_bytes);
  return text.substr((std::min)({text.find('\n'), text.find(". "), text.find("\xE3\x80\x82"), text.size()}));
}

inline bool may_run_on(std::string_view before) {
  before = trimmed(before);
  return !before.empty() && is_one_of(before.back(), "+-*/(=");
}

inline bool is_json(std::string_view text) {
  text = trimmed(text, " \t\r\n`json[");
  return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"');
}

/// In a JSON wrapper, the member that is named as the answer, unless it is only the result or a list of steps.
inline std::optional<std::string_view> answer_member(std::string_view text) {
  for (const std::string_view name :
       {"\"final_answer\"", "\"final answer\"", "\"answer\"", "\"expression\"", "\"equation\"", "\"solution\""}) {
    const std::size_t key = last_marker(text, name);
    const std::string_view rest = key == nowhere ? "" : trimmed(text.substr(key + name.size()));
    const std::string_view value = rest.starts_with(':') ? trimmed(rest.substr(1)) : "";
    if (value.starts_with("null")) return value.substr(0, 4);
    if (!value.starts_with('"')) continue;
    std::size_t end = 1;
    while (end < value.size() && value[end] != '"') end += value[end] == '\\' ? 2U : 1U;
    const std::string_view inside = value.substr(1, end - 1);
    if (inside.empty() || !trimmed(inside, " 0123456789.").empty()) return inside;
  }
  return std::nullopt;
}

}  // namespace twentyfour::detail
