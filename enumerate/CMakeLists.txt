posetgame_add_folder(enumerate PUBLIC posetgame_engine PRIVATE PkgConfig::Highway)
# Highway has this file include itself once for each instruction set.
set_source_files_properties(packed_rows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
