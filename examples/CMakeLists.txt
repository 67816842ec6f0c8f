add_executable(twentyfour_minimal minimal.cpp)
target_link_libraries(twentyfour_minimal PRIVATE twentyfour::compiled)

add_subdirectory(service)
add_subdirectory(cli)
