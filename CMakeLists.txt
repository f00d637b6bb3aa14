cmake_minimum_required(VERSION 3.22)
project(
  posetgame
  VERSION 1.2.0
  DESCRIPTION "Census, solver and theory of poset games"
  LANGUAGES C CXX)

option(POSETGAME_TESTS "Build the tests" ON)
option(POSETGAME_BENCHMARKS "Build the benchmarks" OFF)
option(POSETGAME_PYTHON "Build the Python package" OFF)
option(POSETGAME_WERROR "Treat compiler warnings as errors" OFF)
set(POSETGAME_SANITIZERS "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

# Each folder may use only those listed before it.
add_subdirectory(engine)
add_subdirectory(enumerate)
add_subdirectory(formats)
add_subdirectory(census)
add_subdirectory(sample)
add_subdirectory(theory)
if(POSETGAME_SANITIZERS)
  add_compile_options(-O0) # the rest does no heavy work, and compiles much sooner
endif()
add_subdirectory(report)
add_subdirectory(library)
if(POSETGAME_PYTHON)
  add_subdirectory(python)
endif()
add_subdirectory(cli)

include(cmake/Install.cmake)
if(SKBUILD)
  include(cmake/Wheel.cmake)
endif()

if(POSETGAME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(POSETGAME_BENCHMARKS)
  add_subdirectory(bench)
endif()
