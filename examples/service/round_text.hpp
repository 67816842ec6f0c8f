// The service keeps no state, so a front end keeps a round as the text of its moves, each by the numbers of its items:
// `2 divide 0 0 subtract 1`. To undo is to go back to an earlier text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "request.hpp"

namespace service {

template <class Int>
std::string moves_text(const tf::BasicRound<Int>& round) {
  std::string text;
  for (const tf::BasicPlayed<Int>& move : round.history())
    text +=
        std::to_string(move.left) + ' ' + tf::to_string(move.step.operation) + ' ' + std::to_string(move.right) + ' ';
  return text;
}

/// Plays such a text, up to the first move that is refused. Returns the refusal, or an empty text.
template <class Int>
std::string replay(tf::BasicRound<Int>& round, std::string_view moves) {
  const auto word = [&] {
    const std::string_view first = moves.substr(0, moves.find(' '));
    moves.remove_prefix(std::min(first.size() + 1, moves.size()));
    return first;
  };
  const auto item = [&] { return static_cast<std::size_t>(std::stoul(std::string(word()))); };
  while (!moves.empty()) {
    const std::size_t left = item();
    const auto operation = tf::parse_name<tf::Operation>(word());
    if (const auto played = round.play(left, operation, item()); !played) return played.refusal;
  }
  return {};
}

}  // namespace service
