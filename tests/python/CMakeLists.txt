find_package(Python REQUIRED COMPONENTS Interpreter)
add_test(NAME Python COMMAND Python::Interpreter -m pytest -q WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(
  Python
  PROPERTIES TIMEOUT 600
             COST 20
             ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;POSETGAME=$<TARGET_FILE:posetgame>")
