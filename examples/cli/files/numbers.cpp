#include "numbers.hpp"

#include <algorithm>
#include <array>

#include "cells.hpp"
#include "format.hpp"
#include "service/service.hpp"
#include "service/spreadsheet.hpp"

namespace cli {
namespace {

constexpr std::string_view digits = "0123456789";

/// Whether `sign` may group the thousands of a number in `text`, where the group ends with one of `last`.
bool may_group(std::string_view text, char sign, std::string_view last = digits) {
  for (std::size_t at = text.find(sign, 1); at != npos; at = text.find(sign, at + 1)) {
    const bool after_zero = text[at - 1] == '0' && (at == 1 || text[at - 2] < '0');
    if (!after_zero && std::min(text.find_first_not_of(digits, at + 1), text.size()) == at + 4 &&
        last.find(text[at + 3]) != npos)
      return true;
  }
  return false;
}

/// 3/4/2012, 2012-03-04, 03.04.12 or 4-Mar: what a spreadsheet makes of 3/4/12 or 3/4.
bool is_date(std::string_view cell) {
  cell = cell.substr(0, cell.find_first_of(" T", 1));
  const std::size_t first = cell.find_first_of("/-.", 1);
  if (first == npos) return false;
  const std::vector<std::string> parts = split(cell, cell[first]);
  const auto shows_date = [&](const std::string& part) {
    constexpr std::string_view months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ";
    if (part.size() == 3 && months.find(part + ' ') != npos) return true;
    return parts.size() == 3 && part.find_first_not_of(digits) == npos &&
           ((part.size() == 4 && part > "1899" && part < "2100") || (part.size() == 2 && part[0] == '0'));
  };
  return parts.size() <= 3 && std::any_of(parts.begin(), parts.end(), shows_date);
}

/// `np.int64(3)` is 3, and `array([3, 8], dtype=int32)` is [3, 8].
std::string without_types(std::string_view cell) {
  constexpr std::array<std::string_view, 6> types{"np.int", "np.uint", "np.float", "np.str", "array", "tensor"};
  std::string text;
  for (std::size_t open = cell.find('('); open != npos; open = cell.find('(')) {
    const std::size_t start = cell.substr(0, open).find_last_of(" ,[(") + 1;
    const std::size_t close = cell.find(')', open);
    if (close == npos || std::none_of(types.begin(), types.end(),
                                      [&](std::string_view type) { return cell.substr(start).starts_with(type); }))
      break;
    const std::string_view inside = cell.substr(open + 1, close - open - 1);
    (text += cell.substr(0, start)) += inside.substr(0, inside.find(", dtype"));
    cell.remove_prefix(close + 1);
  }
  return text += cell;
}

}  // namespace

bool is_hand(std::string_view text) {
  try {
    return tf::parse_hand(without_types(text)).size() > 1;
  } catch (const tf::InvalidPuzzle&) {
    return false;
  }
}

bool are_different_hands(std::string_view a, std::string_view b) {
  try {
    const tf::Hand first = tf::parse_hand(without_types(a));
    const tf::Hand second = tf::parse_hand(without_types(b));
    return second.size() > 1 && !std::is_permutation(first.begin(), first.end(), second.begin(), second.end());
  } catch (const tf::InvalidPuzzle&) {
    return false;
  }
}

bool is_numeral(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" -+"), text.size()));
  const std::size_t end = std::min(text.find_first_not_of("0123456789.,/ "), text.size());
  return end > 0 && (end == text.size() || text[end] == 'e' || text[end] == 'E') &&
         std::count(text.begin(), text.end(), '/') < 2;
}

bool has_decimal_comma(std::string_view cell) {
  return cell.size() < 30 && cell.find(',') != npos && service::is_plain_number(trimmed(cell));
}

std::string cleaned(std::string_view cell, Points points) {
  cell = trimmed(service::without_apostrophe(cell));
  if (is_date(cell))
    throw BadInput('"' + std::string(cell) +
                   "\" looks like a date, which a spreadsheet may have made of it: put spaces between cards, and "
                   "format the column as text");
  if (points != Points::decimal && may_group(cell, '.', points == Points::may_group ? digits : "0"))
    throw BadInput('"' + std::string(cell) +
                   "\" is ambiguous, as a point may group thousands in such a file: write 1250 or 5/4");
  return without_types(cell);
}

std::string hand_of(const std::vector<std::string>& items) {
  if (items.size() == 1) return items[0];
  std::string hand;
  for (const std::string& item : items) {
    const bool may_be_several = item.find_first_of(" ,;") != npos;
    if (may_be_several && !is_numeral(item) && is_hand(item))
      throw BadInput('"' + item + "\" is several cards where one is expected");
    (hand += hand.empty() ? "" : " ") += may_be_several && is_numeral(item) ? service::exact_number(item) : item;
  }
  return hand;
}

std::string hint_at_spaces(const std::string& cards) {
  if (cards.size() < 3 || cards.size() > tf::max_cards || cards.find_first_not_of(digits) != npos) return "";
  std::string spaced;
  for (const char digit : cards) (spaced += ' ') += digit;
  return cards + " is one card; for " + std::to_string(cards.size()) + " cards, type" + spaced;
}

}  // namespace cli
