# The library's tests need Boost and Catch2 alone. The rest come with the examples.
find_package(Catch2 CONFIG REQUIRED)
find_package(Threads REQUIRED)
option(TWENTYFOUR_SANITIZED "Leave out the slow tests, and those that only run the compiler" OFF)
file(GLOB pages "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")

if(TARGET Catch2::Catch2WithMain)
  add_library(twentyfour_catch INTERFACE)
  target_link_libraries(twentyfour_catch INTERFACE Catch2::Catch2WithMain)
  if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
    target_compile_definitions(twentyfour_catch INTERFACE TWENTYFOUR_CATCH2_V3)
  endif()
else()
  add_library(twentyfour_catch STATIC catch2_main.cpp)
  target_compile_options(twentyfour_catch PRIVATE -O0)
  target_link_libraries(twentyfour_catch PUBLIC Catch2::Catch2)
endif()

# twentyfour_add_tests(PROGRAM SOURCE...): one program, and a test for each of its files. The time goes into the compiled
# library, so the tests themselves are not optimised.
function(twentyfour_add_tests program)
  add_executable(${program} $<TARGET_OBJECTS:twentyfour_compiled> ${ARGN})
  set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${program} PRIVATE -O0 -Wno-unused-result) # Many a call is made only to see it throw.
  target_compile_definitions(${program} PRIVATE TWENTYFOUR_TESTS="${PROJECT_SOURCE_DIR}/tests"
    TWENTYFOUR_SANITIZED=$<BOOL:${TWENTYFOUR_SANITIZED}>)
  target_include_directories(${program} PRIVATE .)
  target_link_libraries(${program} PRIVATE twentyfour::compiled twentyfour_catch Threads::Threads)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source STEM name)
    add_test(NAME ${name} COMMAND ${program} --filenames-as-tags --warn NoAssertions
      "[#${name}]$<$<BOOL:${TWENTYFOUR_SANITIZED}>:~[slow]>")
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
  endforeach()
endfunction()

add_custom_command(OUTPUT docs_test.cpp DEPENDS ${pages} docs/cpp_examples.awk VERBATIM
  COMMAND awk -f "${CMAKE_CURRENT_SOURCE_DIR}/docs/cpp_examples.awk" ${pages} > docs_test.cpp)
file(GLOB library library/*/*_test.cpp)
twentyfour_add_tests(twentyfour_library_tests ${library} "${CMAKE_CURRENT_BINARY_DIR}/docs_test.cpp")

# The planted puzzles build every search for BigInt, which is too slow to be of use unless it is optimised a little.
twentyfour_add_tests(twentyfour_planted_tests planted/planted_test.cpp)
target_compile_options(twentyfour_planted_tests PRIVATE -Og)

# Two files that differ in their floating-point flags, in one program. The linker keeps the first copy of what they share.
if(NOT TWENTYFOUR_SANITIZED AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_executable(twentyfour_fast_math host/fast_math.cpp)
  target_compile_options(twentyfour_fast_math PRIVATE -O2 -ffast-math)
  target_link_options(twentyfour_fast_math PRIVATE -ffast-math)
  target_link_libraries(twentyfour_fast_math PRIVATE twentyfour::twentyfour twentyfour_usual_math)
  add_library(twentyfour_usual_math STATIC host/usual_math.cpp)
  target_compile_options(twentyfour_usual_math PRIVATE -O0)
  target_link_libraries(twentyfour_usual_math PRIVATE twentyfour::twentyfour)
  add_test(NAME fast_math COMMAND twentyfour_fast_math)
endif()

# Header-only, as most such programs will be.
if(NOT TWENTYFOUR_SANITIZED)
  file(GLOB released released/*.cpp)
endif()
foreach(source IN LISTS released)
  cmake_path(GET source STEM commit)
  add_executable(twentyfour_released_${commit} "${source}")
  target_compile_options(twentyfour_released_${commit} PRIVATE -O0 -Wno-unused-result)
  target_link_libraries(twentyfour_released_${commit} PRIVATE twentyfour::twentyfour)
  add_test(NAME released_${commit} COMMAND twentyfour_released_${commit})
endforeach()

if(NOT TWENTYFOUR_BUILD_EXAMPLES)
  return()
endif()

find_package(nlohmann_json CONFIG REQUIRED)
file(GLOB cli cli/*_test.cpp)
twentyfour_add_tests(twentyfour_cli_tests ${cli})
target_compile_definitions(twentyfour_cli_tests PRIVATE TWENTYFOUR_PROGRAMS="${PROJECT_BINARY_DIR}")
target_link_libraries(twentyfour_cli_tests PRIVATE nlohmann_json::nlohmann_json)

if(TWENTYFOUR_SANITIZED)
  if(CMAKE_CXX_FLAGS MATCHES "address")
    # The fuzzer must see the library's branches, so it compiles them again, on request. Replaying its inputs need not.
    add_executable(twentyfour_fuzz EXCLUDE_FROM_ALL fuzz/readers.cpp)
    target_compile_options(twentyfour_fuzz PRIVATE -fsanitize=fuzzer)
    target_link_options(twentyfour_fuzz PRIVATE -fsanitize=fuzzer)
    target_link_libraries(twentyfour_fuzz PRIVATE twentyfour::twentyfour)
    add_executable(twentyfour_fuzz_replay fuzz/readers.cpp)
    target_link_options(twentyfour_fuzz_replay PRIVATE -fsanitize=fuzzer)
    target_link_libraries(twentyfour_fuzz_replay PRIVATE twentyfour::compiled)
    add_test(NAME fuzz_corpus COMMAND twentyfour_fuzz_replay -runs=0 "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus")

    add_executable(twentyfour_fuzz_planted EXCLUDE_FROM_ALL fuzz/planted.cpp)
    target_compile_options(twentyfour_fuzz_planted PRIVATE -O1 -fsanitize=fuzzer)
    target_link_options(twentyfour_fuzz_planted PRIVATE -fsanitize=fuzzer)
    target_link_libraries(twentyfour_fuzz_planted PRIVATE twentyfour::twentyfour Threads::Threads)

    file(GLOB readers ../examples/cli/files/*.cpp ../examples/service/rows/*.cpp)
    add_executable(twentyfour_fuzz_files fuzz/files.cpp ../examples/cli/system/console.cpp ${readers})
    set_target_properties(twentyfour_fuzz_files PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(twentyfour_fuzz_files PRIVATE -fsanitize=fuzzer)
    target_link_options(twentyfour_fuzz_files PRIVATE -fsanitize=fuzzer)
    target_link_libraries(twentyfour_fuzz_files PRIVATE twentyfour_service twentyfour_file_libraries)
    add_test(NAME fuzz_files COMMAND twentyfour_fuzz_files -runs=0 "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/files")
  endif()
  return()
endif()

find_path(TWENTYFOUR_BOOST_HEADERS boost/rational.hpp REQUIRED)
foreach(script IN ITEMS headers packaging boost)
  add_test(NAME ${script} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/${script}.sh"
    "${CMAKE_CXX_COMPILER}" "${PROJECT_BINARY_DIR}" "${TWENTYFOUR_BOOST_HEADERS}")
endforeach()
add_test(NAME rooms COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/rooms.sh")
add_test(NAME docs_reference COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/docs/reference.sh")
add_test(NAME docs_console COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/docs/console_examples.sh" "${PROJECT_BINARY_DIR}" ${pages})

# These two are no tests, and are built on request.
add_executable(twentyfour_fit_difficulty EXCLUDE_FROM_ALL fit/fit_difficulty.cpp)
target_link_libraries(twentyfour_fit_difficulty PRIVATE twentyfour::compiled)
add_executable(twentyfour_sweep EXCLUDE_FROM_ALL benchmarks/sweep.cpp)
target_link_libraries(twentyfour_sweep PRIVATE twentyfour::compiled)
add_dependencies(twentyfour_sweep twentyfour_cli)
find_package(benchmark CONFIG QUIET)
if(benchmark_FOUND)
  add_executable(twentyfour_benchmarks EXCLUDE_FROM_ALL benchmarks/benchmarks.cpp)
  target_compile_definitions(twentyfour_benchmarks PRIVATE TWENTYFOUR_PROGRAMS="${PROJECT_BINARY_DIR}")
  target_include_directories(twentyfour_benchmarks PRIVATE ../examples)
  target_link_libraries(twentyfour_benchmarks PRIVATE twentyfour::compiled benchmark::benchmark)
  add_dependencies(twentyfour_benchmarks twentyfour_cli)
endif()
