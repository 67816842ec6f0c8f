# A project of its own. Copy this folder anywhere, then:
#   cmake -B build -DTWENTYFOUR_URL=<the URL or path that you cloned twentyfour from> && cmake --build build
cmake_minimum_required(VERSION 3.24)
project(my_game LANGUAGES CXX)
set(TWENTYFOUR_URL "${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE STRING "The git repository of twentyfour")
set(TWENTYFOUR_TAG HEAD CACHE STRING "The commit to build against")

include(FetchContent)
FetchContent_Declare(twentyfour GIT_REPOSITORY "${TWENTYFOUR_URL}" GIT_TAG "${TWENTYFOUR_TAG}")
FetchContent_MakeAvailable(twentyfour)
add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE twentyfour::twentyfour)
