# twentyfour_find_boost([DOWNLOAD]): looks for Boost.Rational, and Boost.Multiprecision for big_int.hpp. Two versions of
# Boost must not meet in one program, so a parent project's comes first. If there is one, it sets twentyfour_boost_targets
# or twentyfour_boost_folders, and perhaps twentyfour_boost_definitions.
function(twentyfour_find_boost)
  if(NOT TARGET Boost::rational AND NOT TARGET Boost::headers AND NOT TARGET Boost::boost)
    find_package(Boost 1.74 CONFIG QUIET)
  endif()

  set(targets "")
  set(folders "")
  set(definitions "")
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
      set(folders "")
      set(targets ${candidate} $<TARGET_NAME_IF_EXISTS:Boost::multiprecision>)
      break()
    endif()
    # The parent's Boost lacks what we need, and its target stands in the way of find_package.
    find_path(twentyfour_installed boost/rational.hpp NO_CACHE)
    if(twentyfour_installed)
      set(folders "${twentyfour_installed}")
    endif()
  endforeach()

  if(NOT targets AND NOT folders AND DOWNLOAD IN_LIST ARGN)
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
    set(definitions BOOST_MP_STANDALONE)
  endif()
  foreach(found IN ITEMS targets folders definitions)
    set(twentyfour_boost_${found} "${${found}}" PARENT_SCOPE)
  endforeach()
endfunction()

# twentyfour_use_boost(TARGET): gives an interface target what was found.
function(twentyfour_use_boost target)
  foreach(library IN LISTS twentyfour_boost_targets)
    target_link_libraries(${target} INTERFACE $<BUILD_INTERFACE:${library}>)
  endforeach()
  foreach(definition IN LISTS twentyfour_boost_definitions)
    target_compile_definitions(${target} INTERFACE $<BUILD_INTERFACE:${definition}>)
  endforeach()
  foreach(folder IN LISTS twentyfour_boost_folders)
    target_include_directories(${target} SYSTEM INTERFACE "$<BUILD_INTERFACE:${folder}>")
  endforeach()
endfunction()
