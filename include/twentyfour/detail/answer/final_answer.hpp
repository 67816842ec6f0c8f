// Finds the answer inside a longer response: what its last tag, box or label marks, without the prose that follows.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "claim.hpp"
#include "prose.hpp"

namespace twentyfour::detail {

class FinalAnswer {
 public:
  /// A marker that holds just `result`, as in `\boxed{24}`, only stresses the result of what comes before it.
  /// Throws `Unreadable` at reasoning that never ends.
  FinalAnswer(const TypedText& text, std::string_view result)
      : text_(text), all_(text.folded()), result_(result), span_{0, all_.size()} {
    if (std::none_of(all_.begin(), all_.end(),
                     [](char c) { return is_letter(c) || c == '#' || c == TypedText::other; }))
      return;
    if (const std::size_t close = all_.rfind("</think>"); close != npos) span_.begin = close + 8;
    if (const std::size_t open = all_.find("<think>", span_.begin);
        open != npos && all_.find("<answer>", open) == npos) {
      throw Unreadable{"the reasoning is cut off before an answer", {open, open + 7}};
    }
    // What a marker holds may have a marker of its own, as in <answer>The expression is ...</answer>.
    if (!enter_last(&FinalAnswer::answer_at) || !begins_with_answer(span_)) enter_last(&FinalAnswer::synonym_at);
    is_claim_ = labelled_ ? is_claim(first_sentence(view(span_))) : ends_with_claim(view(span_));
    if (!is_claim_) drop_prose();
  }

  [[nodiscard]] Span span() const { return span_; }
  [[nodiscard]] bool claims_no_solution() const { return is_claim_; }

 private:
  static constexpr std::size_t npos = std::string_view::npos;
  static constexpr std::size_t most_markers_passed = 16;  // Each may be read to the end, and time must stay linear.

  struct Marked {
    Span span;
    bool is_label;  // Nothing closes it, so prose may follow.
    bool is_firm;   // It marks the answer whatever it holds. "The answer is correct" does not.
  };
  using Marker = std::optional<Marked> (FinalAnswer::*)(Span) const;

  [[nodiscard]] std::string_view view(Span span) const { return text_.folded(span); }
  [[nodiscard]] Span before_prose(Span span) const { return {span.begin, readable_end(text_, span)}; }

  [[nodiscard]] bool begins_with_answer(Span span) const {
    const Span start = before_prose(span);
    const bool has_cards = start.end == span.end && view(span).find_first_of("atjqk") != npos;
    return has_cards || digit_count(view(start)) > 0 || is_claim(first_sentence(view(span)));
  }

  [[nodiscard]] bool is_result(Span span) const {
    const std::string_view start = view(before_prose(span));
    return !result_.empty() && digit_count(start) == digit_count(result_) && start.find(result_) != npos &&
           !is_claim(first_sentence(view(span)));
  }

  bool enter_last(Marker marker) {
    for (std::size_t at = span_.end, passed = 0; at-- > span_.begin && passed < most_markers_passed;) {
      const std::optional<Marked> marked = (this->*marker)({at, span_.end});
      if (!marked) continue;
      ++passed;
      if (is_result(marked->span)) {
        stressed_ = before_prose(marked->span);
      } else if (marked->is_firm || begins_with_answer(marked->span)) {
        span_ = marked->span;
        span_.end = (std::min)(span_.end, all_.find("</answer>", span_.begin));
        labelled_ = marked->is_label;
        stressed_.reset();
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::optional<Marked> answer_at(Span rest) const {
    const std::string_view text = view(rest);
    if (text.starts_with("<answer>")) return Marked{{rest.begin + 8, rest.end}, false, !text.starts_with("<answer></")};
    if (text.starts_with("\\boxed")) return box({rest.begin + 6, rest.end});
    // The end of a worked example in some datasets; with prose after it, a heading in Markdown.
    if (text.starts_with("####") && before_prose({rest.begin + 4, rest.end}).end == rest.end) {
      return Marked{{rest.begin + 4, rest.end}, true, false};
    }
    return label(rest, "answer");
  }

  [[nodiscard]] std::optional<Marked> synonym_at(Span rest) const {
    for (const std::string_view word : {"solution", "expression", "equation"}) {
      if (const auto marked = label(rest, word)) return Marked{marked->span, true, false};
    }
    return std::nullopt;
  }

  /// `Answer:`, `**Answer**:`, `the answer is`, `answer =`, or a heading.
  [[nodiscard]] std::optional<Marked> label(Span rest, std::string_view word) const {
    const std::string_view text = view(rest);
    const std::string_view before = all_.substr(0, rest.begin);
    if (!text.starts_with(word) || before.ends_with("no ")) return std::nullopt;
    const std::size_t next = (std::min)(text.find_first_not_of(" *", word.size()), text.size());
    for (const std::string_view ending : {":", "=", "is:", "is ", "is\n", "\n"}) {
      if (!text.substr(next).starts_with(ending)) continue;
      return Marked{
          {rest.begin + next + ending.size(), rest.end}, true, ending.ends_with(':') && !before.ends_with("the ")};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Marked> box(Span rest) const {
    const std::size_t open = all_.find_first_not_of(' ', rest.begin);
    if (open >= rest.end || all_[open] != '{') return std::nullopt;
    std::size_t close = open + 1;
    for (int depth = 1; close < rest.end; ++close) {
      depth += (all_[close] == '{') - (all_[close] == '}');
      if (depth == 0) break;
    }
    return Marked{{open + 1, close}, false, close > open + 1};
  }

  /// Without a label to go by, other arithmetic in the text leaves it open which is the answer. The span then keeps its
  /// prose, and the parser names that.
  void drop_prose() {
    const std::vector<Span> found = calculations(text_, span_);
    if (stressed_ && !has_arithmetic(view(span_))) span_ = *stressed_;
    if (found.empty()) return;
    const Span chosen = stressed_ ? found.back() : found.front();
    if (!stressed_ && has_arithmetic(view({span_.begin, chosen.begin}))) return;
    if (labelled_ || !has_arithmetic(view({chosen.end, span_.end}))) span_ = chosen;
  }

  const TypedText& text_;
  std::string_view all_;
  std::string_view result_;
  Span span_;
  std::optional<Span> stressed_;
  bool labelled_ = false;
  bool is_claim_ = false;
};

}  // namespace twentyfour::detail
