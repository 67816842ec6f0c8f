#include <iostream>
#include <twentyfour/core.hpp>

int main() {
  const twentyfour::Solutions found = twentyfour::core::solve({3, 3, 8, 8}, 24);
  for (const twentyfour::Expression& solution : found.expressions) std::cout << solution << " = 24\n";
}
