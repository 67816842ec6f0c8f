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

/// Whether a decimal is what a simple fraction rounds to, as 3.33333333 is and 3.14159265 is not. It is given as its
/// significant digits, and in lowest terms. "Simple" is such that one decimal in a thousand would be so by chance.
bool is_nearly_a_fraction(std::int64_t significant, const std::string& exact) {
  const std::size_t bar = exact.find('/');
  if (bar == npos || exact.size() - bar > 18) return false;
  const std::int64_t denominator = std::stoll(exact.substr(bar + 1));
  std::int64_t scale = 1;  // The decimal is significant / scale.
  while (scale % denominator != 0 && scale <= INT64_MAX / 10) scale *= 10;
  for (std::int64_t bottom = 3; bottom < 1000 && bottom * bottom <= scale / 1000; ++bottom) {
    const std::int64_t above = significant * bottom % scale;
    if (above != 0 && std::min(above, scale - above) <= bottom / 2) return true;
  }
  return false;
}

/// In `3,,8,1` a card may have been lost, as it may have been in an empty cell under a header.
void refuse_gap(std::string_view hand) {
  const std::size_t last_card = hand.find_last_not_of(" ,;])");
  bool has_card = false;  // Since the last separator.
  for (const char c : hand.substr(0, last_card + 1)) {
    const bool separates = c == ',' || c == ';';
    if (separates && !has_card) throw BadInput('"' + std::string(hand) + "\" has an empty place before its last card");
    if (c != ' ' && c != '[' && c != '(') has_card = !separates;
  }
}

/// The text of a cell, without what the program that saved it has put around its numbers.
std::string cleaned(const Value& value, Points points) {
  if (is_only_integers(value)) return std::string(trimmed(value.content));
  if (value.type == Value::list || value.type == Value::object)
    throw BadInput(std::string(value.type == Value::list ? "a list" : "an object") + " is not a number");
  const std::string_view cell = trimmed(without_apostrophe(value.content));
  if (is_date(cell))
    throw BadInput('"' + std::string(cell) +
                   "\" looks like a date, which a spreadsheet may have made of it: put spaces between cards, and "
                   "format the column as text");
  if (points != Points::decimal && may_group(cell, '.', points == Points::may_group ? digits : "0"))
    throw BadInput('"' + std::string(cell) +
                   "\" is ambiguous, as a point may group thousands in such a file: write 1250 or 5/4");
  std::string text = without_types(cell);
  constexpr std::string_view in_decimal = "0123456789.eE+-";
  for (std::size_t at = 0, end = 0; (at = text.find_first_of(in_decimal, end)) != npos;) {
    end = text.find_first_not_of(in_decimal, at);
    refuse_rounded(std::string_view(text).substr(at, end - at));
  }
  return text;
}

std::string hand_of(const std::vector<std::string>& items) {
  if (items.size() == 1) return items[0];
  std::string hand;
  for (const std::string& item : items) {
    const bool is_plain = item.find_first_not_of("0123456789.,/ ") == npos;
    if (!is_plain && is_hand(item)) throw BadInput('"' + item + "\" is several cards where one is expected");
    const bool may_be_several = item.find_first_of(" ,;") != npos;
    refuse_rounded(item);  // Only here is a comma known to be a decimal comma.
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
  if (!list || lists_left == 0) return cleaned(value, points);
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

void refuse_rounded(std::string_view number) {
  // A float keeps 15 digits. Spreadsheets save as few as 9 digits of a third, and pandas 10.
  constexpr std::size_t most_in_float = 15;
  constexpr std::size_t fewest_saved = 9;
  if (number.size() < fewest_saved || number.find_first_of(".,eE") == npos || !is_plain_number(number)) return;
  std::string significant(number.substr(0, number.find_first_of("eE")));
  std::erase_if(significant, [](char c) { return digits.find(c) == npos; });
  significant.erase(significant.find_last_not_of('0') + 1).erase(0, significant.find_first_not_of('0'));
  if (significant.size() > most_in_float ||
      (significant.size() >= fewest_saved && is_nearly_a_fraction(std::stoll(significant), exact_number(number)))) {
    throw BadInput(std::string(number) +
                   " is not exact, as a decimal this long may have been rounded: give an integer, or a fraction such "
                   "as \"10/3\"");
  }
}

std::string number_text(const Value& value, Points points) {
  std::string text = cleaned(value, points);
  refuse_rounded(text);
  return text;
}

std::string hand_text(const Found& fields, Points points, const FrontEnd& front_end) {
  std::vector<std::string> items;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (is_missing(fields[i]->value)) continue;
    if (items.size() < i) {
      throw BadInput("the card in \"" + fields[items.size()]->name +
                     "\" is empty, though a later one is not: fill it in, or move the other cards up");
    }
    items.push_back(cards_text(fields[i]->value, points, front_end, 2));
  }
  std::string hand = hand_of(items);
  refuse_gap(hand);
  return hand;
}

std::string cut_target(std::string& hand, tf::Faces faces) {
  // The library refuses the 17 of `[2, 5, 7], 17`, since it is hardly a card.
  const auto is_bracket = [](char c) { return std::string_view("[](){}").find(c) != npos; };
  std::string numbers = hand;
  if (!numbers.empty() && is_bracket(numbers[0])) std::replace_if(numbers.begin(), numbers.end(), is_bracket, ' ');
  const std::vector<std::string> all = exact_cards(numbers, faces);
  if (all.size() < 2) throw BadInput('"' + hand + "\" is one number, which leaves no cards before the target");
  hand = all[0];
  for (std::size_t i = 1; i + 1 < all.size(); ++i) (hand += ' ') += all[i];
  return all.back();
}

std::string hint_at_spaces(const std::string& cards) {
  if (cards.size() < 3 || cards.size() > tf::max_cards || cards.find_first_not_of(digits) != npos) return "";
  std::string spaced;
  for (const char digit : cards) (spaced += ' ') += digit;
  return cards + " is one card; for " + std::to_string(cards.size()) + " cards, type" + spaced;
}

}  // namespace service
