// A generated set is graded with no option repeated.
#include "support.hpp"

namespace {

std::string row_with(const std::string& fields, const std::string& response = "4 * 6") {
  return '{' + fields + R"(, "target": 24, "response": ")" + response + "\"}\n";
}

}  // namespace

TEST_CASE("a generated row names the rules in which it differs from its game") {
  const auto rules = [](const std::string& options) {
    return cli("generate --count 1 --json " + options).rows().at(0).value("rules", "none");
  };
  CHECK(rules("") == "none");
  CHECK(rules("--game countdown --any-cards --steps positive --ops '/*-+' --whole-steps") == "none");
  CHECK(rules("--game countdown --steps any --require 100,3") == "steps=any require=100,3");
  CHECK(rules("--ops '+ - sqrt ! !!' --size 2 --unary-minus --faces 10") == "ops=+-r!d unary-minus faces=10");
  CHECK(rules("--join --in-order --decimals --repeating") == "join in-order decimals repeating");
  CHECK(rules("--max-parens 2 --any-cards --min-cards 2 --max-cards 3") ==
        "any-cards max-parens=2 min-cards=2 max-cards=3");
  CHECK(cli("generate --count 0 --format csv --join --prompt default --trace").out ==
        "cards,target,difficulty,grade,simplest,game,rules,prompt,trace,demonstration\n");
}

TEST_CASE("every command obeys a row's rules as it would the options") {
  for (const std::string options : {"--ops +-", "--any-cards --require 3", "--game countdown --require 100,3 --size 4",
                                    "--ops '+-*!' --size 3", "--join --in-order", "--steps whole --max-parens 0"}) {
    for (const std::string format : {"json", "csv"}) {
      const std::string file = cli("generate --count 6 --unsolvable 0.3 --format " + format + ' ' + options).out;
      const std::string repeated = options.substr(0, options.find(" --size"));
      INFO(file);
      CHECK(verdicts(file) == Strings(6, "correct"));
      for (const std::string command : {"solve", "check", "hint --moves", "rate", "targets --targets 20..24"})
        CHECK(cli(command + " --input -", file).out == cli(command + " --input - " + repeated, file).out);
    }
  }
}

TEST_CASE("rules count only beside our own game and cards, and an option wins") {
  const std::string ours = R"("cards": [4, 6], "game": "classic", "rules": )";
  CHECK(verdicts(row_with(ours + R"("ops=+-")")) == Strings{"illegal_operation"});
  CHECK(verdicts(row_with(ours + R"("ops=+-")"), "--game classic") == Strings{"illegal_operation"});
  CHECK(verdicts(row_with(ours + R"("ops=+-")"), "--ops '+-*/'") == Strings{"correct"});
  CHECK(verdicts(row_with(ours + R"("any-cards max-cards=1")"), "--max-cards 2") == Strings{"correct"});
  CHECK(verdicts(row_with(ours + R"(" join\u00a0ops=+- ")")) == Strings{"illegal_operation"});
  CHECK(verdicts(row_with(R"("info": {)" + ours + R"("ops=+-"})")) == Strings{"illegal_operation"});
  for (const std::string& others :
       {ours + R"("Use each card once")", ours + R"("Steps must be whole")", ours + R"("Decimals are not allowed")",
        ours + "null", ours + R"({"ops": "+"})", std::string(R"("nums": [4, 6], "game": "classic", "rules": "ops=+-")"),
        std::string(R"("cards": [4, 6], "game": "g7", "rules": "ops=+-")"),
        std::string(R"("cards": [4, 6], "rules": "ops=+-")")})
    CHECK(verdicts(row_with(others)) == Strings{"correct"});
  const std::string file =
      row_with(ours + R"("ops=+* any-card")") + row_with(ours + R"("ops=?")") + row_with(ours + R"("")");
  CHECK(verdicts(file) == Strings{"line 1", "line 2", "correct"});
  CHECK(has(cli("check --input -", file).out, "any-card"));
}

TEST_CASE("a later row keeps its rules from JSON Lines to CSV") {
  const std::string ours = R"("cards": [4, 6], "game": "classic")";
  const std::string table =
      cli("check --input - --format csv", row_with(ours) + row_with(ours + R"(, "rules": "ops=+-")")).out;
  CHECK(verdicts(table, "--answer-column response") == Strings{"correct", "illegal_operation"});
}

TEST_CASE("a trace stays true, and its answer legal, under limits on cards and parentheses") {
  const std::string few = cli("generate --count 30 --any-cards --max-cards 3 --trace").out;
  CHECK((has(few, "cannot make 24 from this position.") && !has(few, "cannot make 24.")));
  const std::string full = cli("generate --parens full --max-parens 1 --trace --prompt default --json").out;
  CHECK(verdicts(full, "--answer-column demonstration --answer-tag answer") == Strings(10, "correct"));
}

TEST_CASE("a later row's bound does not give it two keys of one name") {
  const std::string file = cli("generate --count 1 --json").out + cli("generate --count 1 --json --ops '+*!'").out;
  const auto rows = cli("check --input -", file).rows();
  CHECK((!rows.at(0).contains("bound") && rows.at(1).contains("bound") && rows.at(1).contains("input_bound")));
}

TEST_CASE("a demonstration ends in the tag that its prompt asks for") {
  struct Case {
    std::string prompt;
    std::string tag;
    std::string start;
  };
  for (const auto& [prompt, tag, start] :
       {Case{"default", "answer", ""},
        {"{cards}", "answer", ""},
        {"{cards} in \\boxed{}", "boxed", ""},
        {"Make <goal>{target}</goal> from <numbers>{cards}</numbers>.", "answer", ""},
        {"In <final-answer></final-answer>, after <WORK></WORK>: <in>{cards}</in>", "final-answer", "<WORK>\n"},
        {"<s>[INST] <<SYS>> <</SYS>> {cards} in <solution> tags </s>", "solution", ""},
        {"{cards}: <think></think> <final_answer></final_answer>", "final_answer", "<think>\n"},
        {"User: {cards} in <think> </think> and <answer> </answer>. Assistant: <think>", "answer", ""}}) {
    for (const std::string more : {"--format json", "--format csv --notation latex --any-cards"}) {
      const std::string file = cli("generate --unsolvable 0.2 --trace --prompt '" + prompt + "' " + more).out;
      INFO(file);
      CHECK(verdicts(file, "--answer-column demonstration --answer-tag " + tag) == Strings(10, "correct"));
      if (more != "--format json") continue;
      for (const auto& row : Run{0, file, ""}.rows()) {
        const auto text = row["demonstration"].get<std::string>();
        CHECK(text.starts_with(start + row["trace"][0].get<std::string>() + '\n'));
        CHECK(text.ends_with(tag == "boxed" ? "}" : "</" + tag + '>'));
        CHECK(has(text, "</think>") == has(prompt, "</think>"));
      }
    }
  }
  CHECK(!has(cli("generate --json --trace").out, "demonstration"));
}
