# twentyfour::compiled. It is built only when something links it, with the compiler and the flags of that project, so an
# installed package defines it in the same way.
add_library(twentyfour_compiled STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/compiled.cpp")
target_link_libraries(twentyfour_compiled PUBLIC twentyfour::twentyfour)
target_compile_definitions(twentyfour_compiled PUBLIC TWENTYFOUR_COMPILED)
set_target_properties(twentyfour_compiled PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_PROJECT_NAME STREQUAL "twentyfour")
  set_target_properties(twentyfour_compiled PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
# It is one object file, so without this a program keeps every function of the library, and is four times as large.
if(APPLE)
  target_link_options(twentyfour_compiled INTERFACE LINKER:-dead_strip)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT CMAKE_CXX_SIMULATE_ID STREQUAL "MSVC" AND NOT CMAKE_SYSTEM_NAME MATCHES "SunOS|AIX")
  target_compile_options(twentyfour_compiled PRIVATE -ffunction-sections -fdata-sections)
  target_link_options(twentyfour_compiled INTERFACE LINKER:--gc-sections)
endif()

# An alias would not do: a library that links it could not be exported without our target. An imported one is exported
# by its name, which find_dependency(twentyfour) then defines for that library's users.
add_library(twentyfour::compiled INTERFACE IMPORTED GLOBAL)
set_target_properties(twentyfour::compiled PROPERTIES INTERFACE_LINK_LIBRARIES twentyfour_compiled IMPORTED_NO_SYSTEM ON)
