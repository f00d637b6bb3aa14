# The installed library: a thin shared layer over the other folders, whose symbols it hides.
# The Python module takes the same objects in, and so needs no libposetgame beside it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(headers $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
add_library(posetgame_objects OBJECT ${sources})
target_include_directories(posetgame_objects PUBLIC ${headers})
target_link_libraries(posetgame_objects PRIVATE posetgame_report)

add_library(posetgame_library SHARED)
target_include_directories(posetgame_library PUBLIC ${headers})
target_compile_features(posetgame_library PUBLIC cxx_std_17)
target_link_libraries(posetgame_library PRIVATE posetgame_objects)
set_target_properties(
  posetgame_library
  PROPERTIES OUTPUT_NAME posetgame
             EXPORT_NAME posetgame
             # Raise this when a release changes the binary interface.
             SOVERSION 2)
# Only posetgame::v1, and not even the templates that it instantiates. Exceptions need their type
# information and virtual tables, to be caught and copied outside.
posetgame_export_only(posetgame_library _ZN9posetgame2v1* _ZNK9posetgame2v1* _ZTIN9posetgame2v1*
                      _ZTSN9posetgame2v1* _ZTVN9posetgame2v1*)
