# What `make install` puts in place, and the two packages of it.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

install(TARGETS baem)
install(FILES LICENSE TYPE DOC)
foreach(package ${parser_packages})
  get_filename_component(name ${package} NAME)
  install(FILES ${package}/LICENSE TYPE DOC RENAME LICENSE.${name})
endforeach()
install(FILES ${packaging}/baem.bash RENAME baem
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
set(BAEM_ZSH_DIR ${CMAKE_INSTALL_DATADIR}/zsh/site-functions CACHE STRING "For zsh's completion")
install(FILES ${packaging}/baem.zsh RENAME _baem DESTINATION ${BAEM_ZSH_DIR})

find_program(SCDOC scdoc)
if(SCDOC)
  add_custom_command(OUTPUT baem.1 DEPENDS ${packaging}/baem.1.scd VERBATIM
                     COMMAND ${SCDOC} < ${packaging}/baem.1.scd > baem.1)
  add_custom_target(manual ALL DEPENDS baem.1)
  install(FILES ${PROJECT_BINARY_DIR}/baem.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
else()
  message(STATUS "Building without scdoc: there is no man page")
endif()

if(BAEM_STATIC)
  # The binary holds a copy of musl, whose licence must go with it.
  target_link_options(baem PRIVATE -static)
  find_file(MUSL_LICENSE NAMES copyright COPYRIGHT PATHS /usr/share/doc/musl NO_DEFAULT_PATH)
  install(FILES ${MUSL_LICENSE} TYPE DOC RENAME LICENSE.musl)
else()
  # Shared only: an archive would expose the names that the library's files share among themselves.
  add_library(baem_shared SHARED $<TARGET_OBJECTS:baem_library>)
  set_target_properties(baem_shared PROPERTIES OUTPUT_NAME baem VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR})
  install(TARGETS baem_shared)
  install(DIRECTORY include/baem TYPE INCLUDE)
  file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${packaging}/baem.pc.in baem.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/baem.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

set(CPACK_PACKAGE_FILE_NAME baem-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The baem authors")
set(CPACK_PACKAGE_DESCRIPTION
    "baem gives the exact answer to a game of Snake (problem 3190), replays it,
finds the smallest input that a solution fails, and names the mistake.
This package holds the command, the C library and its header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, gcc, g++, default-jdk-headless, nodejs, bubblewrap")
include(CPack)
