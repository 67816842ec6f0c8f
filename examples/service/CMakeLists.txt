# What runs for each row of a file is optimised more than the commands, which mostly wait for the library.
add_library(twentyfour_records STATIC headings.cpp record.cpp transcript.cpp)
set_target_properties(twentyfour_records PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE ON)
target_compile_options(twentyfour_records PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(twentyfour_records PRIVATE twentyfour::compiled)

add_library(twentyfour_service STATIC demonstration.cpp options.cpp own_rules.cpp prompt.cpp request.cpp service.cpp
  shortage.cpp wording.cpp)
set_target_properties(twentyfour_service PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE ON)
target_include_directories(twentyfour_service INTERFACE ..)
target_compile_options(twentyfour_service PRIVATE $<$<CONFIG:Release>:-O1>)

# Few requests get here, so it is optimised less.
add_library(twentyfour_wide STATIC wide.cpp)
set_target_properties(twentyfour_wide PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(twentyfour_wide PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(twentyfour_wide PRIVATE twentyfour::compiled twentyfour_service)
target_link_libraries(twentyfour_service PUBLIC twentyfour::compiled twentyfour_records PRIVATE twentyfour_wide)

# The reader of rows, which the page does without.
add_library(twentyfour_rows STATIC rows/columns.cpp rows/fields.cpp rows/numbers.cpp rows/puzzle_row.cpp
  rows/responses.cpp rows/samples.cpp)
set_target_properties(twentyfour_rows PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE ON)
target_compile_options(twentyfour_rows PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(twentyfour_rows PUBLIC twentyfour_service)
