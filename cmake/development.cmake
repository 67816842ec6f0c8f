# Settings for this project's own programs. A project that consumes the library gets none of them.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:$ENV{TWENTYFOUR_WERROR}>:-Werror>)
endif()

# twentyfour_strict_warnings(TARGET): the headers are compiled with their users' flags, so they must be quiet under these too.
function(twentyfour_strict_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wshadow -Wconversion -Wsign-conversion)
  endif()
endfunction()
