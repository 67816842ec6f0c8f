#include "library/support.hpp"

namespace {

std::string verdict(const std::string& answer, const tf::Hand& hand = {3, 3, 8, 8},
                    const tf::CheckOptions& options = {}) {
  return tf::to_string(tf::check(answer, hand, 24, options).verdict);
}

}  // namespace

TEST_CASE("a message says what is wrong, and where") {
  const tf::Judgement twice = tf::check("9 × 3 − 9 ÷ 3", {9, 3, 3, 1});
  CHECK(twice.message == "uses 9 twice; the hand has one");
  CHECK((twice.position == 11 && twice.length == 1));
  CHECK(tf::check("4+4+4", {4, 20}).message == "uses 4 three times; the hand has one");
  CHECK(tf::check("7*7/(1+1)", {7, 7, 1, 1}).message == "comes to 49/2, not 24");
  CHECK(tf::check("3*8", {3, 3, 8, 8}).message == "leaves 3 and 8 unused; every card must count");
  CHECK(has(tf::check("99**98**97", {99, 98, 97}).message, "power"));
}

TEST_CASE("the tree is evaluated as typed") {
  CHECK(verdict("24 + 1 / (2 / 0)", {24, 1, 2, 0}) == "division_by_zero");
  CHECK(verdict("1 - 2 + 25", {1, 2, 25}, {tf::Rules::krypto()}) == "illegal_step");
  CHECK(verdict("1 + 25 - 2", {1, 2, 25}, {tf::Rules::krypto()}) == "correct");
  CHECK(verdict("-3 + 27", {3, 27}) == "illegal_operation");
  CHECK(tf::to_string(tf::check("-3 + 27", {3, 27}, 24, {.unary_minus = true}).expression.value()) == "27 - 3");
}

TEST_CASE("whatever the solver prints is judged correct, and is the same expression") {
  Random random(9);
  for (int round = 0; round < 500; ++round) {
    const RandomPuzzle puzzle = random.puzzle(1, 5);
    const auto notation = static_cast<tf::Notation>(round % 3);
    for (const tf::Expression& solution :
         tf::solve(puzzle.hand, puzzle.target, {.rules = puzzle.rules, .limit = 12}).expressions) {
      std::string working;
      for (const std::string& step : tf::explain(solution, notation)) working += step + '\n';
      for (const std::string& answer :
           {tf::to_string(solution, {notation}), tf::to_string(solution, {notation, tf::Parentheses::full}), working}) {
        if (answer.empty()) continue;
        const tf::Judgement judged = tf::check(answer, puzzle.hand, puzzle.target, {puzzle.rules});
        INFO(puzzle.describe() << '\n' << answer << '\n' << judged.message);
        REQUIRE(judged.verdict == tf::Verdict::correct);
        REQUIRE(judged.expression.value() == solution);
      }
    }
  }
}

TEST_CASE("a judgement says when a wider integer type might differ") {
  const std::string zeros(30, '0');
  CHECK(tf::check("3*8 = 24" + zeros + "/1" + zeros, {3, 8}).overflowed);
  CHECK(!tf::check("3*8 = 25", {3, 8}).overflowed);
}

TEST_CASE("the canonical form can be spared, and the verdict is the same") {
  const tf::CheckOptions quick{.wants_expression = false};
  const tf::Judgement judged = tf::check("6*4, that is 4*6", {4, 6}, 24, quick);
  CHECK((judged.verdict == tf::Verdict::correct && !judged.expression));
  CHECK(verdict("4*6*1, that is 4*6/1", {1, 4, 6}, quick) == "unreadable");
}

TEST_CASE("limits on an answer") {
  const auto nested = [](std::size_t depth) { return std::string(depth, '(') + "8/(3-8/3)" + std::string(depth, ')'); };
  CHECK(verdict(nested(199)) == "correct");
  CHECK(verdict(nested(200)) == "unreadable");
  CHECK(verdict("8/(3-8/3)" + std::string(65536, ' ')) == "unreadable");
  std::string chain = "3";
  while (chain.size() < 65000) chain += "/4/3";
  CHECK(verdict(chain, {3, 4, tf::Rational(3, 4), tf::Rational(4, 3)}) == "wrong_cards");

  std::string sum = "24";
  tf::Hand hand{24};
  for (; hand.size() < tf::max_checked_cards; hand.emplace_back(0)) sum += "+0";
  CHECK(verdict(sum, hand) == "correct");
}
