// The small programs that the README points to.
#include "support.hpp"

TEST_CASE("the game can be lost, taken back and won") {
  const Run won = shell("game 7", "9 + 9\n10 - 1\nundo\nhint\n1 * 2\n2 * 10 + 4\n");
  CHECK((won.status == 0 && won.out.starts_with("Make 24 from 1 2 4 10\nNo: it uses 9")));
  CHECK((has(won.out, "from 2 4 9\nMake 24 from 1 2 4 10\nStart with ") && won.out.ends_with("You win.\n")));
  CHECK(shell("game", "hint\n").status == 1);
}

TEST_CASE("the Countdown solver makes the target, or comes near") {
  CHECK(shell("countdown '25 50 75 100 3 6' 952").out.ends_with(" = 952, for 10 points\n"));
  CHECK(shell("countdown '100 9 3' 905").out == "9 * 100 = 900\n900 + 3 = 903\n9 * 100 + 3 = 903, for 7 points\n");
  CHECK(has(shell("countdown '100 B' 905").err, "not a card"));
}

TEST_CASE("the grader marks each line") {
  CHECK(shell("grader", "3 3 8 8: 8 / (3 - 8/3)\n4 6: 4 + 6\n1 1: no solution\nB: 1\n")
            .out.starts_with("correct: makes 24\nwrong_value: comes to 10, not 24\n  try 4 * 6\ncorrect: says rightly "
                             "that there is no solution\nnot marked: "));
  CHECK(shell("grader", "4 6: 4 x 6\n4 6: 24\n").out.ends_with("1 of 2 right\n"));
}
