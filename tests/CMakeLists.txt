# One test program a folder. A test with "Slow" in its name is left out of the sanitizer runs.
find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC posetgame_engine GTest::gtest_main GTest::gmock)
target_compile_definitions(test_support PRIVATE POSETGAME_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                POSETGAME_PROGRAM="$<TARGET_FILE:posetgame>")

foreach(folder engine enumerate census theory formats library cli)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(${folder}_tests ${sources})
  if(folder STREQUAL "library")
    target_link_libraries(library_tests PRIVATE test_support posetgame_library)
  else()
    target_link_libraries(${folder}_tests PRIVATE test_support posetgame_formats)
  endif()
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 600)
endforeach()
if(TARGET cli_tests)
  add_dependencies(cli_tests posetgame man_page)
endif()
