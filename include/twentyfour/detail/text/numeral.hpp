// The value of one folded numeral or card name.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../../rational.hpp"
#include "typed_text.hpp"

namespace twentyfour::detail {

/// The value of A, T, J, Q, K or a court card's name, else 0.
constexpr int named_card(std::string_view word) {
  if (word == "a" || word == "ace") return 1;
  if (word == "t") return 10;
  if (word == "j" || word == "jack") return 11;
  if (word == "q" || word == "queen") return 12;
  return word == "k" || word == "king" ? 13 : 0;
}

constexpr std::size_t digit_count(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_digit));
}

/// Digits with at most one decimal point or comma.
constexpr bool is_decimal(std::string_view text) {
  const std::size_t digits = digit_count(text);
  return digits > 0 && digits + (text.find_first_of(".,") != std::string_view::npos) == text.size();
}

/// Whether a comma may group thousands, as in 1,025, and not be a decimal comma.
constexpr bool may_be_grouped(std::string_view numeral) {
  return numeral.size() > 4 && numeral.rfind(',') == numeral.size() - 4 && numeral[0] != '0';
}

/// Built digit by digit, since Boost's big integers would read 010 as octal.
template <class Int>
BasicRational<Int> decimal_value(std::string_view text) {
  if (text.size() <= 9 && digit_count(text) == text.size()) {
    std::int32_t whole = 0;
    for (const char digit : text) whole = whole * 10 + (digit - '0');
    return whole;
  }
  const std::size_t point = text.find_first_of(".,");
  while (point != std::string_view::npos && text.back() == '0') text.remove_suffix(1);
  Safe<Int> top = 0;
  Safe<Int> bottom = 1;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i == point) continue;
    top *= 10;
    top += text[i] - '0';
    if (i > point) bottom *= 10;
  }
  return {unchecked<Int>(top), unchecked<Int>(bottom)};
}

}  // namespace twentyfour::detail
