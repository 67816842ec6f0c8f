// Decimal points, unary minus, the double factorial, any set of signs, a limit on parentheses, and decks. The random
// tests of house_test.cpp play these rules too.
#include <cmath>

#include "library/searches.hpp"

namespace {

constexpr tf::Rules with_minus{.unary_minus = true};
constexpr tf::Rules with_points{.join = true, .decimals = true};
constexpr tf::Rules with_bars{.join = true, .repeating = true};

tf::Rules and_ops(const char* signs, tf::Rules rules = {}) {
  rules.operations = tf::parse_operations(signs);
  return rules;
}

/// By both ways of asking.
std::vector<std::int64_t> out_of_reach(const tf::Hand& hand, const tf::Range& range, const tf::Rules& rules) {
  const tf::Targets simplest = tf::targets(hand, range, {rules});
  CHECK(tf::targets_one(hand, range, {rules}).reached.size() == simplest.reached.size());
  std::vector<std::int64_t> rest;
  for (std::int64_t target = range.first; target <= range.last; ++target) rest.push_back(target);
  for (const auto& each : simplest.reached) std::erase(rest, each.target);
  return rest;
}

}  // namespace

TEST_CASE("the puzzlers' tables", "[slow]") {
  using Values = std::vector<std::int64_t>;
  CHECK(out_of_reach({4, 4, 4, 4}, {0, 100}, and_ops("+-*/^r!", with_points)) == Values{73, 77, 87, 93, 99});
  CHECK(out_of_reach({4, 4, 4, 4}, {0, 160}, and_ops("+-*/^r!", with_bars)) == Values{113, 157});
  const tf::Rules year{.join = true, .in_order = true, .repeating = true, .unary_minus = true};
  CHECK(out_of_reach({2, 0, 2, 7}, {1, 100}, and_ops("+-*/^r!d", year)) == Values{38, 58, 61, 66, 76, 79});
  tf::Deck four_large = tf::Deck::countdown();
  four_large.large = 4;
  const tf::Census found = tf::census(four_large, {101, 999}, {tf::Rules::countdown()});
  CHECK((found.hands == 55 && found.solvable == 43710));
}

TEST_CASE("a numeral is the same as a card of its value") {
  CHECK(texts(tf::solve({0, 5}, {1, 2}, {and_ops("/", with_points)})) == Strings{"0.5"});
  CHECK(texts(tf::solve({1, 6}, {1, 6}, {and_ops("+", with_bars)})) == Strings{".16~"});
  CHECK(texts(tf::solve({0, 5}, {5, 99}, {with_bars})) == Strings{".0~5~"});
  CHECK(texts(tf::solve({9, 1}, 0, {and_ops("-", with_bars)})) == Strings{"1 - .9~"});
  const tf::Expression twelve = tf::solve_one({12}, {4, 33}, {with_bars}).value();
  CHECK(tf::to_string(twelve) == ".1~2~");
  CHECK(tf::to_string(twelve, {tf::Notation::latex}) == ".\\overline{12}");
  CHECK(tf::to_string(twelve, {tf::Notation::unicode}) ==
        ".1\xCC\x85"
        "2\xCC\x85");
  CHECK(tf::parse_expression(".1~2~ * 33").value() == 4);
  CHECK(tf::explain(tf::solve_one({4, 4}, 9, {with_bars}).value()) == Strings{"4 / .4~ = 9"});
}

TEST_CASE("a negation is listed only where moving signs cannot remove it, and once") {
  CHECK(texts(tf::solve({5, 2}, 3, {with_minus})) == Strings{"5 - 2"});
  CHECK(texts(tf::solve({2, 3}, -6, {with_minus})) == Strings{"-2 * 3"});
  CHECK(texts(tf::solve({2, 3}, -5, {with_minus})) == Strings{"-2 - 3"});
  CHECK(texts(tf::solve({1, 5}, 4, {{.in_order = true, .unary_minus = true}})) == Strings{"-1 + 5"});
  CHECK(texts(tf::solve({2, 3}, {1, 8}, {and_ops("^", with_minus)})) == Strings{"2 ^ (-3)", "-(-2) ^ (-3)"});
  CHECK(tf::to_string(tf::parse_expression("-(1 + 2)")) == "-1 - 2");
  CHECK(texts(tf::solve({5, 2}, 3, {and_ops("+", with_minus)})).size() == 1);
  Random random(25);
  for (int round = 0; round < rounds(200); ++round) {
    RandomPuzzle puzzle = random.puzzle(1, 4);
    puzzle.rules.in_order = round % 2 == 0;
    INFO(puzzle.describe());
    const Strings without = texts(tf::solve(puzzle.hand, puzzle.target, {puzzle.rules}));
    puzzle.rules.unary_minus = true;
    std::vector<tf::Expression> with = tf::solve(puzzle.hand, puzzle.target, {puzzle.rules}).expressions;
    std::erase_if(with, [](const auto& each) { return detail::has_negation(detail::ExpressionAccess::code(each)); });
    REQUIRE(with.size() == without.size());
  }
}

TEST_CASE("a solution has only the signs that are allowed, and at most so many parentheses") {
  CHECK(texts(tf::solve({9, 2, 1}, 8, {and_ops("-")})).size() == 1);
  CHECK(texts(tf::solve({9, 2, 1}, 8, {and_ops("-", {.in_order = true})})) == Strings{"9 - (2 - 1)"});
  CHECK(!tf::solve_one({9, 2, 1}, 8, {and_ops("-", {.max_parens = 0})}));
  CHECK(tf::count_solutions({1, 2, 3, 4}, 24, {{.max_parens = 1}}) == 3);
  CHECK(tf::closest({2, 3, 4}, 20, {{.max_parens = 0}}).reached == 24);
  CHECK(!tf::is_solvable({2, 3, 4}, 20, {{.max_parens = 0}}));
  CHECK(has(refusal([] { tf::solve({2, 3}, 8, {and_ops("^", {.max_parens = 1})}); }), "a limit on parentheses"));
}

TEST_CASE("verdicts under the puzzlers' rules") {
  struct Case {
    std::string answer;
    tf::Hand hand;
    tf::Rational target;
    tf::Rules rules;
    std::string verdict;
  };
  const std::vector<Case> cases{
      {"4/.4 + 4/.4", {4, 4, 4, 4}, 20, with_points, "correct"},
      {"4/.4 + 4/.4", {4, 4, 4, 4}, 20, {}, "wrong_cards"},
      {"4/0.4 + 4/0.4", {4, 4, 4, 4}, 20, with_points, "wrong_cards"},
      {"4 / 10 = 2/5\n8 / .4 = 20\n(2/5) * 20 = 8", {4, 10, 8, 4}, 8, with_points, "correct"},
      {"4 / 10 = 2/5\n8 / .4 = 20\n(2/5) * 20 = 8", {4, 10, 8, 3}, 8, with_points, "wrong_cards"},
      {"1.5 = 3/2", {1, 5}, {3, 2}, with_points, "correct"},
      {"3/2 = 1.5", {1, 5}, {3, 2}, with_points, "correct"},
      {"1.5 = 4/3", {1, 5}, {3, 2}, with_points, "wrong_value"},
      {".3~ = \\frac{1}{3}", {3}, {1, 3}, with_bars, "correct"},
      {"-.5 = -1/2", {5}, {-1, 2}, {.decimals = true, .unary_minus = true}, "correct"},
      {"3 * .5 = 1.5", {1, 5}, {3, 2}, with_points, "wrong_cards"},
      {"3.0 + 5", {3, 0, 5}, 8, with_points, "correct"},
      {"3.0 + 5", {3, 5}, 8, with_points, "wrong_cards"},
      {"1 + 5", {9, 5}, 6, with_bars, "wrong_cards"},
      {"0.5 * 4", {{1, 2}, 4}, 2, with_points, "correct"},
      {"10x.5", {10, 5}, 5, with_points, "correct"},
      {"4 / .4 = 10. Then 10 + 4 = 14.", {4, 4, 4}, 14, with_points, "correct"},
      {"4/.4~", {4, 4}, 10, with_points, "wrong_cards"},
      {"\\frac{4}{.\\overline{4}}", {4, 4}, 9, with_bars, "correct"},
      {"4 / .\\dot4", {4, 4}, 9, with_bars, "correct"},
      {"4 / .4\xCC\x85", {4, 4}, 9, with_bars, "correct"},
      {"4 / .4\xCC\x87", {4, 4}, 9, with_bars, "correct"},
      {"1 / .\\dot{1}4285\\dot{7}", {1, 1, 4, 2, 8, 5, 7}, 7, with_bars, "correct"},
      {"6 * .1~6", {6, 1, 6}, 1, with_bars, "unreadable"},
      {"$0.5~\\times~48$", {{1, 2}, 48}, 24, {}, "correct"},
      {"5!! + 2", {5, 2}, 17, and_ops("+d"), "correct"},
      {"3 + 3!!", {3, 3}, 723, and_ops("+!"), "correct"},
      {"3 + 3!!", {3, 3}, 723, and_ops("+!d"), "wrong_value"},
      {"3!!!", {3}, 3, and_ops("!d"), "illegal_operation"},
      {"no solution", {1, 0, 5, 6}, 10, {.in_order = true, .unary_minus = true}, "solution_exists"},
      {"2 * 3 = 6\n-(6) = -6", {2, 3}, -6, with_minus, "correct"},
      {"6 * (-(5/6))", {6, {5, 6}}, -5, with_minus, "correct"},
      {"1 / 5 = 1/5\n.3 - 1/5 = 1/10\n(1/10) / .1 = 1", {1, 5, 3, 1}, 1, with_points, "correct"},
      {"sqrt(.1~) = 1/3\n(1/3) / (1/3) = 1", {1, {1, 3}}, 1, and_ops("/r", with_bars), "correct"},
      {".5 + (1/2)", {5, {1, 2}}, 1, with_points, "correct"},
      {".10 * 3 = 3/10\n3/10 + .7 = 1", {7, 3, 10}, 1, and_ops("+*", with_points), "correct"},
      {"-2 * (-2)", {2, -2}, 4, {.in_order = true, .unary_minus = true}, "correct"},
      {"-2 + 5", {2, -2, 5}, 3, {.any_cards = true, .require = {2}, .unary_minus = true}, "correct"},
      {"2 + 5", {2, -2, 5}, 7, {.any_cards = true, .require = {-2}, .unary_minus = true}, "wrong_cards"},
      {".3~ * 2 = 2/3\n.3~ + 2/3 = 1", {3, 3, 2}, 1, {.in_order = true, .repeating = true}, "correct"},
      {"3 / 12 = 1/4\n[1/4] - 1/4 = 0", {2, {1, 4}, 1, 3}, 0, {.join = true}, "correct"},
      {"9 - 2 + 1", {9, 2, 1}, 8, and_ops("-*/"), "illegal_operation"},
      {"(2 * 3) + 4", {2, 3, 4}, 10, {.max_parens = 0}, "illegal_operation"},
      {"2 + 3 = 5; 5 * 4 = 20", {2, 3, 4}, 20, {.max_parens = 0}, "illegal_operation"},
      {"2 + 3 = 5; 4 + 5 = 9", {2, 3, 4}, 9, {.max_parens = 0}, "correct"},
      {"\\frac{2 + 6}{4}", {2, 6, 4}, 2, {.max_parens = 0}, "illegal_operation"},
      {"K + Q + 2 + 2", {10, 10, 2, 2}, 24, {.faces = tf::Faces::ten}, "correct"}};
  for (const auto& [answer, hand, target, rules, verdict] : cases) {
    const tf::Judgement judged = tf::check(answer, hand, target, {rules});
    INFO(answer << ": " << judged.message);
    CHECK(tf::to_string(judged.verdict) == verdict);
  }
  CHECK(tf::check("no solution", {-3, 8}, 24, {.unary_minus = true}).verdict == tf::Verdict::solution_exists);
  CHECK(tf::parse_hand("K Q 13 A", tf::Faces::ten) == tf::Hand{10, 10, 13, 1});
}

TEST_CASE("moves write any numeral") {
  tf::Position position = tf::Position::of({1, 0, 5, 6});
  const auto move = [&](std::size_t left, tf::Operation operation, std::size_t right) {
    const tf::Played played = tf::play(position, left, operation, right, with_bars);
    position = played.next;
    return played ? position.items[left].written : played.refusal;
  };
  CHECK(move(1, tf::Operation::point, 1) == ".0");
  CHECK(has(move(1, tf::Operation::point, 1), "no numeral"));
  CHECK(tf::is_solvable(position, tf::Rational(1) + tf::Rational(28, 495), {with_bars}));
  CHECK(move(2, tf::Operation::recur, 2) == ".5~");
  CHECK(move(1, tf::Operation::join, 2) == ".05~");
  CHECK(move(1, tf::Operation::join, 2) == ".05~6~");
  CHECK(move(0, tf::Operation::join, 1) == "1.05~6~");
  const tf::Position large{{{121'645'100'408'832'000, {19}, true}, {4, {4}}, {4, {4}}}};
  CHECK(tf::is_solvable(large, 121'645'100'408'832'010, {and_ops("+-*/!", with_points)}));
  CHECK(position.items[0].value == tf::Rational(1) + tf::Rational(28, 495));
}

TEST_CASE("a deck may be drawn with replacement, or deal so many large cards") {
  tf::Deck digits = tf::Deck::of({0, 9}, 4, 1);
  digits.with_replacement = true;
  const tf::Census tickets = tf::census(digits, {10, 10}, {{.in_order = true}});
  CHECK((tickets.hands == 10000 && tickets.solvable == 5878 && std::abs(tickets.chance - 0.5878) < 1e-12));
  const tf::Census dice = tf::census({{{1, 1}, {2, 2}}, 2, false, true}, {4, 4});
  CHECK((dice.hands == 3 && std::abs(dice.chance - 4.0 / 9) < 1e-12));

  tf::Deck two_large = tf::Deck::countdown();
  two_large.large = 2;
  for (const tf::Puzzle& puzzle : tf::generate(5, {two_large, {101, 999}, tf::Rules::countdown()}))
    CHECK((puzzle.cards[3] <= 10 && puzzle.cards[4] > 10));
  two_large.large = 5;
  CHECK(has(refusal([&] { tf::census(two_large, {101, 999}); }), "exactly 5"));
}
