// Hands and files that have an easy reading which is wrong. Each gets the right one, or a message that names the cause.
#include "support.hpp"

namespace {

/// The first row of a file's output.
nlohmann::json first_row(const std::string& arguments, const std::string& file) {
  return cli(arguments + " --input - --format json", file).rows().at(0);
}

std::string error_in(const std::string& file, const std::string& arguments = "solve") {
  return first_row(arguments, file).value("error", "");
}

}  // namespace

TEST_CASE("a decimal that a program has rounded is refused, however it was saved") {
  // As Python, Excel, pandas and a narrow cell write 10/3.
  for (const std::string third : {"3.3333333333333335", "3.33333333333333", "3.3333333333", "3.333333333"}) {
    const std::string with_comma = "3," + third.substr(2);
    for (const std::string& file : Strings{
             R"({"cards": [2, 5, 3], "target": )" + third + '}', R"({"cards": [2, 5, 3], "target": ")" + third + "\"}",
             R"({"cards": [)" + third + ", 3]}", R"({"cards": [")" + third + "\", 3]}",
             R"({"cards": "3 )" + third + "\"}", "cards,target\n2 5 3," + third, "cards;target\n2 5 3;" + with_comma,
             "n1;n2\n3;" + with_comma, "cards\n\"[np.float64(" + third + "), 3]\"", "2 5 3 -> " + third}) {
      INFO(file);
      CHECK(has(error_in(file), "not exact"));
    }
  }
  CHECK(has(error_in("cards,target\n3 8,1.1805916207174113e+21"), "not exact"));
  for (const auto& [saved, exact] :
       std::initializer_list<std::pair<std::string, nlohmann::json>>{{"0.125", "1/8"},
                                                                     {"0.0009765625", "1/1024"},
                                                                     {"3.14159265", "62831853/20000000"},
                                                                     {"12345678.5", "24691357/2"},
                                                                     {"2.5000000000000000000", "5/2"},
                                                                     {"123456789012345.0", 123456789012345},
                                                                     {"1.23456789e10", 12345678900}})
    CHECK(first_row("solve", "cards,target\n3 8," + saved)["target"] == exact);
  CHECK(first_row("solve", "cards\n\"123456789,987654321\"")["cards"] == nlohmann::json{123456789, 987654321});
  // What a person types is meant as it stands.
  CHECK(cli("4 6 -t 24.0000000000000001").out.starts_with("No solution"));
}

TEST_CASE("only the last places of a hand may be empty") {
  CHECK(has(error_in("card1,card2,card3,card4\n3,,8,1\n"), "\"card2\" is empty"));
  CHECK(has(error_in(R"({"n1": null, "n2": 3, "n3": 8})"), "\"n1\" is empty"));
  CHECK(has(error_in("p,q,r\n3, ,8\n", "solve --cards-column p,q,r"), "\"q\" is empty"));
  for (const char* file : {"3,,8,1", ",3,8,1", "3; ;8", "cards\n\"[3, , 8]\""})
    CHECK(has(error_in(file), "empty place"));
  for (const char* file : {"a,b,c,d\n3,8,,\n", R"({"n1": 3, "n2": 8, "n3": NaN})", "3,8,,", "(3, 8,)"})
    CHECK(first_row("solve", file)["cards"] == nlohmann::json{3, 8});
}

TEST_CASE("numbered columns give the cards in the order of their numbers") {
  CHECK(first_row("solve", "card10,card2,card1,target\n,8,3,24\n")["cards"] == nlohmann::json{3, 8});
}

TEST_CASE("what a spreadsheet makes of a cell is never another hand") {
  const std::string grouped = "1\u202F250";
  CHECK(has(error_in("n1;n2\n" + grouped + ";2\n"), "several cards"));
  CHECK(has(error_in(grouped + ";2\n"), "no header"));
  CHECK(has(error_in("1.250;2\n"), "a point may group thousands"));
  for (const char* file : {"3,#N/A,8", "#N/A,3,8", "3\t8\t#N/A", "cards\n#N/A"}) CHECK(has(error_in(file), "#N/A"));
  CHECK(first_row("solve", "#Next\n1.5;16 #N/B")["cards"] == nlohmann::json{"3/2", 16});
}

TEST_CASE("a list of steps is one working") {
  const std::string puzzle = R"({"nums": [2, 5, 7], "target": 17, )";
  const std::string right = R"(["2*5=10", "10+7=17"])";
  const std::string wrong = R"(["2+5=7", "7+7=14"])";
  for (const std::string name : {"solution", "steps"}) {
    CHECK(verdicts(puzzle + '"' + name + "\": " + right + '}') == Strings{"correct"});
    CHECK(verdicts(puzzle + '"' + name + "\": [" + right + ',' + wrong + "]}") == Strings{"correct", "wrong_value"});
    CHECK(verdicts("nums,target," + name + "\n2 5 7,17,\"[\"\"2*5=10\"\", \"\"10+7=17\"\"]\"") == Strings{"correct"});
  }
  const std::string samples = puzzle + R"("outputs": [{"steps": )" + right + R"(}, {"steps": )" + wrong + "}]}";
  CHECK(verdicts(samples) == Strings{"correct", "wrong_value"});
  CHECK(verdicts(samples, "--answer-column outputs.steps") == Strings{"correct", "wrong_value"});
  CHECK(verdicts(puzzle + R"("tries": [{"solution": "2*5+7"}, {"solution": "2+5+7"}]})",
                 "--answer-column tries.solution") == Strings{"correct", "wrong_value"});
  CHECK(verdicts(puzzle + R"("responses": )" + right + '}').size() == 2);
  CHECK(has(error_in(puzzle + R"("steps": 300})", "check"), "no field holds the answer"));
  CHECK(verdicts(cli("generate --count 9 --explain --format json").out, "--answer-column steps") ==
        Strings(9, "correct"));
}

TEST_CASE("a sample that is an object keeps its own fields") {
  const std::string row = R"({"id": 7, "nums": [4, 6], "target": 24, "outputs": [)"
                          R"({"text": "4*6", "id": "a", "score": 0.5, "answer": "24"}, {"text": "4+6", "id": "b"}]})";
  for (const std::string option : {"", "--answer-column outputs.text"}) {
    const auto rows = cli("check --input - " + option, row).rows();
    CHECK(
        holds(rows, R"([{"sample": 0, "id": 7, "sample_id": "a", "score": 0.5, "sample_answer": "24", "answer": "4*6"},
                          {"sample": 1, "id": 7, "sample_id": "b", "verdict": "wrong_value"}])"_json));
    CHECK(!rows.at(1).contains("score"));
    CHECK(has(cli("check --input - --format csv " + option, row).out, ",sample_id,score,sample_answer,"));
  }
}

TEST_CASE("the last number of a hand may be its target") {
  const auto puzzle = R"({"cards": [2, 5, 7], "target": 17})"_json;
  for (const char* typed : {"2 5 7 17", "2,5,7,17", "'[2, 5, 7, 17]'", "'[2, 5, 7], 17'", "2-5-7-17"})
    CHECK(holds(cli(std::string(typed) + " --target-last --format json").rows().at(0), puzzle));
  for (const char* file : {"2,5,7,17", "a,b,c,d,e\n2,5,7,17,\n", R"({"nums": [2, 5, 7, 17]})", "[[2, 5, 7, 17]]",
                           R"({"nums": [2, 5, 7, 17], "target": 17.0})", R"({"input": "2 5 7 17", "target": "2*5+7"})"})
    CHECK(holds(first_row("solve --target-last --game krypto", file), puzzle));
  CHECK(first_row("solve --target-last --faces 10", "4 6 K")["target"] == 10);
  CHECK(first_row("targets --target-last", "2 5 7 17")["cards"] == puzzle["cards"]);
  CHECK(has(error_in("2 5 7 -> 17", "solve --target-last"), "the hand ends in 7"));
  CHECK(has(error_in("17", "solve --target-last"), "no cards"));
  CHECK(has(cli("2 5 7 1,024 --target-last").err, "ambiguous"));
  CHECK(cli("2 5 7 17 --target-last --target 17").status == 2);
  CHECK(cli("generate --size 2 --cards 3..8 --count 1 --exclude - --target-last", "4,6,24").out.starts_with("3 8 "));
  CHECK(cli("generate --size 2 --cards 3..8 --count 1 --exclude - --target-last", "3,8,24").out.starts_with("4 6 "));
}

TEST_CASE("a game with no usual target asks for one") {
  for (const std::string game : {"countdown", "krypto"}) {
    for (const std::string command : {"solve", "hint", "rate", "check --answer 3*8"}) {
      const Run run = cli(command + " 3 8 --game " + game);
      CHECK((run.status == 2 && has(run.err, game + " has no usual target") && has(run.err, "--target")));
    }
    CHECK(cli("targets 3 8 100 --game " + game).status != 2);
    const std::string file = "cards,target,game,answer\n3 8,," + game + ",3*8\n3 8,11," + game + ",3+8\n3 8,,,3*8\n";
    CHECK(verdicts(file) == Strings{"line 2", "correct", "correct"});
    CHECK(verdicts(file, "--target 24") == Strings(3, "correct"));
  }
}

TEST_CASE("square brackets make a typed hand no less doubtful") {
  for (const char* typed : {"'1,024, 1,000'", "'[1,024, 1,000]'", "--explain '[1,5 2 3]'"})
    CHECK(has(cli(typed).err, "is ambiguous"));
  CHECK(has(cli("'[3, 3, 8, 8]' 24").err, "--target"));
  CHECK(cli("check '[3, 8]' --answer '[3*8]' --format json").rows().at(0)["answer"] == "[3*8]");
}

TEST_CASE("no number in a field that is not used loses a row") {
  for (const std::string& number :
       Strings{"1e400", "-1.5E+9999999999", "1e-9999999999", std::string(400, '7'), std::string(400, '7') + ".5"}) {
    const std::string members = R"({"loss":)" + number + R"(,"note":"\\\"1e400","all":[)" + number + "],";
    CHECK(cli("--input -", members + R"("cards":[3,8],"target":2.4e1})")
              .out.starts_with(members + R"("cards":[3,8],"target":24,)"));
  }
  CHECK(has(cli("--input -", R"({"cards": [3, 8], "target": 1e400})").out, "more than 100 digits"));
}

TEST_CASE("half of a surrogate pair is a question mark") {
  for (const auto& [saved, read] :
       std::initializer_list<std::pair<std::string, std::string>>{{R"(\ud83d)", "?"},
                                                                  {R"(\uDE00)", "?"},
                                                                  {R"(\ud83d\ud83d\ude00\ude00)", "?😀?"},
                                                                  {R"(\ud83d\u0021)", "?!"},
                                                                  {R"(\\ud83d)", R"(\ud83d)"}}) {
    const auto row = first_row("check", R"({"cards": [3, 8], "response": "<answer>3*8</answer>)" + saved + "\"}");
    CHECK((row["verdict"] == "correct" && row["answer"] == "<answer>3*8</answer>" + read));
  }
  CHECK(has(error_in(R"({"cards": [3, 8], "note": "\ud83)"), "not valid JSON"));
}
