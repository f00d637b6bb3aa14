posetgame_add_folder(formats PUBLIC posetgame_engine PRIVATE PkgConfig::GraphvizParser ICU::i18n
                     ICU::uc pugixml::pugixml nlohmann_json::nlohmann_json)
# Graphviz declares global names such as path.
set_source_files_properties(read/graphviz.cpp read/dot.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
