// A position as text. A card is written as ever, joined cards as 1_2, a result with its cards as 3@1_2, and a numeral
// with a point likewise, as 1.2~@1_2. Under a limit on parentheses, a result ends in its recipe: 3@1_2@##+.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "request.hpp"

namespace service {

inline bool is_position(std::string_view text) { return text.find_first_of("@_") != std::string_view::npos; }

/// Whether the rules need more of a position than its values.
inline bool needs_position(const tf::Rules& rules) {
  return rules.join || rules.allows(tf::Operation::point) || !rules.require.empty() || rules.min_cards > 1 ||
         rules.max_cards < SIZE_MAX || rules.max_parens < SIZE_MAX;
}

template <class Int>
std::string position_text(const tf::BasicPosition<Int>& position, bool with_recipes) {
  std::string text;
  for (const auto& item : position.items) {
    if (item.is_result) text += tf::to_string(item.value) + '@';
    if (!item.written.empty()) text += item.written + '@';
    for (const auto& card : item.cards) text += tf::to_string(card) + '_';
    text.pop_back();
    text += with_recipes && !item.recipe.empty() ? '@' + item.recipe + ' ' : " ";
  }
  return text.substr(0, text.size() - 1);
}

/// Whether a number has a point, and just those digits.
inline bool is_written_with(std::string number, std::string_view digits) {
  std::erase(number, '~');
  return std::erase(number, '.') == 1 && number == digits;
}

template <class Int>
tf::BasicPosition<Int> parse_position(std::string_view text, tf::Faces faces = tf::Faces::ranked) {
  tf::BasicPosition<Int> position;
  for (std::size_t at = 0, end = 0; (at = text.find_first_not_of(" ,", end)) < text.size();) {
    end = std::min(text.find_first_of(" ,", at), text.size());
    std::string word(text.substr(at, end - at));
    const std::size_t mark = word.find('@');
    std::replace(word.begin(), word.end(), '_', ' ');
    auto& item = position.items.emplace_back();
    if (const std::size_t last = word.rfind('@'); last != mark) {
      item.recipe = word.substr(last + 1);
      word.resize(last);
    }
    item.cards = tf::parse_hand<Int>(word.substr(mark + 1), faces);
    item.is_result = mark != std::string::npos;
    std::string digits;
    for (const auto& card : item.cards) digits += tf::to_string(card);
    if (const std::string before = item.is_result ? word.substr(0, mark) : ""; is_written_with(before, digits)) {
      item = {tf::parse_expression<Int>(before).value(), item.cards, false, before};
      continue;
    }
    if (!item.is_result && item.cards.size() > 1 &&
        (digits[0] == '0' || digits.find_first_of("-/") != std::string::npos))
      throw BadInput("the cards " + word + " cannot be joined");
    item.value = tf::parse_number<Int>(item.is_result ? word.substr(0, mark) : digits);
  }
  return position;
}

}  // namespace service
