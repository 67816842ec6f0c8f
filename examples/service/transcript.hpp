// A saved response often has its prompt in front, with an example answer that must earn nothing. And a base model
// often runs on after its own answer, and writes the user's next turn too:
//
//     User: Make 24 from 4 and 6, like <answer>1 + 2</answer>. Assistant: <answer>4 * 6</answer> User: Thanks...
//     `------------------------- the prompt ---------------------------' `---- the response ---' `- it runs on -
//
// So the text is cut at the turn markers of the common chat templates. The response is the first of the model's turns
// that has an answer, which may be the text before any marker. A worked example is passed over: an answer that is not
// about these cards, before the user's turn that names them. Which turn is right plays no part.
//
// Within that turn, the model may run on under headings too. Those at its end that pose other puzzles are dropped.
#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <twentyfour/twentyfour.hpp>
#include <vector>

#include "headings.hpp"

namespace service {

namespace tf = twentyfour;

/// What the user says, and what the model then says.
struct Exchange {
  std::string_view question;
  std::string_view reply;
};

/// The first has no question. With no user's turn there are none at all. A last user's turn that is never answered may
/// be only a word in the model's reasoning, so the last reply then comes again, with all that follows it.
std::vector<Exchange> exchanges_in(std::string_view text);

/// Whether the text has all the numerals that `cards` has.
bool names_cards(std::string_view text, std::string_view cards);

/// Whether the text has two numbers or more besides the target, and does not merely restate this puzzle.
bool names_other_cards(std::string_view text, std::string_view cards, std::string_view target);

/// `check` without a search. Nothing if the text says that there is no solution.
template <class Int>
std::optional<tf::BasicJudgement<Int>> glance(std::string_view text, const tf::BasicHand<Int>& hand,
                                              const tf::BasicRational<Int>& target, tf::CheckOptions options) {
  static const std::atomic<bool> no_search = true;
  options.budget.cancel = &no_search;
  options.wants_expression = false;
  try {
    return tf::check<Int>(text, hand, target, options);
  } catch (const tf::GaveUp&) {
    return std::nullopt;
  }
}

template <class Int>
std::string_view own_turn(std::string_view text, const tf::BasicHand<Int>& hand, const tf::BasicRational<Int>& target,
                          tf::CheckOptions options) {
  const std::vector<Exchange> exchanges = exchanges_in(text);
  if (exchanges.empty()) return text;
  const std::string cards = tf::to_string(hand);
  std::size_t posed = 0;
  while (posed < exchanges.size() && !names_cards(exchanges[posed].question, cards)) ++posed;
  if (posed == exchanges.size()) posed = 0;

  const auto answers = [&](std::size_t turn) {
    const auto judged = glance<Int>(exchanges[turn].reply, hand, target, options);
    if (!judged || judged->verdict == tf::Verdict::wrong_cards) return turn >= posed;
    return judged->verdict != tf::Verdict::unreadable;
  };
  // A turn that the user's next one follows was not cut short by a stop string, so its open tag is only a mention.
  options.open_tag = false;
  for (std::size_t turn = 0; turn + 1 < exchanges.size(); ++turn) {
    if (answers(turn)) return exchanges[turn].reply;
  }
  return exchanges.back().reply;
}

/// Whether a section asks for something else: other cards, or another value from these.
template <class Int>
bool poses_another(const Section& section, const std::optional<tf::BasicJudgement<Int>>& judged,
                   const tf::BasicHand<Int>& hand, const tf::BasicRational<Int>& target) {
  const std::string goal = tf::to_string(target);
  if (judged && judged->verdict == tf::Verdict::correct) return false;
  if (!judged || judged->verdict != tf::Verdict::wrong_value)
    return names_other_cards(section.question, tf::to_string(hand), goal);
  return section.has_answer_heading && judged->answer_value && !names_cards(section.question, goal) &&
         names_cards(section.question, tf::to_string(*judged->answer_value));
}

/// The model's own turn, without the other puzzles that it goes on to after its answer.
template <class Int>
std::string_view own_text(std::string_view text, const tf::BasicHand<Int>& hand, const tf::BasicRational<Int>& target,
                          const tf::CheckOptions& options) {
  const std::string_view turn = own_turn(text, hand, target, options);
  const std::vector<Section> sections = sections_in(turn);
  const auto has_answer = [](const auto& judged) { return !judged || judged->verdict != tf::Verdict::unreadable; };
  std::optional<std::string_view> before;
  for (auto section = sections.rbegin(); section != sections.rend(); ++section) {
    const auto judged = glance<Int>(section->whole, hand, target, options);
    if (poses_another<Int>(*section, judged, hand, target)) {
      before = turn.substr(0, section->begin);
    } else if (has_answer(judged)) {
      break;
    }
  }
  return before && has_answer(glance<Int>(*before, hand, target, options)) ? *before : turn;
}

/// `check` on the model's own text. Its position counts from the start of the whole text.
template <class Int>
tf::BasicJudgement<Int> check_response(std::string_view text, const tf::BasicHand<Int>& hand,
                                       const tf::BasicRational<Int>& target, const tf::CheckOptions& options) {
  const std::string_view turn = own_text(text, hand, target, options);
  tf::BasicJudgement<Int> judged = tf::check<Int>(turn, hand, target, options);
  judged.position += static_cast<std::size_t>(turn.data() - text.data());
  return judged;
}

}  // namespace service
