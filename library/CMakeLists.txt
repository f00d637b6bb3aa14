# The installed library: a thin shared layer over the other folders, whose symbols it hides.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(posetgame_library SHARED ${sources})
target_include_directories(posetgame_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(posetgame_library PUBLIC cxx_std_17)
target_link_libraries(posetgame_library PRIVATE posetgame_census)
set_target_properties(
  posetgame_library
  PROPERTIES OUTPUT_NAME posetgame
             EXPORT_NAME posetgame
             VERSION ${PROJECT_VERSION}
             SOVERSION ${PROJECT_VERSION_MAJOR})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(posetgame_library PRIVATE "-Wl,--version-script=${exports}")
  set_target_properties(posetgame_library PROPERTIES LINK_DEPENDS ${exports})
endif()
