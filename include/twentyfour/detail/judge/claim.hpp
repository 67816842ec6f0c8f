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
  muddled,  // The words are there, but so is a calculation, another choice, or a number that is not of this puzzle.
  clear
};

/// The runs of letters in folded text, with every way to say "not" as that word.
inline std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  const auto add = [&](const std::string_view& word) { words.push_back(word); };
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    for (end = at; end < text.size() && is_letter(text[end]);) ++end;
    const std::string_view word = text.substr(at, end - at);
    if (word == "cannot") {
      add("can");
      add("not");
    } else if (word == "t" && at > 1 && text.substr(at - 2, 2) == "n'") {
      add("not");
    } else if (!word.empty() && (at == 0 || text[at - 1] != '\\')) {
      add(word);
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
  constexpr std::string_view things =
      " solution solutions answer answers expression expressions equation equations way ways combination combinations ";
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

/// Much else can be impossible: "division by zero is", "it cannot be made simpler". The phrase at `at` is about the
/// puzzle if the sentence names that, or if the words around it name nothing at all.
inline bool is_about_puzzle(const std::vector<std::string_view>& words, std::size_t at) {
  constexpr std::string_view names =
      " solution solutions solve solved solvable unsolvable insolvable insoluble puzzle problem game task target goal ";
  constexpr std::string_view plain =
      " a an the it s this that these those them they there is are was be been seems appears to so but and thus hence"
      " therefore unfortunately sadly sorry simply just really indeed actually mathematically clearly no not can could"
      " does doesn do don isn you we one answer answers final result expression expressions equation equations way ways"
      " combination combinations valid such"
      " exact correct legal arithmetic possible impossible feasible infeasible reachable unreachable achievable"
      " unachievable attainable unattainable exist exists none null done found with using from for of in under all each"
      " any every only once exactly given provided numbers cards digits set hand input case here rules constraints"
      " basic allowed operations three four five six work works"
      " make made reach reached get obtain obtained achieve achieved form formed combine combined use used produce "
      "twenty ";
  const auto is_named = [&](std::string_view word) { return is_listed(word, names); };
  const auto end = std::find_if(words.begin() + static_cast<std::ptrdiff_t>(at), words.end(),
                                [](std::string_view word) { return is_listed(word, " because since "); });
  return std::any_of(words.begin(), words.end(), is_named) ||
         std::all_of(words.begin() + static_cast<std::ptrdiff_t>(at - std::min<std::size_t>(at, 2)), end,
                     [&](std::string_view word) { return is_listed(word, plain); });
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
  const bool has_number = std::any_of(said.begin(), said.end(), is_digit);
  bool is_one_choice = false;
  std::size_t operations = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    const std::string_view next = at + 1 < words.size() ? words[at + 1] : "";
    const bool negates = is_listed(word, " not never nothing false untrue wrong incorrect doubt hardly ");
    const bool hedges = is_listed(word,
                                  " if whether unless maybe perhaps might may probably likely almost assume assuming"
                                  " suppose seemed looked thought although though far ") ||
                        (has_phrase && is_listed(word, " but yet except ")) || (word == "for" && next == "me");
    // "Impossible without fractions" is about something else. "Without repeating a card" is the game.
    const bool narrows =
        word == "without" && !next.empty() && !is_listed(next, " repeating reusing repetition breaking violating ");
    operations += is_listed(word, " addition subtraction multiplication division ") ? 1U : 0U;
    is_one_choice |=
        word == "or" && !has_phrase && !next.empty() &&
        trimmed({word.data() + 2, static_cast<std::size_t>(next.data() - word.data() - 2)}, " \"'`*").empty() &&
        (begins_phrase(words, at + 1) || is_listed(next, " it there else "));
    if (begins_phrase(words, at)) {
      has_phrase = has_phrase || has_number || is_about_puzzle(words, at);
      if (!has_phrase) return Claim::none;
    } else if (negates || hedges || narrows) {
      return Claim::none;
    }
  }
  if (!has_phrase || (operations == 1 && said.find("only") != std::string_view::npos)) return Claim::none;
  for (std::size_t at = 0, end = 0; at < said.size(); at = end + 1) {
    for (end = at; end < said.size() && is_digit(said[end]);) ++end;
    if (end > at && !is_listed(said.substr(at, end - at), numbers)) return Claim::muddled;
  }
  return sentence.has_calculation || is_one_choice ? Claim::muddled : Claim::clear;
}

/// Whether a sentence takes back what came before it.
inline bool has_second_thoughts(std::string_view sentence) {
  const std::vector<std::string_view> words = words_of(sentence);
  return std::any_of(words.begin(), words.end(),
                     [](std::string_view word) { return is_listed(word, " wait actually "); });
}

}  // namespace twentyfour::detail
