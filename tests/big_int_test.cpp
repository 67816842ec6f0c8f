#include <twentyfour/big_int.hpp>

#include "support.hpp"

using Big = tf::BasicRational<tf::BigInt>;

TEST_CASE("cards that overflow a machine integer give no false solutions") {
  const auto found = tf::solve<tf::BigInt>({4294967296, 4294967296, 4, 6});
  CHECK(found.count == tf::solve({1009, 1009, 4, 6}).count);
  for (const auto& solution : found.expressions) CHECK(solution.value() == 24);
  CHECK(Big(1, -2) == tf::parse_number<tf::BigInt>("-0.5"));
  CHECK(tf::to_string(tf::parse_number<tf::BigInt>("0" + std::string(40, '7'))) == std::string(40, '7'));
}

TEST_CASE("a pair of large cards behaves alike in every integer width") {
  // They only count where they cancel. Their sizes cross the limits of doubles and of 64- and 128-bit integers.
  for (const tf::Hand& small : {tf::Hand{3, 8}, tf::Hand{2, 3, 4}}) {
    const auto count_with = [&](const Big& large) {
      tf::BasicHand<tf::BigInt> hand = small;
      hand.insert(hand.end(), {large, large + 1});
      return tf::solve<tf::BigInt>(hand).count;
    };
    const std::size_t expected = count_with(1000003);
    CHECK(expected > 0);
    for (const int bits : {24, 26, 27, 28, 31, 32, 53, 58, 64, 300})
      CHECK(count_with(tf::BigInt((tf::BigInt(1) << bits) + 3)) == expected);
  }
}
