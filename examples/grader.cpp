// Marks answers to the 24 game, one on each line of standard input, after its cards:  3 3 8 8: 8 / (3 - 8/3)
// An answer may be an expression, working in several steps, or "no solution", in any usual notation.
#include <iostream>
#include <string>
#include <twentyfour/twentyfour.hpp>

int main() {
  int marked = 0;
  int right = 0;
  for (std::string line; std::getline(std::cin, line); ++marked) {
    const std::size_t colon = line.find(':');
    try {
      const twentyfour::Hand hand = twentyfour::parse_hand(line.substr(0, colon));
      const twentyfour::Judgement judged = twentyfour::check(line.substr(colon + 1), hand, 24);
      std::cout << judged.verdict << ": " << judged.message << '\n';
      if (judged) {
        ++right;
      } else if (const auto solution = twentyfour::solve_simplest(hand, 24)) {
        std::cout << "  try " << *solution << '\n';
      }
    } catch (const twentyfour::InvalidPuzzle& fault) {  // A wrong answer is a verdict. Only a bad hand throws.
      std::cout << "not marked: " << fault.what() << '\n';
    }
  }
  std::cout << right << " of " << marked << " right\n";
}
