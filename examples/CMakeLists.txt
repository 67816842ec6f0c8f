add_executable(twentyfour_minimal minimal.cpp)
target_link_libraries(twentyfour_minimal PRIVATE twentyfour::twentyfour)

add_subdirectory(cli)
