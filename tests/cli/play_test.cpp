#include "support.hpp"

TEST_CASE("a round in the terminal takes moves, undo, hint and quit") {
  const Run won =
      cli("play 3 3 8 8", "8 + 9\n3 + 8\nhint\nUndo\nundo\n\n[8] / 3\r\nhint\nhint\nhint\n8 / (3 - 8/3)\n1\n");
  const Strings said = split(won.out, '\n');
  CHECK((won.status == 0 && said.at(0).starts_with("Make 24 from 3 3 8 8. ")));
  CHECK(Strings(said.begin() + 2, said.end()) ==
        Strings{"Illegal move: it uses 9, which is not in the hand. (left: 3 3 8 8)", "3 + 8 = 11 (left: 3 8 11)",
                "There is no solution from here. Undo a move.", "Undone (left: 3 3 8 8)", "There is no move to undo.",
                "8 / 3 = 8/3 (left: 8/3 3 8)", "There is a solution.", "The last step is a division.",
                "Start with 3 - 8/3 = 1/3.", "3 - 8/3 = 1/3; 8 / (1/3) = 24 (left: 24)", "You win."});
  CHECK(cli("play 4 6", "quit\n4 * 6\n").status == 1);
  CHECK(cli("play 4 6", "").status == 1);
  CHECK(cli("play 4 6", "[4] * 6").status == 0);
  CHECK(has(cli("play 4 6", "4 + 6\n").out, "No move is left"));
  CHECK(has(cli("play 2 3 4 4 --max-parens 0", "(2+3)*4+4\n").out, "the target, but it needs 1 pair"));
  CHECK(has(cli("play 1 3 8 5 --any-cards --require 5", "3*8\n").out, "the target, but it leaves out 5"));
  CHECK(cli("play 4 6", "q\n4 * 6\n").status == 1);
  CHECK(cli("play 1 1 1 1", "no solution\n").status == 0);
  CHECK(cli("play 3 8 11 --target-last", "3 + 8\n").status == 0);
  CHECK(cli("play 1e30 1e30 -t 1e60", "1" + std::string(30, '0') + " * 1" + std::string(30, '0')).status == 0);
  CHECK(has(cli("play 100 9 3 --game countdown -t 905", "100 * 9\nundo\n").out, "You score 7 points."));
  CHECK(has(cli("play 1 2 3 4 5 --timeout 0", "hint\n1 + 2\n").out, "gave up (out of time).\n1 + 2 = 3"));
  CHECK(cli("play 4 6 --grade easy").status == 2);
  CHECK(cli("play 4 B").status == 2);
}

TEST_CASE("with no cards, play deals what generate does") {
  const std::string options = " --seed 7 --size 5 --grade easy -t 30";
  const nlohmann::json puzzle = cli("generate --count 1 --json" + options).rows().at(0);
  CHECK(cli("play" + options, puzzle["simplest"].get<std::string>()).status == 0);
  const Run fresh = cli("play");
  CHECK(cli("play " + fresh.err.substr(fresh.err.find("--seed"))).out == fresh.out);
  CHECK(has(cli("play --cards 1..1").err, "no hand can be dealt"));
}

TEST_CASE("a hand may be piped in, and the usual ways to ask for help work") {
  CHECK(shell("echo 3 3 8 8 | twentyfour").out.starts_with("3 3 8 8 -> 24: 8 / (3 - 8 / 3)"));
  CHECK(shell("echo 3 8 | twentyfour -t 11 --json").rows().at(0)["simplest"] == "3 + 8");
  CHECK(has(shell("echo 3 3 8 8 | twentyfour rate").out, "fiendish"));
  for (const char* command : {"twentyfour", "true | twentyfour", "twentyfour </dev/null", "twentyfour help"})
    CHECK(shell(command).out == cli("--help").out);
  CHECK(has(cli("solve").err, "give a hand"));
  CHECK(cli("help solve").out == cli("solve --help").out);
  CHECK(cli("-V").out == cli("--version").out);
  CHECK(!has(cli("help solve").out + cli("help play").out, "Excludes"));
  CHECK(cli("4 7 8 8").out ==
        "7 * 8 - 4 * 8 = 24\n\n3 distinct solutions. The others, simplest first:\n  (4 + 7 - 8) * 8 = 24\n"
        "  (7 - 8 / 8) * 4 = 24\n");
}

TEST_CASE("a slip gets a suggestion, and a card or a value does not") {
  const std::vector<std::pair<std::string, std::string>> slips{{"slove 3 8", "did you mean solve?"},
                                                               {"help genrate", "did you mean generate?"},
                                                               {"Check 3 8", "did you mean check?"},
                                                               {"3 8 --traget 5", "did you mean --target?"},
                                                               {"3 8 --notaton latex", "did you mean --notation?"},
                                                               {"census --sise=3", "did you mean --size?"},
                                                               {"3 8 --answer 5", "an option of check"}};
  for (const auto& [arguments, advice] : slips) {
    const Run run = cli(arguments);
    INFO(arguments << ": " << run.err);
    CHECK((run.status == 2 && has(run.err, advice)));
  }
  CHECK(has(cli("3 8 --min-cards 2").err, "(--any-cards)"));
  CHECK(!has(cli("3 8 --zebra").err, "did you mean"));
  CHECK(cli("jack king queen ace --notation latex").status == 0);
}

TEST_CASE("a fresh seed is named, and a sheet can do without its key") {
  const Run fresh = cli("generate --seed random");
  CHECK(cli("generate " + fresh.err.substr(fresh.err.find("--seed"))).out == fresh.out);
  CHECK(shell("for i in 1 2 3; do twentyfour generate --count 0 --seed random; done 2>&1 | uniq | wc -l").out != "1\n");
  for (const nlohmann::json& row : cli("generate --no-answers --json").rows())
    CHECK((!row.contains("simplest") && row.contains("grade")));
  CHECK(cli("generate --no-answers --unsolvable 0.5 --format csv").out.starts_with("cards,target,game\n"));
  CHECK(!has(cli("generate --no-answers --unsolvable 0.5").out, "no solution"));
  CHECK(split(cli("generate --no-answers | twentyfour").out, '\n').size() == 10);
  CHECK(cli("generate --no-answers --trace").status == 2);
}

TEST_CASE("a deck may name its cards") {
  CHECK(cli("census --deck A..Kx4").out == cli("census").out);
  CHECK(cli("census --cards a..k").out == cli("census").out);
  CHECK(cli("census --deck 'A..10x4, Jx4, Q..K x 4' --faces 10").out == cli("census --faces 10").out);
  CHECK(has(cli("census --deck A..Z").err, "not a card"));
}
