#include "support.hpp"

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

TEST_CASE("the last answer of a longer response counts") {
  CHECK(verdict("Maybe <answer>3*8</answer>? No: <answer>8/(3-8/3)</answer>") == "correct");
  CHECK(verdict(R"(First \boxed{8/(3-8/3)}, then \boxed{3*8})") == "wrong_cards");
  CHECK(verdict("I tried a lot.\n\n**Answer:** 8/(3-8/3) = 24\n\nHope that helps!") == "correct");
  CHECK(verdict("There is no solution.") == "solution_exists");
  CHECK(verdict("There is no solution.", {1, 1, 1, 1}) == "correct");
}

TEST_CASE("markers, prose and working in a response") {
  const auto expect = [](const std::string& wanted, const tf::Hand& hand, const Strings& answers) {
    for (const std::string& answer : answers) {
      INFO(answer);
      CHECK(verdict(answer, hand) == wanted);
    }
  };
  const tf::Hand hand{4, 7, 8, 8};
  const std::string right = "(7-8/8)*4";
  const std::string steps = "8 / 8 = 1\n7 - 1 = 6\n6 * 4 = ";

  SECTION("the last marker counts, whatever its kind") {
    expect("correct", hand,
           {"Try \\boxed{4+7+8+8}. No, wait.\nFinal answer: " + right,
            "Answer: 4+7+8+8\n<answer>" + right + "</answer>", "I will put my result in \\boxed{}.\nAnswer: " + right,
            "<answer>The expression is " + right + "</answer>", "#### Working\nDivide first.\n\n**Answer:** " + right,
            "### Final Answer\n\n$$" + right + " = 24$$", "Divide first.\n#### " + right,
            "\\boxed{\\textbf{" + right + "}}", "<think>Hmm.\n<answer>" + right + "</answer>"});
    expect("wrong_value", hand, {"Try \\boxed{" + right + "}. No, wait.\nFinal answer: 4+7+8+8"});
    expect("unreadable", hand,
           {"<answer>" + right + "</answer><answer>I give up</answer>", "<think>Maybe answer: " + right + "\nWait, no",
            "Answer: " + right + ". No, the answer is 4+7+8+8 instead", "Try this: 4+7+8+8\nOr this: " + right});
  }
  SECTION("prose around the answer is left out") {
    for (const std::string after : {" = 24. This uses each number once.", " = 24! That works", " = 24 (uses each card)",
                                    "\nThe answer is correct.", "\n\nI hope this answer is helpful!", "</s>",
                                    "\n\n1. First divide", "\n- 8/8 is one", "\n\n8/8 = 1\nThen we subtract."}) {
      expect("correct", hand, {"Answer: " + right + (after[1] == '-' ? " = 24" : "") + after});
    }
    expect("correct", hand,
           {"\\boxed{" + right + "}\nWhy this is the answer:\nWe divide first.", "答案：" + right + " = 24 🎉",
            "<answer>" + right + "</answer> in <answer></answer> tags", right + " = 24 is the answer.",
            "Answer:\n" + steps + "24\nThat uses all the cards.",
            "Solution:\n1. 8/8 = 1\n2. 7-1 = 6\n3. 6*4 = 24\n\nDone!", "Here is one way:\n\n" + right,
            "Answer:\n```python\n" + right + "\n```\nIt runs."});
    expect("unreadable", hand,
           {"Answer: 7*8 - 4*8\n+ 5 or so", "Answer: " + right + " squared", "half of " + right,
            right + " = twenty-five"});
    expect("wrong_cards", hand, {"Answer: 7*8 - 4*8\n+ 5 = 29, done"});
  }
  SECTION("a marked result alone points to the working before it") {
    expect(
        "correct", hand,
        {steps + "\\boxed{24}", steps + "24\nAnswer: 24",
         "We try this:\n" + steps + "24\nSo the answer is \\boxed{24}.",
         "<answer>" + right + "</answer>\nSo the result is \\boxed{24}", "Answer: " + right + " = 24\n\n\\boxed{24}"});
    expect("wrong_cards", hand, {"\\boxed{24}", "I am sure that the answer is 24.", "3 * 8 = \\boxed{24}"});
    expect("correct", {24}, {"I tried 4 + 7.\n\\boxed{24}"});
  }
  SECTION("working may simplify, build up or check an expression") {
    expect("correct", {3, 3, 8, 8}, {"8/(3-8/3) = 8/(9/3-8/3) = 8/(1/3) = 24", "8/(3-8/3)\n3 - 8/3 = 9/3 - 8/3"});
    expect("correct", hand,
           {"7 - 8/8 = 6\n" + right + " = 24", right + " → 6 * 4 → 24", right + " = 24\n" + steps + "24",
            "8/8=1,7-1=6,6*4=24"});
    expect("wrong_value", hand,
           {right + " = (7-8/8)*(5+1) = 24", right + " → 6 * 5", right + "; 8/8 = 2", right + "; 4+7+8+8"});
    expect("wrong_cards", hand, {right + "; 1*2*3*4", "3*8 = 24; 4*6 = 24"});
    expect("wrong_value", {1, 2, 3}, {"1+2=9000000000000000000; 9000000000000000000*3=24"});
  }
  SECTION("commas inside numbers") {
    expect("correct", {5, 5, 5, 1}, {"1/5 = 0,2; 5 - 0,2 = 4,8; 4,8 * 5 = 24"});
    expect("correct", {100, 10, 976}, {"100*10 = 1,000; 1,000 - 976 = 24", "100*10 - 976 = 1,000 - 976 = 24"});
    expect("unreadable", hand, {"4,7,8,8"});
  }
  SECTION("claims of no solution") {
    expect("correct", {1, 1, 1, 1},
           {"I tried everything. There is no solution.", "There is no solution.\n\nLet me know if you want another!",
            "No solution exists using only +, -, *, /.", "**Answer:** none\nThe cards are too small."});
    expect("unreadable", {1, 1, 1, 1},
           {"I cannot solve this.", "(1*1*1)*24 impossible", "<think>1+1+1+1\nimpossible",
            "Impossible. But wait, let me see"});
  }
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
