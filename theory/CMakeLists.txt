posetgame_add_folder(theory PUBLIC posetgame_census)

# The tables of seeds are compiled in.
set(census_file ${CMAKE_CURRENT_SOURCE_DIR}/construct/census_posets.csv)
set(found_file ${CMAKE_CURRENT_SOURCE_DIR}/construct/found_posets.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${census_file} ${found_file})
file(READ ${census_file} census_table)
file(READ ${found_file} found_table)
configure_file(construct/seed_tables.cpp.in seed_tables.cpp @ONLY)
target_sources(posetgame_theory PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/seed_tables.cpp)
