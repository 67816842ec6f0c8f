#include "numbers.hpp"

#include <algorithm>
#include <array>

#include "../service.hpp"
#include "../spreadsheet.hpp"

namespace service {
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
  std::vector<std::string> parts(1);
  for (const char c : cell) {
    if (c == cell[first]) parts.emplace_back();
    if (c != cell[first]) parts.back() += c;
  }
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

/// As most hands and targets are: `24`, `[3, 3, 8, 8]`. Nothing in those needs cleaning.
bool is_only_integers(const Value& value) {
  const auto is_plain = [](char c) { return (c >= '0' && c <= '9') || c == ',' || c == ' ' || c == '[' || c == ']'; };
  return value.type != Value::list && value.type != Value::object &&
         std::all_of(value.content.begin(), value.content.end(), is_plain);
}

/// A float keeps 15 digits. One with more, such as 0.3333333333333333, stands for some other number.
bool is_rounded_float(std::string_view number) {
  if (number.find_first_of(".eE") == npos || !is_numeral(number)) return false;
  std::string significant(number.substr(0, number.find_first_of("eE")));
  std::erase(significant, '.');
  const std::size_t first = significant.find_first_of("123456789");
  return first != npos && significant.find_last_of("123456789") - first >= 15;
}

std::string hand_of(const std::vector<std::string>& items) {
  if (items.size() == 1) return items[0];
  std::string hand;
  for (const std::string& item : items) {
    const bool may_be_several = item.find_first_of(" ,;") != npos;
    if (may_be_several && !is_numeral(item) && is_hand(item))
      throw BadInput('"' + item + "\" is several cards where one is expected");
    (hand += hand.empty() ? "" : " ") += may_be_several && is_numeral(item) ? exact_number(item) : item;
  }
  return hand;
}

/// A whole hand, or one card of it.
std::string cards_text(const Value& value, Points points, const FrontEnd& front_end, int lists_left) {
  if (is_only_integers(value)) return std::string(trimmed(value.content));
  const bool has_odd_items = value.content.starts_with('[') && value.content.find_first_of("\".eE", 1) != npos;
  const std::optional<Record> list =
      value.type == Value::list || has_odd_items ? front_end.parts_of(value) : std::nullopt;
  if (!list || lists_left == 0) return number_text(value, points);
  std::vector<std::string> items;
  items.reserve(list->size());
  for (const Field& item : *list) {
    std::string text = item.value.is_blank() ? "null" : cards_text(item.value, points, front_end, lists_left - 1);
    items.push_back(item.value.type == Value::list ? '[' + text + ']' : std::move(text));
  }
  return hand_of(items);
}

}  // namespace

bool is_hand(std::string_view text) {
  try {
    return tf::parse_hand(without_types(text)).size() > 1;
  } catch (const tf::Overflow&) {
    return text.find_first_of(" ,") != npos;
  } catch (const tf::InvalidPuzzle&) {
    return false;
  }
}

bool are_different_hands(std::string_view a, std::string_view b) {
  if (a == b) return false;
  try {
    std::vector<std::string> first = exact_cards(a);
    std::vector<std::string> second = exact_cards(b);
    std::sort(first.begin(), first.end());
    std::sort(second.begin(), second.end());
    return first != second;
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

std::string number_text(const Value& value, Points points) {
  if (is_only_integers(value)) return std::string(trimmed(value.content));
  if (value.type == Value::list || value.type == Value::object)
    throw BadInput(std::string(value.type == Value::list ? "a list" : "an object") + " is not a number");
  if (value.type == Value::json && is_rounded_float(value.content))
    throw BadInput("the float " + value.content + " is not exact: give an integer, or text such as \"1/3\"");
  const std::string_view cell = trimmed(without_apostrophe(value.content));
  if (is_date(cell))
    throw BadInput('"' + std::string(cell) +
                   "\" looks like a date, which a spreadsheet may have made of it: put spaces between cards, and "
                   "format the column as text");
  if (points != Points::decimal && may_group(cell, '.', points == Points::may_group ? digits : "0"))
    throw BadInput('"' + std::string(cell) +
                   "\" is ambiguous, as a point may group thousands in such a file: write 1250 or 5/4");
  return without_types(cell);
}

std::string hand_text(const Found& fields, Points points, const FrontEnd& front_end) {
  std::vector<std::string> items;
  for (const Field* field : fields) {
    if (!is_missing(field->value)) items.push_back(cards_text(field->value, points, front_end, 2));
  }
  return hand_of(items);
}

std::string hint_at_spaces(const std::string& cards) {
  if (cards.size() < 3 || cards.size() > tf::max_cards || cards.find_first_not_of(digits) != npos) return "";
  std::string spaced;
  for (const char digit : cards) (spaced += ' ') += digit;
  return cards + " is one card; for " + std::to_string(cards.size()) + " cards, type" + spaced;
}

}  // namespace service
