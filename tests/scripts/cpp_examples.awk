# Makes one program of the pages' C++ blocks. Their asserts are the test.
BEGIN { print "#undef NDEBUG\n#include <cassert>\n#include <iostream>\n#include <twentyfour/big_int.hpp>\nnamespace tf = twentyfour;\nint main() {" }
/^```cpp$/ { inside = 1; printf "{\n#line %d \"%s\"\n", FNR + 1, FILENAME; next }
/^```$/ && inside { inside = 0; print "}" }
inside { print (/^#include/ ? "" : $0) }
END { print "}" }
