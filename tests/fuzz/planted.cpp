// For libFuzzer. The bytes are the choices that plant a puzzle, and a law that is broken ends the program.
#include <cstddef>
#include <cstdint>

#include "../planted/laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  planted::Tested tested;
  planted::test_planted({data, size}, 40, tested);
  return 0;
}
