// Which card or result each number of a working stands for.
#include "library/support.hpp"

namespace {

void expect_working(const std::string& answer, const tf::Hand& hand, const tf::Rational& target, const tf::Rules& rules,
                    tf::Verdict wanted = tf::Verdict::correct) {
  const tf::Judgement judged = tf::check(answer, hand, target, {rules});
  INFO(answer.substr(0, 200) << ": " << judged.message);
  CHECK(judged.verdict == wanted);
}

}  // namespace

TEST_CASE("a working is right if all its numbers can be read at once") {
  const tf::Rules points{.decimals = true};
  expect_working(".3 + .2 = 1/2; .5 * 0.5 = 1/4", {2, 3, 5}, {1, 4}, points);
  expect_working(".3 + .2 = 1/2; 0.5 * 0.5 = 1/4", {2, 3, 5}, {1, 4}, points, tf::Verdict::wrong_cards);
  expect_working(".5 * 1 = 1/2; .5 - 5 = -9/2; (-9/2) / (1/2) = -9", {1, 5, 5, 5}, -9, points);
  expect_working(".4 / .2 = 2; .2 / 2 = 1/10; 1 / .1 = 10; .1 + (1/10) = 1/5; (1/5) / 10 = 1/50", {4, 2, 2, 1, 1, 1},
                 {1, 50}, points);
  expect_working("3 * 4 = 12; 12 + 1 = 13; 13 + 12 = 25", {1, 1, 2, 3, 4}, 25, {.join = true});
  expect_working("1 / 2 = 1/2; (1/2) * 48 = 24", {1, 2, 48}, 24, {.in_order = true, .max_parens = 0});
  expect_working("(1/2) * 48 = 24", {1, 2, 48}, 24, {.max_parens = 0}, tf::Verdict::illegal_operation);
  // Only with the card 4 in the product does it need no parentheses.
  expect_working("1 + 3 = 4; 4 * 5 = 20; 20 + 4 = 24", {1, 3, 4, 5}, 24, {.max_parens = 0});
}

TEST_CASE("a fraction after a sign is one number only if there is such a number") {
  expect_working("1 / 3 = 1/3; 8 / 1/3 = 24", {1, 3, 8}, 24, {});
  expect_working("8 / 1/3", {1, 3, 8}, {8, 3}, {});
  expect_working("32 * 3 / 4", {32, {3, 4}}, 24, {});
  expect_working("3 / 4 = 3/4 is not whole.\n32 * 3 / 4", {3, 4, 32}, 24, tf::Rules::krypto());
  expect_working("6 / 8 = 3/4; 32 * 3/4 = 24", {6, 8, 32}, 24, tf::Rules::krypto(), tf::Verdict::illegal_step);
  expect_working("(4 + 12) / 10 gives 8/5", {4, 10, 12}, {8, 5}, {});
}

TEST_CASE("a space is enough before a step that begins with a bracket") {
  expect_working("1 / 5 = 1/5 5 - 1/5 = 24/5 (24/5) * 5 = 24", {5, 5, 5, 1}, 24, {});
  expect_working("6 - 4 = 2 [2] / 2 = 1 2 - 1 = 1", {2, 2, 6, 4}, 1, {});
  expect_working("(1 + 3)(2 + 4) = 4 (2 + 4) = 4 (6) = 24", {1, 2, 3, 4}, 24, {});
}

TEST_CASE("equal cards do not multiply the readings") {
  for (const tf::Rules& rules : {tf::Rules(), tf::Rules{.max_parens = 0}, tf::Rules{.any_cards = true, .min_cards = 10},
                                 tf::Rules{.any_cards = true, .join = true, .in_order = true, .min_cards = 10}}) {
    for (const std::size_t size : {std::size_t{10}, rules.join ? 10 : tf::max_checked_cards}) {
      const tf::Hand ones = std::vector(size, 1);
      std::string steps;
      for (std::size_t step = 1; step < size; ++step) steps += step % 2 == 0 ? "1 * 1 = 1\n" : "1 / 1 = 1\n";
      expect_working(steps, ones, 1, rules);
      expect_working(steps + "1 * 2 = 2", ones, 2, rules, tf::Verdict::wrong_value);
    }
  }
}

TEST_CASE("a number that cannot be read is named for what it is") {
  const tf::Judgement zero = tf::check("2+07", {2, 0, 7}, 9, {{.join = true}});
  CHECK(zero.message == "uses \"07\", but a number cannot begin with 0");
  CHECK((zero.position == 2 && zero.length == 2));
  CHECK(tf::check("3*8e2", {3, 8}).message == "cannot read \"8e2\": write the cards with + - * / and brackets");
  CHECK(has(tf::check("3*" + std::string(2101, '8'), {3, 8}).message, "more than 2100 digits"));
  CHECK(tf::check("-1 * 1", {1, 5}, -1, {{.unary_minus = true}}).message == "uses 1 twice; the hand has one");
}

TEST_CASE("a side of any length must be true") {
  std::string sum = "1";
  for (int term = 0; term < 200; ++term) sum += "+1";
  expect_working("4*6 = " + sum + "-177", {4, 6}, 24, {});
  expect_working("4*6 = " + sum, {4, 6}, 24, {}, tf::Verdict::wrong_value);
}
