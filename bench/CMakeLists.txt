find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(posetgame_bench ${sources})
target_link_libraries(posetgame_bench PRIVATE posetgame_report benchmark::benchmark_main)
