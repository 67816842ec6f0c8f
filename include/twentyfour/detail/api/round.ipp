// The definitions of what round.hpp declares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "../queries/nearest.hpp"
#include "../round/typed_move.hpp"
#include "hint.ipp"

namespace twentyfour {

template <Searchable Int>
BasicRound<Int>::BasicRound(const BasicHand<Int>& hand, const BasicRational<Int>& target, const Rules& rules)
    : hand_(hand), target_(target), rules_(rules), start_(BasicPosition<Int>::of(hand)) {
  validate<Int>(hand, target, rules);
  score(start_);
}

/// A text may be read on the table, or from the cards. The first of these that it can be counts: a win on the table; a
/// win from the cards, or a claim that there is none; moves on the table; a whole answer from the cards that misses.
template <Searchable Int>
BasicPlayed<Int> BasicRound<Int>::play(std::string_view typed, const Budget& budget) {
  using Line = detail::Line<Int>;
  const auto refuse = [&](std::string why) { return BasicPlayed<Int>{{}, position(), std::move(why)}; };
  const auto follow = [&](std::size_t kept, Line& line) {
    const bool names_item = line.moves.empty();
    BasicPlayed<Int> played = make_moves(kept, std::move(line.moves));
    if (names_item) played.left = played.right = line.made;
    return played;
  };
  // Of several meanings, the player is given one that wins or, failing that, one that keeps the target in reach.
  const auto winner = [&](std::vector<Line>& lines, const BasicPosition<Int>& from) -> Line* {
    for (Line& line : lines) {
      if (line.end(from).items[line.made].value == target_ && detail::is_answer(line.end(from), line.made, rules_))
        return &line;
    }
    return nullptr;
  };
  const auto best = [&](std::vector<Line>& lines) -> Line& {
    try {
      for (Line& line : lines) {
        if (lines.size() == 1 || is_solvable<Int>(line.moves.back().next, target_, {.rules = rules_, .budget = budget}))
          return line;
      }
    } catch (const GaveUp&) {  // The move is made all the same.
    }
    return lines[0];
  };

  detail::TypedMove<Int> on_table(position(), rules_);
  on_table.read(typed);
  if (Line* line = winner(on_table.meanings, position())) return follow(history_.size(), *line);
  const bool is_move = !on_table.meanings.empty() && !on_table.meanings[0].moves.empty();
  // Where every card must be used, too few steps for the whole hand are no answer, and need no second reading.
  if (is_move && !rules_.any_cards && on_table.meanings[0].moves.size() + 1 < hand_.size())
    return follow(history_.size(), best(on_table.meanings));

  detail::TypedMove<Int> from_cards(start_, rules_);
  from_cards.judge(typed, target_, rules_);
  if (Line* line = winner(from_cards.meanings, start_)) return follow(0, *line);
  if (from_cards.claims_no_solution) {
    if (is_solvable<Int>(start_, target_, {.rules = rules_, .budget = budget}))
      return refuse("it says that there is no solution, but there is one");
    BasicPlayed<Int> played = make_moves(history_.size(), {});
    is_claimed_ = true;
    points_ = points_for<Int>(target_, target_);
    return played;
  }
  if (is_move) return follow(history_.size(), best(on_table.meanings));

  // An answer that misses the target may still earn points. But one step on a card that is used up is a slip.
  if (!history_.empty()) from_cards.read(typed);
  std::erase_if(from_cards.meanings, [&](const Line& line) {
    return line.moves.size() < 2 || !(rules_.any_cards || line.end(start_).items.size() == 1);
  });
  if (!from_cards.meanings.empty()) return follow(0, best(from_cards.meanings));
  // What has the cards, but not the numbers on the table, was meant as a whole answer.
  if (on_table.lacks_numbers && !from_cards.lacks_numbers && !history_.empty() && !from_cards.refusal.empty())
    return refuse(std::move(from_cards.refusal));
  if (!on_table.refusal.empty()) return refuse(std::move(on_table.refusal));
  return refuse("a move is one operation on the numbers that are left, such as a + b");
}

template <Searchable Int>
BasicPlayed<Int> BasicRound<Int>::play(std::size_t left, Operation operation, std::size_t right) {
  const BasicPlayed<Int> played = twentyfour::play(position(), left, operation, right, rules_);
  return played ? make_moves(history_.size(), {played}) : played;
}

/// They follow the first `kept` of the moves so far.
template <Searchable Int>
BasicPlayed<Int> BasicRound<Int>::make_moves(std::size_t kept, Moves moves) {
  for (const BasicPlayed<Int>& move : moves) score(move.next);
  const auto cut = history_.begin() + static_cast<std::ptrdiff_t>(kept);
  changes_.push_back({kept, Moves(cut, history_.end()), is_claimed_});
  history_.resize(kept);
  for (const BasicPlayed<Int>& move : moves) history_.push_back(move);
  return moves.empty() ? BasicPlayed<Int>{{}, position()} : std::move(moves.back());
}

template <Searchable Int>
void BasicRound<Int>::score(const BasicPosition<Int>& position) {
  for (std::size_t item = 0; item < position.items.size(); ++item) {
    if (detail::is_answer(position, item, rules_))
      points_ = (std::max)(points_, points_for<Int>(position.items[item].value, target_));
  }
}

template <Searchable Int>
bool BasicRound<Int>::undo() {
  if (changes_.empty()) return false;
  history_.resize(changes_.back().kept);
  for (const BasicPlayed<Int>& move : changes_.back().replaced) history_.push_back(move);
  is_claimed_ = changes_.back().was_claimed;
  changes_.pop_back();
  return true;
}

template <Searchable Int>
BasicExpression<Int> BasicRound<Int>::expression(std::size_t item) const {
  return detail::expression_of_item<Int>(position().items.at(item), rules_);
}

template <Searchable Int>
bool BasicRound<Int>::is_answer(std::size_t item) const {
  return detail::is_answer(position(), item, rules_);
}

template <Searchable Int>
bool BasicRound<Int>::won() const {
  return is_claimed_ || detail::winning_item(position(), target_, rules_).has_value();
}

template <Searchable Int>
bool BasicRound<Int>::has_move() const {
  return detail::each_choice(position(), rules_, [&](const detail::Choice& choice) {
    BasicPlayed<Int> played;
    return detail::try_move(position(), choice, rules_, false, played);
  });
}

template <Searchable Int>
bool BasicRound<Int>::solvable(const Budget& budget) const {
  return is_solvable<Int>(position(), target_, {.rules = rules_, .budget = budget});
}

template <Searchable Int>
std::vector<std::string> BasicRound<Int>::hints(const Style& style, const Budget& budget) const {
  const Options options{.rules = rules_, .budget = budget};
  std::vector<std::string> all = twentyfour::hints<Int>(position(), target_, options, style);
  if (all.size() == 1 && !history_.empty() && is_solvable<Int>(start_, target_, options))
    all[0] = std::string("There is no solution from here") + within_bound(rules_) + ". Undo a move.";
  return all;
}

template <Searchable Int>
std::optional<BasicExpression<Int>> BasicRound<Int>::closest(const Budget& budget) const {
  std::optional<BasicExpression<Int>> nearest;
  const auto offer = [&](const BasicExpression<Int>& answer) {
    const auto away = [&](const BasicExpression<Int>& each) { return abs(each.value() - target_); };
    if (!nearest || away(answer) < away(*nearest) || (away(answer) == away(*nearest) && answer < *nearest))
      nearest = answer;
  };
  Moves growth;
  detail::each_growth<Int>(position(), rules_, growth, [&](const BasicPosition<Int>& grown) {
    const auto [codes, tokens] = detail::with_position(
        grown, target_, {.rules = rules_, .budget = budget}, [&](auto& puzzle, const detail::Code& own_tokens) {
          detail::Meter meter(budget);
          if (const auto exact = detail::any_solution(puzzle, meter)) return std::pair(std::vector{*exact}, own_tokens);
          const detail::NearestFound found = detail::find_nearest(puzzle, meter);
          if (found.stopped) throw GaveUp(*found.stopped);
          return std::pair(found.codes, own_tokens);
        });
    for (const detail::Code& code : codes) {
      const detail::Line<Int> line = detail::line_of(code, tokens, grown, rules_);
      offer(line.expression(grown, rules_));
    }
    return nearest && nearest->value() == target_;
  });
  return nearest;
}

}  // namespace twentyfour
