#include "library/support.hpp"

TEST_CASE("an expression prints in each style") {
  const tf::Expression e = tf::solve_one({3, 3, 8, 8}).value();
  CHECK(tf::to_string(e, {tf::Notation::unicode}) == "8 ÷ (3 − 8 ÷ 3)");
  CHECK(tf::to_string(e, {tf::Notation::latex}) == R"(8 \div \left(3 - 8 \div 3\right))");
  CHECK(tf::to_string(e, {.parentheses = tf::Parentheses::full}) == "8 / (3 - (8 / 3))");
  CHECK(tf::explain(e) == Strings{"8 / 3 = 8/3", "3 - 8/3 = 1/3", "8 / (1/3) = 24"});
  CHECK(tf::steps(e).back() == tf::Step{8, tf::Operation::divide, {1, 3}, 24});

  const tf::Expression odd = tf::solve_one({-3, tf::Rational(3, 4)}, -4).value();
  CHECK(tf::to_string(odd) == "(-3) / (3/4)");
  CHECK(odd.parentheses() == 0);
}

TEST_CASE("an expression can be walked") {
  const tf::Expression e = tf::solve_one({3, 3, 8, 8}).value();
  const auto factors = e.parts();
  REQUIRE((e.kind() == tf::Kind::product && factors.size() == 2));
  CHECK(
      (factors[0].expression.kind() == tf::Kind::card && !factors[0].inverse && factors[0].expression.parts().empty()));
  CHECK((factors[1].expression.kind() == tf::Kind::sum && factors[1].inverse));
  CHECK(factors[1].expression.value() == tf::Rational(1, 3));
}

TEST_CASE("expressions from different hands compare by their cards") {
  const tf::Options some{tf::Rules::countdown()};
  const tf::Expression a = tf::solve({1, 4, 6}, 24, some).expressions.at(0);
  const tf::Expression b = tf::solve({4, 6, 100}, 24, some).expressions.at(0);
  CHECK(a == b);
  CHECK(std::hash<tf::Expression>()(a) == std::hash<tf::Expression>()(b));
  CHECK(a != tf::solve({1, 3, 8}, 24, some).expressions.at(0));
}

TEST_CASE("a rational compares with an integer, converts to Boost's, and never wraps round") {
  const tf::Rational half(-2, -4);
  CHECK((half != 24 && half * 48 == 24 && half < 1));
  CHECK(tf::Rational(boost::rational<std::int64_t>(half)) == half);
  CHECK_THROWS_AS(tf::Rational(INT64_MAX) + 1, tf::InvalidPuzzle);
  CHECK_THROWS_AS(tf::Rational(INT64_MAX) * 2, tf::InvalidPuzzle);
  CHECK_THROWS_AS(tf::Rational(UINT64_MAX), tf::InvalidPuzzle);
  CHECK_THROWS_AS(half / 0, tf::InvalidPuzzle);
}

TEST_CASE("hands as people type them") {
  for (const char* typed : {"1 10 11 12", "A,t,J,q", " [1, 10, 11, 12] ", "ace 10 jack queen", "1-10-11-12",
                            "１ １０ １１ １２", "A♠ 10♥ J♦ Q♣", "1, 10, 11 and 12"}) {
    CHECK(tf::parse_hand(typed) == tf::Hand{1, 10, 11, 12});
  }
  CHECK(tf::parse_hand("−3 0.75 010") == tf::Hand{-3, tf::Rational(3, 4), 10});
  for (const char* typed : {"1,5 2 3", "1,5 A Q", "1,000, 2, 3"})
    CHECK(has(refusal([&] { tf::parse_hand(typed); }), "ambiguous"));
  STATIC_REQUIRE(!std::is_convertible_v<std::string, tf::Hand> && !std::is_convertible_v<char, tf::Rational>);
  CHECK(tf::parse_number("0,75") == tf::Rational(3, 4));
  CHECK(has(refusal([] { tf::parse_number("1,000"); }), "ambiguous"));
  CHECK(has(refusal([] { tf::parse_hand("4 7 1e"); }), "1e"));
  CHECK(tf::parse_hand("2.40E+01 5e-1") == tf::Hand{24, tf::Rational(1, 2)});
  CHECK(has(refusal([] { tf::parse_number("1e99999999999"); }), "100 digits"));
  CHECK(has(refusal([] { tf::parse_number(std::string(101, '9')); }), "100 digits"));
}

TEST_CASE("an expression of any length outlives the one that it was copied from") {
  for (std::string text = "1"; text.size() < 100; text += " + 1") {
    std::optional<tf::Expression> first = tf::parse_expression(text);
    const tf::Expression copy = *first;
    first.reset();
    REQUIRE(tf::to_string(copy) == text);
  }
}
