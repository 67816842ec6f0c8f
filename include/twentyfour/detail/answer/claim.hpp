// Recognises a claim that a puzzle has no solution.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "../text/numeral.hpp"
#include "prose.hpp"

namespace twentyfour::detail {

/// Whether a sentence says "no solution", and nothing that could turn that round.
inline bool is_claim(std::string_view sentence) {
  constexpr std::string_view filler =
      " a an the this that these those there it its is are s has have exists exist be been can to for of with from"
      " using and so thus therefore hence valid such given all each only once exactly basic arithmetic operations"
      " puzzle hand problem card cards number numbers target make made reach reached get obtain do done solve solved"
      " found find text textbf mathrm ";
  constexpr std::string_view claims =
      " none impossible unsolvable insoluble nosolution nosolutions nosolutionpossible nopossiblesolution inosolution"
      " noanswer noexpression noway notpossible notsolvable cannot ";
  std::string rest;
  for (std::size_t at = 0, end = 0; at < sentence.size() && rest.size() < 20; at = end + 1) {
    for (end = at; end < sentence.size() && is_letter(sentence[end]);) ++end;
    const std::string_view word = sentence.substr(at, end - at);
    if (!is_listed(word, filler)) rest += word;
  }
  const auto has = [&](std::string_view part) { return sentence.find(part) != std::string_view::npos; };
  return (is_listed(rest, claims) || (rest == "t" && has("can't"))) && !has("?") && !has_arithmetic(sentence);
}

/// The first sentence or line that says anything, with what dresses it.
inline std::string_view first_sentence(std::string_view text) {
  std::size_t end = text.find_first_not_of(" \n*$`\\[");
  while (end < text.size() && text[end] != '\n' && !text.substr(end).starts_with(". ")) ++end;
  return text.substr(0, end);
}

/// Whether a response ends with such a claim. Courtesies may follow it, but no numbers and no second thoughts.
inline bool ends_with_claim(std::string_view text) {
  bool claimed = false;
  while (!text.empty()) {
    const std::string_view sentence = first_sentence(text);
    const auto has = [&](std::string_view part) { return sentence.find(part) != std::string_view::npos; };
    const bool doubts = has("wait") || has("but") || has("however") || has("actually") || has("wrong") || has("not ");
    claimed = is_claim(sentence) || (claimed && !doubts && digit_count(sentence) == 0);
    text.remove_prefix((std::min)(sentence.size() + 1, text.size()));
  }
  return claimed;
}

}  // namespace twentyfour::detail
