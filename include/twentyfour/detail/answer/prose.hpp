// Tells the calculations in a text from the sentences around them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "../text/tokens.hpp"

namespace twentyfour::detail {

/// Whether folded text has an equals sign, or an operation after a number.
inline bool has_arithmetic(std::string_view text) {
  bool after_number = false;
  bool after_sign = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool is_command = c == '\\' && i + 1 < text.size() && is_letter(text[i + 1]);
    if (c == '=' || (after_sign && is_digit(c)) || (is_command && (after_sign || after_number))) return true;
    if (is_one_of(c, " ()")) continue;
    after_sign = after_number && is_one_of(c, "+-*x/");
    after_number = is_digit(c);
  }
  return false;
}

/// The length of `before` without the start of the line or sentence that the prose in `after` belongs to.
inline std::size_t calculation_length(std::string_view before, std::string_view after) {
  if (after.empty() || after.starts_with("</") || after.starts_with("<|")) return before.size();  // As in </s>.
  const std::size_t line = before.rfind('\n') + 1;
  std::size_t length = line;
  const std::string_view tail = before.substr(before.find_last_not_of(" 0123456789") + 1);
  const bool after_result =
      tail.ends_with(' ') && digit_count(tail) > 0 && before.substr(0, before.size() - tail.size()).ends_with('=');
  if (after_result || before.ends_with(" (")) length = before.size() - 1;
  for (std::size_t end = before.size(); end > line && !is_one_of(before[end - 1], "=+/)"); --end) {
    if (is_one_of(before[end - 1], ".,!") && (end == before.size() || !is_digit(before[end]))) length = end;
  }
  if (has_arithmetic(before.substr(line, length - line))) return length;

  // A line that goes on with the expression above it cannot be left out.
  const std::string_view start = before.substr((std::min)(before.find_first_not_of(' ', line), before.size()));
  const bool goes_on = start.find_first_of("+-*/") == 0 &&
                       start.find_first_not_of(" (", 1) == start.find_first_of("0123456789") &&
                       digit_count(start) > 0 && before.find('=') >= line;
  return goes_on ? 0 : line;
}

/// The stretches of whole lines or sentences that have numbers and no prose. One may begin after prose and a colon.
inline std::vector<Span> calculations(const TypedText& text, Span span) {
  const std::string_view all = text.folded().substr(0, span.end);
  std::vector<Span> found;
  for (std::size_t at = span.begin; at < all.size();) {
    const std::size_t prose = readable_end(text, {at, all.size()});
    const std::size_t length = calculation_length(text.folded({at, prose}), all.substr(prose));
    if (all.substr(at, length).find_first_of("0123456789atjqk") != std::string_view::npos)
      found.push_back({at, at + length});

    at = (std::min)(all.find_first_of(":\n", prose), all.size()) + 1;
    while (at < all.size()) {
      const std::size_t end = (std::min)(all.find_first_of(":\n", at), all.size());
      if (has_arithmetic(text.folded({at, end}))) break;
      at = end + 1;
    }
  }
  return found;
}

}  // namespace twentyfour::detail
