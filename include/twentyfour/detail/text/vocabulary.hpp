// The kinds of token, and the words and LaTeX commands that are not prose.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "../../operation.hpp"
#include "typed_text.hpp"

namespace twentyfour::detail {

/// Thrown by the readers of an answer; `check` turns it into a verdict.
struct Unreadable {
  std::string message;
  Span span;
};

enum class Symbol : std::uint8_t {
  // Parts of a calculation.
  plus,
  minus,
  times,
  divide,
  infix,  // This, `prefix` and `postfix` are operations that are not always allowed.
  equals,
  number,
  fraction,
  open,
  close,
  prefix,
  postfix,
  odd,  // It may be mathematics, but we cannot read it.
  // What lies between calculations.
  word,
  label,  // A list's number or bullet, "Step 2:", "(left: 4 6)".
  arrow,
  separator,  // Within a sentence.
  stop,
  line_break,
  gap,  // The edge of a formula in LaTeX or of a box, or a tag.
  box,
  end,
  dressing  // It sets only the size, the font or the spacing of what follows, and is dropped.
};

struct Token {
  Symbol symbol;
  Span span;
  const char* called = nullptr;                       // What such an operation is, as in "uses a power".
  std::optional<Operation> operation = std::nullopt;  // If any rules allow it.
};

constexpr bool is_operator(Symbol s) { return s <= Symbol::infix; }
constexpr bool is_math(Symbol s) { return s <= Symbol::odd; }
constexpr bool starts_operand(Symbol s) {
  return s == Symbol::number || s == Symbol::open || s == Symbol::fraction || s == Symbol::prefix;
}
constexpr bool ends_operand(Symbol s) {
  return s == Symbol::number || s == Symbol::close || s == Symbol::postfix || s == Symbol::odd;
}

/// What a word must have to mean more than prose: `round(`, `4 over 2`, `\text` or `\begin{align}`.
enum class Needs : std::uint8_t { nothing, bracket, operands, backslash, argument };

struct Names {
  Symbol symbol;
  Needs needs;
  std::string_view words;
  const char* called = nullptr;
};

inline constexpr auto vocabulary = std::to_array<Names>({
    {Symbol::plus, Needs::nothing, " plus "},
    {Symbol::minus, Needs::nothing, " minus "},
    {Symbol::times, Needs::nothing, " times cdot ast multiplied "},
    {Symbol::divide, Needs::nothing, " div divided "},
    {Symbol::equals, Needs::nothing, " equals approx "},
    {Symbol::fraction, Needs::backslash, " frac dfrac tfrac cfrac "},
    {Symbol::box, Needs::backslash, " boxed fbox "},
    {Symbol::dressing, Needs::backslash,
     " left right middle big bigl bigr bigm bigg biggl biggr biggm displaystyle textstyle scriptstyle scriptscriptstyle"
     " tiny small normalsize large huge text textbf textit textrm textsf texttt textnormal mbox emph mathrm mathbf"
     " mathit mathsf mathtt mathnormal boldsymbol bm bf rm it strut mathstrut thinspace "},
    {Symbol::gap, Needs::backslash, " quad qquad checkmark item newline hline box square blacksquare qed "},
    {Symbol::gap, Needs::argument, " begin end tag label hspace vspace color textcolor "},
    {Symbol::arrow, Needs::backslash, " to rightarrow longrightarrow implies "},
    {Symbol::separator, Needs::backslash, " therefore "},
    {Symbol::infix, Needs::nothing, " mod bmod ", "a remainder"},
    {Symbol::prefix, Needs::nothing, " sqrt cbrt ", "a root other than the square root"},
    {Symbol::prefix, Needs::bracket, " pow floor round int max min fact ", "a function"},
    {Symbol::prefix, Needs::nothing,
     " exp log ln lg abs sgn ceil gcd lcm factorial sin cos tan cot sec csc sinh cosh tanh asin acos atan arcsin arccos"
     " arctan ",
     "a function"},
    {Symbol::odd, Needs::operands, " over less choose "},
    {Symbol::odd, Needs::nothing,
     " half twice double triple square squared cubed doubled halved negative root pi tau inf infinity percent dozen"
     " hundred thousand million billion xor "},
});

/// Null if it is not listed. Most words of a response are prose, so a Bloom filter comes first, which halves the time
/// that a response takes: for each first letter and length, a bit for each last letter that a listed word has.
inline const Names* look_up(std::string_view word, bool is_command) {
  constexpr auto row = [](std::string_view each) {
    return static_cast<std::size_t>(each[0] & 31) * 8 + each.size() % 8;
  };
  static constexpr auto filter = [row] {
    std::array<std::uint32_t, 256> rows{};
    for (const Names& names : vocabulary) {
      for (std::size_t at = 1, end = 0; (end = names.words.find(' ', at)) != std::string_view::npos; at = end + 1)
        rows[row(names.words.substr(at, end - at))] |= 1U << (names.words[end - 1] & 31);
    }
    return rows;
  }();
  if ((filter[row(word)] >> (word.back() & 31) & 1) == 0) return nullptr;
  for (const Names& names : vocabulary) {
    if ((is_command || names.needs < Needs::backslash) && is_listed(word, names.words)) return &names;
  }
  return nullptr;
}

}  // namespace twentyfour::detail
