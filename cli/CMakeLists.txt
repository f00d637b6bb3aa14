file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(posetgame ${sources})
target_link_libraries(posetgame PRIVATE posetgame_report CLI11::CLI11)
set_target_properties(posetgame PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Options are parsed once: optimising CLI11 would only slow the build.
set_source_files_properties(support/command.cpp PROPERTIES COMPILE_OPTIONS -O1)
