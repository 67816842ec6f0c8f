#include <algorithm>

#include "command.hpp"

namespace app {
namespace {

std::size_t characters(std::string_view utf8) {
  return static_cast<std::size_t>(
      std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
}

/// The line of the answer that holds the fault, with the fault marked under it.
void underline(std::string_view answer, std::size_t position, std::size_t length, Output& out) {
  const std::size_t start = answer.substr(0, position).rfind('\n') + 1;
  const std::string_view line = answer.substr(start, answer.find('\n', position) - start);
  if (length == 0 || line.size() > 200) return;
  out.line("  " + std::string(line));
  out.line(std::string(2 + characters(line.substr(0, position - start)), ' ') +
           std::string(characters(line.substr(position - start, length)), '^'));
}

template <class Judgement>
Outcome report(const Judgement& judged, const Settings& settings, const Question& question, Output& out) {
  const auto& [hand, target, options, answer] = question;
  const bool correct = judged.verdict == tf::Verdict::correct;
  const std::string verdict = tf::to_string(judged.verdict);
  if (out.format() != Format::text) {
    out.record({{"cards", cards(hand)},
                {"target", number(target)},
                {"answer", text(answer)},
                {"verdict", text(verdict)},
                {"message", text(judged.message)},
                {"position", whole(judged.position)},
                {"length", whole(judged.length)},
                {"canonical", text_or_null(judged.expression, settings.style)}});
  } else if (out.from_file()) {
    out.line(heading(hand, target) + "  # " + verdict + ": " + judged.message);
  } else {
    out.line(verdict + ": " + judged.message);
    if (!correct) underline(answer, judged.position, judged.length, out);
  }
  return {status_of(correct), judged.verdict};
}

/// Machine integers judge twice as fast. Nothing if the puzzle, or what the answer says it comes to, may not fit them.
std::optional<tf::Judgement> judge_narrowly(const Question& question, const tf::CheckOptions& options) {
  const std::string& answer = question.answer;
  const auto may_be_digit = [](unsigned char c) {
    return (c >= '0' && c <= '9') || c == 0xEF;
  };  // Full-width ones too.
  if (std::count_if(answer.begin(), answer.end(), may_be_digit) > 18) return std::nullopt;
  try {
    tf::Hand hand;
    hand.reserve(question.hand.size());
    for (const Number& card : question.hand) hand.emplace_back(card);
    return tf::check(answer, hand, tf::Rational(question.target), options);
  } catch (const tf::InvalidPuzzle&) {
    return std::nullopt;
  }
}

Outcome check(const Settings& settings, const Question& question, Output& out) {
  const tf::CheckOptions options{question.options.rules, settings.unary_minus, question.options.budget};
  if (const auto judged = judge_narrowly(question, options)) return report(*judged, settings, question, out);
  return report(tf::check<Int>(question.answer, question.hand, question.target, options), settings, question, out);
}

}  // namespace

HandCommand check_command() {
  return {{"cards", "target", "answer", "verdict", "message", "position", "length", "canonical"}, check};
}

}  // namespace app
