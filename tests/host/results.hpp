// A result from each part of the library that calculates with doubles. None may depend on the program around it.
#pragma once

#include <string>
#include <twentyfour/twentyfour.hpp>
#include <vector>

namespace host {

namespace tf = twentyfour;

/// What is wrong, if anything is.
inline std::vector<std::string> wrong_results(const tf::Runner& runner = nullptr) {
  std::vector<std::string> wrong;
  const auto expect = [&](const char* what, bool holds) { holds ? void() : wrong.push_back(what); };
  expect("counting", tf::count_solutions({99, 59, 77, 6, 99}, 71) == 4);
  expect("a zero", tf::solve({1, 1, 2, 3, 4}).count == 43 && tf::count_solutions({0, 1, 1, 2, 3}, 0) == 1667);
  expect("threads", tf::solve({1, 1, 2, 2, 2, 3, 3, 5}, 59, {.limit = 3, .runner = runner}).count == 9709);
  expect("one solution", tf::solve_one({99, 59, 77, 6, 99}, 71).has_value());
  expect("closest", tf::closest({1, 5, 11, 13}, 24).reached == tf::Rational(143, 6));
  expect("closest by height", tf::closest({1, 2, 3, 4, 5, 6, 7}, 7001).reached == 6720);
  expect("simplest", tf::solve_simplest({99, 59, 77, 6, 99}, 71).has_value());
  expect("any for each", tf::targets_one({0, 1, 1, 2, 3}, {0, 100}).reached.size() == 12);
  expect("targets", tf::targets({0, 1, 1, 2, 3}, {0, 100}).reached.size() == 12);
  expect("census", tf::census(tf::Deck::classic(), {1, 100}, {.runner = runner}).solvable == 92368);
  expect("powers", tf::count_solutions({4, 9, 2, 1}, 8, {{.operations = {.power = true, .root = true}}}) == 1402);
  constexpr double score = 6.65;
  expect("rating", tf::rate({3, 3, 8, 8}).value().score == score);
  tf::GenerateOptions sheet{.grade = tf::Grade::hard, .unsolvable_share = 0.3, .runner = runner};
  expect("generate", tf::generate(5, sheet, [](const tf::Puzzle&) {}).unsolvable == 2);
  const auto dealt = [&](tf::GenerateOptions options) {
    options.runner = runner;
    return tf::generate(3, options).size();
  };
  expect("deals in order", dealt({.deck = tf::Deck::of({1, 9}, 7, 999), .rules = {.in_order = true}}) == 3);
  expect("a split", dealt({.split = tf::Split::test, .min_difficulty = 2.1, .max_difficulty = 4.3}) == 3);
  return wrong;
}

}  // namespace host
