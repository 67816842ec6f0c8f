# twentyfour::compiled. It is built only when something links it, with the compiler and the flags of that project, so an
# installed package defines it in the same way.
add_library(twentyfour_compiled STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/compiled.cpp")
add_library(twentyfour::compiled ALIAS twentyfour_compiled)
target_link_libraries(twentyfour_compiled PUBLIC twentyfour::twentyfour)
target_compile_definitions(twentyfour_compiled PUBLIC TWENTYFOUR_COMPILED)
set_target_properties(twentyfour_compiled PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_PROJECT_NAME STREQUAL "twentyfour")
  set_target_properties(twentyfour_compiled PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
