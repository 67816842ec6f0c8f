// Files of model outputs, as they are saved.
#include "support.hpp"

TEST_CASE("the recorded responses") {
  std::string padding;
  while (padding.size() < 500'000) padding += "Try 3*4 = 12, too small.\n";
  for (const std::string& line : data_lines("data/responses.jsonl")) {
    INFO(line);
    auto row = nlohmann::json::parse(line);
    std::string answer = row["answer"];
    if (has(answer, "PADDING")) row["answer"] = answer.replace(answer.find("PADDING"), 7, padding);
    const std::string verdict =
        verdicts(row.dump(), row.contains("tag") ? "--answer-tag " + row["tag"].get<std::string>() : "").at(0);
    CHECK(std::count(row["verdicts"].begin(), row["verdicts"].end(), verdict) == 1);
  }
}

TEST_CASE("a list of responses is a row for each") {
  const Strings both{"correct", "wrong_value"};
  const std::string chat = R"([{"role": "user", "content": "4+6?"}, {"role": "assistant", "content": )";
  for (const std::string& responses :
       Strings{R"("responses": ["4*6", "4+6"])", R"("model_outputs": [["4*6", "4+6"]])",
               R"("completions": [)" + chat + R"("4*6"}], )" + chat + R"([{"type": "text", "text": "4+6"}]}]])"})
    CHECK(verdicts(R"({"nums": [4, 6], )" + responses + '}') == both);
  CHECK(verdicts(R"({"nums": [4, 6], "choices": [{"text": "4*6"}, {"text": "4+6"}]})",
                 "--answer-column choices.text") == both);
  CHECK(verdicts(R"({"nums": [4, 6], "choices": [{"text": "4*6"}, {"text": "4+6"}]})",
                 "--answer-column choices.1.text") == Strings{"wrong_value"});
  CHECK(verdicts(R"({"nums": [4, 6], "solution": "4*6", "messages": )" + chat + R"("4+6"}]})") ==
        Strings{"wrong_value"});
  CHECK(verdicts("nums,responses\n4 6,\"[\"\"4*6\"\", \"\"4+6\"\"]\"\n") == both);

  const std::string row = R"({"sample": "mine", "nums": [4, 6], "responses": ["4*6", "4+6"]})";
  const auto second = cli("check --input -", row).rows().at(1);
  CHECK((second["sample"] == 1 && second["input_sample"] == "mine" && second["responses"] == "4+6"));
  CHECK(has(cli("check --input - --format csv", row).out, "\n1,mine,"));
  for (const char* unusable : {"[]", "[4, 6]", R"([{"role": "user", "content": "4*6"}])", R"({"text": "4*6"})"})
    CHECK(verdicts(R"({"nums": [4, 6], "response": )" + std::string(unusable) + '}') == Strings{"line 1"});
  CHECK(verdicts("nums,responses\n4 6,\"['4+6', '4*6']\"\n") == Strings{"line 2"});
}

TEST_CASE("a prompt earns nothing, and a model that runs on keeps its answer") {
  const std::string right = "<answer>4*6</answer>";
  const std::string wrong = "<answer>4+6</answer>";
  const std::string other = "<answer>1+2</answer>";
  const std::string claim = "<answer>no solution</answer>";
  std::string file;
  Strings expected;
  for (const auto& [user, model] : std::initializer_list<std::pair<std::string, std::string>>{
           {"\nUser: ", "\nAssistant: "},
           {"\n\nHuman: ", "\n\nAssistant: "},
           {"### Instruction:\n", "\n### Response:\n"},
           {"<|im_start|>user\n", "<|im_end|>\n<|im_start|>assistant\n"},
           {"<|start_header_id|>user<|end_header_id|>", "<|start_header_id|>assistant<|end_header_id|>"},
           {"<start_of_turn>user\n", "<end_of_turn>\n<start_of_turn>model\n"},
           {"[INST] ", " [/INST]"},
           {"<|user|>", "<|assistant|>"},
           {"<｜User｜>", "<｜Assistant｜>"},
           {"<|start|>user<|message|>", "<|end|><|start|>assistant"},
           {"\nuser\n", "\nassistant\n"}}) {
    const std::string prompt = user + "Use 4 and 6, like " + right + model;
    for (const auto& [text, verdict] : std::initializer_list<std::pair<std::string, const char*>>{
             {prompt + "I give up", "unreadable"},
             {"Put it in <answer> </answer> tags." + prompt + wrong, "wrong_value"},
             {prompt + right + user + "And?" + model + wrong, "correct"},
             {prompt + wrong + prompt + right, "wrong_value"},
             {prompt + claim + prompt + right, "solution_exists"},
             {right + prompt + wrong, "correct"},
             {right + model + "Bye", "correct"},
             {other + user + "And?" + model + right, "wrong_cards"},
             {"<think>" + user + "wants 24</think>" + right, "correct"},
             {user + "Use 1 and 2" + model + other + user + "Use 1 and 1" + model + claim + prompt + right, "correct"},
             {user + "Use 1 and 2" + model + other + prompt + "I give up", "unreadable"}}) {
      file += nlohmann::json{{"nums", {4, 6}}, {"response", text}}.dump() + '\n';
      expected.emplace_back(verdict);
    }
  }
  CHECK(verdicts(file) == expected);
  CHECK(verdicts(file, "--answer-tag answer") == expected);
  const auto row = cli("check 4 6 --format json --answer 'User: 4*6 Assistant: 4+6'").rows().at(0);
  CHECK((row["position"] == 21 && row["length"] == 3 && row["answer_value"] == 10));
}

TEST_CASE("a model that runs on under headings keeps its answer, and so does one that writes its own") {
  const std::string right = "<answer>4*6</answer>";
  const std::string wrong = "<answer>4+6</answer>";
  const std::string other = "<answer>3*8</answer>";
  const std::string claim = "<answer>no solution</answer>";
  for (const auto& [asks, answers] :
       std::initializer_list<std::pair<std::string, std::string>>{{"\n\n### Question:\n", "\n\n### Answer:\n"},
                                                                  {"\r\n## Problem 2\r\n", "\r\n## Solution\r\n"},
                                                                  {"\n**Puzzle:** ", "\n**Answer:** "},
                                                                  {"\nQuestion: ", "\nAnswer: "},
                                                                  {"\nQ: ", "\nA: "}}) {
    const std::string another = asks + "Use 3 and 8 to make 24." + answers + other;
    const std::string restated = asks + "Use 4 and 6 to make 24." + answers;
    for (const auto& [text, verdict] : std::initializer_list<std::pair<std::string, const char*>>{
             {right + another, "correct"},
             {wrong + another, "wrong_value"},
             {claim + another, "solution_exists"},
             {right + another + another + asks + "Use", "correct"},
             {right + asks + "Use 1 and 1." + answers + claim, "correct"},
             {right + asks + "Use 3 and 8, as in " + other, "correct"},
             {right + asks + "Now make 10." + answers + wrong, "correct"},
             {"User: Use 4 and 6. Assistant: " + right + another, "correct"},
             {another + restated + right + another, "correct"},
             // These headings are the model's own.
             {restated + right, "correct"},
             {answers + right, "correct"},
             {wrong + restated + right, "correct"},
             {wrong + asks + "10 is 14 short." + answers + right, "correct"},
             {right + restated + wrong, "wrong_value"},
             {right + restated + other, "wrong_cards"},
             {right + asks + "Is there another way?" + answers + other, "wrong_cards"},
             {"Sure." + another, "wrong_cards"}}) {
      INFO(text);
      const std::string row = nlohmann::json{{"nums", {4, 6}}, {"response", text}}.dump();
      CHECK(verdicts(row) == Strings{verdict});
      CHECK(verdicts(row, "--answer-tag answer") == Strings{verdict});
    }
  }
  CHECK(cli("check 4 6 --answer 'The answer is 4*6.\n\n### Question:\nUse 3 and 8.\n\n### Answer:\n3*8'").status == 0);
  CHECK(cli("check 4 6 --answer '### Problem:\nMake 24 from 4 and 6.\n### Answer:\n4*6'").status == 0);
}

TEST_CASE("the tally says when no response has the tag") {
  const auto said = [](const std::string& responses, const std::string& options = "") {
    return cli("check --input - -t 24 --answer-tag answer " + options,
               R"({"nums": [4, 6], "responses": )" + responses + '}')
        .err;
  };
  CHECK(has(said(R"(["4*6", null])"), "no response has a closed <answer> tag, so none is read. --answer-tag"));
  CHECK(has(said(R"(["4*6", "<answer>4*6"])"), "Some leave it open, as a stop string does: --open-tag"));
  CHECK(said(R"(["<answer>4*6"])", "--open-tag") == "1 row: 1 correct\n");
  CHECK(said(R"(["<answer>4*6", "<answer>4*6</answer>"])") == "2 rows: 1 unreadable, 1 correct\n");
}

TEST_CASE("a prompt states the puzzle and the rules in force") {
  const auto prompt = [](const std::string& options) {
    return cli("generate --count 1 --format json " + options).rows().at(0)["prompt"].get<std::string>();
  };
  CHECK(prompt("--prompt '{cards} to {target} in \\boxed{}, {nums}'") == "1, 4, 4, 4 to 24 in \\boxed{}, {nums}");
  CHECK(has(prompt("--prompt default"), "exactly once"));
  CHECK(!has(prompt("--prompt default"), "no solution"));
  CHECK(has(prompt("--prompt default --unsolvable 0.1"), "no solution"));
  const std::string rules = prompt("--prompt '{cards}{rules}' --game countdown --require 25 --min-cards 3 --ops '+*'");
  for (const char* part : {"at most once", "at least 3", "must use 25", "are + *,", "1 or more"})
    CHECK(has(rules, part));
  CHECK(has(cli("generate --prompt 'Use {nums}'").err, "{cards}"));
  for (const std::string format : {"text", "json", "csv"}) {
    const Run made = cli("generate --prompt default --trace --unsolvable 0.2 --format " + format);
    CHECK((has(made.out, "Back to") && verdicts(made.out) == Strings(10, "correct")));
  }
  // Echoed with no marker at all, it still holds no answer.
  const nlohmann::json echo{{"nums", {1, 1, 1, 1}}, {"response", prompt("--prompt default --unsolvable 0.1")}};
  CHECK(verdicts(echo.dump(), "--answer-tag answer") == Strings{"unreadable"});
}

TEST_CASE("a puzzle is found inside other fields") {
  CHECK(verdicts(R"({"doc": {"nums": [4, 6], "target": 10}, "target": "4 + 6", "response": "4+6"})") ==
        Strings{"correct"});
  CHECK(verdicts(R"({"input": "Make 10", "extra": "{\"numbers\": [4, 6], \"target\": 10}", "output": "4+6"})") ==
        Strings{"correct"});
  CHECK(verdicts(R"({"a": {"nums": [4, 6]}, "b": {"nums": [3, 8]}, "response": "4*6"})") == Strings{"line 1"});
  CHECK(verdicts(R"({"nums": [4, 6], "target": 24, "truth": {"target": 10}, "response": "4*6"})") == Strings{"line 1"});
  CHECK(verdicts(R"({"nums": [6.0,4.0], "target": 24, "output": "24"})") == Strings{"wrong_cards"});
}

TEST_CASE("whatever is assumed is said") {
  const auto said = [](const std::string& file, const std::string& options = "") {
    return cli("check --input - " + options, file).err;
  };
  const std::string total = R"({"id": 1, "nums": [4, 6], "meta": {"total": 10}, "response": "4+6"})"
                            "\n";
  CHECK(said(total + total) ==
        "twentyfour: line 1 has no target, so 24 is assumed. --target-column chooses one of the unused fields: \"id\", "
        "\"meta.total\"\n"
        "2 rows: 2 wrong_value; 2 with the target assumed\n");
  CHECK(said(total, "--target-column meta.total") == "1 row: 1 correct\n");
  CHECK(said(total, "--target 10") == "1 row: 1 correct\n");
  CHECK(has(said("cards,target,answer\n4 6,24,4*6\n4 6,,4*6\n"), "line 3 has no target"));
  CHECK(said(R"({"cards": [4, 6], "target": 24, "simplest": "4*6", "pred": "4+6"})") ==
        "twentyfour: line 1 has no response, so the answer key in \"simplest\" is graded. --answer-column chooses one "
        "of the unused fields: \"pred\"\n"
        "1 row: 1 correct; 1 graded by the answer key\n");
  CHECK(has(said(R"({"cards": [4, 6], "target": 24, "answer": "4*6", "generation": "4+6"})"), "\"generation\""));
  for (const std::string key : {"gt_answer", "ideal_response", "solver_output"})
    CHECK(has(said(R"({"nums": [4, 6], "target": 24, ")" + key + R"(": "4*6", "gen": "4 \\div 6"})"), "\"gen\""));
  CHECK(said(R"({"id": "a", "cards": [4, 6], "target": 24, "answer": "4*6"})") == "1 row: 1 correct\n");
}

TEST_CASE("a second field with a different hand is refused") {
  const std::string two = R"({"cards": 4, "numbers": [3, 3, 8, 8], "target": 24})";
  CHECK(
      has(cli("--input -", two).out, "could be the hand, and they differ: rename one, or choose with --cards-column"));
  CHECK(cli("--input - --cards-column numbers", two).status == 0);
  CHECK(cli("--input -", "cards,Hand,target\n1 2 3 4,4 6,24\n").status == 2);
  CHECK(cli("--input -", "cards,Hand,puzzle,target\n1 2 12,Q 2 A,7,24\n").status == 0);
}
