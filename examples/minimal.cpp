#include <iostream>
#include <twentyfour/twentyfour.hpp>

int main() {
  for (const auto& solution : twentyfour::solve({3, 3, 8, 8}, 24)) std::cout << solution << " = 24\n";
}
