#include <iostream>
#include <twentyfour/twentyfour.hpp>

int main() {
  const auto found = twentyfour::solve({3, 3, 8, 8}, 24);
  for (const auto& solution : found.expressions) std::cout << solution << " = 24\n";
}
