// What a program with a game of its own needs.
#include "library/support.hpp"

TEST_CASE("play makes a move either way round, or says why it cannot") {
  using enum tf::Operation;
  const tf::Position start = tf::Position::of({3, 8, 0, 2});
  const tf::Played sum = tf::play(start, 1, add, 0);
  REQUIRE(sum);
  CHECK(tf::to_string(sum.step) == "8 + 3 = 11");
  CHECK(sum.next.values() == tf::Hand{11, 0, 2});
  CHECK(sum.next != start);

  const auto why = [&](const tf::Position& position, std::size_t left, tf::Operation operation, std::size_t right,
                       const tf::Rules& rules = {}) {
    const tf::Played played = tf::play(position, left, operation, right, rules);
    CHECK((!played && played.next == position));
    return played.refusal;
  };
  const tf::Rules all{.operations = tf::parse_operations("+-*/^r!"), .join = true};
  CHECK(why(start, 0, add, 4) == "the position has no such item");
  CHECK(why(start, 0, add, 0) == "that operation takes two different items");
  CHECK(why(start, 0, power, 1) == "the rules do not allow that operation");
  CHECK(why(start, 0, root, 1, all) == "that operation takes one item");
  CHECK(why(start, 0, divide, 2) == "3 / 0 divides by zero");
  CHECK(why(start, 0, subtract, 1, tf::Rules::krypto()) ==
        "3 - 8 comes to -5, but each step must be a whole number, 0 or more");
  CHECK(why(start, 0, root, 0, all) == "sqrt(3) has no exact value");
  CHECK(why(start, 3, factorial, 3, all) == "2! changes nothing");
  CHECK(has(why(start, 2, join, 0, all), "no 0 in front"));
  CHECK(has(why(sum.next, 0, join, 2, all), "not results"));
  CHECK(why(start, 1, add, 0, {.in_order = true}) == "the cards must stay in order");
  CHECK(has(why(start, 0, add, 3, {.in_order = true}), "only neighbours"));
}

TEST_CASE("the moves of a position can be followed to the target") {
  tf::Position position = tf::Position::of({3, 3, 8, 8});
  while (position.items.size() > 1) {
    const std::vector<tf::Move> moves = tf::moves(position);
    const auto good = std::find_if(moves.begin(), moves.end(), [](const tf::Move& move) { return move.solvable; });
    REQUIRE(good != moves.end());
    position = good->next;
  }
  CHECK(position.values() == tf::Hand{24});
  CHECK(tf::moves(tf::Position::of({4, 4, 4})).size() == 4);
}

TEST_CASE("values are streamed and formatted as to_string gives them") {
  const tf::Hand hand{3, {-1, 2}};
  const tf::Step step{4, tf::Operation::multiply, 6, 24};
  std::ostringstream text;
  text << hand << "; " << step << "; " << tf::Verdict::wrong_value;
  CHECK(text.str() == "3 -1/2; 4 * 6 = 24; wrong_value");
#ifdef __cpp_lib_format
  CHECK(std::format("{}; {}; {}", hand, step, tf::Verdict::wrong_value) == text.str());
  CHECK(std::format("{:>5}|{}", hand[1], tf::parse_expression("6*4")) == " -1/2|4 * 6");
#endif
}

TEST_CASE("a rational has the usual operators, and any of Boost's is a card") {
  tf::Rational value(1, 2);
  ((value += 1) *= 4) -= 9;
  CHECK((value /= 4) == tf::Rational(-3, 4));
  CHECK(abs(value) == tf::Rational(3, 4));
  CHECK(static_cast<double>(value) == -0.75);
  CHECK(tf::solve({6, 1, boost::rational<int>(3, 4)}, boost::rational<long long>(24)).count == 1);
  CHECK(tf::Hand(std::vector<boost::rational<short>>{{3, 4}}) == tf::Hand{{3, 4}});
}

TEST_CASE("overflow has a type of its own, and validating does not search") {
  CHECK_THROWS_AS(tf::validate({4294967296, 4294967296}, 24), tf::Overflow);
  CHECK_THROWS_AS(tf::parse_number("1e30"), tf::Overflow);
  CHECK_NOTHROW(tf::validate({1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 987654));
  try {
    tf::validate({-1, 2}, 24, tf::Rules::krypto());
    FAIL("not refused");
  } catch (const tf::InvalidPuzzle& fault) {
    CHECK(dynamic_cast<const tf::Overflow*>(&fault) == nullptr);
  }
}
