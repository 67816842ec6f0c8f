// The definitions of what parse.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>

#include "../judge/lone_expression.hpp"
#include "../text/typed_cards.hpp"

namespace twentyfour {

template <Searchable Int>
BasicRational<Int> parse_number(std::string_view typed) {
  const detail::TypedText text = detail::short_text(typed);
  const std::size_t end = text.folded().find_last_not_of(" \n") + 1;
  return detail::read_number<Int>(text, {(std::min)(text.folded().find_first_not_of(" \n"), end), end}, "a number");
}

template <Searchable Int>
BasicHand<Int> parse_hand(std::string_view typed, Faces faces) {
  const detail::TypedText text = detail::short_text(typed);
  detail::refuse_ambiguous_comma(text);
  detail::refuse_uneven_list(text);
  const std::string_view all = text.folded();
  const char joining = detail::joining_sign(all);
  const auto separates = [&](char c) {
    return c == joining || (!detail::is_digit(c) && detail::is_one_of(c, " \n,;|()[]{}\"'"));
  };
  BasicHand<Int> hand;
  hand.reserve(4);
  for (detail::Span word; word.end < all.size(); word.begin = ++word.end) {
    while (word.end < all.size() && !separates(all[word.end])) ++word.end;
    if (word.begin == word.end || text.folded(word) == "and") continue;
    const int named = detail::named_card(text.folded(word), faces);
    hand.push_back(named != 0 ? named
                              : detail::read_number<Int>(
                                    text, word, "a card: use a number such as 7, -3 or 3/4, or A, T, J, Q, K"));
  }
  if (hand.empty()) throw InvalidPuzzle("the hand has no cards");
  return hand;
}

template <Searchable Int>
BasicExpression<Int> parse_expression(std::string_view typed) {
  try {
    return detail::lone_expression<Int>(detail::short_text(typed));
  } catch (const detail::Unreadable& fault) {
    throw InvalidPuzzle(fault.message);
  }
}

}  // namespace twentyfour
