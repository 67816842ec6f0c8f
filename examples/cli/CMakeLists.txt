find_package(Boost 1.74 CONFIG REQUIRED) # For Boost.Multiprecision.
find_package(CLI11 2 CONFIG REQUIRED)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
find_path(TWENTYFOUR_CSV_HEADERS csv.h REQUIRED)
find_library(TWENTYFOUR_CSV_LIBRARY csv REQUIRED)

# Reading and writing files. GCC's limit on growth would leave the JSON lexer calling a function for every byte.
add_library(twentyfour_files OBJECT columns.cpp console.cpp lines.cpp output.cpp record.cpp rows.cpp)
set_target_properties(twentyfour_files PROPERTIES UNITY_BUILD ON)
target_compile_options(twentyfour_files PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
target_include_directories(twentyfour_files SYSTEM PUBLIC "${TWENTYFOUR_CSV_HEADERS}")
target_link_libraries(twentyfour_files PUBLIC twentyfour::twentyfour nlohmann_json::nlohmann_json ICU::uc
  Threads::Threads "${TWENTYFOUR_CSV_LIBRARY}")

# Files that use the same templates compile as one, which halves the time of a first build.
set(searching command.cpp ranges.cpp solve.cpp)
set(judging batch.cpp check.cpp hint.cpp main.cpp puzzles.cpp)
foreach(group IN ITEMS searching judging)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

# Where files share a function the linker keeps the first copy, so the one that is not optimised goes last.
add_executable(twentyfour_cli ${searching} ${judging} arguments.cpp)
set_target_properties(twentyfour_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_target_properties(twentyfour_cli PROPERTIES OUTPUT_NAME twentyfour RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(twentyfour_cli PRIVATE TWENTYFOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(twentyfour_cli PRIVATE twentyfour_files Boost::headers CLI11::CLI11)
