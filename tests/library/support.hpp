#pragma once

#ifdef TWENTYFOUR_CATCH2_V3
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <fstream>
#include <future>
#include <set>
#include <sstream>
#include <string>
#include <twentyfour/detail/deck/shuffle.hpp>
#include <twentyfour/twentyfour.hpp>
#include <vector>

namespace tf = twentyfour;
using Strings = std::vector<std::string>;

inline constexpr std::array all_levels{tf::Distinct::reordering, tf::Distinct::algebraic, tf::Distinct::essential};

/// Of a random test. Sanitized code is ten times as slow.
constexpr int rounds(int usual) { return TWENTYFOUR_SANITIZED ? usual / 8 + 1 : usual; }

inline tf::Options plainly(tf::Options options = {}) {
  options.engine = tf::Engine::pair_reduction;
  return options;
}

inline void on_two_threads(std::size_t count, const tf::Task& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) task(index);
  };
  std::future<void> other = std::async(std::launch::async, work);
  work();
  other.get();
}

inline Strings split(const std::string& text, char separator) {
  Strings parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

inline Strings data_lines(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(TWENTYFOUR_TESTS "/" + name).rdbuf();
  REQUIRE(!text.str().empty());
  return split(text.str(), '\n');
}

inline bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

template <class Solutions>
Strings texts(const Solutions& found) {
  Strings all;
  for (const auto& solution : found.expressions) all.push_back(tf::to_string(solution));
  return all;
}

template <class Call>
std::string refusal(Call call) {
  try {
    call();
  } catch (const tf::InvalidPuzzle& fault) {
    return fault.what();
  }
  return "not refused";
}

struct RandomPuzzle {
  tf::Hand hand;
  tf::Rational target;
  tf::Rules rules;

  [[nodiscard]] std::string describe() const {
    std::ostringstream text;
    text << hand << " -> " << target << ", any cards " << rules.any_cards << ", steps " << tf::to_string(rules.steps)
         << ", " << tf::to_string(rules.operations) << (rules.join ? ", joined" : "")
         << (rules.in_order ? ", in order" : "") << (rules.decimals ? ", decimals" : "")
         << (rules.repeating ? ", repeating" : "") << (rules.unary_minus ? ", unary minus" : "") << ", parentheses "
         << rules.max_parens << ", " << rules.require.size() << " required, at least " << rules.min_cards;
    return text.str();
  }
};

/// Seeded puzzles under every rule, rich in what breaks solvers: zeros, equal cards, negatives and fractions.
class Random {
 public:
  explicit Random(std::uint64_t seed) : seed_(seed) {}

  int between(int least, int most) {
    return least + static_cast<int>(tf::detail::random_at(seed_, drawn_++) % static_cast<unsigned>(most - least + 1));
  }

  tf::Rules rules() {
    tf::Rules made{between(0, 3) == 0, static_cast<tf::Steps>(std::max(between(-2, 3), 0))};
    if (between(0, 2) > 0) return made;
    const int choice = between(1, 8);
    made.operations = {choice % 3 > 0, choice % 3 > 1, choice / 3 > 0, choice / 3 > 1};
    return made;
  }

  tf::Rational card(tf::Steps steps) {
    const int least = steps == tf::Steps::positive ? 1 : (steps == tf::Steps::whole || between(0, 2) > 0 ? 0 : -4);
    return {between(least, between(0, 1) == 0 ? 3 : 13),
            steps == tf::Steps::any && between(0, 4) == 0 ? between(2, 4) : 1};
  }

  RandomPuzzle puzzle(int least_cards, int most_cards) {
    RandomPuzzle made{{}, 0, rules()};
    for (int left = between(least_cards, most_cards); left > 0; --left) made.hand.push_back(card(made.rules.steps));
    made.target = between(0, 3) == 0 ? 24 : card(between(0, 9) == 0 ? tf::Steps::any : made.rules.steps);
    return made;
  }

 private:
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;
};
