#include "library/support.hpp"

TEST_CASE("enums, games and operations by name") {
  CHECK(tf::parse_name<tf::Steps>(" Whole ") == tf::Steps::whole);
  CHECK(tf::parse_name<tf::Engine>("pair_reduction") == tf::Engine::pair_reduction);
  CHECK(std::string(tf::to_string(tf::Distinct::essential)) == "essential");
  CHECK(has(refusal([] { tf::parse_name<tf::Grade>("eas"); }), "easy, medium, hard, fiendish"));
  CHECK(tf::parse_game("Countdown").rules == tf::Rules::countdown());
  CHECK(tf::parse_game("krypto").deck().hand_size == 5);
  CHECK(has(refusal([] { tf::parse_game("chess"); }), "classic, countdown, krypto"));
  CHECK(tf::to_string(tf::parse_operations("x+")) == "+ *");
  CHECK(has(refusal([] { tf::parse_operations("+%"); }), "+%"));
}

TEST_CASE("the version's string and numbers agree") {
  CHECK(TWENTYFOUR_VERSION_STRING == std::to_string(TWENTYFOUR_VERSION / 10000) + '.' +
                                         std::to_string(TWENTYFOUR_VERSION / 100 % 100) + '.' +
                                         std::to_string(TWENTYFOUR_VERSION % 100));
}
