# The extension module of the Python package. pyproject.toml builds it; the project's own CMakeLists.txt does not.
cmake_minimum_required(VERSION 3.24)
project(twentyfour_python LANGUAGES CXX)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

add_subdirectory(../.. library)
add_subdirectory(../service service)
# Here the service runs once for each hand, and is a third of the time.
target_compile_options(twentyfour_service PRIVATE $<$<CONFIG:Release>:-O2>)

find_package(Threads REQUIRED)
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
# Where files share a function the linker keeps the first copy, so the most optimised come first.
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS $<TARGET_OBJECTS:twentyfour_compiled> bindings.cpp)
target_link_libraries(_core PRIVATE twentyfour_rows Threads::Threads)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(_core PRIVATE -Wall -Wextra $<$<BOOL:$ENV{TWENTYFOUR_WERROR}>:-Werror>)
endif()
install(TARGETS _core LIBRARY DESTINATION twentyfour)
