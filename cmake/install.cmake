include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/twentyfour)

install(DIRECTORY include/twentyfour TYPE INCLUDE)
install(TARGETS twentyfour EXPORT twentyfour INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT twentyfour NAMESPACE twentyfour:: FILE twentyfour-targets.cmake DESTINATION ${package_folder})
# Every release keeps the API of those before it.
write_basic_package_version_file(twentyfour-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/twentyfour-config.cmake cmake/boost.cmake cmake/compiled.cmake cmake/compiled.cpp
  "${PROJECT_BINARY_DIR}/twentyfour-config-version.cmake" DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC)
if(TARGET twentyfour_cli)
  install(TARGETS twentyfour_cli)
endif()
