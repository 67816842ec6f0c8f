# twentyfour_use_boost(TARGET [DOWNLOAD]): gives an interface target Boost.Rational, and Boost.Multiprecision for
# big_int.hpp. Two versions of Boost must not meet in one program, so a parent project's comes first.
function(twentyfour_use_boost target)
  if(NOT TARGET Boost::rational AND NOT TARGET Boost::headers AND NOT TARGET Boost::boost)
    find_package(Boost 1.74 CONFIG QUIET)
  endif()

  set(folders "")
  foreach(candidate IN ITEMS Boost::rational Boost::headers Boost::boost)
    if(NOT TARGET ${candidate})
      continue()
    endif()
    get_target_property(source ${candidate} SOURCE_DIR)
    get_target_property(links ${candidate} INTERFACE_LINK_LIBRARIES)
    get_target_property(includes ${candidate} INTERFACE_INCLUDE_DIRECTORIES)
    string(REGEX REPLACE "[$]<[^;]*BUILD_INTERFACE:|[$]<[$]<CONFIG:[A-Za-z]*>:|>" "" includes "${includes}")
    find_file(twentyfour_header boost/rational.hpp PATHS ${includes} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
    if(EXISTS "${source}/../rational/include/boost/rational.hpp")
      # Boost built from its sources has targets only for the libraries that were asked for, and an empty Boost::headers.
      cmake_path(GET source PARENT_PATH libraries)
      file(GLOB folders "${libraries}/*/include" "${libraries}/numeric/*/include")
      break()
    elseif(twentyfour_header OR links OR candidate STREQUAL "Boost::rational")
      target_link_libraries(${target} INTERFACE $<BUILD_INTERFACE:${candidate}>
        $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:Boost::multiprecision>>)
      return()
    endif()
    # The parent's Boost lacks what we need, and its target stands in the way of find_package.
    find_path(twentyfour_installed boost/rational.hpp NO_CACHE)
    if(twentyfour_installed)
      set(folders "${twentyfour_installed}")
    endif()
  endforeach()

  if(NOT folders AND DOWNLOAD IN_LIST ARGN)
    include(FetchContent)
    # Boost.Rational needs the first nine. From 1.79 on, Boost.Multiprecision needs no others.
    foreach(module IN ITEMS rational assert config core integer static_assert throw_exception type_traits utility
        multiprecision)
      FetchContent_Declare(twentyfour_boost_${module}
        GIT_REPOSITORY https://github.com/boostorg/${module}.git
        GIT_TAG boost-1.81.0
        GIT_SHALLOW TRUE
        SOURCE_SUBDIR include) # It has no CMakeLists.txt, so no targets are added.
      FetchContent_MakeAvailable(twentyfour_boost_${module})
      list(APPEND folders "${twentyfour_boost_${module}_SOURCE_DIR}/include")
    endforeach()
    # Without this, Boost.Multiprecision uses whatever other parts of Boost it finds, which would be the system's.
    target_compile_definitions(${target} INTERFACE $<BUILD_INTERFACE:BOOST_MP_STANDALONE>)
  elseif(NOT folders)
    set(twentyfour_FOUND FALSE PARENT_SCOPE)
    set(twentyfour_NOT_FOUND_MESSAGE "twentyfour needs the headers of Boost 1.74 or later" PARENT_SCOPE)
  endif()
  foreach(folder IN LISTS folders)
    target_include_directories(${target} SYSTEM INTERFACE "$<BUILD_INTERFACE:${folder}>")
  endforeach()
endfunction()
