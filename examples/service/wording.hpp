// Sentences that every front end says in the same words.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "request.hpp"
#include "rounding.hpp"

namespace service {

inline std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// `--answer-tag boxed`, or `answer_tag="boxed"`.
inline std::string spelled(std::string option, Spelling spelling, const std::string& value = "") {
  if (spelling == Spelling::command_line) return "--" + option + (value.empty() ? "" : ' ' + value);
  std::replace(option.begin(), option.end(), '-', '_');
  return option + (value.empty() ? "" : "=\"" + value + '"');
}

/// For a run that scores nothing because no response has the tag that strict mode asks for.
inline std::string untagged(const std::string& tag, bool some_are_open, Spelling spelling) {
  const bool is_python = spelling == Spelling::python;
  const std::string start =
      "no response has a closed " + (tag == "boxed" ? "\\boxed{}" : '<' + tag + "> tag") + ", so none is read. ";
  if (some_are_open) {
    return start + "Some leave it open, as a stop string does: " + (is_python ? "open_tag=True" : "--open-tag") +
           " accepts that, and " + spelled("answer-tag", spelling) + " names another tag";
  }
  return start + spelled("answer-tag", spelling) + " names another tag, and " +
         (is_python ? "answer_tag=None" : "leaving that out") + " reads any text; " +
         (is_python ? "open_tag=True" : "--open-tag") + " accepts a tag that is not closed";
}

inline std::string gave_up(tf::Stop stop) { return std::string("gave up (") + tf::to_string(stop) + ')'; }

/// Rounding must not make a chance look certain or impossible.
inline std::string percent(double chance) {
  const UsualRounding rounding;
  const volatile double share = chance;
  const double hundredths = 100 * share;
  const bool is_between = chance > 0 && chance < 1 - 1e-12;
  return decimal(is_between ? std::clamp(hundredths, 0.01, 99.99) : hundredths, 2).content + '%';
}

/// The rules, as prompts, the command line and the page all give them: "Use each number exactly once. The operations
/// allowed are + - * /, ...". Users have stored prompts, so in ASCII this text never changes.
std::string rules_in_words(const tf::Rules& rules, tf::Notation notation = tf::Notation::ascii);

inline std::string no_solution(const std::string& cards, const std::string& target, const tf::Rules& rules) {
  return "No solution: " + cards + " cannot make " + target +
         ". The search was exhaustive, under these rules: " + rules_in_words(rules);
}

}  // namespace service
