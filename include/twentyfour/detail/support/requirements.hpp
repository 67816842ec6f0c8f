#pragma once

// Every header comes here first, through errors.hpp. An #error would be followed by thousands of others, but a missing
// file ends the compile, so the message is given as the name of one.
#if __cplusplus <= 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG > 201703L)
#define TWENTYFOUR_REFUSAL "twentyfour needs C++20, so compile with -std=c++20"
#include TWENTYFOUR_REFUSAL
#elif !defined(__cpp_exceptions) && !defined(_CPPUNWIND)
#define TWENTYFOUR_REFUSAL "twentyfour needs exceptions, so compile without -fno-exceptions"
#include TWENTYFOUR_REFUSAL
#endif
