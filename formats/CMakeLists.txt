posetgame_add_folder(formats PUBLIC posetgame_engine PRIVATE PkgConfig::GraphvizParser ICU::uc pugixml::pugixml
                     nlohmann_json::nlohmann_json)
# Graphviz declares global names such as path.
set_source_files_properties(graphviz.cpp read/dot.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
