// Finds the answer inside a longer response, and recognises a claim that there is none.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "numeral.hpp"
#include "typed_text.hpp"

namespace twentyfour::detail {

class FinalAnswer {
 public:
  explicit FinalAnswer(std::string_view folded) : all_(folded), span_{0, folded.size()} {
    if (std::none_of(all_.begin(), all_.end(), [](char c) { return is_letter(c) || c == '#'; })) return;
    start_after("</think>");
    if (const auto tag = last("<answer>")) {
      const std::size_t close = std::min(all_.find("</answer>", tag->end), span_.end);
      const auto box = last("\\boxed");
      if (!box || box->begin < close) span_ = {tag->end, close};
    }
    if (const auto box = last("\\boxed")) enter_box(*box);
    labelled_ = start_after("####") || start_after_label("answer") || start_after_label("solution") ||
                start_after_label("expression") || start_after_label("equation");
  }

  [[nodiscard]] Span span() const { return span_; }

  /// After a label such as `Answer:`, the first line alone: prose may follow it.
  [[nodiscard]] std::optional<Span> labelled_line() const {
    if (!labelled_) return std::nullopt;
    const std::size_t begin = std::min(all_.find_first_not_of(" \n*$`\\[", span_.begin), span_.end);
    return Span{span_.begin, std::min(all_.find('\n', begin), span_.end)};
  }

  /// Whether the answer, or the line that ends it, says "no solution" and nothing that could turn that round.
  [[nodiscard]] bool claims_no_solution() const {
    const std::string_view whole = view(span_);
    const std::string_view trimmed = whole.substr(0, whole.find_last_not_of(" \n") + 1);
    const auto line = labelled_line();
    return is_claim(line ? view(*line) : trimmed.substr(trimmed.rfind('\n') + 1));
  }

 private:
  static constexpr std::size_t npos = std::string_view::npos;

  [[nodiscard]] std::string_view view(Span span) const { return all_.substr(span.begin, span.end - span.begin); }

  [[nodiscard]] std::optional<Span> last(std::string_view marker) const {
    const std::size_t at = view(span_).rfind(marker);
    if (at == npos) return std::nullopt;
    return Span{span_.begin + at, span_.begin + at + marker.size()};
  }

  bool start_after(std::string_view marker) {
    const auto found = last(marker);
    if (found) span_.begin = found->end;
    return found.has_value();
  }

  /// `Answer:`, `**Answer**:`, `the answer is`, `answer =`.
  bool start_after_label(std::string_view label) {
    const std::string_view text = view(span_);
    for (std::size_t at = text.rfind(label); at != npos; at = at == 0 ? npos : text.rfind(label, at - 1)) {
      if (text.substr(0, at).ends_with("no ")) continue;
      const std::size_t next = std::min(text.find_first_not_of(" *", at + label.size()), text.size());
      for (const std::string_view ending : {":", "=", "is:", "is ", "is\n"}) {
        if (!text.substr(next).starts_with(ending)) continue;
        span_.begin += next + ending.size();
        return true;
      }
    }
    return false;
  }

  void enter_box(Span command) {
    const std::size_t open = all_.find_first_not_of(' ', command.end);
    if (open >= span_.end || all_[open] != '{') return;
    std::size_t close = open + 1;
    for (int depth = 1; close < span_.end; ++close) {
      depth += (all_[close] == '{') - (all_[close] == '}');
      if (depth == 0) break;
    }
    // In `4 * 6 = \boxed{24}` the box only stresses the result, and the answer is the line.
    const std::string_view before = view({span_.begin, command.begin});
    const bool after_equals = before.substr(0, before.find_last_not_of(' ') + 1).ends_with('=');
    if (after_equals && is_decimal(view({open + 1, close}))) {
      span_ = {span_.begin + (before.rfind('\n') + 1), std::min(close + 1, span_.end)};
    } else {
      span_ = {open + 1, close};
    }
  }

  static bool is_claim(std::string_view line) {
    if (line.find_first_of("+=?") != npos) return false;
    constexpr std::string_view filler =
        " a an the this that these those there it its is are s has have exists exist be been can to for of with from "
        "using"
        " and so thus therefore hence i valid such given all once exactly puzzle hand problem cards numbers target make"
        " made reach reached get obtain do done solve solved found find text textbf mathrm ";
    std::string rest;
    for (std::size_t at = 0, end = 0; at < line.size(); at = end + 1) {
      for (end = at; end < line.size() && is_letter(line[end]);) ++end;
      const std::string_view word = line.substr(at, end - at);
      if (!is_listed(word, filler)) rest += word;
    }
    return is_listed(
               rest,
               " none impossible unsolvable insoluble nosolution nosolutions nosolutionpossible nopossiblesolution"
               " noanswer noexpression noway notpossible notsolvable cannot ") ||
           (rest == "t" && line.find("can't") != npos);
  }

  std::string_view all_;
  Span span_;
  bool labelled_ = false;
};

}  // namespace twentyfour::detail
