posetgame_add_folder(formats PUBLIC posetgame_theory nlohmann_json::nlohmann_json
                     PRIVATE Boost::graph PkgConfig::Graphviz)
