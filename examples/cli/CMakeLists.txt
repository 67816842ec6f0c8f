find_package(CLI11 2 CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
find_path(TWENTYFOUR_JSON_HEADERS rapidjson/reader.h REQUIRED)
find_path(TWENTYFOUR_CSV_HEADERS csv.h REQUIRED)
find_library(TWENTYFOUR_CSV_LIBRARY csv REQUIRED)
add_library(twentyfour_file_libraries INTERFACE)
target_include_directories(twentyfour_file_libraries SYSTEM INTERFACE "${TWENTYFOUR_CSV_HEADERS}" "${TWENTYFOUR_JSON_HEADERS}")
target_link_libraries(twentyfour_file_libraries INTERFACE ICU::uc Threads::Threads "${TWENTYFOUR_CSV_LIBRARY}")

# CLI11 is large and runs once, so its file is not optimised. The rest compile as one, and read their headers once.
add_library(twentyfour_arguments STATIC arguments.cpp)
target_compile_options(twentyfour_arguments PRIVATE -O0)
target_link_libraries(twentyfour_arguments PRIVATE twentyfour_service CLI11::CLI11)

# Where files share a function the linker keeps the first copy, so the most optimised come first.
add_executable(twentyfour_cli $<TARGET_OBJECTS:twentyfour_compiled> main.cpp
  commands/batch.cpp commands/deck.cpp commands/one_hand.cpp commands/play.cpp commands/reply.cpp
  commands/text.cpp files/document.cpp files/json.cpp files/lines.cpp files/output.cpp files/plain_line.cpp files/rows.cpp
  files/source.cpp system/console.cpp)
set_target_properties(twentyfour_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  OUTPUT_NAME twentyfour RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_options(twentyfour_cli PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(twentyfour_cli PRIVATE twentyfour_rows twentyfour_arguments twentyfour_file_libraries)
