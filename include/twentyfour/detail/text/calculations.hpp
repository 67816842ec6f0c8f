// A text as its calculations and its sentences.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "punctuation.hpp"

namespace twentyfour::detail {

/// An expression, an equation, or just a number.
struct Calculation {
  std::size_t first;  // Its tokens.
  std::size_t end;
  Span span;
  std::size_t sentence;
  std::size_t numbers = 0;  // On the first side that has more than one.
  bool has_operation = false;
  bool has_equals = false;
  bool is_marked = false;  // By a box, "Answer:" or "should be".
  bool in_prose = false;   // Its sentence has words.
  bool after_or = false;
};

struct Sentence {
  Span span;
  bool has_calculation = false;
  bool has_words = false;
};

class Passage {
 public:
  Passage(const TypedText& typed, Punctuation::Expected expected)
      : text(typed), tokens(Punctuation(typed, expected).run()) {
    sentences.emplace_back();
    for (std::size_t i = 1; i < tokens.size();) i = is_math(tokens[i].symbol) ? read_calculation(i) : read_other(i);
    for (Calculation& each : calculations) each.in_prose = sentences[each.sentence].has_words;
  }

  /// With the one after it, as the parser takes them.
  [[nodiscard]] std::span<const Token> tokens_of(const Calculation& calculation) const {
    return std::span(tokens).subspan(calculation.first, calculation.end - calculation.first + 1);
  }

  /// Whether the text begins with the calculation that `span` is in.
  [[nodiscard]] bool begins_with(Span span) const {
    return !calculations.empty() && !calculations[0].in_prose && span.begin < calculations[0].span.end;
  }

  const TypedText& text;
  std::vector<Token> tokens;
  std::vector<Calculation> calculations;
  std::vector<Sentence> sentences;

 private:
  std::size_t read_calculation(std::size_t first) {
    if (tokens[first].symbol == Symbol::equals) return first + 1;  // As in "Answer = ", or a spreadsheet's formula.
    Calculation made{first, first, tokens[first].span, sentences.size() - 1};
    bool is_counted = false;
    bool has_odd = false;
    std::size_t on_side = 0;
    for (; is_math(tokens[made.end].symbol); ++made.end) {
      const Symbol symbol = tokens[made.end].symbol;
      has_odd |= symbol == Symbol::odd;
      made.has_equals |= symbol == Symbol::equals;
      is_counted |= symbol == Symbol::equals && made.numbers > 1;
      on_side = symbol == Symbol::equals ? 0 : on_side + (symbol == Symbol::number ? 1 : 0);
      if (!is_counted) made.numbers = (std::max)(made.numbers, on_side);
      const bool is_sign = symbol == Symbol::minus && !ends_operand(tokens[made.end - 1].symbol) &&
                           (made.end != first || tokens[made.end + 1].symbol != Symbol::open);
      const bool is_implied = symbol == Symbol::open && ends_operand(tokens[made.end - 1].symbol);
      made.has_operation |= (is_operator(symbol) && !is_sign) || is_implied || symbol == Symbol::prefix ||
                            symbol == Symbol::postfix || symbol == Symbol::fraction || (made.numbers > 1 && has_odd);
    }
    if (made.numbers == 0) {
      sentences.back().has_words = true;
      return made.end;
    }
    made.span.end = tokens[made.end - 1].span.end;
    // "The answer is 4 steps long" marks nothing.
    made.is_marked =
        std::exchange(is_marking_, false) && (made.has_operation || tokens[made.end].symbol != Symbol::word);
    made.is_marked |= std::exchange(is_correcting_, false) && made.has_operation;
    made.after_or = std::exchange(after_or_, false);
    sentences.back().has_calculation |= made.has_operation || made.has_equals;
    calculations.push_back(made);
    return made.end;
  }

  std::size_t read_other(std::size_t i) {
    const Symbol symbol = tokens[i].symbol;
    const Span span = tokens[i].span;
    const std::string_view word = text.folded(span);
    if (symbol == Symbol::word) {
      sentences.back().has_words = true;
      after_or_ = word == "or" || word == "alternatively" || (after_or_ && is_listed(word, " maybe perhaps else "));
      is_checking_ |= word.starts_with("check") || word.starts_with("verif") || word.starts_with("confirm");
      is_correcting_ = word == "should" || (is_correcting_ && is_listed(word, " be read have been "));
      const bool is_label =
          word == "answer" || text.typed(span).find("\xE7\xAD\x94\xE6\xA1\x88") != std::string_view::npos;
      is_marking_ = (is_label && !is_checking_) || (is_marking_ && word == "is");
    } else if (symbol == Symbol::box || word.starts_with("####") || word == "<answer>") {
      is_marking_ = true;
    } else if (symbol == Symbol::stop || symbol == Symbol::line_break || symbol == Symbol::end) {
      sentences.back().span.end = span.end;
      if (symbol != Symbol::end) sentences.push_back({{span.end, span.end}});
      is_marking_ &= symbol != Symbol::stop;
      is_checking_ = false;
      is_correcting_ &= symbol != Symbol::stop;
    }
    return i + 1;
  }

  bool is_marking_ = false;
  bool is_checking_ = false;    // "Checking the answer:" marks nothing.
  bool is_correcting_ = false;  // "It should be" marks an expression, but not a mere number.
  bool after_or_ = false;
};

/// Throws `Unreadable` unless the passage is one calculation and nothing else.
inline void require_one_calculation(const Passage& passage) {
  if (passage.calculations.empty()) throw Unreadable{"there is no expression", {0, passage.text.folded().size()}};
  const Calculation& only = passage.calculations[0];
  for (std::size_t i = 0; i < passage.tokens.size(); ++i) {
    const Symbol symbol = passage.tokens[i].symbol;
    const Span span = passage.tokens[i].span;
    const bool is_extra = i < only.first || i >= only.end
                              ? symbol <= Symbol::separator || passage.text.folded(span).starts_with('<')
                              : symbol == Symbol::equals && i + 1 == only.end;
    if (is_extra)
      throw Unreadable{"has more than one expression: " + passage.text.quote(span) + " is not part of it", span};
  }
}

}  // namespace twentyfour::detail
