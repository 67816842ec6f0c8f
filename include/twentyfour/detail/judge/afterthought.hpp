// What the rest of its sentence says of a calculation. In "4 * 6 gives 25" it is given a value, and in "4 * 6 does not
// work" it is taken back. Either counts only while the words are still about the calculation: after "4 * 6, since
// adding does not work" they are about adding.
#pragma once

#include <cstddef>
#include <string_view>

#include "../text/calculations.hpp"

namespace twentyfour::detail {

enum class Afterthought {
  none,
  takes_back,
  states_value,  // The next calculation, which is a number.
  denies_value   // Likewise, as in "4 * 6 is not 24".
};

/// Whether a word is "not", or ends in it as "doesn't" does.
inline bool negates(std::string_view word) { return is_listed(word, " not never cannot ") || word.ends_with("n't"); }

/// Whether the words just before a calculation reject it, as in "it cannot be 4 * 6" or "simpler than 4 * 6".
inline bool is_disowned(const Passage& passage, const Calculation& calculation) {
  for (std::size_t at = calculation.first - 1; at > 0; --at) {
    const std::string_view word = passage.text.folded(passage.tokens[at].span);
    if (negates(word) || word == "than" || word.starts_with(TypedText::cross)) return true;
    if (word == "wrong" && passage.text.folded(passage.tokens[at + 1].span) == "answer") return true;
    if (passage.tokens[at].symbol < Symbol::gap && !is_listed(word, " be : answer ")) break;
  }
  return false;
}

inline Afterthought afterthought_on(const Passage& passage, std::size_t index) {
  constexpr std::string_view fillers =
      " which that this it i we you us me and but so then however yet though unfortunately sadly still also only just"
      " actually really clearly obviously even quite again all does do did would will can could may must be been have "
      "a an"
      " the our of to in into out up at about around exactly way much far result value total number ";
  constexpr std::string_view comes_to =
      " is was gives give gave giving makes make made making yields yield yielding equal equalling equaling results"
      " resulting comes come evaluates simplifies reduces produces produce gets get got leaves leads totals sums adds"
      " becomes returns reach reaches ";
  constexpr std::string_view rejects =
      " wrong incorrect invalid illegal fails fail failed false nope mistake misses useless ";
  // After "not", all other words take the calculation back: "does not give a whole number".
  constexpr std::string_view harmless_if_negated =
      " use uses used using need needed needing require involve contain leave leaving repeat repeated repeating reuse"
      " reused reusing break violate divide fraction fractions only unique hard difficult impossible obvious bad ";

  const Calculation& calculation = passage.calculations[index];
  const auto word_at = [&](std::size_t at) { return passage.text.folded(passage.tokens[at].span); };
  if (calculation.first == 1 && calculation.end + 1 == passage.tokens.size()) return Afterthought::none;  // It is all.
  if (is_disowned(passage, calculation)) return Afterthought::takes_back;

  bool is_negated = false;
  bool has_verb = false;
  bool is_about_it = true;  // No word so far may be about something else.
  std::size_t words = 0;
  std::size_t marks = 0;
  std::size_t at = calculation.end;
  for (; !is_math(passage.tokens[at].symbol); ++at) {
    const Symbol symbol = passage.tokens[at].symbol;
    const std::string_view word = word_at(at);
    has_verb |= symbol == Symbol::arrow;
    marks += symbol == Symbol::separator || symbol == Symbol::arrow ? 1U : 0U;
    if (symbol == Symbol::gap || symbol == Symbol::box || symbol == Symbol::separator || symbol == Symbol::arrow)
      continue;
    if (symbol != Symbol::word) return is_negated && word != "?" ? Afterthought::takes_back : Afterthought::none;
    ++words;
    if (!is_about_it) continue;
    const std::string_view next = word_at(at + 1);
    const bool is_fault = is_listed(word, rejects) || word[0] == TypedText::cross ||
                          (word == "too" && is_listed(next, " big large high much many small low little few ")) ||
                          (word == "no" && (passage.tokens[at + 1].symbol != Symbol::word || next == "good"));
    if (is_fault) return is_negated ? Afterthought::none : Afterthought::takes_back;
    if (is_negated && is_listed(word, harmless_if_negated) && !is_listed(next, " all each every both "))
      return Afterthought::none;
    if (negates(word)) {
      is_negated = true;
    } else if (is_listed(word, comes_to) || word.ends_with("'s")) {
      has_verb = true;
    } else if (!is_listed(word, fillers)) {
      if (is_negated) return Afterthought::takes_back;
      is_about_it = false;
    }
  }
  // What follows may go on with it, as in `|4 * 6| + 1`, or be a value with no number, as in "4 * 6 gives n".
  const bool is_given = is_about_it && (has_verb || is_negated || words + marks == 0);
  if (index + 1 == passage.calculations.size() || passage.calculations[index + 1].first != at)
    return is_given && passage.tokens[at].symbol == Symbol::odd ? Afterthought::takes_back : Afterthought::none;
  if (words == 0 && !has_verb && is_operator(passage.tokens[at].symbol)) return Afterthought::takes_back;
  const Calculation& next = passage.calculations[index + 1];
  // "Is 1 way" and "is 4 cards long" count something else.
  const bool counts = passage.tokens[next.end].symbol == Symbol::word && !negates(word_at(next.end)) &&
                      !is_listed(word_at(next.end), fillers) &&
                      !is_listed(word_at(next.end), " instead rather as when now here ");
  const bool is_number =
      !next.has_equals &&
      (!next.has_operation || (next.numbers == 2 && passage.tokens[next.end - 2].symbol == Symbol::divide));
  // So may a few words of any kind, if the number ends the sentence: "4 * 6 modulo 5", or "gives" in another language.
  const bool may_be_given = marks == 0 && words <= 4 && passage.tokens[next.end].symbol >= Symbol::stop;
  if (!is_number || !(is_given || may_be_given) || counts || is_listed(word_at(next.end), " way of "))
    return Afterthought::none;
  return is_negated ? Afterthought::denies_value : Afterthought::states_value;
}

}  // namespace twentyfour::detail
