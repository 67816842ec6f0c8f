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
  while (!text.empty() && is_one_of(text.front(), dropped)) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), dropped)) text.remove_suffix(1);
  return text;
}

class TypedText {
 public:
  // What has no ASCII form folds to a control character that says what kind of thing it is.
  static constexpr char root = 1;
  static constexpr char other_root = 2;
  static constexpr char odd_sign = 3;  // Whatever is not known to be harmless, such as a digit of another script.
  static constexpr char bar = 4;       // Or a dot, over the character before it.
  static constexpr char arrow = 5;
  static constexpr char ornament = 6;   // An emoji or a bullet.
  static constexpr char letter = 7;     // Of a script that puts spaces between its words.
  static constexpr char greek = 8;      // The same, but one by itself is mathematics.
  static constexpr char unspaced = 14;  // Of a script that does not, such as Chinese.
  static constexpr char numeric = 15;   // It names a number or an operation there, or numbers a list.
  static constexpr char cross = 16;     // It marks something as wrong.

  static constexpr bool is_bar(char c) { return c == bar || c == '~'; }

  /// `in_json` reads a backslash as a JSON string does.
  explicit TypedText(std::string_view typed, bool in_json = false)
      : typed_(typed), folded_(typed.size(), 0), offsets_(typed.size() + 1) {
    constexpr std::u32string_view superscripts = U"\u2070\u00B9\u00B2\u00B3\u2074\u2075\u2076\u2077\u2078\u2079\u207B";
    bool was_raised = false;
    std::size_t count = 0;
    for (std::size_t at = 0; at < typed.size();) {
      const auto add = [&](char c) {
        folded_[count++] = c;
        offsets_[count] = static_cast<std::uint32_t>(at);
      };
      if (!was_raised && (is_letter(typed[at]) || (typed[at] >= ' ' && typed[at] < 'A'))) {  // As most of a text is.
        add(typed[at++]);
        continue;
      }
      const char32_t code = in_json && typed[at] == '\\' ? unescape(at) : decode(at);
      // Raised digits become ^ and plain ones, which no plain digit may then run on from.
      const std::size_t raised = code < 0x80 ? superscripts.npos : superscripts.find(code);
      if (was_raised != (raised != superscripts.npos) && (!was_raised || (code >= '0' && code <= '9'))) {
        folded_ += ' ';
        offsets_.push_back(0);
        add(was_raised ? ' ' : '^');
      }
      was_raised = raised != superscripts.npos;
      add(was_raised ? "0123456789-"[raised] : fold(code));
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
         U"\t\r\f\v\u00A0\u2002\u2003\u2007\u2009\u200A\u200B\u200D\u200E\u200F\u202F\u3000\uFE0F\uFEFF\u2660\u2661"
         U"\u2662"
         U"\u2663\u2664\u2665\u2666\u2667\u2713\u2714\u2705\u2022"},
        // Minus signs and dashes.
        {'-', U"\u2212\u2013\u2014\u2010\u2011\u2012\uFE63\u2796"},
        {'+', U"\uFE62\u2795"},
        // Crosses, dots and stars.
        {'*', U"\u00D7\u00B7\u22C5\u2219\u2217\u2715\u2716\u2A2F"},
        // Division signs, slashes and the ratio sign.
        {'/', U"\u00F7\u2215\u2044\u2797\u2236"},
        // Almost equal.
        {'=', U"\u2248"},
        // The commas, stops, brackets and quotes of other scripts; an ellipsis; therefore; a key around a digit.
        {',', U"\u3001\u060C"},
        {'.', U"\u3002\u0964\u06D4\u2026"},
        {';', U"\u2234\u061B\u20E3"},
        {'[', U"\u3010\u3014"},
        {']', U"\u3011\u3015"},
        {'"', U"\u201C\u201D\u201E\u00AB\u00BB\u00A1\u00BF\u300A\u300B\u300C\u300D\u300E\u300F"},
        {'\'', U"\u2018\u2019"},
        {root, U"\u221A"},
        {other_root, U"\u221B\u221C"},
        {bar, U"\u0304\u0305\u0307"},
        {arrow, U"\u2192\u21D2\u21D4\u2794\u279C\u27A1\u27F6\u27F9"},
        {ornament, U"\u2023\u2190\u220E\u30FB"},
        {cross, U"\u2717\u2718\u274C\u274E"},
        // Chinese for 0 to 10, larger powers of ten, negative, not, two, half, and the four operations.
        {numeric,
         U"\u96F6\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341\u767E\u5343\u4E07\u4EBF\u8D1F\u4E0D\u4E24"
         U"\u534A\u52A0\u51CF"
         U"\u6E1B\u4E58\u9664"},
    };
    for (const Lookalikes& entry : table) {
      if (entry.signs.find(code) != std::u32string_view::npos) return entry.plain;
    }
    return kind_of(code);
  }

  /// By the blocks of Unicode, less their digits.
  static char kind_of(char32_t code) {
    struct Blocks {
      char kind;
      std::u32string_view ranges;  // The first and the last of each.
    };
    static constexpr Blocks table[] = {
        // Latin; accents; Cyrillic, Armenian, Hebrew and Arabic; Georgian; Ethiopic; Vietnamese.
        {letter, U"\u00C0\u02AF\u0300\u036F\u0400\u065F\u066E\u06EF\u10A0\u10FF\u1200\u135F\u1E00\u1EFF"},
        {greek, U"\u0370\u03FF\u1F00\u1FFF"},
        // Thai; Lao; Burmese; Khmer; Japanese; Chinese; Korean, which joins its particles to a number.
        {unspaced, U"\u0E01\u0E4F\u0E81\u0ECF\u1000\u103F\u1780\u17DF\u3041\u30FF\u3400\u9FFF\uAC00\uD7A3"},
        {numeric, U"\u2460\u2473\u2776\u2793"},  // Circled numbers.
        // Lines, shapes, symbols and dingbats; more arrows; stars; emoji.
        {ornament, U"\u2500\u2775\u2798\u27BF\u2B00\u2B55\U0001F300\U0001FAFF"},
    };
    for (const Blocks& entry : table) {
      for (std::size_t i = 0; i < entry.ranges.size(); i += 2) {
        if (code >= entry.ranges[i] && code <= entry.ranges[i + 1]) return entry.kind;
      }
    }
    // Each script of India has 128 places, with its digits at the same ones.
    return code >= 0x900 && code <= 0xDFF && code % 128 < 0x66 ? letter : odd_sign;
  }

  std::string_view typed_;
  std::string folded_;
  std::vector<std::uint32_t> offsets_;
};

}  // namespace twentyfour::detail
