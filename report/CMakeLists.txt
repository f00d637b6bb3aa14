posetgame_add_folder(report PUBLIC posetgame_sample posetgame_theory nlohmann_json::nlohmann_json)
set_source_files_properties(drawing/render.cpp PROPERTIES COMPILE_DEFINITIONS
                            POSETGAME_DOT="${GraphvizParser_PREFIX}/bin/dot")
