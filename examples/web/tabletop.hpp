// What a game on the screen asks of the library, beyond the service's commands.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <twentyfour/big_int.hpp>
#include <utility>
#include <vector>

#include "service/drawing.hpp"
#include "service/service.hpp"
#include "service/wording.hpp"

namespace service::tabletop {

/// The service's own wide type, so that the page holds each search once.
using Int = boost::multiprecision::number<tf::BigInt::backend_type, boost::multiprecision::et_off>;

inline tf::Rules solution_rules(const Request& request) {
  return tf::GenerateOptions{.rules = request.rules(), .whole_steps = request.settings.generate.whole_steps}
      .solution_rules();
}

/// What the game deals if it is given no other deck or targets.
inline Record usual_deal(const tf::Game& game) {
  const tf::Deck deck = game.deck();
  return {{"lowest", text(std::to_string(deck.copies.begin()->first))},
          {"highest", text(std::to_string(deck.copies.rbegin()->first))},
          {"isRange", boolean(deck.copies.begin()->second == deck.copies.rbegin()->second)},
          {"size", whole(deck.hand_size)},
          {"targets", texts({std::to_string(game.targets.first), std::to_string(game.targets.last)})}};
}

/// The rules that the options add up to. Throws `BadInput` if they, or a hand under them, cannot be played.
inline Record rules(const Request& request) {
  const tf::Rules rules = solution_rules(request);
  const std::size_t hand_size = request.deck().hand_size;
  if (request.cards.empty()) {
    tf::validate_rules(rules, hand_size);
  } else {
    tf::validate<Int>(tf::parse_hand<Int>(request.cards), 1, rules);
  }
  // What the step rule leaves no use for is neither offered nor described. But .9~ and 1.0 are whole numbers.
  tf::Rules useful = rules;
  useful.unary_minus &= rules.steps < tf::Steps::whole;
  useful.decimals &= rules.steps == tf::Steps::any || rules.join || rules.repeating;

  const auto operations = [](const tf::Rules& these) {
    std::vector<std::string> all(tf::names<tf::Operation>.begin(), tf::names<tf::Operation>.end());
    std::erase_if(all, [&](const std::string& name) { return !these.allows(tf::parse_name<tf::Operation>(name)); });
    return texts(std::move(all));
  };
  const char* const faces = rules.faces == tf::Faces::ten ? " J, Q and K are 10." : "";
  const tf::Range charted = Request{Command::targets, request.settings}.targets();
  return {{"allowed", operations(rules)},
          {"operations", operations(useful)},
          {"words", text(rules_in_words(useful, tf::Notation::unicode) + faces)},
          {"steps", text(tf::to_string(rules.steps))},
          {"anyCards", boolean(rules.any_cards)},
          {"mayLimitParens", boolean(!rules.bound() && !rules.unary_minus)},
          {"handSize", whole(hand_size)},
          {"addsToGame", boolean(request.plainer_rules().has_value())},
          {"bounded", boolean(rules.bound().has_value())},
          {"graded", boolean(!rules.has_house_rules())},
          {"usual", object(usual_deal(request.game()))},
          {"firstTarget", text(std::to_string(charted.first))},
          {"lastTarget", text(std::to_string(charted.last))}};
}

/// Each card is dealt into a slot, and a result takes the slot that was tapped last, so that no tile moves under a
/// finger. On 3 3 8 8, the move {2, divide, 0} leaves 8/3, 3, a gap and 8.
struct Move {
  std::size_t from;
  tf::Operation operation;
  std::size_t to;
};

/// A `Round` as it lies on the screen.
class Table {
 public:
  /// Plays the moves, up to the first that is refused.
  Table(const Request& request, const std::vector<Move>& moves)
      : request_(request),
        round_(tf::parse_hand<Int>(request.cards), tf::parse_number<Int>(request.target), request.rules()),
        slots_(round_.hand().size()) {
    std::iota(slots_.begin(), slots_.end(), 0);
    for (const auto& [from, operation, to] : moves) {
      if (last_ = round_.play(item_in(from), operation, item_in(to)); !last_) break;
      // Where the cards stay in order, those between the two have gone as well.
      const auto right = slots_.begin() + static_cast<std::ptrdiff_t>(last_.right) + 1;
      slots_[last_.left] = to;
      slots_.erase(right - static_cast<std::ptrdiff_t>(slots_.size() - last_.next.items.size()), right);
    }
  }

  /// The tile in each slot, the steps, and what the tile in the slot `held` is worth.
  [[nodiscard]] Record shown(std::size_t held) const {
    std::vector<Value> tiles(round_.hand().size());
    for (std::size_t at = 0; at < slots_.size(); ++at) {
      const auto& item = round_.position().items[at];
      tiles[slots_[at]] = object({{"face", text(face(item))}, {"isResult", boolean(item.is_result)}});
    }
    Record record{{"tiles", values(std::move(tiles))}, {"steps", list(shared(round_.history()), step)}};
    if (!last_) put(record, "refusal", text(refusal(last_)));
    if (last_ && item_in(held) < slots_.size()) put(record, "worth", object(worth(round_, item_in(held))));
    return record;
  }

  /// A typed answer may use the tiles, or start again from the cards. The table stays as it is.
  [[nodiscard]] Record judge() const {
    const std::string& typed = request_.answer;
    auto judged = tf::check<Int>(typed, round_.hand(), round_.target(), round_.rules());
    if (judged) return {{"worth", object({{"wins", boolean(true)}, {"sum", sum(judged.expression)}})}};
    Round round = round_;
    const Played played = round.play(typed);
    Record record;
    // 900 + 3 = 905 is false, and wins nothing. But 903 has been made, and may earn points.
    const Played made = played ? played : round.play(typed.substr(0, typed.rfind('=')));
    if (played || (made && made.next.items[made.made()].value != round.target()))
      put(record, "worth", object(worth(round, made.made())));
    if (!round_.history().empty()) {
      const tf::BasicHand<Int> left = round_.position().values();
      tf::Rules rules = round_.rules();
      rules.require = {};
      rules.min_cards = 1;
      rules.max_cards = SIZE_MAX;
      auto on_table = tf::check<Int>(typed, left, round_.target(), rules);
      // The player meant the reading that gets further: after 4 + 7 on 4 7 8 8, (4+7-8)*9 is wrong only at the 9.
      const auto reach = [](const auto& each) {
        return std::pair(each.verdict != tf::Verdict::wrong_cards, each.position + each.length);
      };
      if (on_table.expression && !played) put(record, "refusal", text(refusal(played)));
      if (judged.verdict != tf::Verdict::solution_exists && reach(on_table) >= reach(judged)) {
        put(record, "isOfTable", boolean(true));
        judged = std::move(on_table);
      }
    }
    put(record, "verdict", text(tf::to_string(judged.verdict)));
    put(record, "message", text(judged.message));
    const std::size_t end = judged.position + judged.length;
    put(record, "marked",
        texts({typed.substr(0, judged.position), typed.substr(judged.position, judged.length), typed.substr(end)}));
    return record;
  }

  /// The moves that win, from the last table that has any, and how many moves `back` that is. Empty if none has.
  [[nodiscard]] Record route() {
    for (std::size_t back = 0;; ++back) {
      if (auto found = tf::easiest_route<Int>(round_.position(), round_.target(), request_.options())) {
        const auto told = [](const Played& move) {
          return object({{"operation", text(tf::to_string(move.step.operation))}, {"step", step(move)}});
        };
        return {{"back", whole(back)}, {"moves", list(shared(std::move(*found)), told)}};
      }
      if (!round_.undo()) return {};
    }
  }

 private:
  using Round = tf::BasicRound<Int>;
  using Played = tf::BasicPlayed<Int>;

  [[nodiscard]] std::size_t item_in(std::size_t slot) const {
    return static_cast<std::size_t>(std::find(slots_.begin(), slots_.end(), slot) - slots_.begin());
  }

  /// A numeral with a point is shown as it is written: `.4~`, and not 4/9.
  static std::string face(const tf::BasicPosition<Int>::Item& item) {
    return item.written.empty() ? tf::to_string(item.value, tf::Notation::unicode) : item.written;
  }

  static Value step(const Played& move) {
    const auto& made = move.next.items[move.made()];
    if (!made.written.empty()) return text(made.written + " = " + tf::to_string(made.value, tf::Notation::unicode));
    return step_drawing(tf::to_string(move.step, tf::Notation::unicode), move.step.operation);
  }

  /// The library begins it with the step in ASCII, and the page has the signs that schools use.
  static std::string refusal(const Played& move) {
    const auto work = [&](tf::Notation notation) {
      const std::string all = tf::to_string(move.step, notation);
      return all.substr(0, all.rfind(" = "));
    };
    const std::string ascii = work(tf::Notation::ascii);
    return move.refusal.starts_with(ascii) ? work(tf::Notation::unicode) + move.refusal.substr(ascii.size())
                                           : move.refusal;
  }

  static Value sum(const std::optional<tf::BasicExpression<Int>>& answer) {
    return answer ? values({drawing(*answer), text(" = " + tf::to_string(answer->value(), tf::Notation::unicode))})
                  : Value{};
  }

  /// An item as an answer. If it makes the target and yet does not win, the judge has the words for why.
  static Record worth(const Round& round, std::size_t item) {
    const tf::BasicExpression<Int> answer = round.expression(item);
    const tf::BasicRational<Int> away = abs(answer.value() - round.target());
    const bool counts = round.is_answer(item) && away.is_integer();
    Record record{{"wins", boolean(counts && away == 0)},
                  {"sum", sum(answer)},
                  {"away", text(tf::to_string(away))},
                  {"points", whole(counts ? static_cast<unsigned>(tf::points_for<Int>(away, 0)) : 0)}};
    if (away == 0 && !counts)
      put(record, "fault",
          text(tf::check<Int>(tf::to_string(answer), round.hand(), round.target(), round.rules()).message));
    return record;
  }

  const Request& request_;
  Round round_;
  std::vector<std::size_t> slots_;  // Of the round's items.
  Played last_;
};

/// How a correct answer compares with the other solutions.
inline Record standing(const Request& request) {
  const auto hand = tf::parse_hand<Int>(request.cards);
  const auto target = tf::parse_number<Int>(request.target);
  tf::Options options = request.options();
  options.limit = 1;
  const auto own = tf::check<Int>(request.answer, hand, target, {options.rules}).expression;
  const tf::BasicSolutions<Int> found = tf::solve<Int>(hand, target, options);
  Record record{{"count", whole(found.count)}, {"complete", boolean(found.complete())}};
  if (const auto simplest = found.simplest(); own && simplest) {
    const auto length = [](const auto& each) { return std::pair(each.cards().size(), each.parentheses()); };
    put(record, "simplest", drawing(*simplest));
    put(record, "isSimplest", boolean(tf::same_solution(*own, *simplest)));
    put(record, "isAsShort", boolean(length(*own) <= length(*simplest)));
  }
  return record;
}

}  // namespace service::tabletop
