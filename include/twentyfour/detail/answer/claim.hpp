// Recognises a claim that a puzzle has no solution.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "../text/calculations.hpp"

namespace twentyfour::detail {

enum class Claim : std::uint8_t {
  none,
  muddled,  // The words are there, but so is a calculation, or a number that is not of this puzzle.
  clear
};

/// The runs of letters in folded text, with every way to say "not" as that word.
inline std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    for (end = at; end < text.size() && is_letter(text[end]);) ++end;
    const std::string_view word = text.substr(at, end - at);
    if (word == "cannot") {
      words.insert(words.end(), {"can", "not"});
    } else if (word == "t" && at > 1 && text.substr(at - 2, 2) == "n'") {
      words.emplace_back("not");
    } else if (!word.empty() && (at == 0 || text[at - 1] != '\\')) {
      words.push_back(word);
    }
  }
  return words;
}

/// Whether the word at `at` begins one of the ordinary phrases. "I cannot find one" gives up, and claims nothing.
inline bool begins_phrase(const std::vector<std::string_view>& words, std::size_t at) {
  const auto next_is = [&](std::string_view list, std::string_view skipped) {
    std::size_t next = at + 1;
    while (next < words.size() && next < at + 5 && is_listed(words[next], skipped)) ++next;
    return next < words.size() && is_listed(words[next], list);
  };
  constexpr std::string_view things = " solution solutions answer answers expression equation way combination ";
  const std::string_view word = words[at];
  const std::string_view before = at > 0 ? words[at - 1] : "";
  if (word == "no") return next_is(things, " valid possible such exact correct legal feasible arithmetic ");
  if (word == "none" || word == "null")
    return at + 1 == words.size() && (at == 0 || is_listed(before, " answer solution expression is "));
  if (word != "not")
    return is_listed(word,
                     " impossible unsolvable insolvable insoluble unreachable unachievable unattainable infeasible ");
  if (at > 1 && words[at - 2] == "i") return false;
  return next_is(" possible solvable reachable achievable attainable feasible exist ", " be ") ||
         (is_listed(before, " can could ") &&
          next_is(
              " solved made done reached combined obtained achieved formed used make reach get form obtain produce ",
              " be ")) ||
         (is_listed(before, " does doesn do don is isn ") && next_is(" solution solutions ", " have a any valid "));
}

/// `numbers` has the digits of the target and of each card, with a space around each.
inline Claim claim_in(const TypedText& text, const Sentence& sentence, std::string_view numbers) {
  const std::string_view said = text.folded(sentence.span);
  const std::vector<std::string_view> words = words_of(said);
  const auto has_any = [typed = text.typed(sentence.span)](std::initializer_list<std::string_view> pieces) {
    return std::any_of(pieces.begin(), pieces.end(),
                       [&](std::string_view piece) { return typed.find(piece) != std::string_view::npos; });
  };
  // Wu jie and mei you jie, simplified and traditional; then bu shi, fei, ru guo, ruo, shi fou and ke neng.
  bool has_phrase = has_any({"\xE6\x97\xA0\xE8\xA7\xA3", "\xE7\x84\xA1\xE8\xA7\xA3",
                             "\xE6\xB2\xA1\xE6\x9C\x89\xE8\xA7\xA3", "\xE6\xB2\x92\xE6\x9C\x89\xE8\xA7\xA3"});
  if (said.ends_with('?') || has_any({"\xE4\xB8\x8D\xE6\x98\xAF", "\xE9\x9D\x9E", "\xE5\xA6\x82\xE6\x9E\x9C",
                                      "\xE8\x8B\xA5", "\xE6\x98\xAF\xE5\x90\xA6", "\xE5\x8F\xAF\xE8\x83\xBD"}))
    return Claim::none;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool negates = is_listed(words[at], " not never false untrue wrong incorrect doubt hardly ");
    const bool hedges =
        is_listed(words[at], " if whether unless maybe perhaps might may seemed looked thought although though ") ||
        (has_phrase && is_listed(words[at], " but yet except "));
    // "Impossible without fractions" is about something else. "Without repeating a card" is the game.
    const bool narrows = words[at] == "without" && at + 1 < words.size() &&
                         !is_listed(words[at + 1], " repeating reusing repetition breaking violating ");
    if (begins_phrase(words, at)) {
      has_phrase = true;
    } else if (negates || hedges || narrows) {
      return Claim::none;
    }
  }
  if (!has_phrase) return Claim::none;
  for (std::size_t at = 0, end = 0; at < said.size(); at = end + 1) {
    for (end = at; end < said.size() && is_digit(said[end]);) ++end;
    if (end > at && !is_listed(said.substr(at, end - at), numbers)) return Claim::muddled;
  }
  return sentence.has_calculation ? Claim::muddled : Claim::clear;
}

/// Whether a sentence takes back what came before it.
inline bool has_second_thoughts(std::string_view sentence) {
  const std::vector<std::string_view> words = words_of(sentence);
  return std::any_of(words.begin(), words.end(),
                     [](std::string_view word) { return is_listed(word, " wait actually "); });
}

}  // namespace twentyfour::detail
