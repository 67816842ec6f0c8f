#include <set>
#include <twentyfour/big_int.hpp>

#include "library/support.hpp"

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

TEST_CASE("unrelated cards have as many algebraic classes as OEIS A140606 says") {
  tf::Hand hand;
  for (const auto& [card, classes] : {std::pair(101, 1U), {1009, 6U}, {10007, 68U}, {100003, 1170U}}) {
    hand.emplace_back(card);
    std::uint64_t total = 0;
    for (const tf::Rational& value : all_values(hand, {}))
      total += tf::solve<tf::BigInt>(hand, value, {.distinct = tf::Distinct::algebraic}).count;
    CHECK(total == classes);
  }
}

TEST_CASE("a rational throws just when the result does not fit") {
  const std::int64_t a = 4000000007;
  const std::int64_t b = 4000000009;
  CHECK(tf::Rational(a, b) * tf::Rational(b, a) == 1);
  CHECK(tf::Rational(1, a) + tf::Rational(1, a) == tf::Rational(2, a));
  CHECK(tf::Rational(INT64_MAX, 2) + tf::Rational(INT64_MAX, 2) == INT64_MAX);
  CHECK(tf::BasicRational<int>(INT32_MAX, 2) + tf::BasicRational<int>(INT32_MAX - 2, 2) == INT32_MAX - 1);

  Random random(12);
  const auto integer = [&] {
    // Products of a few primes have common factors to cancel.
    std::int64_t product = 1;
    for (int factors = random.between(0, 30); factors > 0 && product < INT64_MAX / 31; --factors)
      product *= std::array{2, 3, 5, 7, 31}[random.between(0, 4)];
    return random.between(0, 3) == 0 ? INT64_MAX - product : product;
  };
  int fitted = 0;
  for (int round = 0; round < 4000; ++round) {
    const tf::Rational x(integer(), integer());
    const tf::Rational y(round % 8 < 4 ? integer() : -integer(), round % 3 == 0 ? x.denominator() : integer());
    const tf::Operation operation = tf::detail::all_operations[round % 4];
    INFO(x << ' ' << tf::to_string(operation) << ' ' << y);
    const Big exact = tf::detail::apply<Big>(operation, x, y);
    if (abs(exact.numerator()) <= INT64_MAX && exact.denominator() <= INT64_MAX) {
      REQUIRE(Big(tf::detail::apply(operation, x, y)) == exact);
      ++fitted;
    } else {
      REQUIRE_THROWS_AS(tf::detail::apply(operation, x, y), tf::InvalidPuzzle);
    }
    REQUIRE((x < y) == (Big(x) < Big(y)));
  }
  CHECK((fitted > 1000 && fitted < 3900));
}

TEST_CASE("the plain engine takes large cards too") {
  for (const int bits : {40, 100}) {
    const Big large = tf::BigInt(tf::BigInt(1) << bits);
    const tf::BasicHand<tf::BigInt> hand{large, large, 4, 6};
    CHECK(tf::solve<tf::BigInt>(hand, 24, plainly()).expressions == tf::solve<tf::BigInt>(hand).expressions);
  }
}

TEST_CASE("neither part of a rational is cut or wrapped round") {
  static_assert(!std::is_constructible_v<tf::Rational, double, int> &&
                !std::is_constructible_v<tf::Rational, int, float>);
  static_assert(!std::is_constructible_v<Big, double, int>);
  CHECK_THROWS_AS(tf::Rational(~0ULL, 2), tf::InvalidPuzzle);
  CHECK_THROWS_AS(tf::Rational(1, ~0ULL), tf::InvalidPuzzle);
  CHECK_THROWS_AS(tf::BasicRational<int>(std::int64_t{1} << 32, 2), tf::InvalidPuzzle);
  CHECK(tf::Rational(6U, std::int16_t{-4}) == tf::Rational(-3, 2));
  CHECK(tf::to_string(Big(~0ULL, 2)) == "18446744073709551615/2");
}

TEST_CASE("a fraction of huge numbers converts to a double") {
  tf::BasicRational<tf::BigInt> huge = 1;
  for (int digits = 0; digits < 400; ++digits) huge *= 10;
  CHECK(std::abs(static_cast<double>((3 * huge + 1) / (4 * huge + 1)) - 0.75) < 1e-15);
}

TEST_CASE("a number of any length is printed") {
  for (const std::string& digits :
       {"-1" + std::string(18, '0') + "7", "9" + std::string(40, '0'), std::string(60'000, '7')})
    CHECK(tf::to_string(tf::BasicRational<tf::BigInt>(tf::BigInt(digits))) == digits);
}
