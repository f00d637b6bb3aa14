# What `cmake --install` and CPack ship: the program, the Slurm script, the library and the manual.
include(CMakePackageConfigHelpers)

# scripts/run builds only the program, so installing first builds what is missing or out of date.
install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\"
                                      --config \"$<CONFIG>\" --target posetgame_library man_page
                              COMMAND_ERROR_IS_FATAL ANY)")

# Libraries outside the system's folders, as in a conda environment, are still found once installed.
set_target_properties(posetgame posetgame_library PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS posetgame)
install(PROGRAMS scripts/posetgame-slurm TYPE BIN)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/posetgame)
install(TARGETS posetgame_library EXPORT posetgame INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY library/include/ TYPE INCLUDE)
install(EXPORT posetgame NAMESPACE posetgame:: FILE posetgameConfig.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(posetgameConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/posetgameConfigVersion.cmake DESTINATION ${package_folder})

set(man_page ${PROJECT_BINARY_DIR}/posetgame.1)
add_custom_command(
  OUTPUT ${man_page}
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:posetgame> -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
          -DVERSION=${PROJECT_VERSION} -DDOCDIR=${CMAKE_INSTALL_DOCDIR} -DOUTPUT=${man_page}
          -P ${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake
  DEPENDS posetgame cmake/ManPage.cmake packaging/posetgame.1.in scripts/posetgame-slurm
  VERBATIM)
add_custom_target(man_page ALL DEPENDS ${man_page})
foreach(name posetgame posetgame-slurm)
  install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${name}.1)
  install(FILES packaging/completion.bash
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${name})
endforeach()
install(FILES LICENSE README.md CHANGELOG.md CITATION.cff TYPE DOC OPTIONAL)
install(DIRECTORY docs examples results TYPE DOC OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The posetgame project")
set(CPACK_PACKAGE_DESCRIPTION
    "Counts all posets of a size by option value set, solves single poset games,
and checks their theory by machine. With a C++ library and a Slurm script.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot, graphviz")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, nauty, slurm-client")
include(CPack)
