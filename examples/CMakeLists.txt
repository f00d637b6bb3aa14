# A project of its own, built against an installed posetgame:
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.16)
project(posetgame_example LANGUAGES CXX)

find_package(posetgame 1.0 REQUIRED)

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE posetgame::posetgame)
