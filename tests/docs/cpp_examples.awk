# Makes a test of each of the pages' C++ blocks. Their asserts are what it checks.
BEGIN {
  print "#include <iostream>\n#include <twentyfour/big_int.hpp>"
  print "#include \"library/support.hpp\"\n#define HOLDS(...) CHECK(static_cast<bool>(__VA_ARGS__))"
}
/^```cpp$/ { inside = 1; printf "TEST_CASE(\"%s:%d\") {\n", FILENAME, FNR; next }
/^```$/ && inside { inside = 0; print "}" }
inside && !/^#include/ { sub(/assert\(/, "HOLDS("); print }
