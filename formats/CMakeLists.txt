posetgame_add_folder(formats PUBLIC posetgame_theory nlohmann_json::nlohmann_json
                     PRIVATE PkgConfig::Graphviz)
# Graphviz declares global names such as path.
set_source_files_properties(graphviz.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
