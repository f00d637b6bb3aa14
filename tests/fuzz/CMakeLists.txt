# One libFuzzer program for each parser of this project. README.md says how to run them.
add_custom_target(fuzzers)
foreach(parser posets expression table checkpoint)
  add_executable(fuzz_${parser} ${parser}.cpp)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${parser})
endforeach()
target_link_libraries(fuzz_posets PRIVATE posetgame_formats)
target_link_libraries(fuzz_expression PRIVATE posetgame_formats)
target_link_libraries(fuzz_table PRIVATE posetgame_census)
target_link_libraries(fuzz_checkpoint PRIVATE posetgame_census)

# No parser runs the vector kernel, which takes minutes to compile with instrumentation.
set_source_files_properties(${PROJECT_SOURCE_DIR}/census/kernel/kernel.cpp TARGET_DIRECTORY posetgame_census
                            PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-O0")
