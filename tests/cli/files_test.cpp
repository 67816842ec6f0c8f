#include "support.hpp"

namespace {

/// Each row's verdict, or the line of its error.
Strings verdicts(const std::string& file, const std::string& options = "") {
  Strings found;
  for (const auto& row : cli("check --input - --format json " + options, file).rows()) {
    found.push_back(row.contains("error") ? "line " + row["line"].dump() : row["verdict"].get<std::string>());
  }
  return found;
}

std::string utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes += {c, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("files as they are really saved give the clean file's result") {
  const Strings files{
      "cards,target,answer\n3 8,24,3*8\n2 5,10,2+5\n",
      "\xEF\xBB\xBF"
      "Cards;Target;Answer\r\n3 8;24;3*8\r\n;;\r\n\r\n\"2,5\";10,0;2+5\r\n",
      "Puzzles\n2026-01-05\n\nsep=;\n CARDS ; TARGET ; ANSWER \r3 8; 24 ;3*8\r2 5;10;2+5",
      utf16("nums\toutput\tcompletion\n[3, 8]\t24\t3*8\n[2, 5]\t10.0\t2+5\n"),
      "hand,Card 1,Card 2,Card 3,goal,response\n1,3,8,,24,\"Let me see.\nAnswer: 3*8\"\n2,2,5,,10,2+5,,\n",
      "cards,,target,answer\n3,8,24,3*8\ncards,,target,answer\n2,5,10,=2+5\n",
      R"({"Numbers": [3, 8], "expression": "3*8"})"
      "\n\n"
      R"({"input": "2,5", "output": "10", "answer": "2+5"})",
      "# homework\n3 8: 3*8\n2, 5 -> 10: 2+5  # a slip\n",
      "1. 3 8: 3*8\n2) 2 5 -> 10: 2+5\n",
      "1: 3 8: 3*8\n2: 2 5 -> 10: 2+5\n",
      "Number,Number 1,Number 2,Target number,Solution,Pupil answer\n1,3,8,24,3+8,3*8\n2,2,5,10,2*5,2+5\n",
      "Game,Hand,A,B,C,Targets,Correct answer,Answer\n1,3 8,1,2,3,24,3+8,3*8\n2,2 5,1,2,3,10,2*5,2+5\n",
      "Week 3\n\n3 8: 3*8\n2 5 = 10: 2+5\n"};
  for (const std::string& file : files) {
    INFO(file);
    CHECK(verdicts(file) == Strings{"correct", "wrong_value"});
  }
  CHECK(verdicts("n1;n2;target;answer\n0,5;48;2.4E+01;0.5*48\n1;1250;1.250;1*1250\n") == Strings{"correct", "line 3"});
  CHECK(verdicts("p,q,r,s\n3,8,24,3*8\n", "--cards-column p,q --target-column R --answer-column s") ==
        Strings{"correct"});
  CHECK(verdicts("cards,answer\n3 8,3\xD7"
                 "8\n",
                 "--encoding windows-1252") == Strings{"correct"});
}

TEST_CASE("a bad row loses no other") {
  const Strings expected{"correct", "line 3", "correct"};
  for (const std::string& bad : Strings{"3 x,3*8", "\"3 8,3*8", "3,8,3*8",
                                        "3 8,3\xD7"
                                        "8",
                                        std::string(5 << 20, '1')}) {
    CHECK(verdicts("cards,answer\n3 8,3*8\n" + bad + "\n\"4 6\",4*6\n") == expected);
  }
  const std::string good = R"({"cards": [3, 8], "answer": "3*8"})"
                           "\n";
  for (const std::string& bad : Strings{"{", "[1]", "{}", R"({"cards": [3, 8]})", std::string(100000, '['),
                                        R"({"cards": [3, 8], "answer": "3*8", "game": "countdwn"})",
                                        R"({"cards": [3, 8], "answer": "3*8", "Pupil answer": ""})",
                                        R"({"cards": [3, 8], "answer": "3*8", "response": "3+8"})"}) {
    CHECK(verdicts("\n" + good + bad + "\n" + good) == expected);
  }
  const Run run = cli("check --input -", "3 8: 3*8\nthree\n");
  CHECK((run.status == 2 && run.err == "2 rows: 1 correct, 1 error\n"));
}

TEST_CASE("a file that could be misread is refused with the cause") {
  CHECK(has(cli("--input -", "id,w,x,y,z\n1,3,3,8,8\n").err, "--cards-column"));
  CHECK(has(cli("--input -", "3 3 8 8;24\n").out, "no header"));
  CHECK(has(cli("--input -", "[\n{\"cards\": [3, 8]}\n]").err, "one object a line"));
}

TEST_CASE("the answer key is not graded in place of the answer") {
  CHECK(verdicts(R"({"nums": [3, 8], "solution": "3*8", "output": "3+8"})") == Strings{"wrong_value"});
  CHECK(verdicts(R"({"nums": [3, 8], "simplest": "3*8", "model_output": null})") == Strings{"unreadable"});
  CHECK(verdicts(R"({"nums": [3, 8], "response": "3+8", "extracted_answer": "3*8"})") == Strings{"wrong_value"});
  CHECK(verdicts("cards,answer,answer\n3 8,3*8,3+8\n") == Strings{"line 2"});
  CHECK(verdicts("cards,solution,difficulty\n1 1,,hard\n") == Strings{"unreadable"});
  CHECK(verdicts(R"({"cards": [1, 1], "count": 0, "complete": false, "simplest": null})") == Strings{"unreadable"});
  CHECK(verdicts(cli("1 1 --format json").out) == Strings{"correct"});
}

TEST_CASE("a field that an option passes over is kept") {
  const auto row = cli("check --input - --answer-column response --target-column goal",
                       R"({"nums": [3, 8], "target": 1, "goal": 11, "answer": "key", "response": "3+8"})")
                       .rows()
                       .at(0);
  CHECK((row["input_answer"] == "key" && row["input_target"] == 1 && row["verdict"] == "correct"));
}

TEST_CASE("rows keep their order and their other fields", "[threads]") {
  std::string file = "id,cards\n";
  for (int id = 0; id < 1000; ++id) file += std::to_string(id) + (id % 200 == 0 ? ",1 2 3 4 5\n" : ",3 8\n");
  const auto rows = cli("--input - --format json --threads 4", file).rows();
  REQUIRE(rows.size() == 1000);
  for (std::size_t id = 0; id < rows.size(); ++id) REQUIRE(rows[id]["id"] == std::to_string(id));

  const auto row = cli("--input -", R"({"cards": "3 8", "count": "mine", "meta": {"a": [1, {"b": null}], "c": "é\n"}})")
                       .rows()
                       .at(0);
  CHECK((row["count"] == 1 && row["input_count"] == "mine"));
  CHECK(row["meta"] == nlohmann::json::parse(R"({"a": [1, {"b": null}], "c": "é\n"})"));
  CHECK(has(cli("rate --input - --format csv", "{\"cards\": [3, 8]}\n{\"cards\": [4, 6], \"late\": 1}").out,
            R"("{""late"":1}")"));
}

TEST_CASE("a result is written before the next row arrives") {
  const Run run = shell(
      "mkfifo reply; (echo 3 8; read -r line <reply; echo \"$line\" >&2) | timeout 20 twentyfour --input - >reply");
  CHECK(run.err.starts_with("3 8 -> 24: 3 * 8"));
}

TEST_CASE("CSV stays text in a spreadsheet") {
  const std::string out = cli("check --input -", "=name,day,cards,answer\n@cmd,2026-01-05,-1 2,=1+2\n").out;
  CHECK(out.starts_with("'=name,day,"));
  CHECK(has(out, "\n'@cmd,2026-01-05,'-1 2,24,'=1+2,"));
  CHECK(has(cli("3 4 --target 3/4 --format csv").out, ",'3 / 4\n"));
}
