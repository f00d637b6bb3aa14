find_package(benchmark REQUIRED)

add_executable(posetgame_bench census_bench.cpp sample_bench.cpp solver_bench.cpp)
target_link_libraries(posetgame_bench PRIVATE posetgame_report benchmark::benchmark_main)

add_executable(posetgame_replay replay.cpp)
target_link_libraries(posetgame_replay PRIVATE posetgame_census)
