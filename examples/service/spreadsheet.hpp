// A spreadsheet runs a cell such as =1+2, and turns 3 / 4 into a date. An apostrophe in front keeps it text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace service {

inline bool is_plain_number(std::string_view cell) {
  cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
  return !cell.empty() && cell.find_first_not_of("0123456789.") == std::string_view::npos;
}

inline bool looks_like_formula(std::string_view cell) {
  const std::size_t first = cell.find_first_not_of(" \t\r\n");
  return first < cell.size() && std::string_view("=+-@").find(cell[first]) != std::string_view::npos &&
         !is_plain_number(cell);
}

/// Also a time, 8:3, or an accountant's negative number, (3). None has more than three numbers.
inline bool looks_like_date(std::string_view cell) {
  if (cell.find_first_not_of("0123456789 /-:()") != std::string_view::npos || is_plain_number(cell)) return false;
  const auto is_digit = [&](std::size_t at) { return at < cell.size() && cell[at] >= '0' && cell[at] <= '9'; };
  int numbers = 0;
  for (std::size_t at = 0; at < cell.size(); ++at) numbers += is_digit(at) && !is_digit(at + 1) ? 1 : 0;
  return numbers <= 3 && cell.find_first_of("/-:(") != std::string_view::npos;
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
