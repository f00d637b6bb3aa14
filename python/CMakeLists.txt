# The Python package: a thin module that sees only the library's headers, under typed Python.
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(posetgame_python MODULE WITH_SOABI listing.cpp module.cpp sampling.cpp waiting.cpp)
target_include_directories(posetgame_python PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(posetgame_python PRIVATE posetgame_objects pybind11::headers)
# The module's copy of the library stays its own, whatever else the process has loaded.
posetgame_export_only(posetgame_python PyInit_*)
# It only passes arguments on: optimising it further would only slow the build.
target_compile_options(posetgame_python PRIVATE -Og)

# The build folder's python/ is ready for PYTHONPATH.
set(package ${CMAKE_CURRENT_BINARY_DIR}/posetgame)
set_target_properties(
  posetgame_python
  PROPERTIES OUTPUT_NAME _core
             LIBRARY_OUTPUT_DIRECTORY ${package}
             INSTALL_RPATH_USE_LINK_PATH ON)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/interpreter ${Python_EXECUTABLE}) # for scripts/python
file(GLOB files CONFIGURE_DEPENDS posetgame/*.py posetgame/*.pyi posetgame/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS files)
  cmake_path(GET file FILENAME name)
  file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_BINARY_DIR}/posetgame ${package}/posetgame SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/library/include ${package}/include SYMBOLIC)
