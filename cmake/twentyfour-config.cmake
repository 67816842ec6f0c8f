if(TARGET twentyfour::twentyfour)
  return()
endif()

include(CMakeFindDependencyMacro)
if(NOT TARGET Boost::rational AND NOT TARGET Boost::headers)
  find_dependency(Boost 1.74 CONFIG)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/twentyfour-targets.cmake")
target_link_libraries(twentyfour::twentyfour INTERFACE
  $<IF:$<TARGET_EXISTS:Boost::rational>,Boost::rational,Boost::headers>)
