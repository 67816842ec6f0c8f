// The value of one folded numeral or card name.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../../rational.hpp"
#include "../../rules.hpp"
#include "../operations/digits.hpp"
#include "typed_text.hpp"

namespace twentyfour::detail {

/// The value of A, T, J, Q, K or a court card's name, else 0.
constexpr int named_card(std::string_view word, Faces faces = Faces::ranked) {
  if (word == "a" || word == "ace") return 1;
  if (word == "t") return 10;
  const int rank = word == "j" || word == "jack"    ? 11
                   : word == "q" || word == "queen" ? 12
                   : word == "k" || word == "king"  ? 13
                                                    : 0;
  return faces == Faces::ten ? (std::min)(rank, 10) : rank;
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

/// A numeral with a point, as it is written. Digits recur from the first that is marked: .16~, .1\overline{6} or
/// .\dot{1}4285\dot{7}. Nothing if it is too long for `Int`.
template <class Int>
std::optional<Digits<Int>> typed_digits(std::string_view numeral) {
  std::optional<Digits<Int>> digits = Digits<Int>();
  bool has_point = false;
  bool recurs = false;
  for (std::size_t at = 0; at < numeral.size() && digits; ++at) {
    has_point |= is_one_of(numeral[at], ".,");
    recurs |= numeral[at] == '\\' || (at + 1 < numeral.size() && TypedText::is_bar(numeral[at + 1]));
    if (is_digit(numeral[at])) digits = digits->then(numeral[at] - '0', has_point, recurs);
  }
  return digits;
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
