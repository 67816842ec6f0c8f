// Text as people type it, folded to lower-case ASCII so that the readers know one spelling of each sign.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace twentyfour::detail {

inline constexpr std::size_t max_text_bytes = 65536;

/// A stretch of folded text.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

/// The sets are short literals, for which this loop unrolls, where `find` would call the C library.
constexpr bool is_one_of(char c, std::string_view set) {
  for (const char member : set) {
    if (member == c) return true;
  }
  return false;
}

/// Whether `word` is in a list that has a space around every word.
constexpr bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word, 1); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
  }
  return false;
}

inline std::string_view trimmed(std::string_view text, std::string_view dropped = " \t\r\n") {
  text.remove_prefix((std::min)(text.find_first_not_of(dropped), text.size()));
  return text.substr(0, text.find_last_not_of(dropped) + 1);
}

class TypedText {
 public:
  // Signs with no ASCII form fold to control characters, which themselves fold to `other`.
  static constexpr char root = 1;
  static constexpr char other_root = 2;
  static constexpr char odd_sign = 3;  // Mathematics that no game has.
  static constexpr char other = 4;
  static constexpr char bar = 5;  // Or a dot, over the character before it.

  static constexpr bool is_bar(char c) { return c == bar || c == '~'; }

  /// `in_json` reads a backslash as a JSON string does.
  explicit TypedText(std::string_view typed, bool in_json = false)
      : typed_(typed), folded_(typed.size(), 0), offsets_(typed.size() + 1) {
    constexpr std::u32string_view superscripts = U"\u2070\u00B9\u00B2\u00B3\u2074\u2075\u2076\u2077\u2078\u2079\u207B";
    bool was_raised = false;
    std::size_t count = 0;
    for (std::size_t at = 0; at < typed.size();) {
      const char32_t code = in_json && typed[at] == '\\' ? unescape(at) : decode(at);
      const auto add = [&](char c) {
        folded_[count++] = c;
        offsets_[count] = static_cast<std::uint32_t>(at);
      };
      // Raised digits become ^ and plain ones, which no plain digit may then run on from.
      const std::size_t raised = code < 0x80 ? superscripts.npos : superscripts.find(code);
      if (was_raised != (raised != superscripts.npos) && (!was_raised || (code >= '0' && code <= '9'))) {
        folded_ += ' ';
        offsets_.push_back(0);
        add(was_raised ? ' ' : '^');
      }
      was_raised = raised != superscripts.npos;
      add(was_raised ? "0123456789-"[raised] : code >= ' ' && code < 'A' ? static_cast<char>(code) : fold(code));
    }
    folded_.resize(count);
  }

  [[nodiscard]] std::string_view folded() const { return folded_; }
  [[nodiscard]] std::string_view folded(Span span) const { return folded().substr(span.begin, span.end - span.begin); }
  /// The byte of the typed text at which a folded character begins.
  [[nodiscard]] std::size_t offset(std::size_t index) const { return offsets_[index]; }

  [[nodiscard]] std::string_view typed(Span span) const {
    return typed_.substr(offset(span.begin), offset(span.end) - offset(span.begin));
  }

  /// What was typed there, on one short line, for a message.
  [[nodiscard]] std::string quote(Span span) const {
    const std::size_t end = (std::min)(span.end, span.begin + 40);
    std::string text(typed({span.begin, end}));
    std::replace_if(
        text.begin(), text.end(), [](unsigned char c) { return c < ' '; }, ' ');
    return '"' + text + (end < span.end ? "...\"" : "\"");
  }

 private:
  char32_t decode(std::size_t& at) const {
    const auto lead = static_cast<unsigned char>(typed_[at++]);
    if (lead < 0x80) return lead;
    int missing = (lead >= 0xC2) + (lead >= 0xE0) + (lead >= 0xF0);
    char32_t code = lead & (0x3FU >> missing);
    for (; missing > 0 && at < typed_.size() && (typed_[at] & 0xC0) == 0x80; --missing) {
      code = code << 6 | (static_cast<char32_t>(typed_[at++]) & 0x3F);
    }
    return missing == 0 && code >= 0x80 ? code : U'\uFFFD';
  }

  char32_t unescape(std::size_t& at) const {
    const std::string_view rest = typed_.substr(++at);
    std::uint32_t code = 0;
    if (rest.starts_with('u') && rest.size() > 4 &&
        std::from_chars(&rest[1], &rest[4] + 1, code, 16).ptr == &rest[4] + 1) {
      at += 5;
      return code;
    }
    // Models also leave LaTeX's backslashes single, as in \times.
    if (rest.empty() || !is_one_of(rest[0], "\\\"/n") || rest.starts_with("neq")) return '\\';
    ++at;
    return rest[0] == 'n' ? U'\n' : static_cast<char32_t>(rest[0]);
  }

  static char fold(char32_t code) {
    if (code >= U'\uFF01' && code <= U'\uFF5E') code -= U'\uFF01' - U'!';  // Full-width forms.
    if (code >= 'A' && code <= 'Z') code += 'a' - 'A';
    if ((code >= ' ' && code <= '~') || code == '\n') return static_cast<char>(code);
    struct Lookalikes {
      char plain;
      std::u32string_view signs;
    };
    static constexpr Lookalikes table[] = {
        // Spaces, card suits, ticks and bullets.
        {' ',
         U"\t\r\u00A0\u2002\u2003\u2007\u2009\u200A\u200B\u202F\u3000\uFE0F\uFEFF\u2660\u2661\u2662\u2663\u2664\u2665"
         U"\u2666\u2667\u2713\u2714\u2705\u2022"},
        // Minus signs and dashes.
        {'-', U"\u2212\u2013\u2014\u2010\u2011\u2012\uFE63\u2796"},
        {'+', U"\uFE62\u2795"},
        // Crosses, dots and stars.
        {'*', U"\u00D7\u00B7\u22C5\u2219\u2217\u2715\u2716\u2A2F"},
        // Division signs, slashes and the ratio sign.
        {'/', U"\u00F7\u2215\u2044\u2797\u2236"},
        // Almost equal.
        {'=', U"\u2248"},
        // Chinese punctuation.
        {',', U"\u3001"},
        {'.', U"\u3002"},
        // Therefore, and arrows.
        {';', U"\u2234\u2192\u21D2"},
        // Chinese brackets.
        {'[', U"\u3010\u3014"},
        {']', U"\u3011\u3015"},
        // Curly quotes.
        {'"', U"\u201C\u201D"},
        {'\'', U"\u2018\u2019"},
        {root, U"\u221A"},
        {other_root, U"\u221B\u221C"},
        {bar, U"\u0304\u0305\u0307"},
    };
    for (const Lookalikes& entry : table) {
      if (entry.signs.find(code) != std::u32string_view::npos) return entry.plain;
    }
    const bool is_fraction = (code >= 0xBC && code <= 0xBE) || (code >= 0x2150 && code <= 0x215E);
    const bool is_operator = code == 0xB1 || (code >= 0x2200 && code <= 0x230B) || (code >= 0x2A00 && code <= 0x2AFF);
    return is_fraction || is_operator || code == 0x3C0 ? odd_sign : other;
  }

  std::string_view typed_;
  std::string folded_;
  std::vector<std::uint32_t> offsets_;
};

}  // namespace twentyfour::detail
