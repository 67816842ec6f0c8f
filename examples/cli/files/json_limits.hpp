// JSON allows two things that RapidJSON refuses under any flags, and that Python both writes and reads: a number beyond
// the range of a double, and half of a surrogate pair, which is left where an emoji was cut in two. Neither may cost a
// row, so RapidJSON parses a copy that lacks them. Every byte keeps its place, and numbers are taken from the original.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>

namespace cli {

/// Whether the text begins with the escape of a surrogate: \ud800 to \udbff for `first`, and else \udc00 to \udfff.
inline bool is_surrogate(const char* text, bool first) {
  return text[0] == '\\' && text[1] == 'u' && std::strspn(text + 2, "0123456789abcdefABCDEF") >= 4 &&
         (text[2] == 'd' || text[2] == 'D') && std::strchr(first ? "89abAB" : "cdefCDEF", text[3]) != nullptr;
}

/// Each lone surrogate of a string becomes a question mark, as it does when Python encodes it. Returns the string's
/// end.
inline char* replace_lone_surrogates(char* at) {
  constexpr std::string_view question_mark = "\\u003f";
  while (*(at += std::strcspn(at, "\"\\")) == '\\' && at[1] != '\0') {
    if (is_surrogate(at, true) && is_surrogate(at + question_mark.size(), false)) {
      at += question_mark.size();
    } else if (is_surrogate(at, true) || is_surrogate(at, false)) {
      std::copy(question_mark.begin(), question_mark.end(), at);
    }
    at += 2;
  }
  return *at == '\0' ? at : at + 1;
}

/// `1e400` becomes `1e000`, and a number with hundreds of digits before its point gets that after its first digit.
/// What is malformed stays so. Returns the number's end.
inline char* shrink_number(char* number) {
  constexpr std::size_t most_digits = 300;
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  char* const end = number + std::strspn(number, "0123456789.eE+-");
  std::replace_if(std::find_if(number, end, [](char c) { return c == 'e' || c == 'E'; }), end, is_digit, '0');
  char* const point = std::find_if_not(number, end, is_digit);
  if (static_cast<std::size_t>(point - number) > most_digits && *number != '0') {
    number[1] = '.';
    if (*point == '.' && is_digit(point[1])) *point = '0';
  }
  return end;
}

inline std::string for_rapidjson(std::string_view json) {
  std::string copy(json);
  for (char* at = copy.data(); *at != '\0';)
    at = *at == '"' ? replace_lone_surrogates(at + 1) : *at >= '0' && *at <= '9' ? shrink_number(at) : at + 1;
  return copy;
}

}  // namespace cli
