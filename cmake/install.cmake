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
# Its paths are relative to the file itself, so the installation can be moved.
set(pkgconfig_folder ${CMAKE_INSTALL_DATADIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig"
  OUTPUT_VARIABLE headers_from_pkgconfig)
configure_file(cmake/twentyfour.pc.in twentyfour.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/twentyfour.pc" DESTINATION ${pkgconfig_folder})
# CMAKE_INSTALL_DOCDIR is the folder of the top project, which has a LICENSE of its own.
if(PROJECT_IS_TOP_LEVEL)
  install(FILES LICENSE TYPE DOC)
else()
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/twentyfour)
endif()
if(TARGET twentyfour_cli)
  install(TARGETS twentyfour_cli)
  if(NOT CMAKE_CROSSCOMPILING) # It is made by running the program.
    install(CODE "execute_process(COMMAND [[${CMAKE_COMMAND}]] [[-DPROGRAM=$<TARGET_FILE:twentyfour_cli>]]
      \"-DOUTPUT=${PROJECT_BINARY_DIR}/twentyfour.1\" -P [[${PROJECT_SOURCE_DIR}/cmake/man_page.cmake]]
      COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES "${PROJECT_BINARY_DIR}/twentyfour.1" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()
