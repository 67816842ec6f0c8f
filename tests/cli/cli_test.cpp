#include "support.hpp"

TEST_CASE("a search that cannot fit says so") {
  const Run run = cli("1 2 3 4 5 6 7 8 --all --memory 2 --format json");
  CHECK((run.status == 3 && has(run.err, "does not fit") && has(run.out, R"("complete":false)")));
}

TEST_CASE("exit statuses") {
  CHECK(cli("3 3 8 8").status == 0);
  CHECK(cli("1 1 1 1").status == 1);
  CHECK(cli("check 3 8 --answer 3+8").status == 1);
  CHECK(cli("check --answer= 3 8").out.starts_with("unreadable"));
  CHECK(cli("generate --count 1363").status == 2);
  for (const char* arguments :
       {"3 8 --limit -1", "3 8 --game chess", "3 8 --ops '%'", "check 3 8", "generate --split test --test-share 0",
        "check 3 8 --answer 3*8 --answer-tag=", "--input missing.csv", "1 2 3 4 5 6 7 8 9 10 11"}) {
    const Run run = cli(arguments);
    CHECK((run.status == 2 && run.out.empty() && split(run.err, '\n').size() == 1));
  }
  for (const char* command : {"solve", "targets", "rate", "hint", "solve --first", "solve --closest"}) {
    const Run run = cli(std::string(command) + " 2 3 5 7 11 13 17 19 --timeout 0");
    CHECK((run.status == 3 && has(run.out + run.err, "gave up") && !has(run.out, "No solution")));
  }
}

TEST_CASE("generate names the cause of too few puzzles") {
  for (const auto& [arguments, cause] : {
           std::pair{"--difficulty 50..60", "no hand of the deck has a difficulty above 21"},
           {"--difficulty 9..", "only 0 such puzzles, since no hand has a score in that range (--difficulty)"},
           {"--cards 1..99 --size 5 --ops '*' --targets 101", "a prime factor that no card has"},
           {"--ops + --grade fiendish", "since no hand is fiendish with these choices (--grade)"},
           {"--count 99 --needs-fraction",
            "only 16 such puzzles, since not every hand needs a fraction (--needs-fraction)"},
           {"--count 999 --unsolvable 1", "458 unsolvable puzzles, since not every hand is unsolvable"},
           {"--cards 4..4 --size 2 --targets 8", "only 1 such puzzle, since the game has no more"},
       }) {
    const Run run = cli(std::string("generate ") + arguments);
    CAPTURE(arguments, run.err);
    CHECK((run.status == 2 && has(run.err, cause)));
  }
}

// The search reads the clock for this just before it does for its deadline, so a slow machine makes no difference.
TEST_CASE("generate says what holds it up, though standard error is no terminal") {
  const Run run = cli("generate --cards 1..1000 --ops + --threads 1 --timeout 6");
  CAPTURE(run.err);
  CHECK((run.status == 3 && run.out.empty() && split(run.err, '\n').size() == 2));
  CHECK(has(run.err, " s: hardly any hand can make the target under these rules (--targets). 99."));
}

TEST_CASE("Ctrl-C gives what was found") {
  const Run run = shell("timeout --preserve-status -s INT 1 twentyfour 1 2 3 4 5 6 7 8 9 10 -t 100 --limit 1");
  CAPTURE(run.status, run.out, run.err);
  CHECK((run.status == 3 && has(run.out, "cancelled")));
}

TEST_CASE("a second Ctrl-C ends a program that cannot write") {
  const Run run = shell(
      "mkfifo full; exec 3<>full; twentyfour 1 2 3 4 5 6 7 --all >full & "
      "head -c 1 <&3; kill -INT $!; sleep 0.3; kill -INT $!; wait $!");
  CHECK(run.status == 3);
}

TEST_CASE("a list that is cut short while it is written says so", "[slow]") {
  // The reader holds up the writing until the time is over.
  const Run run = shell(
      "(twentyfour 1 2 3 4 5 6 7 8 --format json --timeout 3; echo $? >&2) | (head -c 1; sleep 3.2; dd bs=64k count=2 "
      "status=none; sleep 0.2; cat)");
  const auto row = run.rows().at(0);
  CHECK((row["truncated"] == true && row["solutions"].size() < row["count"]));
  CHECK(run.err.ends_with("the list is not whole\n3\n"));
}

TEST_CASE("long work shows progress on a terminal, and nowhere else", "[slow]") {
  for (const std::string command : {"solve 1 2 3 4 5 6 7 8 9 10 -t 100", "targets 2 3 5 7 11 13 17 19 23 29",
                                    "rate 2 3 5 7 11 13 17 19 23 29 -t 1/99991",
                                    "hint 2 3 5 7 11 13 17 19 23 29 -t 1/99991", "generate --size 10 --count 99999"}) {
    INFO(command);
    CHECK(has(shell("script -qc 'twentyfour " + command + " --timeout 0.6' /dev/null").out, "%, 0 s"));
  }
  CHECK(!has(cli("2 3 5 7 11 13 17 19 23 29 --timeout 0.6").err, "%"));
}

TEST_CASE("a proof that there is no solution outlasts the search for the closest value", "[slow]") {
  const std::string command = "1 2 3 4 5 6 7 8 9 --target 1000003 --closest --memory 16";
  const Run run = cli(command);
  CHECK((run.status == 3 && run.out.starts_with("No solution") && has(run.out, "closest value gave up")));
  CHECK(cli(command + " --format json").rows().at(0)["solvable"] == false);
}

TEST_CASE("hands as they are typed into a shell") {
  for (const std::string& line : data_lines("data/hands.jsonl")) {
    INFO(line);
    const auto row = nlohmann::json::parse(line);
    std::string arguments = "--format json";
    for (const auto& word : row["typed"]) arguments += " '" + word.get<std::string>() + "'";
    const Run run = cli(arguments);
    if (row["cards"].is_null()) {
      CHECK((run.status == 2 && has(run.err, row["names"].get<std::string>())));
    } else {
      CHECK(run.rows().at(0)["cards"] == row["cards"]);
    }
  }
}

TEST_CASE("answers as they are really typed") {
  std::string file;
  for (const std::string& line : data_lines("data/answers.jsonl")) file += line + '\n';
  const auto rows = cli("check --input -", file).rows();
  REQUIRE(rows.size() == split(file, '\n').size());
  for (const auto& row : rows) {
    INFO(row.dump());
    CHECK(row.at("verdict") == row.at("input_verdict"));
  }
}

TEST_CASE("text lists 50 solutions, and JSON and CSV all") {
  const std::size_t count = tf::solve({1, 2, 3, 4, 5}).count;
  CHECK(has(cli("1 2 3 4 5").out, "and " + std::to_string(count - 50) + " more"));
  CHECK(split(cli("1 2 3 4 5 --all").out, '\n').size() == count + 2);
  CHECK(split(cli("1 2 3 4 5 --format csv").out, '\n').size() == count + 1);
  CHECK(cli("--format json solve 1 2 3 4 5").rows().at(0)["solutions"].size() == count);
}

TEST_CASE("long numerals keep every digit") {
  const std::string large(30, '7');
  CHECK(has(cli("--input -", R"({"id":)" + large + R"(,"cards":[)" + large + R"(,1],"target":)" + large + "}").out,
            R"({"id":)" + large + R"(,"cards":[)" + large + R"(,1],"target":)" + large + R"(,"count":2)"));
  CHECK(cli("check 3 8 --answer '3*8 = 24" + std::string(30, '0') + "/1" + std::string(30, '0') + "'").status == 0);
}

TEST_CASE("what generate writes is read back, and does not depend on the threads", "[threads]") {
  for (const std::string format : {"text", "json", "csv"}) {
    for (const char* options : {"--cards -3..9 --size 2 --targets -9..9", "--unsolvable 0.2 --notation unicode"}) {
      const std::string arguments = "generate --count 40 --format " + format + ' ' + options;
      const Run made = cli(arguments + " --threads 1");
      CHECK(cli(arguments + " --threads 3").out == made.out);
      CHECK(cli("check --input -", made.out).err.find("40 rows: 40 correct") != std::string::npos);
      CHECK(cli("solve --input - --format json", made.out).rows().size() == 40);
    }
    CHECK(cli("generate --game countdown --count 3 --format " + format + " | twentyfour check --input -" +
              (format == "text" ? " --game countdown" : ""))
              .err.find("3 rows: 3 correct") != std::string::npos);
  }
}

TEST_CASE("a negative card is no option, however it begins") {
  for (const char* half : {"-.5", "-0.5", "-1/2", "-½"})
    CHECK(cli(std::string("--explain ") + half + " -48 --format json").rows().at(0)["cards"][0] == "-1/2");
  CHECK(cli("check -.5 -48 --answer -.5*-48 --format json").rows().at(0)["answer"] == "-.5*-48");
}

TEST_CASE("every command states the bound, in words and as a key") {
  for (const std::string command : {"solve 7 23 7 21 -t 49", "hint 7 23 7 21 -t 49", "hint 7 23 --moves",
                                    "targets 7 23 7 21 --targets 49", "check 7 23 --answer impossible",
                                    "census --cards 1..3", "generate --unsolvable 1 --count 1", "solve --input -"}) {
    INFO(command);
    CHECK(has(cli(command + " --ops '+-*/^'", "7 23\n").out, "10^18"));
    CHECK(cli(command + " --ops '+-*/^' --format json", "7 23\n").rows().at(0)["bound"] == 1'000'000'000'000'000'000);
    CHECK(has(cli(command + " --ops '+-*/^' --format csv", "7 23\n").out, ",1000000000000000000"));
    CHECK(!has(cli(command + " --format json", "7 23\n").out, "bound"));
  }
}

TEST_CASE("a list that does not fit is the simplest of an exact count") {
  const Run run = cli("1 2 3 4 5 6 7 --memory 6 --format json");
  const auto some = run.rows().at(0);
  const auto all = cli("1 2 3 4 5 6 7 --format json").rows().at(0);
  CHECK((run.status == 3 && some["complete"] == false && some["counted"] == true && some["count"] == all["count"]));
  REQUIRE(some["solutions"].size() >= 1000);
  CHECK(std::equal(some["solutions"].begin(), some["solutions"].end(), all["solutions"].begin()));
}

TEST_CASE("a deck that does not fit the budget is not built") {
  const Run run = cli("generate --cards 1..1000000 --size 3 --memory 10");
  CHECK((run.status == 3 && has(run.err, "out of memory")));
}
