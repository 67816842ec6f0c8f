// The value of one folded numeral or card name.
#pragma once

#include <algorithm>
#include <charconv>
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

/// Whether the digits at its end are marked as recurring. In .1~6 it is not clear whether the 6 does.
constexpr bool is_recurring(std::string_view numeral) {
  return numeral.find(',') == numeral.npos && (TypedText::is_bar(numeral.back()) || numeral.find('\\') != numeral.npos);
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

/// The one reader of a numeral's value. Throws `Overflow` if that does not fit `Int`.
template <class Int>
BasicRational<Int> numeral_value(std::string_view numeral) {
  std::int32_t whole = 0;  // Most numerals are short whole numbers, which need no check for overflow.
  if (numeral.size() <= 9 && std::from_chars(&numeral.front(), &numeral.back() + 1, whole).ptr > &numeral.back())
    return whole;
  // However many zeros it ends in, 2.500 is as short as 2.5.
  if (numeral.ends_with('0') && digit_count(numeral) + 1 == numeral.size())
    numeral = numeral.substr(0, numeral.find_last_not_of('0') + 1);
  const std::optional<Digits<Int>> digits = typed_digits<Int>(numeral);
  const Outcome<Int> value = digits ? digits->value() : Failure::too_large;
  if (!value) refuse_overflow();
  return fraction_as<BasicRational<Int>>(*value);
}

}  // namespace twentyfour::detail
