# One libFuzzer program for each parser of this project. README.md says how to run them.
add_custom_target(fuzzers)
foreach(parser posets expression table checkpoint)
  add_executable(fuzz_${parser} ${parser}.cpp)
  target_link_libraries(fuzz_${parser} PRIVATE posetgame_census)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${parser})
endforeach()

# No parser runs the vector kernel, which takes minutes to compile with instrumentation.
set_source_files_properties(${PROJECT_SOURCE_DIR}/census/kernel/kernel.cpp TARGET_DIRECTORY posetgame_census
                            PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-O0")
