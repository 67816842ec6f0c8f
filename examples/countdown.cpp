// Solves a numbers round of Countdown, or comes as near as the tiles allow: countdown '25 50 75 100 3 6' 952
#include <iostream>
#include <twentyfour/twentyfour.hpp>

int main(int count, char** arguments) {
  if (count != 3) {
    std::cerr << "usage: countdown TILES TARGET\n";
    return 2;
  }
  try {
    const twentyfour::Hand tiles = twentyfour::parse_hand(arguments[1]);
    const twentyfour::Rational target = twentyfour::parse_number(arguments[2]);
    // Under these rules a tile may be left out, and every step must be a whole number.
    const twentyfour::Closest best = twentyfour::closest(tiles, target, twentyfour::Rules::countdown());
    if (best.solutions.empty()) return 3;  // The search ran out of memory.

    const twentyfour::Expression& simplest = best.solutions[0];
    for (const twentyfour::Step& step : twentyfour::steps(simplest)) std::cout << step << '\n';
    std::cout << simplest << " = " << simplest.value() << ", for " << twentyfour::points_for(simplest.value(), target)
              << " points\n";
  } catch (const twentyfour::InvalidPuzzle& fault) {
    std::cerr << fault.what() << '\n';
    return 2;
  }
}
