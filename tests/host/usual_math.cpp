#include <twentyfour/solve.hpp>

std::uint64_t count_with_usual_math() { return twentyfour::count_solutions({99, 59, 77, 6, 99}, 71); }
