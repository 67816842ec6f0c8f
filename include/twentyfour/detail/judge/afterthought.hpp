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

inline Afterthought afterthought_on(const Reading& reading, std::size_t index) {
  constexpr std::string_view fillers =
      " which that this it i we you us me and but so then however yet though unfortunately sadly still also only just"
      " actually really clearly obviously even quite again all does do did would will can could may must be been a an"
      " the our of to in into out up at about around exactly way much far result value total number ";
  constexpr std::string_view comes_to =
      " is was gives give gave giving makes make made making yields yield yielding equal equalling equaling results"
      " resulting comes come evaluates simplifies reduces produces produce gets get got leaves leads totals sums adds"
      " becomes returns reach reaches ";
  constexpr std::string_view rejects =
      " wrong incorrect invalid illegal fails fail failed nope mistake misses useless ";
  constexpr std::string_view accepts =
      " work works right correct valid allowed legal good enough answer solution target ";

  const Calculation& calculation = reading.calculations[index];
  const auto word_at = [&](std::size_t at) { return reading.text.folded(reading.tokens[at].span); };
  std::size_t before = calculation.first - 1;
  while (before > 0 && (reading.tokens[before].symbol == Symbol::gap || word_at(before) == "be")) --before;
  if (negates(word_at(before))) return Afterthought::takes_back;

  bool is_negated = false;
  bool has_verb = false;
  std::size_t at = calculation.end;
  for (; !is_math(reading.tokens[at].symbol); ++at) {
    const Symbol symbol = reading.tokens[at].symbol;
    const std::string_view word = word_at(at);
    if (symbol == Symbol::gap || symbol == Symbol::box || symbol == Symbol::separator) continue;
    if (symbol != Symbol::word) break;
    if (is_listed(word, is_negated ? accepts : rejects)) return Afterthought::takes_back;
    if (word == "too" && is_listed(word_at(at + 1), " big large high much many small low little few "))
      return is_negated ? Afterthought::none : Afterthought::takes_back;
    if (word == "no" && (reading.tokens[at + 1].symbol != Symbol::word || word_at(at + 1) == "good"))
      return Afterthought::takes_back;
    if (negates(word)) {
      is_negated = true;
    } else if (is_listed(word, comes_to) || word.ends_with("'s")) {
      has_verb = true;
    } else if (!is_listed(word, fillers)) {
      return Afterthought::none;
    }
  }
  if (index + 1 == reading.calculations.size() || !(has_verb || is_negated)) return Afterthought::none;
  const Calculation& next = reading.calculations[index + 1];
  // "Is 1 way" and "is 4 cards long" count something else.
  const bool counts = reading.tokens[next.end].symbol == Symbol::word && !negates(word_at(next.end)) &&
                      !is_listed(word_at(next.end), fillers) &&
                      !is_listed(word_at(next.end), " instead rather as when ");
  const bool is_number =
      !next.has_equals &&
      (!next.has_operation || (next.numbers == 2 && reading.tokens[next.end - 2].symbol == Symbol::divide));
  if (next.first != at || !is_number || counts || word_at(next.end) == "way" || word_at(next.end) == "of")
    return Afterthought::none;
  return is_negated ? Afterthought::denies_value : Afterthought::states_value;
}

}  // namespace twentyfour::detail
