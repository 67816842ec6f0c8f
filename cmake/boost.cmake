# Boost.Rational comes from the parent project's target, else from an installed Boost, else from a download.

if(NOT TARGET Boost::rational AND NOT TARGET Boost::headers AND NOT TARGET Boost::boost)
  find_package(Boost 1.74 CONFIG QUIET)
endif()

foreach(candidate IN ITEMS Boost::rational Boost::headers Boost::boost)
  if(TARGET ${candidate})
    target_link_libraries(twentyfour INTERFACE $<BUILD_INTERFACE:${candidate}>)
    return()
  endif()
endforeach()

# These nine modules are 1.3 MB; all of Boost is a hundred times that.
include(FetchContent)
foreach(module IN ITEMS rational assert config core integer static_assert throw_exception type_traits utility)
  FetchContent_Declare(twentyfour_boost_${module}
    GIT_REPOSITORY https://github.com/boostorg/${module}.git
    GIT_TAG boost-1.81.0
    GIT_SHALLOW TRUE
    SOURCE_SUBDIR include) # It has no CMakeLists.txt, so no targets are added.
  FetchContent_MakeAvailable(twentyfour_boost_${module})
  target_include_directories(twentyfour SYSTEM INTERFACE "$<BUILD_INTERFACE:${twentyfour_boost_${module}_SOURCE_DIR}/include>")
endforeach()
