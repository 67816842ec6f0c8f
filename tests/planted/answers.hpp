// What must hold for the judge, given any right expression. All that we print of it is correct, and it is never correct
// with more mathematics attached to either end. Neither needs an oracle.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <twentyfour/twentyfour.hpp>
#include <utility>
#include <vector>

namespace planted {

namespace tf = twentyfour;

inline constexpr std::array all_notations{tf::Notation::ascii, tf::Notation::unicode, tf::Notation::latex};

/// Each way to print it: as an expression, and as steps.
template <class Int>
std::vector<std::string> printings(const tf::BasicExpression<Int>& solution, const tf::Rules& rules) {
  std::vector<std::string> all;
  for (const tf::Notation notation : all_notations) {
    all.push_back(tf::to_string(solution, {notation}));
    all.push_back(all.back() + " = " + tf::to_string(solution.value(), notation));
    if (rules.max_parens == SIZE_MAX) all.push_back(tf::to_string(solution, {notation, tf::Parentheses::full}));
    const std::vector<std::string> steps = tf::explain(solution, notation);
    for (const char* separator : {"\n", "\r\n", "\n\n", "\n  ", "; ", ";", ", ", ",", " ", "\t", ". ", " | ", " -> ",
                                  " and ", ", then ", " \\\\ ", "\n- "}) {
      std::string working;
      for (const std::string& step : steps) (working += working.empty() ? "" : separator) += step;
      if (!working.empty()) all.push_back(working);
    }
  }
  return all;
}

/// No hand has the number, and none of the letters names a card.
inline constexpr std::array operands{"98765432123", "0.0123456789", "n", "x", "I", "π", "pi", "θ", "(n)", "٢", "½"};
inline constexpr std::array signs{
    "+", "-", "*", "/", "//", "**", "^", "%", "<<", ">>", "<", ">", "<=", "!=", "&", "&&", "|", "||", "@",     "#",
    "~", "_", ":", "?", "×",  "÷",  "−", "·", "±",  "⊕",  "⊗", "∘", "≠",  "↑",  "★", "†",  "¬", "乘", " mod ", " xor "};
/// Latin and Greek letters, and digits: Arabic, Persian, Devanagari, Bengali, Thai, Tibetan, Chinese, circled, lowered,
/// Roman and bold.
inline constexpr std::array marks{"b", "e", "i", "n", "o", "x", "y", "B", "I",  "X", "é", "ß", "α", "π",
                                  "Σ", "ω", "٢", "۲", "२", "২", "๒", "༢", "二", "②", "₂", "Ⅱ", "𝟐", "ｎ"};

/// The answer with one of those attached. Any `choice` gives one.
inline std::string spoiled(const std::string& answer, std::size_t choice) {
  const auto pick = [&](std::size_t count) { return std::exchange(choice, choice / count) % count; };
  const bool is_before = pick(2) == 0;
  if (pick(4) == 0) return is_before ? marks[pick(marks.size())] + answer : answer + marks[pick(marks.size())];
  const std::string space = pick(2) == 0 ? "" : " ";
  const std::string sign = space + signs[pick(signs.size())] + space;
  const std::string operand = operands[pick(operands.size())];
  return is_before ? operand + sign + answer : answer + sign + operand;
}

}  // namespace planted
