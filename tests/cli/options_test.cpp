// Each option changes what it says that it does.
#include "support.hpp"

namespace {

/// A command with the option, and what it prints that the same command without the option does not.
struct Effect {
  std::string without;
  std::string option;
  std::string prints;
};

const std::string two_rows =
    "p,q,r,s,cards,answer\n3,8,11,3+8,4 6,4\xD7"
    "6\n";

const std::vector<Effect> effects{
    {"1 2 3 8 -t 24", "--game countdown", "3 * 8 = 24\n\n"},
    {"3 3 8 8", "--steps integer", "No solution"},
    {"4 6", "--ops +-", "No solution"},
    {"3 8 100", "--any-cards", "3 * 8 = 24"},
    {"2 4", "--join", "24 = 24"},
    {"1 25", "--in-order", "No solution"},
    {"4 6 -t 10", "--ops d", "No solution"},
    {"4 60", "--decimals", ".4 * 60 = 24"},
    {"4 54", "--repeating", ".4~ * 54 = 24"},
    {"1 25 --in-order", "--unary-minus", "-1 + 25 = 24"},
    {"1 5 4", "--max-parens 0", "no parentheses"},
    {"K Q 4", "--faces 10", "4 + 10 + 10 = 24"},
    {"census --size 2", "--deck '1..3 x 2; 12'", "9 hands"},
    {"census --game countdown --targets 101", "--large 4", "55 hands"},
    {"census --cards 0..9 -t 10 --in-order", "--copies any", "58.78%"},
    {"3 8 4 6 --any-cards --limit 1", "--require 6", "4 * 6 = 24"},
    {"3 8 100 --any-cards", "--min-cards 3", "at least 3 of them"},
    {"2 3 4 --any-cards", "--max-cards 2", "No solution"},
    {"3 8", "--target 11", "3 + 8 = 11"},
    {"3 8 11", "--target-last", "3 + 8 = 11"},
    {"3 8", "--notation latex", "3 \\times 8"},
    {"2 3 4", "--parens full", "(2 * 3) * 4"},
    {"3 8", "--format csv", "cards,target"},
    {"3 8", "--json", R"({"cards":[3,8])"},
    {"generate --count 1 --seed 7", "--no-answers", "1 2 4 10 -> 24  #"},
    {"3 8", "--timeout 0", "out of time"},
    {"1 2 3 4 5 6 7", "--memory 1", "out of memory"},
    {"3 8", "--threads 0", "from 1 to 1024"},
    {"1 2 3 4 -t 10", "--distinct essential", "7 distinct"},
    {"1 2 3 4", "--limit 1", "4 distinct solutions.\n"},
    {"1 2 3 4 5 | wc -l", "--all", "95"},
    {"1 2 3 4 --format json", "--first", R"("count":1,"complete":false)"},
    {"1 2 3 4 --format json", "--simplest", R"("complete":false,"simplest":"1 * 2 * 3 * 4")"},
    {"targets 3 8 --targets 11..9999999 --format json", "--first", R"("solution":"3 * 8"}],"missing":null)"},
    {"1 1 1 1", "--closest", "The closest value is 4"},
    {"2 3 4", "--explain", "6 * 4 = 24"},
    {"2 3 5 7 11 13 17 --timeout 1 --limit 0", "--engine pair-reduction", "out of time"},
    {"check 3 8", "--answer 3*8", "correct"},
    {"check 1 25 --answer=-1+25", "--unary-minus", "correct"},
    {"check 3 8 --answer 3*8", "--answer-tag boxed", "unreadable"},
    {"check 3 8 --answer '<a>3*8' --answer-tag a", "--open-tag", "correct"},
    {"rate --input - --encoding latin1", "--rows results", "JSON document"},
    {"generate --count 2000", "--difficulty 4.25..", "only 86 "},
    {"generate --count 1", "--prompt default", "Make 24 from"},
    {"generate --count 1", "--trace", "Dead end"},
    {"hint 3 8", "--level 2", "multiplication"},
    {"hint 3 8", "--moves", "dead end"},
    {"rate", "--input /dev/null", "0 rows"},
    {"check --input -", "--encoding windows-1252", "1 correct"},
    {"rate --input - --encoding latin1", "--cards-column p,q", ",3 8,24"},
    {"rate --input - --encoding latin1", "--target-column r", "4 6,11"},
    {"check --input - --encoding latin1", "--answer-column s", "wrong_cards"},
    {"targets 3 8", "--targets 5..6", "1 of 2 targets"},
    {"census", "--cards 1..4", "35 hands"},
    {"census", "--size 2", "91 hands"},
    {"census", "--copies 1", "715 hands"},
    {"generate | wc -l", "--count 333", "333"},
    {"generate --count 1", "--seed 7", "1 2 4 10 -> 24"},
    {"generate --count 1 --seed 7", "--shuffle-cards", "2 4 1 10 -> 24"},
    {"generate", "--exclude /dev/null", "no hand"},
    {"generate --count 1", "--grade fiendish", "fiendish"},
    {"generate --count 2000", "--unique", "only 396 "},
    {"generate --count 2000", "--needs-fraction", "only 16 "},
    {"generate --count 2000 --ops '+-*/^'", "--needs-rules", "only 54 "},
    {"generate --count 2000", "--whole-steps", "only 1346 "},
    {"generate", "--unsolvable 10%", "no solution"},
    {"generate --count 2000", "--split test", "only 263 "},
    {"generate --count 2000 --split test", "--test-share 1", "only 1362 "}};

std::string printed(const std::string& command, const std::string& option) {
  const std::size_t pipe = std::min(command.find(" |"), command.size());
  const Run run = cli(command.substr(0, pipe) + ' ' + option + command.substr(pipe), two_rows);
  return run.out + run.err;
}

}  // namespace

TEST_CASE("each option has its effect", "[slow]") {
  for (const Effect& effect : effects) {
    INFO(effect.without << ' ' << effect.option);
    CHECK(has(printed(effect.without, effect.option), effect.prints));
    CHECK(!has(printed(effect.without, ""), effect.prints));
  }
}

TEST_CASE("no option is missing from that list") {
  const Run help = shell(
      "for c in solve check hint rate targets census generate play; do twentyfour $c --help; done | grep -oE '^ "
      "+(-.,)?--[a-z-]+' | grep -oE -- '--.*' | sort -u");
  REQUIRE(split(help.out, '\n').size() > 30);
  for (const std::string& option : split(help.out, '\n')) {
    INFO(option);
    CHECK((option == "--help" || std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) {
             return (effect.option + ' ').starts_with(option + ' ');
           })));
  }
}

TEST_CASE("excluded hands never turn up, and a row that cannot be read is named") {
  const Strings all = split(cli("generate --count 5").out, '\n');
  const Run run =
      cli("generate --count 3 --exclude -", all[0] + "\n4 7 B 8\n" + std::string(30, '9') + " 1\n" + all[2]);
  CHECK(split(run.out, '\n') == Strings{all[1], all[3], all[4]});
  CHECK((run.status == 2 && has(run.err, "line 2 is not excluded") && !has(run.err, "line 3")));
  CHECK(has(cli("generate --exclude -", "\n").err, "no hand"));
  CHECK(has(cli("generate --size 4..3").err, "from 4 to 10"));
  CHECK(has(
      cli("generate --count 99 --size 3..4 --explain --format csv | twentyfour check --input - --answer-column steps")
          .err,
      "99 correct"));
}

TEST_CASE("the order of the options changes no rule") {
  for (const char* options : {"--require K --faces 10", "--faces 10 --require K"})
    CHECK(cli(std::string("K 14 3 8 --any-cards ") + options).out.starts_with("10 + 14 = 24"));
  for (const char* options : {"--steps any --game countdown", "--game countdown --steps any"})
    CHECK(cli(std::string("3 3 8 8 100 -t 24 --max-cards 4 --min-cards 4 ") + options)
              .out.starts_with("8 / (3 - 8 / 3)"));
}

TEST_CASE("the number of an option is read as a card is, to the end of its range") {
  CHECK(cli("generate --count 2e0 --unsolvable ½").out == cli("generate --count 2 --unsolvable 50%").out);
  CHECK(cli("generate --seed 18446744073709551615").status == 0);
  for (const char* seed : {"18446744073709551616", "-1", "1.5"})
    CHECK(has(cli(std::string("generate --seed=") + seed).err, "is not a whole number"));
  CHECK(has(cli("targets 3 8 --targets 9223372036854775808").err, "below 2^63"));
  CHECK(has(cli("3 8 --timeout=-1e-30").err, "negative"));
}

TEST_CASE("the version, and help that cannot be written") {
  CHECK(cli("--version").out == "twentyfour " TWENTYFOUR_VERSION_STRING "\n");
  CHECK(cli("--help >/dev/full").status == 2);
}

TEST_CASE("both engines print the same") {
  CHECK(cli("0 1 2 2 3 -t 6 --all --engine pair-reduction").out == cli("0 1 2 2 3 -t 6 --all --engine auto").out);
}
