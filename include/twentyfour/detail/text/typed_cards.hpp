// The pieces of a typed hand: its numbers, and what separates them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "../../hand.hpp"
#include "numeral.hpp"

namespace twentyfour::detail {

inline TypedText short_text(std::string_view typed) {
  if (typed.size() > max_text_bytes) throw InvalidPuzzle("the text is longer than 64 KB");
  return TypedText(typed);
}

/// Cuts the `e-2` from `5e-2`, and returns its value, or one that is out of range.
inline int take_exponent(std::string_view& numeral) {
  const std::size_t mark = numeral.find('e');
  if (mark == std::string_view::npos) return 0;
  std::string_view digits = numeral.substr(mark + 1);
  const int sign = digits.starts_with('-') ? -1 : 1;
  if (sign < 0 || digits.starts_with('+')) digits.remove_prefix(1);
  if (digits.empty() || digit_count(digits) < digits.size()) return 0;
  numeral = numeral.substr(0, mark);
  int exponent = 0;
  for (const char digit : digits) exponent = (std::min)(10 * exponent + (digit - '0'), static_cast<int>(max_digits));
  return sign * exponent;
}

/// The value of a character such as U+00BD, one half, or else 0.
inline Rational fraction_sign(std::string_view utf8) {
  if (utf8.size() == 2 && utf8 >= "\xC2\xBC" && utf8 <= "\xC2\xBE") return {(utf8[1] & 0xFF) - 0xBB, 4};
  if (utf8.size() != 3 || utf8 < "\xE2\x85\x90" || utf8 > "\xE2\x85\x9E") return 0;
  const auto index = static_cast<std::size_t>(utf8[2] & 0xF);
  return {std::array{1, 1, 1, 1, 2, 1, 2, 3, 4, 1, 5, 1, 3, 5, 7}[index],
          std::array{7, 9, 10, 3, 3, 5, 5, 5, 5, 6, 6, 8, 8, 8, 8}[index]};
}

/// Where the fraction of a mixed number such as `1 1/2` begins, or else 0.
inline std::size_t fraction_start(std::string_view numeral) {
  const std::size_t sign = numeral.starts_with('-') ? 1 : 0;
  const std::size_t end = numeral.find_first_not_of("0123456789", sign);
  const std::size_t start = numeral.find_first_not_of(' ', end);
  if (end == sign || start == std::string_view::npos) return 0;
  const std::string_view rest = numeral.substr(start);
  const bool is_fraction =
      is_digit(rest[0]) && digit_count(rest) + 1 == rest.size() && rest.find('/') != std::string_view::npos;
  return is_fraction || (rest.size() == 1 && rest[0] == TypedText::odd_sign) ? start : 0;
}

template <class Int>
BasicRational<Int> read_number(const TypedText& text, Span span, const char* expected) {
  std::string_view numeral = text.folded(span);
  if (const std::size_t start = fraction_start(numeral)) {
    const auto whole =
        read_number<Int>(text, {span.begin, span.begin + numeral.find_last_not_of(' ', start - 1) + 1}, expected);
    const auto part = read_number<Int>(text, {span.begin + start, span.end}, expected);
    if (part >= 1) throw InvalidPuzzle(text.quote(span) + " is not " + expected);
    return numeral.starts_with('-') ? whole - part : whole + part;
  }
  const bool negative = numeral.starts_with('-');
  if (negative || numeral.starts_with('+')) numeral.remove_prefix(1);
  if (const Rational part =
          numeral.size() == 1 && !is_digit(numeral[0]) ? fraction_sign(text.typed({span.end - 1, span.end})) : 0;
      part != 0)
    return BasicRational<Int>(negative ? -part : part);
  const std::size_t slash = numeral.find('/');
  int exponent = slash == std::string_view::npos ? take_exponent(numeral) : 0;
  const std::string_view top = numeral.substr(0, slash);
  const std::string_view bottom = slash == std::string_view::npos ? "1" : numeral.substr(slash + 1);
  if (!is_decimal(top) || !is_decimal(bottom)) throw InvalidPuzzle(text.quote(span) + " is not " + expected);
  if (may_be_grouped(numeral)) {
    throw InvalidPuzzle(text.quote(span) + " is ambiguous: write 1.5 or 1000 without a comma");
  }
  if ((std::max)(digit_count(top), digit_count(bottom)) + static_cast<std::size_t>(magnitude(exponent)) > max_digits) {
    throw InvalidPuzzle(text.quote(span) + " has more than " + std::to_string(max_digits) + " digits");
  }
  BasicRational<Int> value = numeral_value<Int>(top);
  if (slash != std::string_view::npos) {
    const BasicRational<Int> divisor = numeral_value<Int>(bottom);
    if (divisor == 0) throw InvalidPuzzle(text.quote(span) + " divides by zero");
    value = value / divisor;
  }
  for (; exponent > 0; --exponent) value = value * 10;
  for (; exponent < 0; ++exponent) value = value / 10;
  return negative ? -value : value;
}

/// In `1,5 2 3` or `1,000, 2` the comma may belong to a number, since something else separates the cards.
inline void refuse_ambiguous_comma(const TypedText& text) {
  const std::string_view all = text.folded();
  bool inner_comma = false;
  bool other_separator = false;
  bool grouped = false;
  for (std::size_t i = 1; i + 1 < all.size(); ++i) {
    if (!is_digit(all[i - 1])) continue;
    inner_comma |= all[i] == ',' && is_digit(all[i + 1]);
    const std::size_t next = (std::min)(all.find_first_not_of(" ;", i), all.size() - 1);
    other_separator |= next > i && (is_digit(all[next]) ||
                                    (named_card(all.substr(next, 1)) != 0 && !all.substr(next).starts_with("and")));
    grouped |= all[i] == ',' && (std::min)(all.find_first_not_of("0123456789", i + 1), all.size()) == i + 4;
  }
  if ((inner_comma && other_separator) || (grouped && all.find(", ") != std::string_view::npos)) {
    throw InvalidPuzzle(
        text.quote({0, all.size()}) +
        " is ambiguous: put the same separator between all cards, and write 1.5 or 1000 without a comma");
  }
}

/// In `[3, 3, 8, 8], 24` the last number is hardly a card, and in `1 1/2, 3` there may be two cards or three.
inline void refuse_uneven_list(const TypedText& text) {
  const std::string_view all = text.folded();
  const std::size_t close = all.find_first_of(")]}");
  if (const std::size_t open = all.substr(0, close).find_last_of("([{"); close < all.size() && open < close) {
    const std::string_view inside = trimmed(all.substr(open + 1, close - open - 1), " \n,");
    if (inside.find_first_of(" ,;") != std::string_view::npos && digit_count(inside) < digit_count(all)) {
      throw InvalidPuzzle(text.quote({0, all.size()}) +
                          " has numbers outside the brackets of the hand: give a target apart from the hand, or in a "
                          "file as 3 3 8 8 -> 24");
    }
  }
  if (all.find('/') == std::string_view::npos || all.find_first_of(",;") == std::string_view::npos) return;
  for (std::size_t at = 0, end = 0; at < all.size(); at = end + 1) {
    end = (std::min)(all.find_first_of(",;", at), all.size());
    if (fraction_start(trimmed(all.substr(at, end - at), " []()\"'")) > 0)
      throw InvalidPuzzle(text.quote({at, end}) + " may be one card or two: write 3/2 for one and a half");
  }
}

/// The `-` of `4-7-8-8` or the `/` of `4/7/8/8`. Just one would be a sign or a fraction bar.
inline char joining_sign(std::string_view all) {
  for (const char sign : {'-', '/'}) {
    const auto count = static_cast<std::size_t>(std::count(all.begin(), all.end(), sign));
    const bool doubled = all.find(std::string(2, sign)) != std::string_view::npos;
    if (count > 1 && count + digit_count(all) == all.size() && all[0] != sign && !doubled) return sign;
  }
  return ' ';
}

}  // namespace twentyfour::detail
