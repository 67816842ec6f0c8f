cmake_minimum_required(VERSION 3.24)
file(STRINGS include/twentyfour/version.hpp version REGEX "VERSION_STRING")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(twentyfour VERSION ${version} DESCRIPTION "An exact solver for the 24 game and its relatives" LANGUAGES CXX)

option(TWENTYFOUR_BUILD_EXAMPLES "Build the command line and the small examples" ${PROJECT_IS_TOP_LEVEL})
option(TWENTYFOUR_BUILD_TESTS "Build the tests of the library, and of the examples if they are built" OFF)
option(TWENTYFOUR_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/development.cmake)
endif()

add_library(twentyfour INTERFACE)
add_library(twentyfour::twentyfour ALIAS twentyfour)
target_include_directories(twentyfour INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(twentyfour INTERFACE cxx_std_20)
include(cmake/boost.cmake)
twentyfour_find_boost(DOWNLOAD)
twentyfour_use_boost(twentyfour)
include(cmake/compiled.cmake)
if(PROJECT_IS_TOP_LEVEL)
  twentyfour_strict_warnings(twentyfour_compiled)
endif()

add_custom_target(twentyfour_single_header VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${PROJECT_BINARY_DIR}/single_header/twentyfour.hpp"
          -P "${PROJECT_SOURCE_DIR}/cmake/single_header.cmake")

if(TWENTYFOUR_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(TWENTYFOUR_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TWENTYFOUR_INSTALL)
  include(cmake/install.cmake)
endif()
