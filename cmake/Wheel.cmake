# What the wheel holds besides the Python files. It links to the libraries of the place that built
# it, and lists them for python/posetgame/_installation.py to check.
set(in_wheel COMPONENT wheel EXCLUDE_FROM_ALL)
install(TARGETS posetgame posetgame_python DESTINATION posetgame ${in_wheel})
install(FILES library/include/posetgame/plugin.h DESTINATION posetgame/include/posetgame ${in_wheel})
install(PROGRAMS scripts/posetgame-slurm DESTINATION ${SKBUILD_SCRIPTS_DIR} ${in_wheel})

execute_process(COMMAND ${Python_EXECUTABLE} -c "import sys; print(sys.base_prefix)"
                OUTPUT_VARIABLE python_prefix OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
install(CODE "set(record [==[${python_prefix}]==])" ${in_wheel})
# The compiler's and the system's own libraries stay compatible, so they may be upgraded.
install(CODE [[
  if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW) # normalised paths
  endif()
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:posetgame>"
       PRE_EXCLUDE_REGEXES "(^|/)(ld|ld64|lib(c|m|dl|rt|pthread|gcc_s|(std)?c[+][+]|System))[-.]"
       RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR unresolved
       CONFLICTING_DEPENDENCIES_PREFIX conflicting)
  foreach(library IN LISTS libraries)
    get_filename_component(library "${library}" REALPATH)
    string(APPEND record "\n${library}")
  endforeach()
  file(WRITE "${CMAKE_INSTALL_PREFIX}/posetgame/built_against.txt" "${record}\n")
  ]] ${in_wheel})
