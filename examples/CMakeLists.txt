foreach(example IN ITEMS countdown game grader)
  add_executable(twentyfour_${example} ${example}.cpp)
  set_target_properties(twentyfour_${example} PROPERTIES OUTPUT_NAME ${example} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_link_libraries(twentyfour_${example} PRIVATE twentyfour::compiled)
endforeach()

add_subdirectory(service)
add_subdirectory(cli)
