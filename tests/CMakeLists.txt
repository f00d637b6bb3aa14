# One test program a folder. A test with "Slow" in its name is left out of the sanitizer runs.
find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising the tests' own code further would cost more time than it saves.
if(NOT POSETGAME_SANITIZERS)
  add_compile_options(-Og)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
set_source_files_properties(support/plain_solver.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC GTest::gtest GTest::gmock PRIVATE Boost::headers)
target_compile_definitions(test_support PRIVATE POSETGAME_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                POSETGAME_PROGRAM="$<TARGET_FILE:posetgame>"
                                                POSETGAME_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
add_subdirectory(plugins)
add_dependencies(test_support test_plugins)

function(posetgame_add_suite name sources target)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${target})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 600)
endfunction()

# A suite links only its own folder's target, so a folder that uses a later one fails to link.
foreach(folder engine enumerate formats census sample theory report library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  posetgame_add_suite(${folder} "${sources}" posetgame_${folder})
endforeach()
add_dependencies(library_tests posetgame)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
posetgame_add_suite(cli "${sources}" posetgame_report)
add_dependencies(cli_tests posetgame man_page)

if(POSETGAME_PYTHON)
  add_subdirectory(python)
endif()

# scripts/check-arm builds this by itself; the target is for the linter.
add_executable(kernel_counts EXCLUDE_FROM_ALL arm/kernel_counts.cpp)
target_link_libraries(kernel_counts PRIVATE posetgame_census)

if(POSETGAME_SANITIZERS MATCHES "fuzzer")
  add_subdirectory(fuzz)
endif()
