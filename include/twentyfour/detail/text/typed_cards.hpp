// The pieces of a typed hand: its numbers, and what separates them.
#pragma once

#include <algorithm>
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

template <class Int>
BasicRational<Int> read_number(const TypedText& text, Span span, const char* expected) {
  std::string_view numeral = text.folded(span);
  const bool negative = numeral.starts_with('-');
  if (negative || numeral.starts_with('+')) numeral.remove_prefix(1);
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
  BasicRational<Int> value = decimal_value<Int>(top);
  if (slash != std::string_view::npos) {
    const BasicRational<Int> divisor = decimal_value<Int>(bottom);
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
