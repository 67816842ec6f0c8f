#include "support.hpp"

namespace {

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
      "Week 3\n\n3 8: 3*8\n2 5 = 10: 2+5\n",
      ",0,1,target,answer\n0,3,8,24,3*8\n1,2.0,5.0,10,2+5\n",
      "nums,target,response\n\"array([3, 8], dtype=int32)\",np.int64(24),3*8\n[2 5],10,2+5\n",
      "meta.numbers,meta.target,response\n3 8,24,3*8\n2 5,10,2+5\n",
      R"([{"nums": [3, 8], "target": NaN, "response": "3*8 \" ok]}"}, {"nums": [2, 5], "target": 10, "response": "2+5"}])",
      "{\n \"nums\": [3, 8],\n \"response\": \"3*8\"\n}\n{\n \"nums\": [2, 5], \"goal\": 10,\n \"response\": "
      "\"2+5\"\n}\n"};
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
                                        std::string(65 << 20, '1')}) {
    CHECK(verdicts("cards,answer\n3 8,3*8\n" + bad + "\n\"4 6\",4*6\n") == expected);
  }
  const std::string good = R"({"cards": [3, 8], "answer": "3*8"})"
                           "\n";
  for (const std::string& bad : Strings{"{", "[1]", "{}", R"({"cards": [3, 8]})", std::string(100000, '['),
                                        R"({"cards": [3, 8], "answer": "3*8", "game": "countdwn"})",
                                        R"({"cards": [3, 8], "answer": "3*8", "Pupil answer": ""})",
                                        R"({"cards": [3, 8], "completion": "3*8", "response": "3+8"})"}) {
    CHECK(verdicts("\n" + good + bad + "\n" + good) == expected);
  }
  CHECK(verdicts("[\n" + good + ",{\"cards\": [3, 8], \"answer\": \"3*8\n," + good + "]") == expected);
  const Run run = cli("check --input - -t 24", "3 8: 3*8\nthree\n");
  CHECK((run.status == 2 && run.err == "2 rows: 1 correct, 1 error\n"));
}

TEST_CASE("a file that could be misread is refused with the cause") {
  CHECK(has(cli("--input -", "id,w,x,y,z\n1,3,3,8,8\n").err, "--cards-column"));
  CHECK(has(cli("--input -", "3 3 8 8;24\n").out, "no header"));
  for (const auto& [file, cause] :
       std::initializer_list<std::pair<std::string, const char*>>{{"(3, 3, 8, 8) 24", "->"},
                                                                  {"24 [3 3 8 8]", "->"},
                                                                  {"3 3 8 8: 24", "->"},
                                                                  {"24: 3 3 8 8", "->"},
                                                                  {"   0  1  2  3\n0  3  3  8  8\n", "pandas"},
                                                                  {"cards\n2012-03-04 00:00:00", "date"},
                                                                  {"cards\n03/04/12", "date"},
                                                                  {"cards,target\n3 4,4-Mar", "date"},
                                                                  {"cards\ttarget\n3 8\t1.500", "1.500"},
                                                                  {"n1,n2\n1.125,8\n\"0,5\",48", "1.125"},
                                                                  {"cards,target,goal\n3 8,24,11", "goal"},
                                                                  {"cards,cards\n3 8,4 6", "3 8"},
                                                                  {"cards\n\"1 1/2, 16\"", "one card or two"},
                                                                  {R"({"cards": ["3 8", "4 6"]})", "3 8"},
                                                                  {R"({"cards": [3, null, 8]})", "null"},
                                                                  {R"({"cards": [3, NaN]})", "NaN"},
                                                                  {"[\n{\"cards\": [3, 8]},\n", "cut short"},
                                                                  {"PK\x03\x04", "workbook"}}) {
    const Run run = cli("--input -", file);
    INFO(file << '\n' << run.out << run.err);
    CHECK((run.status == 2 && has(run.out + run.err, cause)));
  }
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

TEST_CASE("what is passed through comes out as it went in") {
  const std::string members = R"("a":NaN,"b":[-Infinity,1.50,1E-7],"c":" x\r\n")";
  CHECK(cli("rate --input -", '{' + members + R"(,"cards":[3,8]})").out.starts_with('{' + members));
  const std::string cells = " two  ,\"a\r\nb\rc\nd\",-1.5e-3,+5,'=1,it's";
  CHECK(has(cli("rate --input -", "a,b,c,d,e,f,cards\r\n" + cells + ",3 8\r\n").out, cells));
  CHECK(has(cli("rate --input -", "a,b,cards\n\"\tx\",－1＋2,3 8\n").out, "\"'\tx\",'－1＋2,"));
  CHECK(cli("rate --input - --format json", "a\tcards\n5\" disk\t3 8\n6\" disk\t4 6\n").rows().at(1)["a"] ==
        "6\" disk");
}

TEST_CASE("a byte order mark may arrive in pieces") {
  CHECK(shell(R"((printf '\357'; sleep 0.1; printf '\273'; sleep 0.1; printf '\2773 8\n') | twentyfour --input -)")
            .out.starts_with("3 8 -> 24: 3 * 8"));
}

TEST_CASE("a table keeps its byte order mark") {
  const std::string mark = "\xEF\xBB\xBF";
  for (const std::string& file : {mark + "cards\n3 8\n", utf16("cards\n3 8\n")}) {
    CHECK(cli("rate --input -", file).out.starts_with(mark + "cards,"));
    CHECK(cli("rate --input - --format json", file).out.starts_with('{'));
  }
  CHECK(cli("rate --input -", "cards\n3 8\n").out.starts_with("cards,"));
}

TEST_CASE("rows inside one JSON document") {
  const std::string good = R"({"nums": [4, 6], "target": 24, "response": "4*6", "note": "\"]}"})";
  const std::string wrong = R"({"nums": [4, 6], "target": 24, "response": "4+6"})";
  const std::string both = '[' + good + ",\n" + wrong + ']';
  for (const std::string& file : Strings{"{\"results\": [\n" + both.substr(1) + '}',
                                         "{\n\"gpt-4.1\": {\"seeds\": [1, 2], \"rows\": " + both + "}}",
                                         R"({"config": {"numbers": [1, 99]}, "examples": [{"nums": [3, 8]}],)"
                                         "\n\"puzzles\": " +
                                             both + '}',
                                         "{\"rows\": [" + good + "]}\n{\"rows\": [" + wrong + "]}\n"}) {
    INFO(file);
    CHECK(verdicts(file) == Strings{"correct", "wrong_value"});
  }
  const std::string broken = "{\n\"rows\": [\n" + good + ",\n{\"nums\": \"\\x\"},\n" + wrong + ",\n";
  CHECK(verdicts(broken + good.substr(0, 20)) == Strings{"correct", "line 4", "wrong_value", "line 6"});
  CHECK(verdicts(broken) == Strings{"correct", "line 4", "wrong_value", "line 6"});

  const std::string two =
      "{\"a\": {\"train\": [" + good + "]}, \"test\": [" + wrong + "], \"hands\": [[3, 8], \"1 1\"]}";
  CHECK(has(cli("check --input -", two).err, "--rows a.train"));
  CHECK(verdicts(two, "--rows a.train") == Strings{"correct"});
  CHECK(cli("--input - --rows hands", two).rows().at(1)["count"] == 0);
  CHECK(has(cli("check --input - --rows dev", two).err, R"(it has "a.train", "test")"));
  CHECK(has(cli("--input - --rows test", "3 8\n").err, "JSON document"));
  CHECK(cli("check --input - --rows test --format csv", two).out.starts_with("nums,response,cards,"));
  CHECK(cli("generate --size 2 --cards 4..6 --count 1 --exclude - --rows test", two).status == 2);
  // A row with a list of examples in it is still a row.
  CHECK(verdicts(wrong.substr(0, wrong.size() - 1) + ", \"shots\": [" + good + "]}") == Strings{"wrong_value"});
}

TEST_CASE("a mixed number is one card where an item holds one") {
  const nlohmann::json one_and_a_half{"3/2", 16};
  for (const char* file : {"n1,n2\n1 1/2,16", "cards\n1½ 16", R"({"cards": ["1 1/2", 16]})"})
    CHECK(cli("--input - --format json", file).rows().at(0)["cards"] == one_and_a_half);
  CHECK(cli("'1 1/2' 16 --format json").rows().at(0)["cards"] == one_and_a_half);
  CHECK(cli("--input - --format json", "1 1/2 16").rows().at(0)["cards"].size() == 3);
}

TEST_CASE("the recorded files") {
  for (const std::string& line : data_lines(GENERATE("data/files.jsonl", "data/runs.jsonl", "data/saved.jsonl"))) {
    const auto row = nlohmann::json::parse(line);
    std::string file = row.value("file", "");
    const std::string hex = row.value("file_hex", "");
    for (std::size_t at = 0; at < hex.size(); at += 2)
      file += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
    std::string arguments = row.contains("prints") ? "--input -" : "--input - --format json";
    for (const auto& word : row["args"]) arguments += ' ' + word.get<std::string>();
    const Run run = cli(arguments, file);
    INFO(line << '\n' << run.out << run.err);
    if (row.contains("prints")) {
      CHECK(has(run.out, row["prints"]));
    } else if (!row.contains("names") || !has(run.out + run.err, row["names"])) {
      CHECK(holds(run.rows(), row.at("rows")));
    } else {
      CHECK((row.contains("rows") || run.status == 2));
    }
  }
}

TEST_CASE("a result is written before the next row arrives") {
  const Run run = shell(
      "mkfifo reply; (echo 3 8; read -r line <reply; echo \"$line\" >&2) | timeout 20 twentyfour -t 24 --input - "
      ">reply");
  CHECK(run.err.starts_with("3 8 -> 24: 3 * 8"));
}

TEST_CASE("CSV stays text in a spreadsheet") {
  const std::string out = cli("check --input -", "=name,day,cards,answer\n@cmd,2026-01-05,-1 2,=1+2\n").out;
  CHECK(out.starts_with("'=name,day,"));
  CHECK(has(out, "\n'@cmd,2026-01-05,'-1 2,24,'=1+2,"));
  CHECK(has(cli("3 4 --target 3/4 --format csv").out, ",'3 / 4\n"));
}
