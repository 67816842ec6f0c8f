// A spreadsheet runs a cell such as =1+2, and turns 3 / 4 into a date. An apostrophe in front keeps it text.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace service {

inline std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// Such as 24, -1.5e-3 or -0,5.
inline bool is_plain_number(std::string_view cell) {
  const auto is_signed = [](std::string_view digits, std::string_view others) {
    digits.remove_prefix(digits.starts_with('-') || digits.starts_with('+') ? 1 : 0);
    const auto count = std::count_if(digits.begin(), digits.end(), [](char c) { return c >= '0' && c <= '9'; });
    return count > 0 &&
           static_cast<std::size_t>(count) + (digits.find_first_of(others) < digits.size() ? 1 : 0) == digits.size();
  };
  const std::size_t exponent = cell.find_first_of("eE");
  return is_signed(cell.substr(0, exponent), ".,") &&
         (exponent > cell.size() || is_signed(cell.substr(exponent + 1), ""));
}

/// What a spreadsheet saves for a formula that has failed. In `3,#N/A,8` it must not be taken for a comment.
inline bool begins_with_error(std::string_view text) {
  constexpr std::array<std::string_view, 7> errors{"#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"};
  return std::any_of(errors.begin(), errors.end(), [&](std::string_view error) { return text.starts_with(error); });
}

inline bool looks_like_formula(std::string_view cell) {
  if (cell.starts_with('\t') || cell.starts_with('\r')) return true;
  cell.remove_prefix(std::min(cell.find_first_not_of(" \t\r\n"), cell.size()));
  constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  const auto begins = [&](std::string_view sign) { return sign[0] == cell[0] && cell.starts_with(sign); };
  return !cell.empty() && std::any_of(signs.begin(), signs.end(), begins) && !is_plain_number(cell);
}

/// Also a time, 8:3, or an accountant's negative number, (3). None has more than three numbers.
inline bool looks_like_date(std::string_view cell) {
  const auto is_digit = [&](std::size_t at) { return at < cell.size() && cell[at] >= '0' && cell[at] <= '9'; };
  int numbers = 0;
  bool has_separator = false;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    const char c = cell[at];
    const bool separates = c == '/' || c == '-' || c == ':' || c == '(';
    if (!separates && !is_digit(at) && c != ' ' && c != ')') return false;
    has_separator |= separates;
    numbers += is_digit(at) && !is_digit(at + 1) ? 1 : 0;
  }
  return numbers <= 3 && has_separator && !is_plain_number(cell);
}

/// For arithmetic, which is never a date.
inline std::string as_text(const std::string& cell) {
  return looks_like_formula(cell) || looks_like_date(cell) ? '\'' + cell : cell;
}

inline std::string_view without_apostrophe(std::string_view cell) {
  const bool guarded =
      cell.starts_with('\'') && (looks_like_formula(cell.substr(1)) || looks_like_date(cell.substr(1)));
  return cell.substr(guarded ? 1 : 0);
}

}  // namespace service
