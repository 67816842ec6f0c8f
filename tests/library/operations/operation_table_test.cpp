#include <numeric>

#include "library/searches.hpp"

namespace {

std::vector<detail::Reduced64> small_fractions() {
  std::vector<detail::Reduced64> all;
  for (std::int64_t bottom = 1; bottom <= 4; ++bottom) {
    for (std::int64_t top = -9; top <= 9; ++top) {
      if (std::gcd(top, bottom) == 1) all.push_back({top, bottom});
    }
  }
  return all;
}

}  // namespace

TEST_CASE("each row's inverse gives every operand that its result takes, and no other") {
  for (const tf::Operation operation : detail::all_operations) {
    const auto& row = detail::row_of(operation);
    if (row.inverse == nullptr) continue;
    for (const detail::Reduced64& left : small_fractions()) {
      for (const detail::Reduced64& right : detail::is_unary(operation) ? std::vector{left} : small_fractions()) {
        const detail::Outcome64 goal = row.result(left, right);
        if (!goal || (detail::is_unary(operation) && *goal == left)) continue;
        INFO(operation << ' ' << left.top << '/' << left.bottom << ' ' << right.top << '/' << right.bottom);
        for (const bool knows_left : {true, false}) {
          const detail::Unknown64 unknown = row.inverse(*goal, knows_left ? left : right, knows_left);
          bool is_found = unknown.is_open;
          for (const detail::Outcome64& each : {unknown.value, unknown.other_value}) {
            if (!each) continue;
            is_found |= *each == (knows_left ? right : left);
            const detail::Outcome64 again =
                knows_left && !detail::is_unary(operation) ? row.result(left, *each) : row.result(*each, right);
            REQUIRE((again && *again == *goal));
          }
          REQUIRE(is_found);
        }
      }
    }
  }
}

TEST_CASE("each row's signs are read back, as a choice of operations and in an expression") {
  for (const tf::Operation operation : detail::all_operations) {
    if (detail::flag_of(operation) == nullptr) continue;
    INFO(operation);
    tf::Operations only{false, false, false, false};
    only.*detail::flag_of(operation) = true;
    CHECK(tf::parse_operations(tf::to_string(only)) == only);
    CHECK(tf::parse_operations(tf::to_string(only, tf::Notation::unicode)) == only);
    const tf::Played played =
        tf::play(tf::Position::of({4, 9}), 0, operation, detail::is_unary(operation) ? 0 : 1, {.operations = only});
    REQUIRE(played);
    for (const tf::Notation notation : {tf::Notation::ascii, tf::Notation::unicode, tf::Notation::latex}) {
      const std::string step = tf::to_string(played.step, notation);
      CHECK(tf::steps(tf::parse_expression(step.substr(0, step.find(" = ")))) == std::vector{played.step});
    }
  }
}
