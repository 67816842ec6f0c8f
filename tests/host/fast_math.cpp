// This file is built with -ffast-math, and usual_math.cpp without. The linker mixes what the two share.
#include <cstdio>

#include "results.hpp"

std::uint64_t count_with_usual_math();

int main() {
  std::vector<std::string> wrong = host::wrong_results();
  if (count_with_usual_math() != 4) wrong.emplace_back("the other file");
  for (const std::string& each : wrong) std::printf("wrong: %s\n", each.c_str());
  return wrong.empty() ? 0 : 1;
}
