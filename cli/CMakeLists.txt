file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(posetgame ${sources})
target_link_libraries(posetgame PRIVATE posetgame_report CLI11::CLI11)
set_target_properties(posetgame PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Options are parsed once: optimising CLI11 would only slow the build.
set_source_files_properties(support/command.cpp PROPERTIES COMPILE_OPTIONS -O1)

# --include-dir looks beside the program, and else where the headers are installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/library/include ${PROJECT_BINARY_DIR}/include SYMBOLIC)
file(RELATIVE_PATH step ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set_source_files_properties(support/include_folder.cpp PROPERTIES COMPILE_DEFINITIONS
                            POSETGAME_BIN_TO_INCLUDE="${step}")
