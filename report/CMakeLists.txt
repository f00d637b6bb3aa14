posetgame_add_folder(report PUBLIC posetgame_sample posetgame_theory nlohmann_json::nlohmann_json
                     PRIVATE PkgConfig::GraphvizRenderer)
# Graphviz declares global names such as path.
set_source_files_properties(drawing/render.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
