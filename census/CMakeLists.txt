posetgame_add_folder(census PUBLIC posetgame_enumerate posetgame_formats PRIVATE PkgConfig::Highway)
# Highway has these files include themselves once for each instruction set.
set_source_files_properties(kernel/kernel.cpp count/lane_formulas.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
