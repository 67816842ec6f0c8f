// Fits the weights in detail/difficulty/effort.hpp to players' solving times, and says how well they do on hands held
// out.
//
//     fit_difficulty < times.tsv      each line: a hand, a tab, its solving time in seconds
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <numeric>
#include <string>
#include <twentyfour/detail/difficulty/player.hpp>
#include <twentyfour/parse.hpp>
#include <vector>

namespace tf = twentyfour;
using tf::detail::trait_count;
using tf::detail::Weights;
using Column = std::vector<double>;

namespace {

struct Timed {
  tf::Hand hand;
  double observed;
};

double predict(const Weights& weights, const tf::Hand& hand) {
  const tf::detail::ValidPuzzle<std::int64_t> puzzle(hand, tf::Rational(24), {});
  tf::detail::Meter meter(tf::Budget{});
  return tf::detail::play_through(puzzle, weights, meter).difficulty;
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
Weights solve_linear(std::array<Weights, trait_count> matrix, Weights right) {
  for (std::size_t pivot = 0; pivot < trait_count; ++pivot) {
    for (std::size_t row = 0; row < trait_count; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = 0; column < trait_count; ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t row = 0; row < trait_count; ++row) right[row] /= matrix[row][row];
  return right;
}

/// Least squares by damped Gauss-Newton steps, with a slight pull of each weight toward 0.
Weights fit(const std::vector<Timed>& hands) {
  constexpr double pull = 0.1;
  constexpr double nudge = 1e-6;
  Weights weights{};
  weights[tf::detail::rarity] = 0.3;
  for (int round = 0; round < 12; ++round) {
    std::array<Weights, trait_count> normal{};
    Weights gradient{};
    for (const auto& [hand, observed] : hands) {
      const double predicted = predict(weights, hand);
      Weights slope{};
      for (std::size_t i = 0; i < trait_count; ++i) {
        Weights nudged = weights;
        nudged[i] += nudge;
        slope[i] = (predict(nudged, hand) - predicted) / nudge;
      }
      for (std::size_t i = 0; i < trait_count; ++i) {
        gradient[i] += slope[i] * (observed - predicted);
        for (std::size_t j = 0; j < trait_count; ++j) normal[i][j] += slope[i] * slope[j];
      }
    }
    for (std::size_t i = 0; i < trait_count; ++i) {
      normal[i][i] += pull;
      gradient[i] -= pull * weights[i];
    }
    const Weights step = solve_linear(normal, gradient);
    for (std::size_t i = 0; i < trait_count; ++i) weights[i] += 0.7 * step[i];
  }
  return weights;
}

/// Centred on 0; ties share a rank.
Column ranks(const Column& values) {
  Column found;
  for (const double value : values) {
    const auto compare = [&](double sum, double other) { return sum + (other < value) - (other > value); };
    found.push_back(std::accumulate(values.begin(), values.end(), 0.0, compare));
  }
  return found;
}

double spearman(const Column& first, const Column& second) {
  const Column a = ranks(first);
  const Column b = ranks(second);
  const auto dot = [](const Column& x, const Column& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

}  // namespace

int main() {
  // Even the easiest hand takes some seconds to read and to enter; the rest is the search.
  constexpr double seconds_to_enter = 3;
  std::vector<Timed> hands;
  for (std::string cards, seconds; std::getline(std::cin, cards, '\t') && std::getline(std::cin, seconds);) {
    hands.push_back({tf::parse_hand(cards), std::log2(std::stod(seconds) - seconds_to_enter)});
  }

  constexpr std::size_t folds = 5;
  Column held_out;
  Column observed;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<Timed> training;
    for (std::size_t i = 0; i < hands.size(); ++i) {
      if (i % folds != fold) training.push_back(hands[i]);
    }
    const Weights weights = fit(training);
    for (std::size_t i = fold; i < hands.size(); i += folds) {
      held_out.push_back(predict(weights, hands[i].hand));
      observed.push_back(hands[i].observed);
    }
  }
  std::printf("Spearman over %zu hands, each predicted by a fit without it: %.3f\n", hands.size(),
              spearman(held_out, observed));
  std::printf("Weights fitted to all of them:");
  for (const double weight : fit(hands)) std::printf(" %.2f,", weight);
  std::printf("\n");
}
