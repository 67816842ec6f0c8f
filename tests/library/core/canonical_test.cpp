// Which expressions are the same solution.
#include "library/searches.hpp"

namespace {

/// The finest level at which two expressions are one solution.
std::string same_from(const char* a, const char* b) {
  for (const tf::Distinct level : all_levels) {
    if (tf::same_solution(tf::parse_expression(a), tf::parse_expression(b), level)) return tf::to_string(level);
  }
  return "never";
}

}  // namespace

TEST_CASE("these are the same, these differ") {
  const std::vector<std::array<const char*, 3>> table{{"2 + 3", "3 + 2", "reordering"},
                                                      {"(2 + 3) + 5", "2 + (5 + 3)", "reordering"},
                                                      {"7 - (5 - 3)", "3 + 7 - 5", "reordering"},
                                                      {"7 - (5 + 3)", "7 - 3 - 5", "reordering"},
                                                      {"7 / (5 / 3)", "3 * 7 / 5", "reordering"},
                                                      {"7 / (5 * 3)", "7 / 3 / 5", "reordering"},
                                                      {"(2 + 3) * (7 - 5)", "(7 - 5) * (3 + 2)", "reordering"},
                                                      {"2 * 3 + 5 * 7", "7 * 5 + 3 * 2", "reordering"},
                                                      {"8 / (3 - 8 / 3)", "((8) / ((3) - (8 / 3)))", "reordering"},
                                                      {"(1 - 3) * (2 - 4)", "(3 - 1) * (4 - 2)", "algebraic"},
                                                      {"9 + (2 - 5) * 7", "9 - (5 - 2) * 7", "algebraic"},
                                                      {"(2 - 5) / (7 - 11)", "(5 - 2) / (11 - 7)", "algebraic"},
                                                      {"4 * 6 * 1", "4 * 6 / 1", "essential"},
                                                      {"4 * 6 + 5 - 5", "4 * 6 * 5 / 5", "essential"},
                                                      {"4 * 6 * (8 - 7)", "4 / (8 - 7) * 6", "essential"},
                                                      {"24 + 0 * (2 + 3)", "24 - 0 * 2 * 3", "essential"},
                                                      {"4 * 6 + 0", "4 * 6", "essential"},
                                                      {"2 + 2", "2 * 2", "never"},
                                                      {"(2 + 3) * 5", "2 * 5 + 3 * 5", "never"},
                                                      {"5 - 3", "3 - 5", "never"},
                                                      {"6 / 3", "3 / 6", "never"},
                                                      {"4 - 2", "4 / 2", "never"},
                                                      {"(1 + 2 + 3) * 4", "1 * 2 * 3 * 4", "never"},
                                                      {"(3/4) * 8", "3 / 4 * 8", "never"}};
  for (const auto& [a, b, level] : table) {
    const std::string found = same_from(a, b);
    INFO(std::string(a) + " and " + b);
    CHECK(found == level);
  }
}

TEST_CASE("the canonical form of typed text") {
  const auto canonical = [](const char* typed) { return tf::to_string(tf::parse_expression(typed)); };
  CHECK(canonical("4(3+2+1)") == "(1 + 2 + 3) * 4");
  CHECK(canonical(R"(\frac{8}{3-\frac{8}{3}})") == "8 / (3 - 8 / 3)");
  CHECK(canonical("8/(3-(8/3))") == "8 / (3 - 8 / 3)");
  CHECK(canonical("6 / (1 - (3/4))") == "6 / (1 - (3/4))");
  CHECK(canonical("-(1+2)+0.5") == "(1/2) - 1 - 2");
  for (const auto& [typed, cause] : {std::pair("1/(2/0)", "zero"),
                                     {"2^(1/2)", "no exact value"},
                                     {"7%3", "remainder"},
                                     {"3*8=24", "one expression"},

                                     {"3*", "missing"},
                                     {"", "no expression"}}) {
    CHECK(has(refusal([typed = typed] { tf::parse_expression(typed); }), cause));
  }
}

TEST_CASE("what is printed parses back to the same expression") {
  Random random(15);
  for (int round = 0; round < 400; ++round) {
    const RandomPuzzle puzzle = random.puzzle(1, 5);
    const tf::Style style{static_cast<tf::Notation>(round % 3), static_cast<tf::Parentheses>(round % 2)};
    for (const tf::Expression& each :
         tf::solve(puzzle.hand, puzzle.target, {.rules = puzzle.rules, .limit = 8}).expressions)
      REQUIRE(tf::parse_expression(tf::to_string(each, style)) == each);
  }
}

TEST_CASE("canonicalizing is idempotent") {
  Random random(6);
  for (int round = 0; round < rounds(200); ++round) {
    for (const detail::Code& code : graph_codes(restate(random.puzzle(2, 5)), 3))
      REQUIRE(code == detail::canonical(code));
  }
}
