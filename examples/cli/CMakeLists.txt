find_package(Boost 1.74 CONFIG REQUIRED) # For Boost.Multiprecision.
find_package(CLI11 2 CONFIG REQUIRED)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
find_path(TWENTYFOUR_CSV_HEADERS csv.h REQUIRED)
find_library(TWENTYFOUR_CSV_LIBRARY csv REQUIRED)

add_executable(twentyfour_cli
  main.cpp arguments.cpp batch.cpp console.cpp
  command.cpp check.cpp hint.cpp puzzles.cpp ranges.cpp solve.cpp
  columns.cpp lines.cpp output.cpp record.cpp rows.cpp)
set_target_properties(twentyfour_cli PROPERTIES OUTPUT_NAME twentyfour RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(twentyfour_cli PRIVATE TWENTYFOUR_VERSION="${PROJECT_VERSION}")
target_include_directories(twentyfour_cli SYSTEM PRIVATE "${TWENTYFOUR_CSV_HEADERS}")
target_link_libraries(twentyfour_cli PRIVATE twentyfour::twentyfour Boost::headers CLI11::CLI11
  nlohmann_json::nlohmann_json ICU::uc Threads::Threads "${TWENTYFOUR_CSV_LIBRARY}")
