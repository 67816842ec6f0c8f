// Finding the answer in a whole response.
#include "library/support.hpp"

namespace {

const tf::Hand usual_hand{4, 7, 8, 8};
const tf::Hand hopeless{1, 1, 1, 7};
const std::string right = "(7-8/8)*4";
const std::string other_right = "7*8-4*8";
const std::string wrong = "4+7+8+8";
const std::string working = "8 / 8 = 1\n7 - 1 = 6\n6 * 4 = ";

void expect(const std::string& wanted, const Strings& responses, const tf::Hand& hand = usual_hand,
            const tf::CheckOptions& options = {}) {
  for (const std::string& response : responses) {
    const tf::Judgement judged = tf::check(response, hand, 24, options);
    INFO(response.substr(0, 300) << "\n-> " << judged.message);
    const bool is_wrong = judged.verdict != tf::Verdict::correct;
    CHECK((wanted == "not correct" && is_wrong ? wanted : tf::to_string(judged.verdict)) == wanted);
  }
}

std::string repeated(const std::string& piece, std::size_t bytes) {
  std::string text;
  while (text.size() < bytes) text += piece;
  return text;
}

}  // namespace

TEST_CASE("the last closed answer tag wins over whatever follows") {
  const std::string tagged = "<answer>" + right + "</answer>";
  for (const std::string& after : Strings{
           "<think>One more look: 32", "<think>" + wrong + "</think>", "\n<answer>(7-8/", " I put it in <answer> tags.",
           " in <answer></answer> tags", " in <answer> and </answer> tags", " as <answer>...</answer>",
           "\nAnswer: " + wrong, "\nThere is no solution.", " </answer>", "\nSo the result is \\boxed{24}"})
    expect("correct", {tagged + after});
  expect("correct", {"Answer: " + wrong + '\n' + tagged, "<answer>3*8</answer>? No: " + tagged,
                     "<think>Hmm.\n" + tagged, "I will use <answer> tags. " + tagged, "<ANSWER>" + right + "</ANSWER>",
                     "<answer>The expression is " + right + "</answer>", "<answer>\\boxed{" + right + "}</answer>",
                     "<answer>\n" + working + "24\nSo " + right + " = 24.\n</answer>",
                     "<answer>" + right + " = 24, that is " + right + "</answer>"});
  expect("wrong_value", {tagged + "<think>again</think><answer>" + wrong + "</answer>"});
  expect("unreadable", {tagged + "<answer>I give up</answer>"});
}

TEST_CASE("reasoning is passed over, and must be closed") {
  expect("correct", {"<think>" + wrong + "</think>" + right, wrong + "</think>\n" + right,
                     "<think>a</think>" + right + "<think>" + wrong + "</think>\n", "<answer>" + right});
  expect("unreadable", {"<think>Maybe answer: " + right + "\nWait, no", "<think>" + right + "</think>",
                        "<thinking>" + right, right + "<think>But"});
  for (const auto& [open, close] :
       {std::pair("<reasoning>", "</reasoning>"),
        {"[THINK]", "[/THINK]"},
        {"<|begin_of_thought|>", "<|end_of_thought|>"},
        {"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"}}) {
    expect("unreadable", {open + right});
    expect("correct", {open + wrong + close + right});
  }
}

TEST_CASE("in a JSON wrapper, the member that is named as the answer is the answer") {
  const auto wrapped = [](const std::string& answer, const std::string& other) {
    return Strings{
        R"({"Answer": ")" + answer + "\",\n" + R"("why": "I also tried )" + other + "\"}",
        R"(<think>Hm.</think>{"why": "Try \")" + other + R"(\"", "expression": ")" + answer + R"(", "answer": "24"})"};
  };
  expect("correct", wrapped(right, wrong));
  expect("wrong_value", wrapped(wrong, right));
  expect("solution_exists", {R"({"why": "maybe )" + right + R"(", "answer": null})"});
  expect("correct", {R"({"solvable": false, "answer": "No solution", "confidence": 0.9})"}, hopeless);
}

TEST_CASE("the last whole expression replaces earlier ones") {
  expect("correct",
         {"Try \\boxed{" + wrong + "}. No, wait.\nFinal answer: " + right, "Try this: " + wrong + "\nOr this: " + right,
          "4*7 skips two cards.\n" + right, "4*7 = 28 is large.\nTherefore " + right + " = 24.",
          "I tried " + wrong + " = 27, but " + right + " = 24 works.", "It seemed impossible, but " + right + " = 24.",
          "No solution.\nWait, actually " + right + " = 24", "- " + wrong + "\n- " + right,
          "1. " + wrong + " = 27 (no)\n2. 4*8 = 32 (too large)\n3. " + right + " = 24 (yes!)",
          "Answer: " + wrong + "\nNo. Instead:\n" + working + "24"});
  expect("wrong_value", {"Try \\boxed{" + right + "}. No, wait.\nFinal answer: " + wrong,
                         "Answer: " + right + "\nNo wait, that is wrong. It should be " + wrong + '.',
                         "Answer: " + right + ". No, the answer is " + wrong + " instead"});
  expect("wrong_cards", {"First \\boxed{" + right + "}, then \\boxed{3*8}", right + "\nOr rather 1*2*3*4",
                         right + "\nNo, it should be 4*7", right + "\nThe answer is 25.", right + "\n#### 25"});
  expect("solution_exists", {"Answer: " + right + "\nActually there is no solution."});
  expect("unreadable", {right + " = 24\nBetter: (7*8)-(4*8", right + "\nAnswer: (7-8/"});
}

TEST_CASE("what dresses an answer makes no difference") {
  for (const std::string after : {" = 24. This uses each number once.",
                                  " = 24! That works",
                                  " = 24 (uses each card)",
                                  " (uses each card)",
                                  "\nThe answer is correct.",
                                  "\n\nI hope this answer is helpful!",
                                  "</s>",
                                  "<end_of_turn>",
                                  "<|im_end|>",
                                  "<｜end▁of▁sentence｜>",
                                  " [end of text]",
                                  "\n\n1. First divide",
                                  "\n- 8/8 is one",
                                  "\n- 8/8 = 1\n- 7 - 1 = 6",
                                  "\n* 8/8 = 1",
                                  "\n\n8/8 = 1\nThen we subtract.",
                                  " = 24 - a valid solution",
                                  " = \\boxed{24}",
                                  " = **24**",
                                  " = 24 \\checkmark",
                                  " = 24 ✓",
                                  "\n\n---\nDone",
                                  "\n\n#### 2. Check",
                                  " equals 24.",
                                  " gives 24.",
                                  " equals the target.",
                                  "\n= 6 * 4\n= 24",
                                  "\nChecking the answer: 7-1 = 6, 6*4 = 24",
                                  "\nIt uses 4, 7, 8 and 8, with -, / and *.",
                                  "\nThe sum of 5 and 1 = 6.",
                                  "\nFirst I take 8/8, then subtract.",
                                  "\nI'm 100% sure.",
                                  "\nThere is no other solution.",
                                  "\nA card cannot be used twice.",
                                  "\nIt cannot be made simpler.",
                                  "\nDivision by zero is impossible.",
                                  "\nThere is no way to make 24 with only addition.",
                                  "\nThe result should be 24.",
                                  "\nThat's a 24-point hand."}) {
    expect("correct", {"Answer: " + right + after});
  }
  for (const std::string before : {"So we get ",
                                   "Answer:\n- ",
                                   "Answer:\n* ",
                                   "• ",
                                   "Answer - ",
                                   "Answer = ",
                                   "**Answer:** ",
                                   "*Answer:* ",
                                   "Using 4, 7, 8 and 8: ",
                                   "In fact ",
                                   "Here is a way:\n\n",
                                   "a) ",
                                   "(a) ",
                                   "Step 1: ",
                                   "#### ",
                                   "答案：",
                                   "使用4,7,8,8得到",
                                   "To make 24, use ",
                                   "Use +, -, *, /\n",
                                   "24 = ",
                                   "=",
                                   "I will put my result in \\boxed{}.\nAnswer: ",
                                   "> ",
                                   "The target is $24$. ",
                                   "Let's see... ",
                                   "Input: 4 7 8 8\nAnswer: "}) {
    expect("correct", {before + right, before + right + " = 24"});
  }
  for (const auto& [open, close] : {std::pair("**", "** is the answer"),
                                    {"*", "*"},
                                    {"`", "`"},
                                    {"$$", " = 24$$"},
                                    {"\\[\n", "\n\\]"},
                                    {"\\boxed{\\textbf{", "}}"},
                                    {"\\boxed{", " = 24}"},
                                    {"\\boxed{", "} = 24"},
                                    {"It works (", " = 24)."},
                                    {"```python\n", "\n```\nIt runs."},
                                    {"| 1 | ", " | 24 |"},
                                    {"{\"answer\": \"", "\"}"},
                                    {"```json\n{\n  \"answer\": \"", "\",\n  \"value\": 24\n}\n```"},
                                    {"\\text{Answer: } ", ""},
                                    {"<solution>", "</solution>"},
                                    {"\\begin{align*}\n", " &= 6 \\times 4 \\\\\n&= 24\n\\end{align*}"}}) {
    expect("correct", {open + right + close});
  }
  expect("correct", {R"({"work": "8/8 = 1\n7-1 = 6", "answer": "(7-\\frac{8}{8}) \u00d7 4"})", "(7 - 8/8)\n* 4",
                     "7*8\n- 4*8 = 24", "(7 -\n8/8) * 4"});
  expect("correct", {"QxAx2", "Q x A x 2", "It is a Q * 2 / A hand", "queen times 2 times ace"}, {1, 2, 12});
}

TEST_CASE("only prose, punctuation and markup may stand beside an expression") {
  const auto around = [](const Strings& forms) {
    Strings all;
    for (const std::string& form : forms) all.push_back(std::string(form).replace(form.find("@@"), 2, "4*6"));
    return all;
  };
  expect("correct",
         around({"x = @@",
                 "final_answer = @@",
                 "_@@_",
                 "__@@__",
                 ">>> @@",
                 "> - @@",
                 "@@ - that is 24",
                 "@@ - I checked it",
                 "@@ = 24 -- done",
                 "@@ = 24—exactly",
                 "Here it is - @@",
                 "@@ I think",
                 "@@ i.e. 24",
                 "@@ = 24 points",
                 "答案是@@。",
                 "@@=24です",
                 "解法一：@@=24",
                 "정답은 @@입니다.",
                 "คำตอบคือ@@",
                 "Ответ — @@",
                 "On a @@ = 24.",
                 "उत्तर: @@",
                 "🎉 @@ = 24 🎉",
                 "① @@",
                 "1️⃣ @@",
                 "► @@",
                 "Option B) @@",
                 "<b>@@</b>",
                 "- <b>@@</b> = <b>24</b>",
                 "@@ = <<4*6=24>>24",
                 "print(@@)  # 24",
                 "@@ = 24 <-- works",
                 "The answer is **@@",
                 "$@@$ $\\square$",
                 "=== @@ ===",
                 "@@ = 24 y usa todos",
                 "Method - @@",
                 "@@ = 24 - simple!",
                 "@@ = 24, isn't it?",
                 "@@ = 24 :-)",
                 "@@ = 24 \\tag{1}",
                 "\\begin{array}{l} @@ \\\\[4pt] \\end{array}",
                 "4+6 = 10 ❌, @@ ✅",
                 "4+6 = 10 ≠ 24, but @@ = 24",
                 "1st @@",
                 "Step 1 - @@",
                 "@@ ergibt 24",
                 "@@ uses 4 and 6.",
                 "So...@@"}),
         {4, 6});
  expect("not correct",
         around({"@@ - n",
                 "n*@@",
                 "0@@",
                 "cos @@",
                 "@@ >> 1",
                 "@@_0",
                 "@@i",
                 "@@ = 24k",
                 "٢*@@",
                 "@@ - total",
                 "total - @@",
                 "total*@@",
                 "total *@@",
                 "@@**total",
                 "total(@@)",
                 "@@ n",
                 "$@@$n",
                 "\\boxed{@@}i",
                 "@@<sup>2</sup>",
                 "@@ | 1",
                 "|@@| + 1",
                 "@@ \\quad 2",
                 "@@ over 2",
                 "@@ xor -1",
                 "@@ or 25",
                 "@@加1",
                 "2乘以@@",
                 "@@ ❌",
                 "~~@@~~",
                 "~@@",
                 "!@@",
                 "∑@@",
                 "@@ = 24°",
                 "@@ = 24 thousand",
                 "@@ gives n",
                 "It is not \\boxed{@@}",
                 "It is not: @@",
                 "Wrong answer: @@",
                 "❌ @@",
                 "@@ = 24 is false",
                 "<del>@@</del>",
                 "@@ modulo 5",
                 "@@ to the power of 2",
                 "2 less than @@",
                 "@@ ergibt 25",
                 "@@ gives 25 now",
                 "@@不等于24",
                 "@@step1",
                 "@@\\end + 1}",
                 "@@ = 24; 24 + n = 25",
                 "@@ = 24; 2.0*3 = 99",
                 "@@ = 24. Answer: \\boxed{5*5 = 25}"}),
         {4, 6});
  for (const char each : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"))
    expect("not correct", {each + right, right + each, right + " = 24" + each});
}

TEST_CASE("a later step may check the result, but not use it up") {
  const std::string steps = "3*4=12; 12*2=24; 24*1=24; ";
  expect(
      "wrong_cards",
      {steps + "24*7=168; 168/7=24", steps + "24+0=24", steps + "24*1=24", steps + "24^2=576", steps + "24*2 gives 48"},
      {1, 2, 3, 4});
  expect("correct", {steps + "2*12=24", "1*2*3*4 = 24\nCheck: 6*4 = 24"}, {1, 2, 3, 4});
  expect("correct", {"4*6+5-5 = 24\nCheck: 24+5 = 29, 29-5 = 24"}, {4, 5, 5, 6});
  expect("wrong_cards", {"4*6+5-5 = 24\nThen 24+7 = 31, 31-7 = 24"}, {4, 5, 5, 6});
}

TEST_CASE("doubt is never correct") {
  for (const std::string& pair :
       Strings{right + " or " + other_right, wrong + " or " + right, "3*8 or " + right, right + " or 3*8",
               wrong + "; " + right, "\\boxed{" + wrong + "} \\quad \\boxed{" + right + "}", right + " or no solution"})
    expect("not correct", {"Answer: " + pair, "<answer>" + pair + "</answer>"});
  expect("unreadable",
         {"<answer>" + wrong + " = 27\n" + right + " = 24</answer>", "<answer>No solution.\n" + right + "</answer>",
          "100 + \\boxed{" + right + "}", "\\boxed{" + right + "} * 2", "2\\boxed{" + right + "}", "\\boxed{7-8/8}*4",
          right + " squared", "half of " + right, right + " = twenty-five", right + " ≠ 24", right + " \\neq 24",
          right + " < 24", right + " plus one", right + "e5", "100 ⊕ " + right, right + " × ½",
          "100 + (" + right + " or so)"});
  expect("wrong_cards",
         {working + "24\n24 * 8 = 192", working + "24; 24 * 1 = 24", "Answer: " + right + " = 24\nThen 24 + 100 = 124.",
          right + " = 24, and then 24 - 8", "Answer: 7*8 - 4*8\n+ 5 = 29, done", "Answer: 7*8 - 4*8\n+ 5 or so",
          right + "\n- 5", right + " = 24\n- 5"});
  expect("wrong_value",
         {right + " = (7-8/8)*(5+1) = 24", right + " → 6 * 5", right + "; 8/8 = 2", right + "\nCheck that 7 - 1 = 5."});
  expect("correct", {"4*6+5-5\nCheck: 4*6 = 24, 24+5 = 29, 29-5 = 24"}, {4, 5, 5, 6});
  expect("wrong_cards", {"4*6+5-5\nThen 24*8 = 192"}, {4, 5, 5, 6});
}

TEST_CASE("an expression is not the answer when its sentence gives it another value, or takes it back") {
  for (const std::string rest : {" gives 25",
                                 ", which is 25.",
                                 " would only make 23, so I go on",
                                 " is equal to 49/2",
                                 " gives the result $25$",
                                 " gives 25 instead",
                                 " is not 24",
                                 " doesn't give 24",
                                 " does not work. I give up.",
                                 " won't work",
                                 " fails",
                                 " is wrong",
                                 " = 24, but that is incorrect",
                                 " is too large",
                                 " is not the answer",
                                 ", no.",
                                 " does not give a whole number.",
                                 " does not use all the cards",
                                 " can't be right",
                                 " -> 25"}) {
    expect("not correct", {right + rest, "I think " + right + rest, "<answer>" + right + rest + "</answer>"});
    expect("correct", {"Answer: " + other_right + '\n' + wrong + rest});
  }
  expect("not correct",
         {"The answer is not " + right, "It cannot be $" + right + "$.", "8/8 = 1; 7-1 = 6; 6*4 gives 25"});
  for (const std::string rest :
       {" gives 24", ", which is exactly 24.", " is not 25", " is 1 way to do it", " is 4 cards long", " is not wrong",
        " works, since adding does not work", " does not use fractions", ", and no card is left", " is not too large",
        " = 24, which does not leave any card unused.", " is not the only way", " -> 24",
        " works because the bracket is 6", ". Adding does not work."})
    expect("correct", {right + rest, "Adding does not work. " + right + rest});
  expect("correct",
         {wrong + " does not work, but " + right + " does", wrong + " gives 27, and " + right + " gives 24"});
}

TEST_CASE("a space is enough between steps, and LaTeX may set any style") {
  expect("correct", {"8/8=1 7-1=6 6*4=24", "8 / 8 = 1  7 - 1 = 6 6 x 4 = 24",
                     R"((7-\frac{\textstyle8}{\scriptstyle 8})\times\mathit{4})"});
  expect("correct", {"8/3=8/3 3-8/3=1/3 8/(1/3)=24"}, {3, 3, 8, 8});
  expect("not correct", {"8/8=1 7-1=5 5*4=24", right + " = 24 5"});
}

TEST_CASE("a marked result alone points to what came before it") {
  expect("correct", {working + "\\boxed{24}", working + "24\nAnswer: 24",
                     "We try this:\n" + working + "24\nSo the answer is \\boxed{24}.",
                     "Answer: " + right + " = 24\n\n\\boxed{24}"});
  expect("wrong_cards", {"\\boxed{24}", "I am sure that the answer is 24.", "3 * 8 = \\boxed{24}"});
  expect("correct", {"I tried 4 + 7.\n\\boxed{24}"}, {24});
}

TEST_CASE("working may simplify, build up or check an expression") {
  expect("correct",
         {"8/(3-8/3) = 8/(9/3-8/3) = 8/(1/3) = 24", "8/(3-8/3)\n3 - 8/3 = 9/3 - 8/3",
          "8/(3-8/3)\nCheck: 9/3 - 8/3 = 1/3, and 8/3 ≈ 2.67",
          "8/(3-8/3)\nCheck: 8/3 ≈ 2.667, 3 - 2.667 ≈ 0.333, 8/0.333 ≈ 24",
          "8/3 = 8/3 {8/3, 3, 8}\n3 - 8/3 = 1/3 (left: 1/3 8)\n8/(1/3) = 24"},
         {3, 3, 8, 8});
  expect("correct",
         {"7 - 8/8 = 6\n" + right + " = 24", right + " → 6 * 4 → 24", right + " = 24\n" + working + "24",
          "8/8=1,7-1=6,6*4=24", "Answer:\n" + working + "24\nThat uses all the cards.",
          "Solution:\n1. 8/8 = 1\n2. 7-1 = 6\n3. 6*4 = 24\n\nDone!", "8/8=1 {1,4,7}\n7-1=6 [4, 6]\n6*4=24 (24)",
          "4*7 = 28 is too large. First, 8/8 = 1, which leaves 1, 4 and 7. Then take it away: 7 - 1 = 6. Finally 6 x 4 "
          "= 24.",
          "- 8/8 = 1\n- 7-1 = 6\n- 6*4 = 24"});
  expect("wrong_value", {"8/3 = 2.667; 3 - 2.667 = 0.333; 8/0.333 = 24"}, {3, 3, 8, 8});
  expect("wrong_cards", {"3*8 = 24; 4*6 = 24", "8/8 gives 5; 7-1 = 6; 6*4 = 24"});
  expect("correct", {"8/8 gives 1; 7-1 -> 6; 6*4 = 24", "① 8÷8=1 ② 7-1=6 ③ 6×4=24"});
  expect("wrong_value", {"1+2=9000000000000000000; 9000000000000000000*3=24"}, {1, 2, 3});
  expect("correct", {"1/5 = 0,2; 5 - 0,2 = 4,8; 4,8 * 5 = 24"}, {5, 5, 5, 1});
  expect("correct", {"100*10 = 1,000; 1,000 - 976 = 24", "100*10 - 976 = 1,000 - 976 = 24"}, {100, 10, 976});
  expect("unreadable", {"4,7,8,8", "4 7 8 8"});
}

TEST_CASE("where cards may be left out") {
  const tf::Hand tiles{2, 3, 4, 5, 6, 25};
  const tf::CheckOptions countdown{tf::Rules::countdown()};
  expect("correct",
         {"Answer: (5+3)*(6/2)\nI added 5+3 first.", "25-2 = 23 is close.\nBut 4*6 = 24.",
          "5+3 = 8; 6/2 = 3; 8*3 = 24\nCheck: 8*3 = 24", "2+3 = 5\n4*6"},
         tiles, countdown);
  expect("not correct",
         {"Answer: 4*6\nNo, it should be 25-2.", "2+3 = 6; 6*4 = 24", "2+2 = 4; 4*6 = 24", "4*6 = 24; 24+5 = 29"},
         tiles, countdown);
  CHECK(
      tf::check("0 - 4 = -4; 1/3 - 1/3 = 0; (-4) * 0 = 0", {{1, 3}, {1, 3}, 0, 4}, 0, {{.any_cards = true}}).verdict ==
      tf::Verdict::correct);
  CHECK(tf::check("2 / 4 + 3 = 7/2\n2 / 4 = 1/2\n1/2 + 3 = 7/2", {2, 3, 4}, {7, 2}, {{.any_cards = true}}).verdict ==
        tf::Verdict::correct);
}

TEST_CASE("a message names the step that went wrong") {
  const auto message = [](const char* answer, const tf::Hand& hand) { return tf::check(answer, hand).message; };
  CHECK(message("8/8 = 1; 7-1 = 5; 5*4 = 21", usual_hand) == "\"7-1\" comes to 6, not 5");
  const tf::Judgement astray = tf::check("8/8 = 1; 7+1 = 8; 8*4 = 32", usual_hand);
  CHECK(astray.message == "\"8*4\" comes to 32, not 24; 24 was out of reach after \"7+1 = 8\"");
  CHECK((astray.position == 9 && astray.length == 7));
  CHECK(has(message("8*8 = 64; 64-7 = 57", usual_hand), "out of reach after \"8*8 = 64\""));
  CHECK(!has(message("1+1 = 2; 2+1 = 3; 3*7 = 21", hopeless), "out of reach"));
  for (const char* running : {"1+10=11x3=33-9=24", "1+10=11x3=33\n33-9=24"}) {
    const tf::Judgement judged = tf::check(running, {1, 3, 9, 10});
    CHECK((judged.verdict == tf::Verdict::wrong_value && has(judged.message, "runs its steps together")));
  }
}

TEST_CASE("claims of no solution") {
  const Strings claims{"no solution",
                       "I tried everything, but there is no solution.",
                       "There is no solution.\n\nLet me know if you want another!",
                       "No solution exists using only +, -, *, /.",
                       "**Answer:** none\nThe cards are too small.",
                       "These four cannot be combined to give 24.",
                       "It isn't possible to make 24 from 1, 1, 1 and 7.",
                       "No, this puzzle doesn't have a valid solution.",
                       "You can't make 24 with 1,1,1,7 without repeating a card.",
                       "A solution does not exist.",
                       "It is impossible to make 24 with three 1s and a 7.",
                       "No valid expressions exist.",
                       "There are no such combinations.",
                       "After trying many things, I conclude that it's impossible with the given numbers.",
                       "With +, -, * or /, there is no way to get 24.",
                       "It can't be done, because the cards are too small.",
                       "无解",
                       "此题無解。",
                       "(1+1+1)*7 = 21 is the nearest.\nSo it is impossible.",
                       "\\boxed{\\text{No solution}}",
                       "{\"answer\": null}",
                       "<answer>Unsolvable.</answer>"};
  expect("correct", claims, hopeless);
  expect("solution_exists", {claims[0], claims[1], claims[5], claims[13]});
  expect("not correct",
         {"I cannot solve this.",
          "I can't find a solution.",
          "(1*1*1)*24 impossible",
          "<think>1+1+1+1\nimpossible",
          "Impossible. But wait, let me see",
          "It is not impossible.",
          "It is not true that there is no solution.",
          "Is it impossible?",
          "If there is no solution, say so.",
          "No solution for 25",
          "It is impossible without fractions.",
          "None of my tries worked.",
          "并非无解",
          "<answer>(1+1+1)*7 = 24. No solution.</answer>",
          "Answer: impossible\nWait, it is (1+1+1)*7 = 24.",
          "No solution.\n\\boxed{24}",
          "Sorry, that is not possible for me as an AI.",
          "No solution so far, let me continue",
          "Let me assume there is no solution",
          "Adding is impossible. Now",
          "Probably impossible",
          "Nothing is impossible"},
         hopeless);
}

TEST_CASE("strict mode takes one expression from the last closed tag") {
  const auto strictly = [](const std::string& wanted, const Strings& insides, const tf::Hand& hand = usual_hand) {
    for (const std::string& inside : insides) {
      expect(wanted, {"<final>" + wrong + "</final> no: <final>" + inside + "</final><final>(5"}, hand,
             {.answer_tag = "final"});
      expect(wanted, {"\\boxed{1}, then \\boxed{" + inside + "} \\boxed{(5"}, hand, {.answer_tag = "boxed"});
    }
  };
  strictly("correct", {right, "\n" + right + " = 24\n", R"($(7-\frac{8}{8})\times 4$)"});
  strictly("correct", {"no solution", "\\text{No solution.}", "无解"}, hopeless);
  strictly("unreadable",
           {"your expression here, or \"no solution\"", "24 or no solution", "solvable or impossible",
            "a number cannot be used twice"},
           hopeless);
  strictly("solution_exists", {"no solution"});
  strictly("wrong_value", {wrong, wrong + " = 24"});
  strictly("wrong_cards", {"24", "3*8"});
  strictly("illegal_operation", {"- " + right});
  strictly("unreadable",
           {"", "It is " + right, working + "24", right + " = 25", right + " = 6*4", right + " = 6*4 = 24",
            "24 = " + right, right + " =", right + " (left: 24)", "1. " + right, right + '\n' + right,
            "no solution. " + right, "no solution. Or is there", "no solution\n24"});
  expect("unreadable", {"Answer: " + right, "<answer>" + right}, usual_hand, {.answer_tag = "answer"});
  expect("unreadable", {"\\boxed{100 + \\boxed{" + right + "}}"}, usual_hand, {.answer_tag = "boxed"});
  CHECK(tf::check("<a>1 - 7/4 = -3/4</a>", {1, 4, 7}, tf::Rational(-3, 4), {.answer_tag = "<a>"}).verdict ==
        tf::Verdict::correct);
}

TEST_CASE("only the answer is limited in size") {
  const std::string reasoning = repeated("Try 4*7 = 28, too large.\n", 500'000);
  expect("correct", {"<think>" + reasoning + "</think>" + right, reasoning + right,
                     reasoning + "<answer>" + right + "</answer>" + reasoning});
  expect("correct", {reasoning + "\\boxed{" + right + "}" + reasoning}, usual_hand, {.answer_tag = "boxed"});
  expect("unreadable",
         {"<answer>" + right + std::string(70'000, ' ') + "</answer>", "100 +\n" + std::string(70'000, '\n') + right});
  const tf::Judgement late = tf::check(reasoning + "Answer: 4*7*8*9", usual_hand);
  CHECK((late.position == reasoning.size() + 14 && late.length == 1));
}

TEST_CASE("a response that repeats one piece gets a verdict") {
  for (const char* piece : {"<answer>",
                            "</answer>",
                            "<answer></answer>",
                            "</think>",
                            "<think></think>",
                            "\\boxed{",
                            "(",
                            "{",
                            "1+",
                            "1+1=2\n",
                            "- ",
                            "*",
                            "$",
                            "no ",
                            "Qx",
                            "(left",
                            "\\begin",
                            "24 ",
                            "-",
                            "_",
                            "=",
                            "<",
                            "#",
                            "1*1=1;"}) {
    expect("not correct", {repeated(piece, 60'000)});
    expect("not correct", {repeated(piece, 60'000)}, usual_hand, {.answer_tag = "boxed"});
  }
}

TEST_CASE("one stray calculation after a claim makes no more difference than two do") {
  for (const char* text :
       {"There is no solution. Even 1 + 1 = 2.", "There is no solution. Even 1 + 1 = 2 and 1 * 1 = 1."})
    CHECK(tf::check(text, {1, 1, 1, 1}).verdict == tf::Verdict::correct);
}

TEST_CASE("the example that opens response.hpp") {
  const std::string text = "Try 8 * 3 + 8 - 3.  No.  8 / 3 = 8/3, 3 - 8/3 = 1/3, 8 / (1/3) = 24.  Check: 8 * 3 = 24.";
  CHECK(tf::check(text, {3, 3, 8, 8}).verdict == tf::Verdict::correct);
}

TEST_CASE("a last tag that is still open counts only when that is asked for") {
  for (const auto& [tag, open, close] :
       {std::array<std::string, 3>{"answer", "<answer>", "</answer>"}, {"boxed", "\\boxed{", "}"}}) {
    const tf::CheckOptions lenient{.answer_tag = tag, .open_tag = true};
    expect("unreadable", {open + right}, usual_hand, {.answer_tag = tag});
    expect("correct", {open + right, open + right + close, open + wrong + close + open + right + '\n'}, usual_hand,
           lenient);
    expect("wrong_value", {open + right + close + open + wrong}, usual_hand, lenient);
    expect("unreadable", {right, open, open + right + " or so"}, usual_hand, lenient);
    const auto tag_of = [&, name = tag](const std::string& text) {
      return tf::check(text, usual_hand, 24, {.answer_tag = name}).tag;
    };
    CHECK(std::array{tag_of(right), tag_of(open + right), tag_of(open + close + open)} ==
          std::array{tf::Tag::missing, tf::Tag::left_open, tf::Tag::found});
  }
  expect("correct", {"<answer>" + wrong + "</answer> No. <answer>" + right}, usual_hand, {.open_tag = true});
}

TEST_CASE("what an answer comes to, and its first bad step") {
  struct Case {
    std::string answer;
    std::optional<tf::Rational> value;
    std::optional<std::size_t> bad_step = std::nullopt;
  };
  for (const auto& [answer, value, bad_step] : std::vector<Case>{{right, 24},
                                                                 {working + "24", 24},
                                                                 {wrong + " = 24", 27},
                                                                 {"4 + 7 / 8 / 8", tf::Rational(263, 64)},
                                                                 {"4 * 7", 28},
                                                                 {"5 * 5 - 1 + 0", 24},
                                                                 {"4 * 7 / (8 - 8)", {}},
                                                                 {"4 * 7 // 8 + 8", {}},
                                                                 {"no solution", {}},
                                                                 {"I give up", {}},
                                                                 {right + " or " + other_right, {}},
                                                                 {"4 + 7 = 11 + 8 = 19 + 8 = 27", {}},
                                                                 {"8 * 8 = 64; 64 - 7 = 57; 57 - 4 = 53", 53, 0},
                                                                 {"8 / 8 = 1; 7 + 1 = 8; 8 * 4 = 32", 32, 1},
                                                                 {"8 / 8 = 1; 7 - 1 = 6; 6 + 4 = 10", 10, 2},
                                                                 {working + "25", 24, 2},
                                                                 {"8 / 8 = 1; 7 - 1 = 20; 20 + 4 = 24", {}, 1},
                                                                 {"8 / 8 = 1; 7 - 2 = 5; 5 * 4 = 20", 20, 1},
                                                                 {"8 + 8 = 16; 16 - 7 = 6; 6 * 4 = 24", {}, 0},
                                                                 {"8 / 8 = 1; 7 - 1 = 6", 6}}) {
    const tf::Judgement judged = tf::check(answer, usual_hand);
    INFO(answer << " -> " << judged.message);
    CHECK((judged.answer_value == value));
    CHECK((judged.bad_step == bad_step));
  }
}
